"""Loops as coastlines. The squares inside a loop are land, and those outside are sea.

`land` is in the board's own orientation and has a margin of sea, so its rows are two longer. A
*plot* is an index into it.
"""

from gridmill.engine.jit import inlined, kernel
from gridmill.engine.state import DRAWN, State, turned
from gridmill.model.packing import BLANK, POINT_ROW


@inlined
def plot_at(s: State, row: int, column: int) -> int:
    plot: int = (row + 1) * (s.width + 2) + column + 1
    return plot


@inlined
def plot_of_cell(s: State, cell: int) -> int:
    return plot_at(s, cell // s.width, cell % s.width)


@kernel
def pack_loop(s: State, slot: int) -> None:
    """Pack the loop drawn on the canonical board, in the board's own orientation."""
    row = s.width + 2
    for plot in range(row * (s.height + 2)):
        s.land[plot] = 0
    # The land ends at the right of each row, so `inside` starts the next one at sea.
    inside, start = 0, row * (s.height + 2)
    for cell in range(s.width * s.height):
        square = s.square_of[cell]
        inside ^= s.value[square - 1] == DRAWN
        if inside:
            plot = plot_of_cell(s, s.canon_source[cell])
            s.land[plot], start = 1, min(start, plot)
        if s.value[square + 1] == DRAWN and (cell + 1) % s.canon_width == 0:
            inside = 0
    s.solution_size[slot] = _trace_coast(s, slot, start)


@inlined
def _trace_coast(s: State, slot: int, start: int) -> int:
    """Go round clockwise from the first square of land. A dot goes by the square below it."""
    row = s.width + 2
    offsets, point_offsets = (1, row, -1, -row), (1, POINT_ROW, -1, -POINT_ROW)
    ahead_on_the_right = (0, -1, -1 - row, -row)
    plot, point = start, POINT_ROW * (start // row - 1) + start % row - 1
    heading = size = 0
    while plot != start or size == 0:
        s.solutions[slot, size] = point
        size += 1
        plot, point = plot + offsets[heading], point + point_offsets[heading]
        if not s.land[plot + ahead_on_the_right[heading]]:
            heading = turned(heading, 1)
        elif s.land[plot + ahead_on_the_right[turned(heading, -1)]]:
            heading = turned(heading, -1)
    s.solutions[slot, size], s.solutions[slot, size + 1] = point, BLANK
    return size + 2
