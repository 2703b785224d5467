"""Generating what the stock lacks for a pack."""

import time
from collections.abc import Callable, Mapping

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
        notes = [f"{count:,} more {describe(recipe)}" for recipe, count in missing.items()]
        self._run(
            lambda connection: [orders.top_up(connection, *one) for one in missing.items()], notes
        )

    def aim(self, tries: Tries, missing: int) -> None:
        candidates = sum(count for bands in tries.values() for _, count in bands)
        note = f"{candidates:,} candidates, aimed at the scores of {missing:,} more"
        self._run(
            lambda connection: [orders.aim(connection, *one) for one in tries.items()], [note]
        )

    def _run(self, place: Callable[[Connection], list[Order]], notes: list[str]) -> None:
        # Only now is the broker needed: a pack from stock is drawn without it.
        self._runner.reach_broker()
        with self._runner.database.write() as connection:
            time_limit = None if self._deadline is None else self._deadline - time.monotonic()
            if time_limit is not None and time_limit <= 0:
                raise ShortfallError("the time limit passed, so nothing was reserved")
            placed = place(connection)
        for note in notes:
            self._runner.observer.note(f"stock is short: generating {note}")
        if any(job.state != "done" for job in self._runner.wait_for(placed, time_limit)):
            raise ShortfallError("too few puzzles could be generated, so nothing was reserved")
