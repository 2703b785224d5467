"""What packs take from the shelves, and when."""

from collections.abc import Mapping

from sqlalchemy import Connection, func, select

from gridmill.model.recipe import Recipe
from gridmill_db import metrics_queries, models, shelves
from gridmill_db.history import HOUR
from gridmill_db.models import stock_use
from gridmill_db.schema import add_to_rows


def add(connection: Connection, taken: Mapping[int, int], at: float | None = None) -> None:
    """Count puzzles as used, by shelf. A negative number takes back a use `at` that time."""
    if not taken:
        return
    hour = int((at or metrics_queries.now(connection)) // HOUR) * HOUR
    rows = [{"hour": hour, "shelf_id": shelf, "puzzles": taken[shelf]} for shelf in sorted(taken)]
    add_to_rows(connection, stock_use, rows)
    # Last, since jobs need these rows too.
    shelves.count(connection, total={}, unused={shelf: -count for shelf, count in taken.items()})


def since(connection: Connection, start: int) -> dict[Recipe, int]:
    """The puzzles used from that hour on, by the recipes of `shelves.summary`."""
    query = select(*shelves.OPTION_COLUMNS, func.sum(stock_use.c.puzzles).label("used"))
    query = query.join_from(stock_use, models.shelves).where(stock_use.c.hour >= start)
    rows = connection.execute(query.group_by(*shelves.OPTION_COLUMNS))
    return {shelves.recipe_of(row): max(0, int(row.used)) for row in rows}


def first_hour(connection: Connection) -> int | None:
    hour: int | None = connection.scalar(select(func.min(stock_use.c.hour)))
    return hour
