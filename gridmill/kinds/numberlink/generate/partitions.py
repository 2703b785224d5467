"""Sampling partitions: the grid cut into paths.

There is one move. The end of a path takes over a neighbouring cell, together with the rest of
that cell's path on one side. If that is the whole path, there is one path fewer.

    a a a b b          a a a a a
          b     ->           b
          b                  b

A cell here is any node (nodes.py), so a bridge is two.

In effect a move shifts one number.
"""

from typing import Final

from gridmill.engine.jit import entry, inlined, kernel
from gridmill.engine.random import random_below, seed_random
from gridmill.engine.state import State
from gridmill.engine.symmetry import canonicalise
from gridmill.kinds.numberlink.generate.ties import ties_broken
from gridmill.kinds.numberlink.solve.state import NO_NODE, SQUARE_DEGREE, next_node
from gridmill.model.packing import BLANK

_MOVES_PER_CELL: Final = 1_000
# Some shapes' ties cannot all be met, so a walk gives up on them sooner.
_UNTIED_MOVE_COST: Final = 4
# Until all ties are met, one move in so many may break some, to get out of a dead end.
_BREAK_ONE_IN: Final = 16


@entry
def random_partition(
    s: State, seed: int, index: int, least: int, most: int, min_length: int, taut: bool
) -> bool:
    """Make a partition whose count of paths is in a range. False if none came."""
    seed_random(s, seed, index)
    wanted = least + random_below(s, most - least + 1)
    return bool(_walk(s, wanted, min_length, taut) and s.path_count <= most)


@kernel
def _walk(s: State, wanted: int, min_length: int, taut: bool) -> bool:
    """Move at random until `wanted` paths are left, or for long enough.

    False if a path is short, or a tie is broken.
    """
    _start_from_single_cells(s)
    short = cells = s.path_count
    untied = s.tie_count
    moves = _MOVES_PER_CELL * cells
    while moves > 0 and (s.path_count > wanted or short > 0 or untied > 0):
        moves -= 1 if untied == 0 else _UNTIED_MOVE_COST
        end, cell, side = random_move(s)
        taken = length_taken(s, end, cell, side, taut)
        if taken == 0:
            continue
        mine, theirs = s.path_length[s.owner[end]], s.path_length[s.owner[cell]]
        left = theirs - taken
        if left == 0 and s.path_count == wanted:
            continue
        change = (mine + taken < min_length) - (mine < min_length) - (theirs < min_length)
        change += 0 < left < min_length
        if change > 0 and s.path_count == wanted:
            continue
        broken = ties_broken(s, end, cell, side)
        if broken > 0 and (untied == 0 or random_below(s, _BREAK_ONE_IN) != 0):
            continue
        short, untied = short + change, untied + broken
        take_over(s, end, cell, side, taken)
    return bool(short == 0 and untied == 0)


@inlined
def _start_from_single_cells(s: State) -> None:
    for index in range(s.cell_count):
        cell, path = s.nodes[index], index + 1
        s.owner[cell] = path
        s.link[cell, 0] = s.link[cell, 1] = NO_NODE
        s.path_end[path, 0] = s.path_end[path, 1] = cell
        s.path_length[path] = 1
    s.path_count = s.cell_count


@inlined
def random_move(s: State) -> tuple[int, int, int]:
    """A path's end, the neighbouring cell that it would take, and which of that cell's links."""
    # The table's spare columns hold no neighbour, so whole bits can choose among six.
    bits = 2 if s.degree == SQUARE_DEGREE else 3
    choice = random_below(s, s.path_count << (bits + 2))
    path, side = 1 + (choice >> (bits + 2)), (choice >> (bits + 1)) & 1
    direction, which_end = (choice >> 1) & ((1 << bits) - 1), choice & 1
    end = s.path_end[path, which_end]
    return end, s.neighbour[end, direction], side


@inlined
def far_end(s: State, cell: int, side: int) -> int:
    """The end that a cell's path comes to along its link `side`."""
    previous = s.link[cell, 1 - side]
    while next_node(s, cell, previous) != NO_NODE:
        cell, previous = next_node(s, cell, previous), cell
    return cell


@inlined
def length_taken(s: State, end: int, cell: int, side: int, taut: bool) -> int:
    """How many cells the move would take: `cell` and those along its link `side`. 0 if barred."""
    path = s.owner[end]
    if cell == NO_NODE or s.owner[cell] == path:
        return 0
    previous = s.link[cell, 1 - side]
    taken = 0
    while cell != NO_NODE:
        touching = 0
        for direction in range(s.degree):
            touching += s.owner[s.neighbour[cell, direction]] == path
        # The first cell touches the end that takes it.
        if taut and touching > int(taken == 0):
            return 0
        taken += 1
        cell, previous = next_node(s, cell, previous), cell
    return taken


@kernel
def take_over(s: State, end: int, cell: int, side: int, taken: int) -> None:
    path, loser = s.owner[end], s.owner[cell]
    stump = s.link[cell, 1 - side]
    walker, last = cell, stump
    while walker != NO_NODE:
        s.owner[walker] = path
        walker, last = next_node(s, walker, last), walker
    s.link[cell, 1 - side] = end
    s.link[end, int(s.link[end, 0] != NO_NODE)] = cell
    s.link[stump, int(s.link[stump, 0] != cell)] = NO_NODE
    s.path_end[path, int(s.path_end[path, 0] != end)] = last
    s.path_end[loser, int(s.path_end[loser, 0] != last)] = stump
    s.path_length[path] += taken
    s.path_length[loser] -= taken
    if stump == NO_NODE:
        _rename_last_path(s, loser)


@inlined
def _rename_last_path(s: State, vacant: int) -> None:
    last = s.path_count
    s.path_count -= 1
    if last != vacant:
        s.path_length[vacant] = s.path_length[last]
        s.path_end[vacant, 0], s.path_end[vacant, 1] = s.path_end[last, 0], s.path_end[last, 1]
        cell, previous = s.path_end[last, 0], NO_NODE
        while cell != NO_NODE:
            s.owner[cell] = vacant
            cell, previous = next_node(s, cell, previous), cell


@kernel
def number_the_ends(s: State) -> None:
    """Make the partition's board, numbered in reading order, and its canonical form."""
    for index in range(s.cell_count):
        s.cells[s.nodes[index]] = BLANK
    number = 0
    for index in range(s.cell_count):
        cell = s.nodes[index]
        first, second = s.path_end[s.owner[cell], 0], s.path_end[s.owner[cell], 1]
        if cell == min(first, second):
            number += 1
            s.cells[first] = s.cells[second] = number
    canonicalise(s, renumber=True)
