"""A job's puzzles, as they were issued."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, select, update

from gridmill.model.puzzle import Puzzle
from gridmill_db import blobs, bulk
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


class Run(NamedTuple):
    job_id: int
    # The number of the job's puzzles before it.
    position: int
    puzzles: Sequence[Puzzle]


def add(connection: Connection, runs: Sequence[Run]) -> None:
    rows = [run._asdict() | {"puzzles": blobs.pack(encode_run(run.puzzles))} for run in runs]
    bulk.insert_rows(connection, job_puzzles, rows)


def shift(connection: Connection, job_id: int, positions: range) -> None:
    """Make room for one puzzle, by moving up the runs that start at these positions."""
    position = job_puzzles.c.position
    own = update(job_puzzles).where(job_puzzles.c.job_id == job_id)
    # By way of negative numbers, since each row's key is checked as it changes.
    among = position.between(positions.start, positions.stop - 1)
    connection.execute(own.where(among).values(position=-1 - position))
    connection.execute(own.where(position < 0).values(position=-position))


def remove(connection: Connection, run: Run) -> None:
    connection.execute(delete(job_puzzles).filter_by(job_id=run.job_id, position=run.position))


def run_at(connection: Connection, job_id: int, position: int) -> Run:
    """The run that holds the puzzle with so many before it."""
    own = select(job_puzzles).filter_by(job_id=job_id).where(job_puzzles.c.position <= position)
    row = connection.execute(own.order_by(job_puzzles.c.position.desc()).limit(1)).one()
    return Run(job_id, row.position, _decode(row.puzzles))


def read(connection: Connection, job_id: int, position: int, count: int) -> list[Puzzle]:
    """The runs that start within `count` puzzles of `position`, which must start one."""
    values = {"job": job_id, "first": position, "last": position + count - 1}
    return [puzzle for run in connection.scalars(_RUNS, values) for puzzle in _decode(run)]


def at(connection: Connection, job_id: int, position: int) -> Puzzle:
    """The job's puzzle that has so many before it."""
    run = run_at(connection, job_id, position)
    return run.puzzles[position - run.position]


def puzzles(database: Database, job_id: int, count: int) -> Iterator[Puzzle]:
    """The job's first `count` puzzles, or all that it has. No transaction is open at a yield."""
    position = 0
    while position < count:
        with database.borrow() as connection:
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


def note_repeats(connection: Connection, repeats: Iterable[tuple[int, str]]) -> None:
    """Each is a job's id, and that of a puzzle which another job banked first."""
    rows = [{"job_id": job_id, "puzzle_id": puzzle_id} for job_id, puzzle_id in repeats]
    bulk.insert_rows(connection, job_repeats, rows)


def _decode(packed: bytes) -> list[Puzzle]:
    return decode_run(blobs.unpack(packed))
