"""The thread that shows a worker to be alive, and keeps the leases of its batches."""

import psutil

from gridmill_config.settings import Settings
from gridmill_db import batches, workers
from gridmill_db.database import Database
from gridmill_db.errors import ServiceError
from gridmill_db.workers import Worker
from gridmill_workers.activity import Activity
from gridmill_workers.chores import Chore, log

# Signing out only saves others from waiting for the leases, so a silent database gets no longer.
SIGN_OUT_SECONDS = 1.5

_FROZEN = (psutil.STATUS_STOPPED, psutil.STATUS_TRACING_STOP)
_DEAD = (psutil.STATUS_ZOMBIE, psutil.STATUS_DEAD)


class Heartbeat(Chore):
    """Compiled code cannot stop to renew a lease, and Celery's timers stand still in an outage."""

    def __init__(
        self, database: Database, settings: Settings, worker: Worker, activity: Activity
    ) -> None:
        # A command that waits tells of an outage itself.
        warn = log.info if worker.local else log.warning
        super().__init__(self._beat, settings.tick_seconds, warn=warn)
        self._database, self._worker, self._activity = database, worker, activity
        self._lease_seconds = settings.lease_seconds

    def run(self) -> None:
        super().run()
        try:
            with self._database.write_at_once() as connection:
                workers.sign_out(connection, self._worker.name)
        except ServiceError as error:
            log.info("leaving the leases to run out: %s", error)

    def stop(self) -> None:
        super().stop()
        if self.is_alive():
            self.join(SIGN_OUT_SECONDS)

    def _beat(self) -> None:
        """A process that is frozen, or cannot deliver, loses its lease without blame."""
        running = self._activity.running.copy()
        states = {pid: _state_of(pid) for pid in running}
        at_work = [running[pid] for pid in running if states[pid] not in _FROZEN + _DEAD]
        died = {pid: running[pid] for pid in running if states[pid] in _DEAD}
        name = self._worker.name
        with self._database.write_at_once() as connection:
            workers.sign_in(connection, self._worker, self._lease_seconds)
            batches.renew(connection, name, at_work, self._lease_seconds)
            if not self._activity.is_stopping():
                batches.blame(connection, name, died)
        for pid in died:
            self._activity.running.pop(pid, None)
            self._activity.rest()
            self._activity.news.set()


def _state_of(pid: int) -> str:
    try:
        return psutil.Process(pid).status()
    except psutil.NoSuchProcess:
        return psutil.STATUS_DEAD
