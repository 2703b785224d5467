"""The dashboard's own work for each page, with a year of history, 200 recipes and 10,000 jobs."""

import time
from contextlib import closing
from statistics import median

from rich.console import Console
from rich.table import Table

from bench.rig import rig
from gridmill_config.settings import Price
from gridmill_db.database import connect
from gridmill_monitoring.app import create_app
from tests.support.past import busy_year

PATHS = (
    *("/", "/?period=day", "/?period=month", "/?period=year", "/?period=all"),
    *("/jobs", "/jobs?page=200", "/jobs/5000", "/nights", "/nights/365"),
    *("/recipes", "/recipes?period=year", "/recipes/1", "/recipes/1?period=year"),
    *("/stock", "/metrics", "/history.csv"),
)


def run(full: bool) -> None:
    columns = [_time_pages(postgres, visits=9 if full else 3) for postgres in (False, True)]
    table = Table("path", "SQLite", "Postgres", title="The median seconds for a page")
    for path, *seconds in zip(PATHS, *columns, strict=True):
        table.add_row(path, *(f"{one:.3f}" for one in seconds))
    Console().print(table)


def _time_pages(postgres: bool, visits: int) -> list[float]:
    with rig(postgres) as store, closing(connect(store.gridmill.database_url)) as database:
        with database.write() as connection:
            busy_year(connection)
            # As Postgres would have done by itself in that year.
            connection.exec_driver_sql("ANALYZE" if postgres else "SELECT 1")
        web = create_app(database, Price(0.04)).test_client()

        def seconds_for(path: str) -> float:
            started = time.perf_counter()
            assert web.get(path).status_code == 200, path
            return time.perf_counter() - started

        return [median(seconds_for(path) for _ in range(visits)) for path in PATHS]
