"""The local pool: forked processes run a few jobs' batches, and their parent settles them."""

import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

from gridmill_config.settings import Settings
from gridmill_db.database import Database
from gridmill_db.errors import ServiceError
from gridmill_pipeline.jobs import producer
from gridmill_workers.activity import ChildrenActivity
from gridmill_workers.batch_runner import BatchError, BatchRunner, new_worker
from gridmill_workers.chores import safe_to_fork
from gridmill_workers.heartbeat import Heartbeat

# How often an idle child looks unasked, for batches that another command has opened.
IDLE_SECONDS = 0.25


class LocalPool:
    def __init__(
        self, database: Database, settings: Settings, job_ids: Sequence[int], size: int
    ) -> None:
        self._database, self._settings, self._job_ids = database, settings, job_ids
        worker, self._activity = new_worker(size, local=True), ChildrenActivity()
        self._runner = BatchRunner(database, settings, worker, self._activity, job_ids)
        self._children: list[BaseProcess] = []
        self._doorbell = _LocalDoorbell()
        # Children send what they cannot get past.
        self._complaints, self._complain = multiprocessing.Pipe(duplex=False)
        self._next_checkpoint = 0.0
        self._heartbeat = Heartbeat(database, settings, worker, self._activity)
        self._heartbeat.start()
        self._activity.news.set()

    def work(self, seconds: float) -> None:
        """Wait at most so long for a result, and then take a step of the producer."""
        news = self._activity.news
        news.wait(seconds)
        news.clear()
        self._tend()
        if producer.step(self._database, self._settings, self._job_ids, self._runner.worker.name):
            self._doorbell.ring(len(self._children) - len(self._activity.running))
            news.set()

    def stop(self) -> None:
        self._activity.stop_children()
        # Killing is safe at any moment: whatever a child has not delivered is done again.
        for child in self._children:
            child.kill()
        for child in self._children:
            child.join()
        self._heartbeat.stop()
        self._activity.close()
        self._doorbell.close()

    def _tend(self) -> None:
        """Replace dead children. Raises what a child could not get past."""
        self._children = [child for child in self._children if child.is_alive()]
        if self._complaints.poll():
            raise ServiceError(self._complaints.recv())
        if missing := self._runner.worker.slots - len(self._children):
            # The producer opens batches for the processes that it finds signed in.
            self._heartbeat.has_run.wait()
            with safe_to_fork(self._database, self._heartbeat):
                for _ in range(missing):
                    child = multiprocessing.get_context("fork").Process(
                        target=self._serve, daemon=True
                    )
                    child.start()
                    self._children.append(child)
            self._heartbeat.wake.set()
        if time.monotonic() >= self._next_checkpoint:
            self._next_checkpoint = time.monotonic() + self._settings.tick_seconds
            self._database.checkpoint()

    def _serve(self) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
        # Unwinding tells the parent that the batch is not to blame.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        while not self._activity.is_stopping():
            try:
                self._runner.run()
                self._doorbell.wait(IDLE_SECONDS)
            except BatchError as error:
                # The parent's progress bar stands in for sys.stderr, and may have been locked.
                print(error, file=sys.__stderr__)
            except Exception as error:
                # A new child would meet the same fault, so the whole run must stop.
                known = isinstance(error, ServiceError)
                self._complain.send(str(error) if known else f"a worker process raised {error!r}")
                return


class _LocalDoorbell:
    """A pipe with a byte in it for each child that is to wake."""

    def __init__(self) -> None:
        self._out, self._in = os.pipe()
        os.set_blocking(self._out, False)

    def ring(self, children: int) -> None:
        self._take(2**16)
        os.write(self._in, bytes(max(0, children)))

    def wait(self, seconds: float) -> None:
        wait([self._out], seconds)
        self._take(1)

    def close(self) -> None:
        os.close(self._out)
        os.close(self._in)

    def _take(self, count: int) -> None:
        with suppress(BlockingIOError):
            os.read(self._out, count)
