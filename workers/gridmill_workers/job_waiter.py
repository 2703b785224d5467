"""Waiting for jobs, while running the producer for them and, with no broker, their batches too."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from gridmill.kinds import solver_for
from gridmill_db import jobs, notify, recipes, submissions, workers
from gridmill_db.errors import OutageError
from gridmill_db.jobs import Job
from gridmill_pipeline.jobs import orders
from gridmill_pipeline.jobs.orders import Order
from gridmill_workers import kernels
from gridmill_workers.batch_runner import BatchRunner
from gridmill_workers.in_process import InProcessWorker
from gridmill_workers.local_pool import LocalPool

# Progress comes a batch at a time, and the end of a job cuts a pause short.
SHORTEST_PAUSE, LONGEST_PAUSE = 0.02, 1.0
STALL_SECONDS = 300


@dataclass
class JobWaiter:
    batch_runner: BatchRunner
    orders: Sequence[Order]
    on_progress: Callable[[list[Job]], None]
    # Called with a line for the user when something is wrong, and when it is right again.
    on_notice: Callable[[str], None]
    _trouble: str | None = field(default=None, init=False)

    def wait(self, processes: int, time_limit: float | None = None) -> list[Job]:
        """Return the orders' jobs once all are over.

        With no broker, so many forked processes do the work or, if none, this thread.
        """
        current = self._look()
        pending = self._pending(current)
        if not pending:
            return current
        if self.batch_runner.doorbell:
            self._set_going(pending, time_limit)
            return self._watch(partial(notify.sleep, self.batch_runner.database))
        job_ids, kinds = [job.id for job in pending], self._kinds(pending)
        local: LocalPool | InProcessWorker
        if processes:
            kernels.load_for_forks(kinds)
            local = LocalPool(self.batch_runner, job_ids, processes)
        else:
            for kind in kinds:
                solver_for(kind)
            local = InProcessWorker(self.batch_runner, job_ids)
        try:
            # Compiling does not count against the time limit.
            self._set_going(pending, time_limit)
            return self._watch(local.work)
        finally:
            local.stop()

    def detach(self, time_limit: float | None) -> None:
        self._set_going(self._pending(self._look()), time_limit)
        if trouble := self._missing_workers():
            self.on_notice(trouble)

    def _set_going(self, pending: Sequence[Job], time_limit: float | None) -> None:
        for job in pending:
            if time_limit is not None:
                with self.batch_runner.database.write() as connection:
                    orders.limit_time(connection, job.id, time_limit)
            self.batch_runner.step(job.id)

    def _watch(self, pass_time: Callable[[float], object]) -> list[Job]:
        """`pass_time` takes about so many seconds, and less if a job may have ended."""
        tick = self.batch_runner.settings.tick_seconds
        next_tick = time.monotonic()
        # The local pool's heartbeat comes from this loop.
        pause = min(LONGEST_PAUSE, tick)
        while True:
            try:
                current = self._look()
                self.on_progress(current)
                pending = self._pending(current)
                if not pending:
                    return current
                for job in filter(self._needs_step, pending):
                    self.batch_runner.step(job.id)
                if time.monotonic() >= next_tick:
                    next_tick = time.monotonic() + tick
                    self._report(self._missing_workers() or _stalled(pending))
                limits = [job.deadline - job.now for job in pending if job.deadline is not None]
                pass_time(max(SHORTEST_PAUSE, min([pause, *limits])))
            except OutageError as error:
                self._report(str(error))
                time.sleep(pause)

    def _needs_step(self, job: Job) -> bool:
        overdue = job.deadline is not None and job.now >= job.deadline
        return overdue or job.now - job.stepped_at > self.batch_runner.settings.tick_seconds

    def _missing_workers(self) -> str | None:
        if self.batch_runner.doorbell is None:
            return None
        self.batch_runner.doorbell.check()
        with self.batch_runner.database.read() as connection:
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
        with self.batch_runner.database.read() as connection:
            return jobs.several(connection, [order.job_id for order in self.orders])

    def _pending(self, current: Sequence[Job]) -> list[Job]:
        pairs = zip(self.orders, current, strict=True)
        return [job for order, job in pairs if not order.is_over(job)]

    def _kinds(self, pending: Sequence[Job]) -> set[str]:
        with self.batch_runner.database.read() as connection:
            return {
                recipes.get(connection, recipe_id).kind
                for job in pending
                for recipe_id in (
                    [job.recipe_id] if job.recipe_id else submissions.recipe_ids(connection, job.id)
                )
            }


def _stalled(pending: Sequence[Job]) -> str | None:
    if all(job.now - job.progressed_at > STALL_SECONDS for job in pending):
        return f"no batch has come in for {STALL_SECONDS // 60} minutes: see the workers' logs"
    return None
