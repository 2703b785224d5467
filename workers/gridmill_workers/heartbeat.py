"""The thread that keeps a worker's leases while its batches run."""

import os
import threading

from gridmill_db.errors import ServiceError
from gridmill_db.workers import Worker
from gridmill_workers.batch_runner import BatchRunner, log


class Heartbeat(threading.Thread):
    """Renews the leases. Unless the worker is local, it also steps every neglected job.

    Celery's own timers stand still while the broker is away, and leases must not.
    """

    def __init__(self, batch_runner: BatchRunner, worker: Worker) -> None:
        super().__init__(name="heartbeat", daemon=True)
        self._batch_runner, self._worker = batch_runner, worker
        self._stopping = threading.Event()
        self._ticking = threading.Lock()
        self._last_fault = ""

    def pause_at_forks(self) -> None:
        """From now on, let no child inherit a connection or a lock of this thread's."""
        release = self._ticking.release
        os.register_at_fork(before=self._pause, after_in_parent=release, after_in_child=release)

    def run(self) -> None:
        self._tick()
        log.info("worker %s is ready, with concurrency %d", self._worker.name, self._worker.slots)
        while not self._stopping.wait(self._batch_runner.settings.tick_seconds):
            self._tick()

    def stop(self) -> None:
        self._stopping.set()
        if self.is_alive():
            self.join()
        self._batch_runner.sign_out(self._worker)

    def _pause(self) -> None:
        self._ticking.acquire()
        self._batch_runner.database.close()

    def _tick(self) -> None:
        fault = ""
        with self._ticking:
            try:
                self._batch_runner.renew_leases(self._worker, _is_running)
                if not self._worker.local:
                    self._batch_runner.attend_to_all()
            except ServiceError as error:
                fault = str(error)
                if fault != self._last_fault:
                    log.warning("%s; waiting for it", fault)
            except Exception:
                log.exception("a heartbeat failed")
        self._last_fault = fault


def _is_running(pid: int) -> bool:
    try:
        os.kill(pid, 0)
    except OSError:
        return False
    return True
