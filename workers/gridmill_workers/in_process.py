"""A worker that starts no process: the thread that waits for the jobs runs their batches."""

import time
from collections.abc import Sequence

from gridmill_workers.batch_runner import BatchError, BatchRunner, log, new_worker
from gridmill_workers.heartbeat import Heartbeat

IDLE_SECONDS = 0.02


class InProcessWorker:
    def __init__(self, batch_runner: BatchRunner, job_ids: Sequence[int]) -> None:
        self._batch_runner, self._job_ids = batch_runner, job_ids
        self._worker = new_worker(1, local=True)
        self._heartbeat = Heartbeat(batch_runner, self._worker)
        self._heartbeat.start()

    def work(self, seconds: float) -> None:
        """Run some batches, however long they take, or else pause briefly."""
        try:
            if not self._batch_runner.run_next(self._worker, self._job_ids):
                time.sleep(min(seconds, IDLE_SECONDS))
        except BatchError as error:
            log.warning("%s", error)

    def stop(self) -> None:
        self._heartbeat.stop()
