"""The bank: every puzzle once, on shelves with running counts.

Whatever changes it takes one lock first. So the counts are exact, no puzzle is reserved twice,
and overlapping inserts cannot deadlock.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, func, insert, select, update

from gridmill.model.puzzle import Puzzle
from gridmill.model.recipe import Recipe
from gridmill.model.variant import USUAL_VARIANT
from gridmill.recipes import OPTIONS_OF_A_PUZZLE
from gridmill_db import bulk
from gridmill_db.models import puzzles, shelves
from gridmill_db.recipes import Source, source_of
from gridmill_db.schema import BANK_LOCK, take_lock
from gridmill_db.stored_puzzles import decode, encode

# Well within SQLite's limit on the parameters of one statement.
IDS_PER_QUERY = 900

# The options by which puzzles are shelved. A recipe's others do not divide the stock.
SHELF_OPTIONS = ("kind", "width", "height", *OPTIONS_OF_A_PUZZLE)


class Shelf(NamedTuple):
    id: int
    recipe: Recipe
    total: int
    unused: int


_SHELF_KEY = [shelves.c[name] for name in (*SHELF_OPTIONS, "source")]
_PUZZLES = select(puzzles, *_SHELF_KEY).join(shelves, shelves.c.id == puzzles.c.shelf_id)
_SHELF_OF = attrgetter(*SHELF_OPTIONS)
_COUNT_IN = (
    update(shelves)
    .where(*(key == bindparam(f"its_{key.name}") for key in _SHELF_KEY))
    .values(total=shelves.c.total + bindparam("more"), unused=shelves.c.unused + bindparam("more"))
    .returning(shelves.c.id)
)


def lock(connection: Connection) -> None:
    """Keep others from changing the bank until this transaction ends."""
    take_lock(connection, BANK_LOCK)


def as_shelved(recipe: Recipe) -> Recipe:
    """Just the options that pick the recipe's shelves.

    A generated puzzle of another variant than the usual one counts only if it is asked for.
    """
    options = {**({} if recipe.submitted else USUAL_VARIANT), **recipe.options}
    chosen = {name: options[name] for name in SHELF_OPTIONS if options.get(name)}
    return Recipe(chosen, recipe.submitted)


def find_shelves(connection: Connection, recipe: Recipe | None = None) -> list[Shelf]:
    """The shelves of a recipe, or all of them."""
    query = select(shelves).order_by(*_SHELF_KEY)
    if recipe:
        query = query.filter_by(**as_shelved(recipe).options, source=source_of(recipe))
    return list(map(_shelf, connection.execute(query)))


def stock(connection: Connection, recipe: Recipe | None = None) -> int:
    """The number of unused puzzles."""
    return sum(shelf.unused for shelf in find_shelves(connection, recipe))


def oldest_unused(connection: Connection, recipe: Recipe, count: int) -> list[Puzzle]:
    rows: list[Row[Any]] = []
    for shelf in find_shelves(connection, recipe):
        in_stock = _PUZZLES.where(puzzles.c.shelf_id == shelf.id, ~puzzles.c.reserved)
        rows += connection.execute(in_stock.order_by(puzzles.c.number).limit(count))
    return [decode(row._mapping) for row in sorted(rows, key=lambda row: row.number)[:count]]


def draw(connection: Connection, recipe: Recipe, count: int) -> list[Puzzle]:
    """Reserve the oldest unused puzzles: `count` of them, or as many as there are."""
    lock(connection)
    drawn = oldest_unused(connection, recipe, count)
    reserve(connection, [puzzle.id for puzzle in drawn])
    return drawn


def reserve(connection: Connection, ids: Sequence[str]) -> set[str]:
    """Take puzzles out of stock. Returns the ids of those that were still unused."""
    return _mark(connection, ids, reserved=True)


def release(connection: Connection, ids: Sequence[str]) -> set[str]:
    """Return puzzles to stock. Returns the ids of those that were reserved."""
    return _mark(connection, ids, reserved=False)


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
        keys = list(map(_SHELF_OF, new))
        ids = {key: _count_in(connection, key, source, more) for key, more in Counter(keys).items()}
        rows = [
            encode(puzzle) | {"shelf_id": ids[key], "job_id": job_id}
            for puzzle, key in zip(new, keys, strict=True)
        ]
        bulk.insert_rows(connection, puzzles, rows)


def owners(connection: Connection, ids: Sequence[str]) -> dict[str, int]:
    """For each of the puzzles that the bank holds, the job that banked it."""
    return bulk.find_owners(connection, ids) if ids else {}


def replace_grades(connection: Connection, regraded: Sequence[Puzzle]) -> int:
    """Store newer grades, and return how many puzzles moved to another difficulty."""
    lock(connection)
    total: Counter[int] = Counter()
    unused: Counter[int] = Counter()
    moved, changes = 0, []
    by_id = {puzzle.id: puzzle for puzzle in regraded}
    for ids in in_groups(list(by_id)):
        for row in connection.execute(_PUZZLES.where(puzzles.c.id.in_(ids))).all():
            puzzle, shelf = by_id[row.id], row.shelf_id
            if row.grades >= puzzle.origin.grades:
                continue
            if _SHELF_OF(row) != _SHELF_OF(puzzle):
                shelf = _count_in(connection, _SHELF_OF(puzzle), row.source, more=0)
                for counts in (total,) if row.reserved else (total, unused):
                    counts.update({row.shelf_id: -1, shelf: 1})
                moved += 1
            grade = {"rung": puzzle.rung, "score": puzzle.score, "grades": puzzle.origin.grades}
            changes.append({"at": row.number, "shelf_id": shelf, **grade})
    if changes:
        connection.execute(update(puzzles).where(puzzles.c.number == bindparam("at")), changes)
    _count(connection, total, unused)
    return moved


def in_groups(ids: Sequence[str]) -> Iterator[Sequence[str]]:
    for start in range(0, len(ids), IDS_PER_QUERY):
        yield ids[start : start + IDS_PER_QUERY]


def _shelf(row: Row[Any]) -> Shelf:
    options = dict(zip(SHELF_OPTIONS, _SHELF_OF(row), strict=True))
    return Shelf(row.id, Recipe(options, row.source == "submitted"), row.total, row.unused)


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
    _count(connection, total={}, unused=unused)
    return changed


def _count(connection: Connection, total: Mapping[int, int], unused: Mapping[int, int]) -> None:
    for shelf in {*total, *unused}:
        connection.execute(
            update(shelves)
            .where(shelves.c.id == shelf)
            .values(
                total=shelves.c.total + total.get(shelf, 0),
                unused=shelves.c.unused + unused.get(shelf, 0),
            )
        )


def _count_in(connection: Connection, key: tuple[Any, ...], source: Source, more: int) -> int:
    """Count more unused puzzles on a shelf, which is added if it is new. Returns its id."""
    shelf = dict(zip(SHELF_OPTIONS, key, strict=True), source=source)
    match = {f"its_{name}": value for name, value in shelf.items()}
    if found := connection.scalar(_COUNT_IN, {"more": more, **match}):
        return int(found)
    row = {"total": more, "unused": more, **shelf}
    return int(connection.execute(insert(shelves).returning(shelves.c.id), row).scalar_one())
