"""The local pool: forked processes that take the batches of a few jobs from the database."""

import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Sequence
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

from gridmill_db.errors import OutageError, ServiceError
from gridmill_workers.batch_runner import BatchError, BatchRunner, new_worker

IDLE_SECONDS = 0.02

_forking = multiprocessing.get_context("fork")


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class LocalPool:
    def __init__(self, batch_runner: BatchRunner, job_ids: Sequence[int], size: int) -> None:
        self._batch_runner = batch_runner
        self._job_ids = job_ids
        self._worker = new_worker(size, local=True)
        self._children: list[BaseProcess] = []
        # Children send what they cannot get past, or None when they run out of work.
        self._inbox, self._outbox = _forking.Pipe(duplex=False)
        self._next_heartbeat = 0.0

    def work(self, seconds: float) -> None:
        """Return early if a child dies or runs out of work, as it does when the jobs are over."""
        if self._children:
            wait([self._inbox, *(child.sentinel for child in self._children)], seconds)
        self._tend()

    def _tend(self) -> None:
        """Replace dead children and renew leases. Raises what a child could not get past."""
        living = [child for child in self._children if child.is_alive()]
        while self._inbox.poll():
            if complaint := self._inbox.recv():
                raise ServiceError(complaint)
        self._children = living
        missing = self._worker.slots - len(living)
        if missing or time.monotonic() >= self._next_heartbeat:
            self._next_heartbeat = time.monotonic() + self._batch_runner.settings.tick_seconds
            if self._batch_runner.renew_leases(
                self._worker, {child.pid for child in living}.__contains__
            ):
                for job_id in self._job_ids:
                    self._batch_runner.step(job_id)
            self._batch_runner.database.checkpoint()
        for _ in range(missing):
            self._batch_runner.database.close()
            child = _forking.Process(target=self._serve, args=(os.getpid(),), daemon=True)
            child.start()
            self._children.append(child)

    def stop(self) -> None:
        # Killing is safe at any moment: whatever a child has not committed is done again.
        for child in self._children:
            child.kill()
        for child in self._children:
            child.join()
        self._batch_runner.sign_out(self._worker)

    def _serve(self, parent: int) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        working = False
        while os.getppid() == parent:
            try:
                was_working = working
                working = self._batch_runner.run_next(self._worker, self._job_ids)
                if was_working and not working:
                    self._outbox.send(None)
                if not working:
                    time.sleep(IDLE_SECONDS)
            except BatchError as error:
                # The parent's progress bar stands in for sys.stderr, and may have been locked.
                print(error, file=sys.__stderr__)
            except OutageError:
                time.sleep(self._batch_runner.settings.tick_seconds)
            except Exception as error:
                # A new child would meet the same fault, so the whole run must stop.
                known = isinstance(error, ServiceError)
                self._outbox.send(str(error) if known else f"a worker process raised {error!r}")
                return
