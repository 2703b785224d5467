"""Smoothing a partition: more moves (partitions.py), in which numbers cling to their company.

A cell has *company* from each number within two rows and columns of it, and from a border that it
lies on. Numbers gather in groups, and paths run round them in long lanes, as on published boards.
Few paths can pass through a group, so far more boards are unique, and their proofs are shorter.
"""

from typing import Final

import numpy as np

from gridmill.engine.jit import entry, inlined, kernel
from gridmill.engine.random import random_below
from gridmill.engine.state import State
from gridmill.kinds.numberlink.generate.partitions import (
    length_taken,
    number_the_ends,
    random_move,
    take_over,
)
from gridmill.kinds.numberlink.generate.ties import ties_broken
from gridmill.kinds.numberlink.solve.state import COMPANY_MARGIN, NO_NODE, SQUARE_DEGREE
from gridmill.model.packing import POINT_ROW

# `company` is indexed by packed cell plus this. Its margin is written, but never read or cleared.
_PAST_THE_MARGIN: Final = COMPANY_MARGIN * (POINT_ROW + 1)
_WINDOW: Final = 2 * COMPANY_MARGIN + 1
_FROM_A_NUMBER: Final = 2
# A number's chance to move, by the company that it would lose: seven ninths for each unit.
_CERTAIN: Final = 2**30
_MOST_COMPANY: Final = 64
_CHANCES: Final = np.array([_CERTAIN * 7**lost // 9**lost for lost in range(_MOST_COMPANY + 1)])
# More than this over the mean counts for nothing, or groups would grow into solid blocks.
_ENOUGH_OVER_THE_MEAN: Final = 5 * _FROM_A_NUMBER

_TRIES_PER_CELL: Final = 12
# There, most tries would make a path touch itself.
_MORE_TRIES_FOR_HEXAGONS: Final = 4


@entry
def smooth(s: State, min_length: int) -> None:
    """Make moves that keep the count of paths, and make the new board."""
    count_company(s)
    tries = s.cell_count * _TRIES_PER_CELL
    for _ in range(tries * (1 if s.degree == SQUARE_DEGREE else _MORE_TRIES_FOR_HEXAGONS)):
        end, cell, side = random_move(s)
        taken = try_shift(s, end, cell, side, min_length)
        if taken > 0:
            shift(s, end, cell, side, taken)
    number_the_ends(s)


@kernel
def count_company(s: State) -> None:
    mean = 2 * s.path_count * _FROM_A_NUMBER * _WINDOW**2 // s.cell_count
    s.enough_company = min(mean + _ENOUGH_OVER_THE_MEAN, _MOST_COMPANY)
    for row in range(s.height):
        for column in range(s.width):
            borders = (row == 0) + (row == s.height - 1) + (column == 0) + (column == s.width - 1)
            place = _PAST_THE_MARGIN + row * POINT_ROW + column
            s.company[place] = _from_a_border(s) * borders
    for path in range(1, s.path_count + 1):
        _add_company(s, s.path_end[path, 0], _FROM_A_NUMBER)
        _add_company(s, s.path_end[path, 1], _FROM_A_NUMBER)


@inlined
def _from_a_border(s: State) -> int:
    """The larger a published board, the more its border is left to paths that run round it."""
    return 4 if s.cell_count <= 10 * 10 else 3 if s.cell_count <= 15 * 15 else 1


@inlined
def try_shift(s: State, end: int, cell: int, side: int, min_length: int) -> int:
    """How many cells a move would take. 0 if it is barred, or if by chance its number stays put."""
    stump = s.link[cell, 1 - side]
    if (cell == NO_NODE) | (s.owner[cell] == s.owner[end]) | (stump == NO_NODE):
        return 0
    # The number counts at both places, which are two steps apart, unless a warp is between.
    lost = _company_of(s, end) - _company_of(s, stump)
    if random_below(s, _CERTAIN) >= _CHANCES[max(lost, 0)]:
        return 0
    taken = length_taken(s, end, cell, side, taut=True)
    if taken == 0 or s.path_length[s.owner[cell]] - taken < min_length:
        return 0
    return 0 if ties_broken(s, end, cell, side) > 0 else taken


@inlined
def shift(s: State, end: int, cell: int, side: int, taken: int) -> None:
    _add_company(s, end, -_FROM_A_NUMBER)
    _add_company(s, s.link[cell, 1 - side], _FROM_A_NUMBER)
    take_over(s, end, cell, side, taken)


@inlined
def _company_of(s: State, node: int) -> int:
    company: int = min(s.company[_PAST_THE_MARGIN + s.packed_cell[node]], s.enough_company)
    return company


@inlined
def _add_company(s: State, node: int, amount: int) -> None:
    corner = s.packed_cell[node]
    for row in range(_WINDOW):
        for column in range(_WINDOW):
            s.company[corner + row * POINT_ROW + column] += amount
