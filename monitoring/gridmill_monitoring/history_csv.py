"""The history as a spreadsheet: a row for each UTC day and recipe."""

import csv
import io
from datetime import UTC, datetime
from functools import cache

from sqlalchemy import Connection

from gridmill_db import history, recipes
from gridmill_db.history import HOUR
from gridmill_monitoring.ledger import name_of

_STORED = ("accepted", "proofs", "cap_hits", "cpu_seconds", "measure_seconds")
COLUMNS = (
    *("day", "recipe_id", "recipe", "candidates", *_STORED),
    *("yield", "cpu_seconds_per_puzzle", "cap_hit_rate", "cost"),
)


def text(connection: Connection, core_hour_price: float | None) -> str:
    # A name begins with its kind, so no spreadsheet takes it for a formula.
    names = {key: name_of(recipe) for key, recipe in recipes.by_id(connection).items()}
    day = cache(lambda start: datetime.fromtimestamp(start, UTC).date().isoformat())
    rows = history.days(connection, _STORED)
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(COLUMNS)
    writer.writerows(
        (
            *(day(start), recipe_id, names[recipe_id], candidates, accepted, proofs, cap_hits),
            _ratio(cpu, 1),
            _ratio(measuring, 1),
            _ratio(accepted, candidates),
            _ratio(cpu - measuring, accepted),
            _ratio(cap_hits, proofs),
            "" if core_hour_price is None else _ratio(cpu * core_hour_price, HOUR),
        )
        for start, recipe_id, candidates, accepted, proofs, cap_hits, cpu, measuring in rows
    )
    return output.getvalue()


def _ratio(part: float, whole: float) -> str:
    return f"{part / whole:.6f}" if whole else ""
