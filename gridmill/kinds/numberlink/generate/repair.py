"""Repairing a partition that nearly passes, by shaking it where it is at fault."""

from typing import Final

from gridmill.engine.jit import entry, inlined
from gridmill.engine.random import random_below
from gridmill.engine.sites import SIDES
from gridmill.engine.state import State, decided_sides
from gridmill.kinds.numberlink.generate.partitions import (
    far_end,
    length_taken,
    number_the_ends,
    random_move,
    take_over,
)
from gridmill.kinds.numberlink.generate.smoothing import count_company, shift, try_shift
from gridmill.kinds.numberlink.solve.points import index_of, node_at, point_at
from gridmill.kinds.numberlink.solve.state import NO_NODE, SQUARE_DEGREE
from gridmill.model.terms import MAX_SIDE

# Where to shake.
ANYWHERE: Final = 0
AT_STALL: Final = 1  # at the rim of what the ladder left open
AT_SECOND_ROUTING: Final = 2  # where it differs from the partition
AS_BEFORE: Final = 3  # take the last shake back, and try another in the same place

_TRIES_PER_MOVE: Final = 12
# Few moves are open at a fault among hexagons, and those elsewhere do more to open others.
_TRIES_PER_MOVE_ON_HEXAGONS: Final = 4
# How far from its first move a shake at a stall may go. A local one spoils less of what passes.
_LOCAL_RADIUS: Final = 5
_AGAINST_ONE_IN: Final = 3


@entry
def shake(s: State, where: int, lean: int, moves: int, min_length: int) -> None:
    """Make moves that keep the count of paths, and make the new board.

    The moves touch blamed cells, for as long as such moves can be found. With a `lean` of 1
    or -1, most of those that would shorten or lengthen the paths' detours are passed over.
    """
    if where == AS_BEFORE:
        _take_back(s)
    elif where == AT_STALL:
        s.shake_radius = _LOCAL_RADIUS
        _blame_the_stall(s)
    else:
        s.shake_radius = MAX_SIDE
        for index in range(s.cell_count):
            s.blamed[s.nodes[index]] = True
        if where == AT_SECOND_ROUTING:
            _blame_the_second_routing(s)
    count_company(s)
    s.move_count = 0
    per_move = _TRIES_PER_MOVE if s.degree == SQUARE_DEGREE else _TRIES_PER_MOVE_ON_HEXAGONS
    max_tries = per_move * (moves + 4) * s.path_count
    # So many tries at the blamed cells, and then as many anywhere.
    for tries in range(2 * max_tries):
        end, cell, side = random_move(s)
        if tries < max_tries and not ((s.blamed[end] or s.blamed[cell]) and _within_radius(s, end)):
            continue
        taken = try_shift(s, end, cell, side, min_length)
        if taken == 0 or _repeats_last_move(s, end, cell):
            continue
        if lean * _detour_gained(s, end, cell, side) < 0 and random_below(s, _AGAINST_ONE_IN) != 0:
            continue
        made = s.move_count
        s.move_end[made], s.move_cell[made], s.move_side[made] = s.link[cell, 1 - side], cell, side
        s.move_count += 1
        shift(s, end, cell, side, taken)
        if s.move_count == moves:
            break
    number_the_ends(s)


@inlined
def _detour_gained(s: State, end: int, cell: int, side: int) -> int:
    """The paths fill the board, so their detours gain what the ways between their ends lose."""
    mine, theirs, last = s.owner[end], s.owner[cell], far_end(s, cell, side)
    my_start = s.path_end[mine, 0] + s.path_end[mine, 1] - end
    their_start = s.path_end[theirs, 0] + s.path_end[theirs, 1] - last
    before = _distance(s, my_start, end) + _distance(s, their_start, last)
    return before - _distance(s, my_start, last) - _distance(s, their_start, s.link[cell, 1 - side])


@inlined
def _distance(s: State, cell: int, other: int) -> int:
    """It takes no account of holes, walls or warps, which is near enough to lean by."""
    down, across = _apart(s, cell, other)
    if s.degree == SQUARE_DEGREE:
        return abs(down) + abs(across)
    return max(abs(down), abs(across), abs(down + across))


@inlined
def _within_radius(s: State, cell: int) -> bool:
    down, across = _apart(s, s.move_cell[0], cell)
    return bool(s.move_count == 0 or max(abs(down), abs(across)) <= s.shake_radius)


@inlined
def _apart(s: State, cell: int, other: int) -> tuple[int, int]:
    """In rows and columns of the canonical form."""
    first, second = index_of(s.point_of[cell]), index_of(s.point_of[other])
    return s.canon_row[first] - s.canon_row[second], s.canon_column[first] - s.canon_column[second]


@inlined
def _repeats_last_move(s: State, end: int, cell: int) -> bool:
    """Whether a move would merely take back the one before."""
    last = s.move_count - 1
    return bool(last >= 0 and s.move_end[last] == end and s.move_cell[last] == cell)


@inlined
def _take_back(s: State) -> None:
    for index in range(s.move_count - 1, -1, -1):
        end, cell, side = s.move_end[index], s.move_cell[index], s.move_side[index]
        take_over(s, end, cell, side, length_taken(s, end, cell, side, taut=False))


@inlined
def _blame_the_stall(s: State) -> None:
    for index in range(s.cell_count):
        point = point_at(index)
        spare_sides = SIDES >> s.degree << s.degree
        s.blamed[node_at(s, point)] = spare_sides < decided_sides(s.site[point]) < SIDES


@inlined
def _blame_the_second_routing(s: State) -> None:
    path = 0
    for index in range(s.solution_size[1]):
        cell = s.routings[1, index]
        if cell == NO_NODE:
            path = 0
            continue
        if path == 0:
            path = s.owner[cell]
        s.blamed[cell] = s.owner[cell] != path
