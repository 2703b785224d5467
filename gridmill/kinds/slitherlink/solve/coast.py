"""Loops as coastlines. The squares inside a loop are land, and those outside are sea.

`land` is in the board's own orientation and has a margin of sea, so its rows are two longer.
"""

from typing import Final

from gridmill.engine.jit import inlined, kernel
from gridmill.engine.random import below
from gridmill.engine.state import DRAWN, State
from gridmill.kinds.slitherlink.generate.flip_probabilities import CERTAIN
from gridmill.model.packing import BLANK, POINT_ROW

_EROSION_PASSES: Final = 3
_CALM_ONE_IN: Final = 5
# Land grows from its newest tips, which makes long arms that wind.
_NEWEST: Final = 6


@inlined
def place_at(s: State, row: int, column: int) -> int:
    place: int = (row + 1) * (s.width + 2) + column + 1
    return place


@inlined
def place_of_cell(s: State, cell: int) -> int:
    return place_at(s, cell // s.width, cell % s.width)


@inlined
def coast_sides(s: State, place: int) -> int:
    """How many of a square's sides are on the coast: its clue."""
    land, row = s.land, s.width + 2
    ashore: int = land[place - row] + land[place - 1] + land[place + 1] + land[place + row]
    return 4 - ashore if land[place] else ashore


@inlined
def _surroundings(s: State, place: int) -> int:
    """Which of the eight squares around one differ from it, clockwise from the top."""
    land, row = s.land, s.width + 2
    around = 0
    for step in (-row - 1, -1, row - 1, row, row + 1, 1, 1 - row, -row):
        around = 2 * around + (land[place + step] ^ land[place])
    return around


@kernel
def grow_land(s: State) -> None:
    """Raise land from one square until it reaches all over the board, and then weather it."""
    width, height, row = s.width, s.height, s.width + 2
    for place in range(row * (height + 2)):
        s.land[place] = s.on_board[place] = 0
    for down in range(height):
        for across in range(width):
            s.on_board[place_at(s, down, across)] = 1
    place, waiting = place_at(s, below(s, height), below(s, width)), 0
    while place != 0:
        s.land[place] = 1
        for step in (-row, -1, 1, row):
            s.shore[waiting] = place + step
            waiting += s.on_board[place + step] > s.land[place + step]
        place = 0
        while place == 0 and waiting > 0:
            pick = waiting - 1 - below(s, min(waiting, _NEWEST))
            place, waiting = s.shore[pick], waiting - 1
            s.shore[pick] = s.shore[waiting]
            if s.land[place] or below(s, CERTAIN) >= s.growth_odds[_surroundings(s, place)]:
                place = 0
    # A sweep takes every other row and column, so that no change drags the next one along.
    for sweep in range(4 * _EROSION_PASSES):
        for down in range(sweep & 1, height, 2):
            for across in range(sweep >> 1 & 1, width, 2):
                erode(s, place_at(s, down, across))
    for _ in range(width * height // _CALM_ONE_IN):
        calm(s, place_at(s, below(s, height), below(s, width)))


@inlined
def erode(s: State, place: int) -> None:
    """Perhaps flood or raise a square, more readily if the coast gains length and bends."""
    s.land[place] ^= below(s, CERTAIN) < s.erosion_odds[_surroundings(s, place)]


@kernel
def calm(s: State, place: int) -> None:
    """Turn a 1 into a 0 if the coast allows it. A 0 is where a beginner starts."""
    if coast_sides(s, place) == 1:
        for step in (-s.width - 2, -1, 1, s.width + 2):
            other = place + step
            if s.on_board[other] and s.land[other] != s.land[place]:
                s.land[other] ^= s.erosion_odds[_surroundings(s, other)] > 0


@kernel
def pack_loop(s: State, slot: int) -> None:
    """Pack the loop drawn on the canonical board, in the board's own orientation."""
    row = s.width + 2
    for place in range(row * (s.height + 2)):
        s.land[place] = 0
    # The land ends at the right of each row, so `inside` starts the next one at sea.
    inside, start = 0, row * (s.height + 2)
    for cell in range(s.width * s.height):
        square = s.square_of[cell]
        inside ^= s.value[square - 1] == DRAWN
        if inside:
            place = place_of_cell(s, s.canon_source[cell])
            s.land[place], start = 1, min(start, place)
        if s.value[square + 1] == DRAWN and (cell + 1) % s.canon_width == 0:
            inside = 0
    s.solution_size[slot] = _trace_coast(s, slot, start)


@inlined
def _trace_coast(s: State, slot: int, start: int) -> int:
    """Go round clockwise from the first square of land. A dot goes by the square below it."""
    row = s.width + 2
    steps, point_steps = (1, row, -1, -row), (1, POINT_ROW, -1, -POINT_ROW)
    ahead_on_the_right = (0, -1, -1 - row, -row)
    place, point = start, POINT_ROW * (start // row - 1) + start % row - 1
    heading = size = 0
    while place != start or size == 0:
        s.solutions[slot, size] = point
        size += 1
        place, point = place + steps[heading], point + point_steps[heading]
        if not s.land[place + ahead_on_the_right[heading]]:
            heading = heading + 1 & 3
        elif s.land[place + ahead_on_the_right[heading - 1 & 3]]:
            heading = heading - 1 & 3
    s.solutions[slot, size], s.solutions[slot, size + 1] = point, BLANK
    return size + 2
