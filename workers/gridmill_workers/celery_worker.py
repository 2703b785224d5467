"""A Celery worker: forked children run batches, while a thread of the parent keeps the leases."""

import logging
import os
import threading

from celery import signals

from gridmill.kinds import KIND_NAMES
from gridmill_config.settings import Settings
from gridmill_db.database import Database
from gridmill_db.errors import ServiceError
from gridmill_db.workers import Worker
from gridmill_workers import kernels
from gridmill_workers.batch_runner import Crew, log, new_worker
from gridmill_workers.broker import TASK, Broker


def serve(database: Database, settings: Settings, broker: Broker, concurrency: int) -> int:
    """Work until told to stop, and return the exit status."""
    kernels.load(KIND_NAMES)
    # A worker outlasts even a full disk: the operator makes room, and the work goes on.
    crew = Crew(database, settings, broker, endured=ServiceError)
    worker = new_worker(concurrency, local=False)
    keeper = Keeper(crew, worker)

    def run_batch(batch_id: int) -> None:
        crew.take_turn(worker, batch_id)

    broker.app.task(name=TASK, shared=False)(run_batch)
    signals.worker_ready.connect(lambda **_: keeper.start(), weak=False)
    log.setLevel(logging.INFO)
    celery_worker = broker.app.Worker(
        hostname=f"gridmill@{worker.name}",
        pool_cls="prefork",
        concurrency=concurrency,
        loglevel="WARNING",
        quiet=True,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    )
    try:
        celery_worker.start()
    finally:
        keeper.stop()
    return int(celery_worker.exitcode or 0)


class Keeper(threading.Thread):
    """The heartbeat, and the producer's tick for every open job.

    Celery's own timers stand still while the broker is away, and leases must not.
    """

    def __init__(self, crew: Crew, worker: Worker) -> None:
        super().__init__(name="keeper", daemon=True)
        self._crew, self._worker = crew, worker
        self._stopping = threading.Event()
        self._ticking = threading.Lock()
        self._last_fault = ""
        # Celery forks whenever it replaces a child, which must inherit no connection or lock.
        release = self._ticking.release
        os.register_at_fork(before=self._pause, after_in_parent=release, after_in_child=release)

    def run(self) -> None:
        self._tick()
        log.info("worker %s is ready, with concurrency %d", self._worker.name, self._worker.slots)
        while not self._stopping.wait(self._crew.settings.tick_seconds):
            self._tick()

    def stop(self) -> None:
        self._stopping.set()
        if self.is_alive():
            self.join()
        self._crew.sign_out(self._worker)

    def _pause(self) -> None:
        self._ticking.acquire()
        self._crew.database.close()

    def _tick(self) -> None:
        fault = ""
        with self._ticking:
            try:
                self._crew.heartbeat(self._worker, _is_running)
                self._crew.attend_to_all()
            except ServiceError as error:
                fault = str(error)
                if fault != self._last_fault:
                    log.warning("%s; waiting for it", fault)
            except Exception:
                log.exception("the keeper's tick failed")
        self._last_fault = fault


def _is_running(pid: int) -> bool:
    try:
        os.kill(pid, 0)
    except OSError:
        return False
    return True
