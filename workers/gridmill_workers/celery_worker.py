"""A Celery worker: forked children run batches, while threads of the parent keep the books."""

import logging
import os
import time
from contextlib import ExitStack

from celery import signals

from gridmill.kinds import KINDS
from gridmill_config.settings import Settings
from gridmill_db import load, nights
from gridmill_db.database import Database
from gridmill_db.errors import ServiceError
from gridmill_pipeline.jobs import producer
from gridmill_pipeline.stock import nightly
from gridmill_workers import kernels
from gridmill_workers.activity import ChildrenActivity
from gridmill_workers.batch_runner import BatchRunner, new_worker
from gridmill_workers.broker import TASK, Broker
from gridmill_workers.chores import Chore, log, safe_to_fork
from gridmill_workers.heartbeat import Heartbeat

# After a process fails in a batch. A sound worker will have claimed it by then.
REST_SECONDS = 3


class CeleryWorker:
    def __init__(
        self, database: Database, settings: Settings, broker: Broker, concurrency: int
    ) -> None:
        kernels.load_for_forks(KINDS)
        self._database, self._settings, self._broker = database, settings, broker
        self._worker = new_worker(concurrency, local=False)
        self._activity = ChildrenActivity(rest_seconds=min(2 * settings.tick_seconds, REST_SECONDS))
        # A worker outlasts even a full disk: the operator makes room, and the work goes on.
        self._runner = BatchRunner(
            database, settings, self._worker, self._activity, endured=ServiceError
        )
        self._producer = Chore(self._produce, settings.tick_seconds, self._activity.news)
        self._dispatcher = Chore(self._dispatch, settings.tick_seconds)
        self._heartbeat = Heartbeat(database, settings, self._worker, self._activity)
        self._chores = self._producer, self._dispatcher, self._heartbeat

    def serve(self) -> int:
        """Work until told to stop, and return the exit status."""
        self._pause_at_forks()

        def run_batches() -> None:
            self._run_batches()

        self._broker.app.task(name=TASK, shared=False)(run_batches)
        signals.worker_ready.connect(lambda **_: self._start_chores(), weak=False)
        signals.worker_shutting_down.connect(lambda **_: self._activity.stop_children(), weak=False)
        log.setLevel(logging.INFO)
        celery_worker = self._broker.app.Worker(
            hostname=f"gridmill@{self._worker.name}",
            pool_cls="gridmill_workers.pool:Pool",
            concurrency=self._worker.slots,
            loglevel="WARNING",
            quiet=True,
            without_gossip=True,
            without_mingle=True,
            without_heartbeat=True,
        )
        try:
            celery_worker.start()
        finally:
            for chore in self._chores:
                chore.stop()
        if not self._activity.is_stopping():
            raise RuntimeError("Celery stopped by itself: its log gives the cause")
        return int(celery_worker.exitcode or 0)

    def _run_batches(self) -> None:
        # A process that stays busy takes no more messages from those that could use them.
        while not (self._activity.may_claim() or self._activity.is_stopping()):
            time.sleep(0.1)
        try:
            self._runner.run()
        except ServiceError as error:
            log.warning("%s; stopping, so another worker will run the batch", error)

    def _pause_at_forks(self) -> None:
        """Celery forks whenever it replaces a child."""
        pause = ExitStack()
        os.register_at_fork(
            before=lambda: pause.enter_context(safe_to_fork(self._database, *self._chores)),
            after_in_parent=pause.close,
            after_in_child=pause.close,
        )

    def _start_chores(self) -> None:
        self._heartbeat.start()
        self._heartbeat.has_run.wait()
        self._producer.start()
        self._dispatcher.start()
        log.info("worker %s is ready, with concurrency %d", self._worker.name, self._worker.slots)

    def _produce(self) -> None:
        if producer.step(self._database, self._settings):
            self._producer.wake.set()
            self._dispatcher.wake.set()

    def _dispatch(self) -> None:
        """Wake idle processes, and go on with each night whose job is over."""
        with self._database.borrow() as connection:
            wanted = load.processes_to_wake(connection)
        if self._broker.ring(wanted):
            self._dispatcher.wake.set()
        with self._database.borrow() as connection:
            plans = nights.between_jobs(connection)
        for name in plans:
            with self._database.write() as connection:
                if nights.try_to_lock_plan(connection, name):
                    nightly.advance(connection, name)
            self._producer.wake.set()
