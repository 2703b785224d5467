"""Every shelf with how long it will last, and every plan's targets."""

from math import inf
from typing import Any, NamedTuple

from gridmill_db import nights, stock_use
from gridmill_db.history import DAY
from gridmill_db.shelves import Shelf
from gridmill_monitoring.ledger import name_of
from gridmill_monitoring.pages.visit import Visit
from gridmill_pipeline.stock import nightly
from gridmill_pipeline.stock.nightly import StockLevel

RECENT_DAYS = 30


class Supply(NamedTuple):
    shelf: Shelf
    name: str
    used: int
    # At the recent rate of use, if there was any.
    days_left: float | None


class Supplies(NamedTuple):
    # The first to run out comes first, and then the fullest.
    rows: list[Supply]
    # Use is counted over `RECENT_DAYS`, or since the first pack if that is later.
    days: float


class Target(NamedTuple):
    plan: str
    level: StockLevel


def gather(visit: Visit) -> dict[str, Any]:
    return {"supplies": supplies(visit), "targets": targets(visit)}


def supplies(visit: Visit) -> Supplies:
    start = int(visit.now) - RECENT_DAYS * DAY
    used = stock_use.since(visit.connection, start)
    days = max(1, (visit.now - max(start, stock_use.first_hour(visit.connection) or 0)) / DAY)
    rows = [_supply(shelf, used.get(shelf.recipe, 0), days) for shelf in visit.shelves]
    rows.sort(key=lambda row: (inf if row.days_left is None else row.days_left, -row.shelf.unused))
    return Supplies(rows, days)


def targets(visit: Visit) -> list[Target]:
    """Emptiest first."""
    found = [
        Target(plan.name, level)
        for plan in nights.every_plan(visit.connection)
        for level in nightly.levels(visit.connection, plan.targets)
    ]
    return sorted(found, key=lambda target: target.level.share)


def _supply(shelf: Shelf, used: int, days: float) -> Supply:
    return Supply(shelf, name_of(shelf.recipe), used, shelf.unused * days / used if used else None)
