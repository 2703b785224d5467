"""Rows for tests of the bank's bookkeeping. They have a puzzle's shape, and nothing more."""

from gridmill.model import packing
from gridmill.model.puzzle import Origin, Puzzle

CELLS = packing.pack_cells([[1, None, 1], [2, None, 2]])
PATHS = packing.pack_paths([[(row, column) for column in range(3)] for row in range(2)])


def token(number, **changes):
    grade = ("both", "pure", "chain", "easy", 0.4)
    origin = Origin(1, 1, 2**63 - 1, number)
    puzzle = Puzzle(f"{number:032x}", "numberlink", 3, 2, CELLS, PATHS, *grade, origin)
    return puzzle._replace(**changes)
