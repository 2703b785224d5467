"""A job's puzzles, as they were issued."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

import msgpack
from sqlalchemy import Connection, bindparam, insert, select

from gridmill.model.puzzle import Origin, Puzzle
from gridmill.packs.section import Source
from gridmill_db import bulk
from gridmill_db.bank import in_groups
from gridmill_db.database import Database
from gridmill_db.models import job_puzzles, job_repeats

PUZZLES_PER_READ = 1000
# Fewer puzzles would not repay a fork.
SHORTEST_PART = 2500

_RUNS = (
    select(job_puzzles.c.puzzles)
    .where(job_puzzles.c.job_id == bindparam("job"))
    .where(job_puzzles.c.position.between(bindparam("first"), bindparam("last")))
    .order_by(job_puzzles.c.position)
)
_REPEATS = select(job_repeats.c.puzzle_id).where(
    job_repeats.c.job_id == bindparam("job"),
    job_repeats.c.puzzle_id.in_(bindparam("ids", expanding=True)),
)


def append(connection: Connection, job_id: int, position: int, run: Sequence[Puzzle]) -> None:
    # Stored rows depend on the order of Puzzle's and Origin's fields.
    bulk.insert_run(connection, job_id, position, msgpack.packb(run))


def read(connection: Connection, job_id: int, position: int, count: int) -> list[Puzzle]:
    """The runs that start within `count` puzzles of `position`, which must start one."""
    values = {"job": job_id, "first": position, "last": position + count - 1}
    runs = (msgpack.unpackb(run, use_list=False) for run in connection.scalars(_RUNS, values))
    return [puzzle for run in runs for puzzle in from_rows(run)]


def puzzles(database: Database, job_id: int, count: int, position: int = 0) -> Iterator[Puzzle]:
    """The job's first `count` puzzles, or all that it has. No transaction is open at a yield.

    Those before `position`, which must start a run, are left out.
    """
    while position < count:
        with database.read() as connection:
            page = read(connection, job_id, position, min(PUZZLES_PER_READ, count - position))
        if not page:
            return
        yield from page[: count - position]
        position += len(page)


def split(database: Database, job_id: int, count: int, most_parts: int) -> list[Source]:
    """`puzzles` in parts of about equal length. The database is left closed, ready for a fork."""
    parts = min(most_parts, count // SHORTEST_PART)
    if parts < 2:
        return [partial(puzzles, database, job_id, count)]
    runs = select(job_puzzles.c.position).filter_by(job_id=job_id)
    with database.read() as connection:
        starts = connection.scalars(runs.where(job_puzzles.c.position < count)).all()
    database.close()
    cuts = {min(starts, key=lambda s: abs(s - count * part / parts)) for part in range(parts)}
    bounds = pairwise([*sorted(cuts), count])
    return [partial(puzzles, database, job_id, stop, start) for start, stop in bounds]


def from_rows(rows: Iterable[Sequence[Any]]) -> list[Puzzle]:
    return [Puzzle._make((*row[:-1], Origin._make(row[-1]))) for row in rows]


def already_issued(connection: Connection, job_id: int, owners: Mapping[str, int]) -> set[str]:
    """Of banked puzzles, each with the job that banked it, those that this job has issued."""
    issued = {puzzle_id for puzzle_id, owner in owners.items() if owner == job_id}
    for ids in in_groups([puzzle_id for puzzle_id in owners if puzzle_id not in issued]):
        issued.update(connection.scalars(_REPEATS, {"job": job_id, "ids": ids}))
    return issued


def note_repeats(connection: Connection, job_id: int, ids: Iterable[str]) -> None:
    if rows := [{"job_id": job_id, "puzzle_id": puzzle_id} for puzzle_id in ids]:
        connection.execute(insert(job_repeats), rows)
