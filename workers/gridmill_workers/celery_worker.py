"""A Celery worker: forked children run batches, while a thread of the parent keeps the leases."""

import logging
import threading

from celery import signals

from gridmill.kinds import KINDS
from gridmill_config.settings import Settings
from gridmill_db.database import Database
from gridmill_db.errors import ServiceError
from gridmill_workers import kernels
from gridmill_workers.batch_runner import BatchRunner, log, new_worker
from gridmill_workers.broker import TASK, Broker
from gridmill_workers.heartbeat import Heartbeat


def serve(database: Database, settings: Settings, broker: Broker, concurrency: int) -> int:
    """Work until told to stop, and return the exit status."""
    kernels.load_for_forks(KINDS)
    # A worker outlasts even a full disk: the operator makes room, and the work goes on.
    batch_runner = BatchRunner(database, settings, broker, endured=ServiceError)
    worker = new_worker(concurrency, local=False)
    heartbeat = Heartbeat(batch_runner, worker)
    # Celery forks whenever it replaces a child.
    heartbeat.pause_at_forks()
    told_to_stop = threading.Event()

    def run_batch(batch_id: int) -> None:
        batch_runner.run_batches(worker, batch_id)

    broker.app.task(name=TASK, shared=False)(run_batch)
    signals.worker_ready.connect(lambda **_: heartbeat.start(), weak=False)
    signals.worker_shutting_down.connect(lambda **_: told_to_stop.set(), weak=False)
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
        heartbeat.stop()
    if not told_to_stop.is_set():
        raise RuntimeError("Celery stopped by itself: its log gives the cause")
    return int(celery_worker.exitcode or 0)
