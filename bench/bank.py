"""Filling a bank in ten equal jobs: the cost of the last against the first, and of using it.

Those two jobs lie minutes apart, so each is judged against the library running beside it.
"""

import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from rich.console import Console
from rich.table import Table

from bench.rig import Rig, rig
from bench.yardstick import Workload, one_core, time_job
from gridmill_db.database import Database, connect
from gridmill_monitoring.app import create_app
from gridmill_pipeline.jobs import status
from tests.support.stock import draw

WORKLOAD = Workload("numberlink", 7)
JOBS = 10
# Of each job, so many puzzles are compared with the library's.
CHECKED = 1000
DRAWS: dict[str, dict[str, object]] = {
    "of any sort": {},
    "by traits": {"max_pairs": 6, "min_length": 4},
    "as a curve": {"score": "3.5-4.5"},
    "as a calendar": {"start": "2030-01-07"},
}


def run(full: bool) -> None:
    share = 100_000 if full else 10_000
    columns = []
    for postgres in (False, True):
        with ExitStack() as stack:
            # The server stays on the core of the timed jobs. The other jobs use every core.
            with one_core():
                store = stack.enter_context(rig(postgres))
            columns.append(_fill(store, share) | _use(store))
    table = Table("", "SQLite", "Postgres", title=f"A bank of {JOBS * share:,} puzzles")
    for label in columns[0]:
        table.add_row(label, *(column[label] for column in columns))
    Console().print(table)


def _fill(store: Rig, share: int) -> dict[str, str]:
    store.generate(WORKLOAD.flags, 1, 100)
    costs = []
    for seed in range(JOBS):
        if seed in (0, JOBS - 1):
            costs.append(time_job(store, WORKLOAD, share, seed, "--jobs", "1").cost)
        else:
            costs.append(store.generate(WORKLOAD.flags, share, seed))
        ids = store.ids()
        assert len(set(ids)) == share
        assert ids[:CHECKED] == [puzzle.id for puzzle in WORKLOAD.puzzles(CHECKED, seed)]
    # A puzzle that two jobs made is banked once, so a last job makes up the difference.
    while (missing := JOBS * share - _banked(store)) > 0:
        store.generate(WORKLOAD.flags, missing + 100, 1000 + missing)
    first, last = costs[0].total, costs[-1].total
    return {
        "first tenth, against the library": f"{first / share:.2f}",
        "last tenth, against the library": f"{last / share:.2f}",
        "last against first": f"{last / first:.2f}",
        "largest process, MB": f"{max(cost.megabytes for cost in costs):.0f}",
    }


def _banked(store: Rig) -> int:
    return sum(shelf["total"] for shelf in store.status()["stock"])


def _use(store: Rig) -> dict[str, str]:
    database = connect(store.gridmill.database_url)
    web = create_app(database).test_client()
    uses: dict[str, Callable[[], bool]] = {
        "scrape": lambda: "gridmill_stock{" in web.get("/metrics").text,
        "dashboard": lambda: "<svg" in web.get("/").text,
        "status": lambda: _status(database),
        **{f"drawing 100 {name}": partial(_draw, database, name) for name in DRAWS},
    }
    times = {}
    for name, use in uses.items():
        started = time.perf_counter()
        assert use(), name
        times[f"{name}, s"] = f"{time.perf_counter() - started:.3f}"
    database.close()
    return times


def _status(database: Database) -> bool:
    with database.read() as connection:
        return len(status.overview(connection)["jobs"]) >= JOBS


def _draw(database: Database, name: str) -> bool:
    """From stock alone: a draw that would have to generate raises."""
    return len(draw(database, name, {"kind": "numberlink", "count": 100, **DRAWS[name]})) == 100
