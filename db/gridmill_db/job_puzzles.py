"""A job's puzzles, as they were issued."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

import msgpack
from sqlalchemy import Connection, bindparam, func, insert, select

from gridmill.model.puzzle import Puzzle
from gridmill_db import bulk
from gridmill_db.bank import in_groups
from gridmill_db.database import Database
from gridmill_db.models import job_puzzles, job_repeats
from gridmill_db.stored_puzzles import decode_run, encode_run

PUZZLES_PER_READ = 1000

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
    row = {"job_id": job_id, "position": position, "puzzles": msgpack.packb(encode_run(run))}
    bulk.insert_rows(connection, job_puzzles, [row])


def read(connection: Connection, job_id: int, position: int, count: int) -> list[Puzzle]:
    """The runs that start within `count` puzzles of `position`, which must start one."""
    values = {"job": job_id, "first": position, "last": position + count - 1}
    runs = (msgpack.unpackb(run, use_list=False) for run in connection.scalars(_RUNS, values))
    return [puzzle for run in runs for puzzle in decode_run(run)]


def at(connection: Connection, job_id: int, position: int) -> Puzzle:
    """The job's puzzle that has so many before it."""
    starts = select(func.max(job_puzzles.c.position)).filter_by(job_id=job_id)
    start = connection.scalar(starts.where(job_puzzles.c.position <= position)) or 0
    return read(connection, job_id, start, 1)[position - start]


def puzzles(database: Database, job_id: int, count: int) -> Iterator[Puzzle]:
    """The job's first `count` puzzles, or all that it has. No transaction is open at a yield."""
    position = 0
    while position < count:
        with database.read() as connection:
            page = read(connection, job_id, position, min(PUZZLES_PER_READ, count - position))
        if not page:
            return
        yield from page[: count - position]
        position += len(page)


def already_issued(connection: Connection, job_id: int, owners: Mapping[str, int]) -> set[str]:
    """Of banked puzzles, each with the job that banked it, those that this job has issued."""
    issued = {puzzle_id for puzzle_id, owner in owners.items() if owner == job_id}
    for ids in in_groups([puzzle_id for puzzle_id in owners if puzzle_id not in issued]):
        issued.update(connection.scalars(_REPEATS, {"job": job_id, "ids": ids}))
    return issued


def note_repeats(connection: Connection, job_id: int, ids: Iterable[str]) -> None:
    if rows := [{"job_id": job_id, "puzzle_id": puzzle_id} for puzzle_id in ids]:
        connection.execute(insert(job_repeats), rows)
