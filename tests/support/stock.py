"""Rows for tests of the bank's bookkeeping. They have a puzzle's shape, and nothing more."""

from gridmill.model import packing
from gridmill.model.puzzle import Origin, Puzzle
from gridmill_db import bank

CELLS = packing.pack_cells([[1, None, 1], [2, None, 2]])
PATHS = packing.pack_paths([[(row, column) for column in range(3)] for row in range(2)])


def token(number, **changes):
    grade = ("both", "pure", "chain", "easy", 0.4)
    origin = Origin(1, 1, 2**63 - 1, number)
    puzzle = Puzzle(f"{number:032x}", "numberlink", 3, 2, CELLS, PATHS, *grade, origin)
    return puzzle._replace(**changes)


def bank_the_new(connection, job_id, source, offered):
    """Bank distinct puzzles. For each that was there already, returns the job that banked it."""
    bank.lock(connection)
    held = bank.owners(connection, [puzzle.id for puzzle in offered])
    bank.add(connection, job_id, source, [puzzle for puzzle in offered if puzzle.id not in held])
    return held
