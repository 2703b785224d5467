"""What every worker process does: run batches, with one message to the database for each."""

import os
import secrets
import socket
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import inf
from typing import TypeVar

from gridmill_config.settings import Settings
from gridmill_db import batches
from gridmill_db.batches import Batch
from gridmill_db.database import Database
from gridmill_db.errors import OutageError, ServiceError
from gridmill_db.outages import despite_outages
from gridmill_db.workers import Worker
from gridmill_pipeline.jobs import batch
from gridmill_pipeline.jobs.batch import Assignment
from gridmill_workers.activity import Activity
from gridmill_workers.chores import log

T = TypeVar("T")


class BatchError(Exception):
    """A batch raised an exception. It counts as the death of its process."""


def new_worker(slots: int, *, local: bool) -> Worker:
    return Worker(f"{socket.gethostname()}-{os.getpid()}-{secrets.token_hex(2)}", local, slots)


@dataclass
class BatchRunner:
    database: Database
    settings: Settings
    worker: Worker
    activity: Activity
    # With none, it serves every job.
    job_ids: Sequence[int] | None = None
    # What to wait out, rather than give up a result.
    endured: type[ServiceError] = OutageError

    def run(self, most: float = inf) -> int:
        """Run batches until none waits, or the worker stops. Returns how many."""
        count = 0
        finished: tuple[Batch, bytes] | None = None
        while True:
            claims = count < most and self.activity.may_claim()
            if not (claims or finished):
                return count
            assignment = self._persist(partial(self._exchange, finished, claims=claims))
            batch_id = assignment.batch.id if assignment else None
            self.activity.report(batch_id, is_news=finished is not None)
            if assignment is None:
                return count
            finished = assignment.batch, self._compute(assignment)
            count += 1

    def _exchange(self, finished: tuple[Batch, bytes] | None, *, claims: bool) -> Assignment | None:
        """Deliver a result, and claim the next batch."""
        holder, lease = self.worker.this_process, self.settings.lease_seconds
        with self.database.write_at_once() as connection:
            if finished:
                batches.deliver(connection, *finished)
            claim = batches.claim(connection, holder, lease, self.job_ids) if claims else None
        if claim is None:
            return None
        with self.database.borrow() as connection:
            return batch.assignment_of(connection, claim)

    def _compute(self, assignment: Assignment) -> bytes:
        try:
            return batch.run(assignment).pack()
        except Exception as error:
            self._persist(partial(self._blame, assignment.batch))
            raise BatchError(f"job {assignment.job.id}: a batch raised {error!r}") from error
        finally:
            # Also when told to stop: only a process that vanishes at work is blamed.
            self.activity.report(None)

    def _blame(self, failed: Batch) -> None:
        self.activity.rest()
        with self.database.write_at_once() as connection:
            batches.blame(connection, self.worker.name, {os.getpid(): failed.id})
        self.activity.report(None, is_news=True)

    def _persist(self, action: Callable[[], T]) -> T:
        return despite_outages(action, log.info, self.endured, self.activity.is_stopping)
