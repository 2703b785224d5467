"""Loops as coastlines. The squares inside a loop are land, and those outside are sea.

The coast is a single loop as long as the land is one piece, the sea is one piece, and neither
touches itself at a corner alone. Flooding or raising one square keeps it so, just when the
eight squares around it are one run of land and one run of sea.

`land` has a margin of sea, so that its rows are two longer than the board's.
"""

from typing import Final

from gridmill.engine.jit import inlined, kernel
from gridmill.engine.random import below
from gridmill.engine.state import DRAWN, State
from gridmill.packing import BLANK, POINT_ROW

_ODDS: Final = 1024
# By how many of its sides are on the coast, a square's odds of changing.
_GROWTH_ODDS: Final = (0, 1024, 100, 0, 0)
_EROSION_ODDS: Final = (0, 1024, 400, 100, 0)
_EROSION_PASSES: Final = 3
# Land grows from its newest tips, which makes long arms that wind.
_NEWEST: Final = 6


@inlined
def map_place(s: State, cell: int) -> int:
    place: int = cell + 2 * (cell // s.width) + s.width + 3
    return place


@inlined
def coast_sides(s: State, place: int) -> int:
    """How many of a square's sides are on the coast: its clue."""
    land, row = s.land, s.width + 2
    ashore: int = land[place - row] + land[place - 1] + land[place + 1] + land[place + row]
    return 4 - ashore if land[place] else ashore


@inlined
def _may_change(s: State, place: int) -> bool:
    land, row = s.land, s.width + 2
    changes, last = 0, land[place - row - 1]
    for step in (-row, 1 - row, 1, row + 1, row, row - 1, -1, -row - 1):
        changes += land[place + step] != last
        last = land[place + step]
    return changes == 2


@kernel
def grow_land(s: State) -> None:
    """Raise land from one square until it reaches all over the board."""
    width, height, row = s.width, s.height, s.width + 2
    for place in range(row * (height + 2)):
        s.land[place] = s.on_board[place] = 0
    for down in range(1, height + 1):
        for across in range(1, width + 1):
            s.on_board[down * row + across] = 1
    place, waiting = map_place(s, below(s, width * height)), 0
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
            if s.land[place] or not _changes(s, place, _GROWTH_ODDS[coast_sides(s, place)]):
                place = 0
    for _ in range(_EROSION_PASSES * width * height):
        erode(s, below(s, height), below(s, width))


@inlined
def _changes(s: State, place: int, odds: int) -> bool:
    return below(s, _ODDS) < odds and _may_change(s, place)


@kernel
def erode(s: State, row: int, column: int) -> None:
    """Perhaps flood or raise a square, more readily if that lengthens the coast."""
    place = (row + 1) * (s.width + 2) + column + 1
    if _changes(s, place, _EROSION_ODDS[coast_sides(s, place)]):
        s.land[place] ^= 1


@kernel
def keep_solution(s: State, slot: int) -> None:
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
            place = map_place(s, s.canon_source[cell])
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
