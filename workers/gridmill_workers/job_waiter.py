"""Waiting for jobs, while running the producer for them and, with no broker, their batches too."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from gridmill_config.settings import Settings
from gridmill_db import jobs, load, notify, recipes, submissions, workers
from gridmill_db.database import Database
from gridmill_db.errors import OutageError
from gridmill_db.jobs import Job
from gridmill_pipeline.jobs import orders, producer
from gridmill_pipeline.jobs.conditions import NO_PROGRESS, STALL_SECONDS
from gridmill_pipeline.jobs.orders import Order
from gridmill_workers import kernels
from gridmill_workers.in_process import InProcessWorker
from gridmill_workers.local_pool import LocalPool

# Progress comes a batch at a time, and the end of a job cuts a pause short.
SHORTEST_PAUSE, LONGEST_PAUSE = 0.02, 1.0
# Celery workers look at each job within two ticks, and are likely to be nearer the database.
NEGLECT_TICKS = 3


class Doorbell(Protocol):
    def ring(self, processes: int) -> object:
        """Wake so many idle processes. Raises OutageError if the broker is down."""

    def check(self) -> None:
        """Raise OutageError if the broker is down."""

    def close(self) -> None: ...


@dataclass
class JobWaiter:
    database: Database
    settings: Settings
    # With none, the work is done here.
    doorbell: Doorbell | None
    orders: Sequence[Order]
    on_progress: Callable[[list[Job]], None]
    # Called with a line for the user when something is wrong, and when it is right again.
    on_notice: Callable[[str], None]
    _trouble: str | None = field(default=None, init=False)
    # Each order's job as it was last seen, and those that the orders still wait for.
    _seen: dict[Order, Job] = field(default_factory=dict, init=False)
    _pending: list[Job] = field(default_factory=list, init=False)

    def wait(self, processes: int, time_limit: float | None = None) -> list[Job]:
        """Return the orders' jobs once all are over.

        With no broker, so many forked processes do the work or, if none, this thread.
        """
        current = self._look()
        if not self._pending:
            return current
        if self.doorbell:
            self._limit_time(time_limit)
            return self._watch(partial(self._leave_to_celery, self.doorbell))
        job_ids = [job.id for job in self._pending]
        kernels.load(self._kinds(), processes)
        local: LocalPool | InProcessWorker
        if processes:
            local = LocalPool(self.database, self.settings, job_ids, processes)
        else:
            local = InProcessWorker(self.database, self.settings, job_ids)
        try:
            # Compiling does not count against the time limit.
            self._limit_time(time_limit)
            return self._watch(local.work)
        finally:
            local.stop()

    def detach(self, time_limit: float | None) -> None:
        assert self.doorbell is not None
        self._look()
        self._limit_time(time_limit)
        self._step_and_ring(self.doorbell)
        if trouble := self._missing_workers():
            self.on_notice(trouble)

    def _limit_time(self, seconds: float | None) -> None:
        if seconds is None:
            return
        for job in self._pending:
            with self.database.write() as connection:
                orders.limit_time(connection, job.id, seconds)

    def _watch(self, pass_time: Callable[[float], object]) -> list[Job]:
        """`pass_time` takes about so many seconds, and less if a job may have ended."""
        tick = self.settings.tick_seconds
        next_tick = time.monotonic()
        pause = min(LONGEST_PAUSE, tick)
        while True:
            try:
                current = self._look()
                self.on_progress(current)
                if not (pending := self._pending):
                    return current
                limits = [job.deadline - job.now for job in pending if job.deadline is not None]
                pass_time(max(SHORTEST_PAUSE, min([pause, *limits])))
                if time.monotonic() >= next_tick:
                    next_tick = time.monotonic() + tick
                    self._report(self._missing_workers() or _stalled(pending))
            except OutageError as error:
                self._report(str(error))
                time.sleep(pause)

    def _leave_to_celery(self, doorbell: Doorbell, seconds: float) -> None:
        if not (any(map(self._is_neglected, self._pending)) and self._step_and_ring(doorbell)):
            notify.sleep(self.database, seconds)

    def _is_neglected(self, job: Job) -> bool:
        overdue = job.deadline is not None and job.now >= job.deadline
        return overdue or job.now - job.stepped_at > NEGLECT_TICKS * self.settings.tick_seconds

    def _step_and_ring(self, doorbell: Doorbell) -> bool:
        stepped = producer.step(self.database, self.settings, [job.id for job in self._pending])
        with self.database.borrow() as connection:
            wanted = load.processes_to_wake(connection)
        doorbell.ring(wanted)
        return stepped

    def _missing_workers(self) -> str | None:
        if self.doorbell is None:
            return None
        self.doorbell.check()
        with self.database.borrow() as connection:
            alive = [worker for worker in workers.alive(connection) if not worker.local]
        if any(worker.versions == orders.VERSIONS for worker in alive):
            return None
        others = f" with this version ({len(alive)} with another)" if alive else ""
        return f"no worker is alive{others}: start one with `gridmill worker`"

    def _report(self, trouble: str | None) -> None:
        # One outage shows as several errors in turn, so only what comes before the cause counts.
        subject = trouble and trouble.partition(": ")[0]
        if subject != self._trouble:
            self.on_notice(f"{trouble}; waiting" if trouble else "the work goes on")
        self._trouble = subject

    def _look(self) -> list[Job]:
        seen = self._seen
        awaited = [o for o in self.orders if o not in seen or not o.is_over(seen[o])]
        with self.database.borrow() as connection:
            current = jobs.several(connection, [order.job_id for order in awaited])
        seen.update(zip(awaited, current, strict=True))
        self._pending = [seen[order] for order in awaited if not order.is_over(seen[order])]
        return [seen[order] for order in self.orders]

    def _kinds(self) -> set[str]:
        with self.database.borrow() as connection:
            by_id = recipes.by_id(connection)
            return {
                by_id[recipe_id].kind
                for job in self._pending
                for recipe_id in (
                    [job.recipe_id] if job.recipe_id else submissions.recipe_ids(connection, job.id)
                )
            }


def _stalled(pending: Sequence[Job]) -> str | None:
    if all(job.now - job.progressed_at > STALL_SECONDS for job in pending):
        return f"{NO_PROGRESS}: see the workers' logs"
    return None
