"""Shelves: running counts of the puzzles that no option but `score` tells apart.

Rows are written in one order, so that two writers cannot deadlock.
"""

from collections.abc import Mapping, Set
from operator import attrgetter
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, Row, bindparam, func, select, update

from gridmill.kinds import kind_named
from gridmill.model.puzzle import Puzzle
from gridmill.model.recipe import Recipe
from gridmill.recipes import OPTIONS_OF_A_PUZZLE, as_selection
from gridmill_db.models import shelves
from gridmill_db.recipes import Source, source_of
from gridmill_db.schema import upsert

# The options that every puzzle has a value for. A kind's other options are met by its traits.
SHELF_OPTIONS = ("kind", "width", "height", *OPTIONS_OF_A_PUZZLE)

# The values of those options, the source, and the traits as JSON.
ShelfKey = tuple[Any, ...]


class Shelf(NamedTuple):
    """One shelf or, in `summary`, the sum of several."""

    id: int
    recipe: Recipe
    total: int
    unused: int


OPTION_COLUMNS = [shelves.c[name] for name in (*SHELF_OPTIONS, "source")]
_KEY_COLUMNS = [*OPTION_COLUMNS, shelves.c.traits]
_KEY_NAMES = [column.name for column in _KEY_COLUMNS]
_OPTIONS_OF = attrgetter(*SHELF_OPTIONS)
_BY_KEY = select(shelves.c.id, *_KEY_COLUMNS).where(
    *(column.in_(bindparam(column.name, expanding=True)) for column in _KEY_COLUMNS)
)
_COUNT = (
    update(shelves)
    .where(shelves.c.id == bindparam("shelf"))
    .values(
        banked=shelves.c.banked + bindparam("more"),
        unused=shelves.c.unused + bindparam("more_unused"),
    )
)


def matching(connection: Connection, recipe: Recipe) -> list[Shelf]:
    """The shelves whose puzzles have all that the recipe asks for, their scores aside."""
    asked = as_selection(recipe).options
    fixed = {name: asked[name] for name in SHELF_OPTIONS if name in asked}
    query = select(shelves).filter_by(**fixed, source=source_of(recipe)).order_by(*_KEY_COLUMNS)
    return [_shelf(row) for row in connection.execute(query) if _satisfies(row, asked)]


def summary(connection: Connection) -> list[Shelf]:
    """All the shelves, with those that differ only in their traits added up."""
    sums = (func.sum(column).label(column.name) for column in (shelves.c.banked, shelves.c.unused))
    query = select(func.min(shelves.c.id).label("id"), *OPTION_COLUMNS, *sums)
    rows = connection.execute(query.group_by(*OPTION_COLUMNS).order_by(*OPTION_COLUMNS))
    return list(map(_shelf, rows))


def recipe_of(row: Row[*tuple[Any, ...]]) -> Recipe:
    """From a row that has the `OPTION_COLUMNS`."""
    options = dict(zip(SHELF_OPTIONS, _OPTIONS_OF(row), strict=True))
    return Recipe(options, row.source == "submitted")


def key_of(puzzle: Puzzle, source: Source) -> ShelfKey:
    return (*_OPTIONS_OF(puzzle), source, traits_text(puzzle.kind, puzzle.cells, puzzle.paths))


def traits_text(kind: str, cells: bytes, paths: bytes) -> str:
    traits = kind_named(kind).traits.measure(cells, paths)
    return orjson.dumps(traits, option=orjson.OPT_SORT_KEYS).decode()


def ids_of(connection: Connection, keys: Set[ShelfKey]) -> dict[ShelfKey, int]:
    """The shelf of each key, which is added if it is new."""
    found = find(connection, keys)
    return found | add(connection, keys - found.keys())


def find(connection: Connection, keys: Set[ShelfKey]) -> dict[ShelfKey, int]:
    if not keys:
        return {}
    values = dict(zip(_KEY_NAMES, map(list, map(set, zip(*keys, strict=True))), strict=True))
    return {tuple(key): shelf for shelf, *key in connection.execute(_BY_KEY, values)}


def add(connection: Connection, keys: Set[ShelfKey]) -> dict[ShelfKey, int]:
    """Add empty shelves, unless another process has just done so, and return their ids."""
    if new := [dict(zip(_KEY_NAMES, key, strict=True)) for key in sorted(keys)]:
        connection.execute(upsert(connection, shelves).on_conflict_do_nothing().inline(), new)
    return find(connection, keys)


def count(connection: Connection, total: Mapping[int, int], unused: Mapping[int, int]) -> None:
    """Add to the counts, by shelf."""
    changes = [
        {"shelf": shelf, "more": total.get(shelf, 0), "more_unused": unused.get(shelf, 0)}
        for shelf in sorted({*total, *unused})
    ]
    if changes:
        connection.execute(_COUNT, changes)


def _satisfies(row: Row[Any], asked: Mapping[str, Any]) -> bool:
    options = {**asked, "width": row.width, "height": row.height}
    return kind_named(row.kind).traits.satisfy(orjson.loads(row.traits), options)


def _shelf(row: Row[Any]) -> Shelf:
    return Shelf(row.id, recipe_of(row), int(row.banked), int(row.unused))
