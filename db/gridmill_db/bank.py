"""The bank: every puzzle once, on a shelf.

Whatever changes it takes one lock first. So the counts are exact, no puzzle is reserved twice,
and overlapping inserts cannot deadlock.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, Row, bindparam, func, select, update

from gridmill.model.puzzle import Puzzle
from gridmill_db import bulk, models, shelves
from gridmill_db.models import puzzles
from gridmill_db.recipes import Source
from gridmill_db.schema import BANK_LOCK, take_lock
from gridmill_db.stored_puzzles import decode, encode

# Well within SQLite's limit on the parameters of one statement.
IDS_PER_QUERY = 900
# Stands for the job of a board that was put straight into a pack.
NO_JOB = 0

Key = TypeVar("Key", str, int)

_PUZZLES = select(puzzles, *shelves.OPTION_COLUMNS).join(
    models.shelves, models.shelves.c.id == puzzles.c.shelf_id
)


class Banked(NamedTuple):
    puzzle: Puzzle
    # A pack has it, or it is retired.
    reserved: bool


def lock(connection: Connection) -> None:
    """Keep others from changing the bank until this transaction ends."""
    take_lock(connection, BANK_LOCK)


def reserve(connection: Connection, ids: Sequence[str]) -> set[str]:
    """Take puzzles out of stock. Returns the ids of those that were still unused."""
    return _mark(connection, ids, reserved=True)


def release(connection: Connection, ids: Sequence[str]) -> set[str]:
    """Return puzzles to stock. Returns the ids of those that were reserved."""
    return _mark(connection, ids, reserved=False)


def find(connection: Connection, puzzle_id: str) -> Banked | None:
    rows = _rows_of(connection, [puzzle_id])
    return next((Banked(decode(row._mapping), row.reserved) for row in rows), None)


def last_number(connection: Connection) -> int:
    return connection.scalar(select(func.max(puzzles.c.number))) or 0


def after(
    connection: Connection, number: int, count: int, graded_before: int | None = None
) -> list[tuple[int, Puzzle]]:
    """The next puzzles in the order of banking, with their numbers. Numbers may have gaps."""
    query = _PUZZLES.where(puzzles.c.number > number).order_by(puzzles.c.number).limit(count)
    if graded_before is not None:
        query = query.where(puzzles.c.grades < graded_before)
    return [(row.number, decode(row._mapping)) for row in connection.execute(query)]


def add(connection: Connection, job_id: int, source: Source, new: Sequence[Puzzle]) -> None:
    """Bank puzzles that the caller, holding the lock, has found to be new."""
    if new:
        keys = [shelves.key_of(puzzle, source) for puzzle in new]
        ids = shelves.ids_of(connection, set(keys))
        rows = [
            encode(puzzle) | {"shelf_id": ids[key], "job_id": job_id}
            for puzzle, key in zip(new, keys, strict=True)
        ]
        more = Counter(map(ids.__getitem__, keys))
        shelves.count(connection, total=more, unused=more)
        bulk.insert_rows(connection, puzzles, rows)


def owners(connection: Connection, ids: Sequence[str]) -> dict[str, int]:
    """For each of the puzzles that the bank holds, the job that banked it."""
    return bulk.find_owners(connection, ids) if ids else {}


def count_as_submitted(connection: Connection, submitted: Sequence[Puzzle]) -> None:
    """Put these in place of the bank's copies, where those are still in stock."""
    by_id = {puzzle.id: puzzle for puzzle in submitted}
    unused = [row for row in _rows_of(connection, list(by_id)) if not row.reserved]
    _rewrite(connection, [(row, by_id[row.id], "submitted") for row in unused])


def replace_grades(connection: Connection, regraded: Sequence[Puzzle]) -> int:
    """Store newer grades, and return how many puzzles moved to another difficulty."""
    lock(connection)
    by_id = {puzzle.id: puzzle for puzzle in regraded}
    changes = [
        (row, by_id[row.id], row.source)
        for row in _rows_of(connection, list(by_id))
        if row.grades < by_id[row.id].origin.grades
    ]
    _rewrite(connection, changes)
    return sum(row.difficulty != puzzle.difficulty for row, puzzle, _ in changes)


def in_groups(keys: Sequence[Key]) -> Iterator[Sequence[Key]]:
    for start in range(0, len(keys), IDS_PER_QUERY):
        yield keys[start : start + IDS_PER_QUERY]


def _rows_of(connection: Connection, ids: Sequence[str]) -> list[Row[Any]]:
    queries = (_PUZZLES.where(puzzles.c.id.in_(group)) for group in in_groups(ids))
    return [row for query in queries for row in connection.execute(query)]


def _rewrite(connection: Connection, changes: Sequence[tuple[Row[Any], Puzzle, Source]]) -> None:
    """Store each puzzle in a row that holds the same board, and move that to its shelf."""
    keys = [shelves.key_of(puzzle, source) for _, puzzle, source in changes]
    ids = shelves.ids_of(connection, set(keys))
    total: Counter[int] = Counter()
    unused: Counter[int] = Counter()
    values = []
    for (row, puzzle, _), key in zip(changes, keys, strict=True):
        for counts in (total,) if row.reserved else (total, unused):
            counts[row.shelf_id] -= 1
            counts[ids[key]] += 1
        own = {name: value for name, value in encode(puzzle).items() if name in puzzles.c}
        values.append(own | {"at": row.number, "shelf_id": ids[key]})
    if values:
        connection.execute(update(puzzles).where(puzzles.c.number == bindparam("at")), values)
    shelves.count(connection, total, unused)


def _mark(connection: Connection, ids: Sequence[str], reserved: bool) -> set[str]:
    lock(connection)
    changed: set[str] = set()
    unused: Counter[int] = Counter()
    for group in in_groups(ids):
        change = update(puzzles).where(puzzles.c.id.in_(group), puzzles.c.reserved != reserved)
        change = change.values(reserved=reserved)
        for row in connection.execute(change.returning(puzzles.c.id, puzzles.c.shelf_id)):
            changed.add(row.id)
            unused[row.shelf_id] += -1 if reserved else 1
    shelves.count(connection, total={}, unused=unused)
    return changed
