"""Repairing a partition that nearly passes, by shaking it where it is at fault."""

from typing import Final

from gridmill.engine.jit import entry, inlined
from gridmill.engine.random import below
from gridmill.engine.sites import DECIDED_SIDES
from gridmill.engine.state import OPEN, State
from gridmill.numberlink.partitions import length_taken, number_the_ends, take_over
from gridmill.packing import BLANK, POINT_ROW

# Where to shake.
ANYWHERE: Final = 0
AT_STALL: Final = 1  # at the rim of what the ladder left open
AT_SECOND_ROUTING: Final = 2  # where it differs from the partition
AS_BEFORE: Final = 3  # take the last shake back, and try another in the same place

_TRIES_PER_MOVE: Final = 12


@entry
def shake(s: State, where: int, moves: int, min_length: int, reach: int) -> None:
    """Make moves that keep the count of paths, and make the new board.

    The moves touch blamed cells, at most `reach` from one of them, for as long as such moves exist.
    """
    if where == AS_BEFORE:
        _take_back(s)
    else:
        _blame(s, where)
    s.move_count = 0
    patience = _TRIES_PER_MOVE * (moves + 4) * s.path_count
    centre = -1
    for attempt in range(2 * patience):
        choice = below(s, 16 * s.path_count)
        end = s.path_end[1 + (choice >> 4), choice & 1]
        cell, side = s.neighbour[end, choice >> 1 & 3], choice >> 3 & 1
        if attempt < patience:
            if not (s.blamed[end] or s.blamed[cell]):
                continue
            if centre >= 0 and _distance(s, centre, end) > reach:
                continue
        if _repeats_last_move(s, end, cell):
            continue
        taken = length_taken(s, end, cell, side, True)
        if taken == 0 or s.path_length[s.owner[cell]] - taken < min_length:
            continue
        made = s.move_count
        s.move_end[made], s.move_cell[made], s.move_side[made] = s.link[cell, 1 - side], cell, side
        s.move_count += 1
        take_over(s, end, cell, side, taken)
        if centre < 0:
            centre = end
        if s.move_count == moves:
            break
    number_the_ends(s)


@inlined
def _distance(s: State, first: int, second: int) -> int:
    width: int = s.width
    return max(abs(first // width - second // width), abs(first % width - second % width))


@inlined
def _repeats_last_move(s: State, end: int, cell: int) -> bool:
    """Whether a move would merely take back the one before."""
    last = s.move_count - 1
    return bool(last >= 0 and s.move_end[last] == end and s.move_cell[last] == cell)


@inlined
def _take_back(s: State) -> None:
    for index in range(s.move_count - 1, -1, -1):
        end, cell, side = s.move_end[index], s.move_cell[index], s.move_side[index]
        take_over(s, end, cell, side, length_taken(s, end, cell, side, False))


@inlined
def _blame(s: State, where: int) -> None:
    for cell in range(s.width * s.height):
        s.blamed[cell] = where != AT_STALL
    if where == AT_STALL:
        for index in range(s.segment_count):
            segment = s.segments[index]
            for point in (segment - s.along[segment], segment + s.along[segment]):
                if s.value[segment] == OPEN and s.site[point] & DECIDED_SIDES != 0:
                    s.blamed[s.cell_at[point]] = True
    elif where == AT_SECOND_ROUTING:
        path = 0
        for index in range(s.solution_size[1]):
            packed = s.solutions[1, index]
            if packed == BLANK:
                path = 0
                continue
            cell = packed // POINT_ROW * s.width + packed % POINT_ROW
            if path == 0:
                path = s.owner[cell]
            s.blamed[cell] = s.owner[cell] != path
