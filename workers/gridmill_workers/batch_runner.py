"""What every sort of worker does: run batches, renew their leases, and step the producer."""

import logging
import os
import secrets
import socket
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from sqlalchemy import Connection

from gridmill_config.settings import Settings
from gridmill_db import batches, jobs, nights, workers
from gridmill_db.batches import Holder
from gridmill_db.database import Database
from gridmill_db.errors import OutageError, ServiceError
from gridmill_db.outages import commit_despite_outages
from gridmill_db.workers import Worker
from gridmill_pipeline.jobs import batch, producer
from gridmill_pipeline.jobs.batch import Assignment
from gridmill_pipeline.jobs.producer import Finished
from gridmill_pipeline.stock import nightly

log = logging.getLogger("gridmill")

# A process stays with one job this long, so that a new job's first, tiny batches do not each
# queue behind another job's long ones.
STAY_SECONDS = 0.25

T = TypeVar("T")


class BatchError(Exception):
    """A batch raised an exception. It counts as the loss of its process."""


class Doorbell(Protocol):
    def ring(self, batch_ids: Sequence[int]) -> None:
        """Tell the workers of waiting batches. Raises OutageError if the broker is down."""

    def check(self) -> None:
        """Raise OutageError if the broker is down."""


def new_worker(slots: int, *, local: bool) -> Worker:
    return Worker(f"{socket.gethostname()}-{os.getpid()}-{secrets.token_hex(2)}", local, slots)


@dataclass
class BatchRunner:
    """One process's part in the work. Without a doorbell, batches are found in the database."""

    database: Database
    settings: Settings
    doorbell: Doorbell | None = None
    # What to wait out in the middle of a batch, rather than give up its result.
    endured: type[ServiceError] = OutageError

    def step(self, job_id: int) -> None:
        with self.database.write(redoable=True) as connection:
            due = self._step(connection, job_id)
        if due and self.doorbell:
            self.doorbell.ring(due)

    def attend_to_all(self) -> None:
        """Step the neglected jobs, and go on with each night whose job is over."""
        with self.database.read() as connection:
            neglected = jobs.neglected(connection, self.settings.tick_seconds)
            names = nights.between_jobs(connection)
        for job_id in neglected:
            self.step(job_id)
        for name in names:
            with self.database.write() as connection:
                night = nightly.advance(connection, name)
            if night and night.job_id:
                self.step(night.job_id)

    def renew_leases(self, worker: Worker, is_alive: Callable[[int], bool]) -> bool:
        """Renew the leases of the worker's live processes. Returns whether any had died.

        The parent does this for its children, since compiled code cannot be interrupted.
        """
        lease = self.settings.lease_seconds
        with self.database.write(redoable=True) as connection:
            workers.sign_in(connection, worker, lease)
            pids = batches.holding_pids(connection, worker.name)
            dead = {pid for pid in pids if not is_alive(pid)}
            if pids - dead:
                batches.renew(connection, worker.name, pids - dead, lease)
            if dead:
                batches.forfeit(connection, worker.name, dead)
        return bool(dead)

    def sign_out(self, worker: Worker) -> None:
        try:
            with self.database.write(redoable=True) as connection:
                workers.sign_out(connection, worker.name)
        except ServiceError as error:
            log.info("leaving the leases to run out: %s", error)

    def run_next(self, worker: Worker, job_ids: Sequence[int]) -> bool:
        """Run batches of whichever of the jobs has waited longest. Returns whether one had any."""
        with self.database.read() as connection:
            batch_id = batches.next_for(connection, job_ids, worker.this_process)
        if batch_id is not None:
            self.run_batches(worker, batch_id)
        return batch_id is not None

    def run_batches(self, worker: Worker, batch_id: int) -> None:
        """Run a batch, unless it is taken or gone, and more of its job for a short while."""
        holder = worker.this_process
        stay_until = time.monotonic() + STAY_SECONDS
        assignment = self._commit(batch.claim, batch_id, holder, self.settings.lease_seconds)
        while assignment:
            job_id = assignment.job.id
            try:
                finished = Finished(assignment.batch.id, batch.run(assignment))
                if time.monotonic() < stay_until:
                    due, assignment = self._commit(self._step_and_claim, job_id, finished, holder)
                else:
                    due, assignment = self._commit(self._step, job_id, finished), None
            except ServiceError:
                raise
            except Exception as error:
                # This process lives on, so its lease would otherwise be renewed for ever.
                self._commit(batches.forfeit, holder.worker, [holder.pid])
                raise BatchError(f"job {job_id}: a batch raised {error!r}") from error
            self._ring_or_leave(due)

    def _step_and_claim(
        self, connection: Connection, job_id: int, finished: Finished, holder: Holder
    ) -> tuple[list[int], Assignment | None]:
        """A batch that is claimed by the transaction that opened it needs no message."""
        due = self._step(connection, job_id, finished)
        following = batches.next_for(connection, [job_id], holder)
        if following is None:
            return due, None
        assignment = batch.claim(connection, following, holder, self.settings.lease_seconds)
        return [batch_id for batch_id in due if batch_id != following], assignment

    def _step(
        self, connection: Connection, job_id: int, finished: Finished | None = None
    ) -> list[int]:
        announce_every = self.settings.lease_seconds if self.doorbell else None
        return producer.step(connection, job_id, finished, announce_every)

    def _ring_or_leave(self, due: Sequence[int]) -> None:
        try:
            if due and self.doorbell:
                self.doorbell.ring(due)
        except OutageError as error:
            log.warning("%s; the batches will be announced again", error)

    def _commit(self, action: Callable[..., T], *arguments: object) -> T:
        return commit_despite_outages(
            self.database,
            lambda connection: action(connection, *arguments),
            log.info,
            endured=self.endured,
            redoable=True,
        )
