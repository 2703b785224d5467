"""A random sample of the bank."""

import random
from collections.abc import Iterator

from gridmill.model.puzzle import Puzzle
from gridmill_db import bank
from gridmill_db.database import Database


def sample(database: Database, count: int, seed: int) -> Iterator[Puzzle]:
    """`count` distinct puzzles, each as likely as any other, or all if there are no more.

    Numbers are drawn without replacement, and those that fall in a gap are passed over.
    """
    with database.read() as connection:
        last = bank.last_number(connection)
    for number in _shuffled(last, random.Random(seed)):
        with database.read() as connection:
            found = dict(bank.after(connection, number - 1, 1))
        if number in found:
            yield found[number]
            count -= 1
        if count == 0:
            return


def _shuffled(last: int, rng: random.Random) -> Iterator[int]:
    """1 to `last` in random order, holding only the numbers that the shuffle has moved."""
    moved: dict[int, int] = {}
    for top in range(last, 0, -1):
        pick = rng.randint(1, top)
        yield moved.get(pick, pick)
        moved[pick] = moved.get(top, top)
