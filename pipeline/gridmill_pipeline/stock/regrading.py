"""Bringing the bank's grades up to date. Jobs and packs keep their records as issued."""

from collections.abc import Iterator
from typing import NamedTuple

from gridmill import candidates
from gridmill.model.terms import GRADES_VERSION
from gridmill_db import bank, banking
from gridmill_db.database import Database

PUZZLES_PER_BATCH = 200


class Regraded(NamedTuple):
    """One committed batch: the bank's number that it reached, and what it changed."""

    reached: int
    puzzles: int
    moved: int


def regrade(database: Database) -> Iterator[Regraded]:
    """Regrade batch by batch. It may be stopped at any time, and run beside anything."""
    reached = 0
    while True:
        with database.read() as connection:
            stale = bank.after(connection, reached, PUZZLES_PER_BATCH, GRADES_VERSION)
        if not stale:
            return
        fresh = [candidates.regrade(puzzle) for _, puzzle in stale]
        with database.write() as connection:
            moved = banking.replace_grades(connection, fresh)
        reached = stale[-1][0]
        yield Regraded(reached, len(fresh), moved)
