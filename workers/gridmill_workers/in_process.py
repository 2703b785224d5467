"""A worker that starts no process: the thread that waits for the jobs runs their batches."""

import time
from collections.abc import Sequence

from gridmill_config.settings import Settings
from gridmill_db.database import Database
from gridmill_pipeline.jobs import producer
from gridmill_workers.activity import Activity
from gridmill_workers.batch_runner import BatchError, BatchRunner, new_worker
from gridmill_workers.chores import log
from gridmill_workers.heartbeat import Heartbeat

IDLE_SECONDS = 0.02


class InProcessWorker:
    def __init__(self, database: Database, settings: Settings, job_ids: Sequence[int]) -> None:
        worker, activity = new_worker(1, local=True), Activity()
        self._runner = BatchRunner(database, settings, worker, activity, job_ids)
        self._heartbeat = Heartbeat(database, settings, worker, activity)
        self._heartbeat.start()

    def work(self, seconds: float) -> None:
        """Run a batch, however long it takes, and settle it; or else pause briefly."""
        runner = self._runner
        try:
            ran = runner.run(most=1)
        except BatchError as error:
            log.warning("%s", error)
            ran = 1
        stepped = producer.step(
            runner.database, runner.settings, runner.job_ids, runner.worker.name
        )
        if not (stepped or ran):
            time.sleep(min(seconds, IDLE_SECONDS))

    def stop(self) -> None:
        self._heartbeat.stop()
