"""One request for a page: what it asks for, and the readings that several panels share."""

from functools import cached_property
from math import ceil
from typing import NamedTuple

from sqlalchemy import Connection
from werkzeug.datastructures import MultiDict

from gridmill_db import history, shelves
from gridmill_db.shelves import Shelf
from gridmill_monitoring import ledger, trends
from gridmill_monitoring.ledger import Account
from gridmill_monitoring.periods import ALL_TIME, LAST_WEEK, PERIODS, Period
from gridmill_monitoring.trends import Trend
from gridmill_pipeline.jobs.conditions import Fleet

ROWS_PER_PAGE = 50


class Paging(NamedTuple):
    page: int
    pages: int

    @property
    def rows(self) -> slice:
        return slice((self.page - 1) * ROWS_PER_PAGE, self.page * ROWS_PER_PAGE)


class Visit:
    """It reads one moment of the database. A query that makes no sense gets the default."""

    def __init__(self, connection: Connection, query: MultiDict[str, str]) -> None:
        self.connection, self.query = connection, query
        self.fleet = Fleet(connection)
        self.now = self.fleet.now

    @cached_property
    def period(self) -> Period:
        """Unless one is chosen, the last week or, if that saw no work, all time."""
        if chosen := PERIODS.get(self.query.get("period", "")):
            return chosen
        is_quiet = not history.by_time(self.connection, LAST_WEEK.window(self.now), None)
        return ALL_TIME if is_quiet else LAST_WEEK

    @cached_property
    def accounts(self) -> dict[int, Account]:
        return {account.recipe_id: account for account in ledger.read(self.connection)}

    @cached_property
    def trends(self) -> dict[int, Trend]:
        return trends.by_recipe(self.connection, self.accounts, self.period, self.now)

    @cached_property
    def shelves(self) -> list[Shelf]:
        return [shelf for shelf in shelves.summary(self.connection) if shelf.total]

    @cached_property
    def used_accounts(self) -> list[Account]:
        """Of the recipes that have had a candidate judged."""
        return [account for account in self.accounts.values() if account.totals.outcomes]

    def paging(self, rows: int) -> Paging:
        pages = max(1, ceil(rows / ROWS_PER_PAGE))
        return Paging(min(max(self.query.get("page", 1, type=int), 1), pages), pages)
