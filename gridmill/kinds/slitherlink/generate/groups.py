"""Groups: the cells that a symmetry takes to one another, whose clues go and stay together.

A group goes by the first of its cells. With no symmetry, each cell is a group.
"""

from functools import lru_cache
from itertools import pairwise, product
from typing import Final

import numpy as np
from numpy.typing import NDArray

from gridmill.engine.state import State
from gridmill.model.symmetry import Symmetry, images

END_OF_GROUP: Final = -1


class Groups:
    def __init__(self, width: int, height: int, symmetry: Symmetry | None) -> None:
        self.members: dict[int, list[int]] = {}
        for square in product(range(height), range(width)):
            squares = images(square, width, height, symmetry)
            cells = sorted({row * width + column for row, column in squares})
            self.members[cells[0]] = cells
        # Only a group on the mirror's line, or at the centre, is smaller.
        self.usual_size = len(self.members[0])
        self._group_of, self._next_in_group = np.zeros((2, width * height), np.int16)
        for group, cells in self.members.items():
            for cell, following in pairwise([*cells, END_OF_GROUP]):
                self._group_of[cell], self._next_in_group[cell] = group, following

    def totals(self, by_cell: NDArray[np.float64]) -> list[float]:
        """The sum over each group's cells, at the place of its first."""
        sums: list[float] = np.bincount(self._group_of, by_cell[: len(self._group_of)]).tolist()
        return sums

    def write_to(self, s: State) -> None:
        size = len(self._group_of)
        s["group_of"][:size], s["next_in_group"][:size] = self._group_of, self._next_in_group


# Every batch asks for its recipe's groups.
groups_of: Final = lru_cache(maxsize=32)(Groups)
