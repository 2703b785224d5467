"""The table of recipes, and one recipe's page."""

from collections.abc import Callable
from math import inf
from operator import attrgetter
from typing import Any, NamedTuple

from flask import abort

from gridmill.model.terms import STAGES
from gridmill_db import jobs, metrics_queries
from gridmill_db.history import Sums
from gridmill_monitoring import caps, charts, figures, ledger, panels
from gridmill_monitoring.ledger import Account, Tally
from gridmill_monitoring.pages import jobs as job_pages
from gridmill_monitoring.pages.visit import Visit
from gridmill_monitoring.trends import CAP_RATE, COST, YIELD, Trend

JOBS_SHOWN = 5
# By the value of `sort`. None, where there is no figure, comes last in either order.
SORTS: dict[str, Callable[[Sums], float | None]] = {
    "cpu": attrgetter("cpu_seconds"),
    "cost": lambda sums: COST.of(sums) if sums.accepted else inf,
    "yield": YIELD.of,
    "capped": CAP_RATE.of,
    "puzzles": attrgetter("accepted"),
}


class Row(NamedTuple):
    account: Account
    trend: Trend


class Table(NamedTuple):
    rows: list[Row]
    sort: str
    ascending: bool
    total_unit: figures.TimeUnit
    each_unit: figures.TimeUnit


def gather_all(visit: Visit) -> dict[str, Any]:
    sort = next((key for key in SORTS if key == visit.query.get("sort")), "cpu")
    return {
        "period": visit.period,
        "table": table(visit, sort, ascending=visit.query.get("order") == "up"),
        "cap_tables": panels.cap_tables(ledger.by_size(visit.accounts.values())),
    }


def gather_one(visit: Visit, recipe_id: int) -> dict[str, Any]:
    account = visit.accounts.get(recipe_id) or abort(404)
    connection, trend, tally = visit.connection, visit.trends[recipe_id], Tally.of([account.totals])
    job_ids = [*job_pages.open_words(visit, recipe_id), *jobs.ended(connection, recipe_id)]
    return {
        "period": visit.period,
        "account": account,
        "trend": trend,
        "all_time": account.sums,
        "charts": charts.over_time(connection, visit.period, visit.now, recipe_id, trend.previous),
        "funnel": panels.funnel(trend.current),
        "tally": tally,
        "stages": STAGES,
        "spreads": panels.spreads(account.recipe, tally),
        "advice": caps.advise(account, visit.accounts.values()),
        "capped_boards": metrics_queries.capped_counts(connection).get(recipe_id, 0),
        "jobs": job_pages.records(visit, job_ids[:JOBS_SHOWN]),
        "job_count": len(job_ids),
    }


def table(visit: Visit, sort: str, *, ascending: bool = False, most: int | None = None) -> Table:
    def place(row: Row) -> tuple[bool, float]:
        value = SORTS[sort](row.trend.current) if row.trend.current.candidates else None
        return value is None, (value or 0) * (1 if ascending else -1)

    rows = [Row(account, visit.trends[account.recipe_id]) for account in visit.used_accounts]
    rows = sorted(rows, key=place)[:most]
    total_unit = figures.column_unit(row.trend.current.cpu_seconds for row in rows)
    each_unit = figures.column_unit(COST.of(row.trend.current) for row in rows)
    return Table(rows, sort, ascending, total_unit, each_unit)
