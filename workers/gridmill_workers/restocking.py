"""Generating what the stock lacks for a pack."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from sqlalchemy import Connection

from gridmill.model.errors import ShortfallError
from gridmill.model.recipe import Recipe
from gridmill.recipes import describe
from gridmill_pipeline.jobs import orders
from gridmill_pipeline.jobs.orders import Order
from gridmill_pipeline.packs.filling import Tries
from gridmill_workers.job_runner import JobRunner


class JobRestocker:
    """Serves one draw, within one time limit."""

    def __init__(self, runner: JobRunner, time_limit: float | None = None) -> None:
        self._runner = runner
        self._deadline = None if time_limit is None else time.monotonic() + time_limit

    def top_up(self, missing: Mapping[Recipe, int]) -> None:
        with self._ordering() as connection:
            placed = [orders.top_up(connection, *one) for one in missing.items()]
        for recipe, count in missing.items():
            self._note(f"{count:,} more {describe(recipe)}")
        self._wait_for(placed, quietly=False)

    def aim(self, tries: Tries, missing: int) -> None:
        with self._ordering() as connection:
            placed = [orders.aim(connection, *one) for one in tries.items()]
        candidates = sum(order.wanted for order in placed)
        self._note(f"{candidates:,} candidates, aimed at the scores of {missing:,} more")
        # There are many of these jobs, and their yields say little.
        self._wait_for(placed, quietly=True)

    @contextmanager
    def _ordering(self) -> Iterator[Connection]:
        # Only now is the broker needed: a pack from stock is drawn without it.
        self._runner.reach_broker()
        with self._runner.database.write() as connection:
            orders.lock_for_several(connection)
            if self._time_left() == 0:
                raise ShortfallError("the time limit passed, so nothing was reserved")
            yield connection

    def _wait_for(self, placed: Sequence[Order], *, quietly: bool) -> None:
        ended = self._runner.wait_for(placed, self._time_left(), quietly=quietly)
        if any(job.state != "done" for job in ended):
            raise ShortfallError("too few puzzles could be generated, so nothing was reserved")

    def _time_left(self) -> float | None:
        return None if self._deadline is None else max(0, self._deadline - time.monotonic())

    def _note(self, what: str) -> None:
        self._runner.observer.note(f"stock is short: generating {what}")
