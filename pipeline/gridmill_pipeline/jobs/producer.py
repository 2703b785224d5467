"""The producer: one idempotent step that reaps leases, settles, and opens batches.

Anyone may run it at any time. It holds the job's lock, so steps of one job never overlap.
"""

from typing import NamedTuple

from sqlalchemy import Connection

from gridmill_db import batches, jobs, recipes, submissions, workers
from gridmill_db.batches import FIRST_PUZZLE, Batch
from gridmill_db.jobs import Job
from gridmill_pipeline.jobs import orders, sizing, stop_rules
from gridmill_pipeline.jobs.batch_result import BatchResult
from gridmill_pipeline.jobs.settling import settle

# One loss is bad luck. After two a batch is split, and its pieces are split at their first.
ATTEMPTS_BEFORE_SPLIT = 2
PIECES = 16
# A lone candidate gets more chances, since setting it aside changes the job's puzzles.
ATTEMPTS_BEFORE_FAILURE = 5


class Finished(NamedTuple):
    batch_id: int
    result: BatchResult


def step(
    connection: Connection,
    job_id: int,
    finished: Finished | None = None,
    announce_every: float | None = None,
) -> list[int]:
    """Take in a finished batch, if any, and move the job on.

    Returns the waiting batches to ring for, once the transaction has committed: the new ones,
    and those last announced over `announce_every` seconds ago, whose message may be lost.
    """
    job = jobs.lock(connection, job_id)
    if job.state != "open":
        return []
    slots = sum(w.slots for w in workers.alive(connection) if w.versions == job.versions)
    unsettled: list[Batch] = []
    if job.versions == orders.VERSIONS:
        unsettled = _settle_in_order(connection, job, finished)
        if not job.remaining:
            unsettled = _wind_up(connection, job, unsettled)
        if job.state == "open" and (reason := stop_rules.reason_to_stop(job)):
            orders.end(connection, job, "short", reason)
            unsettled = []
        elif job.remaining:
            unsettled += _open_batches(connection, job, unsettled, max(1, slots))
    elif job.versions < orders.VERSIONS and not slots:
        orders.end_outdated(connection, job)
    else:
        # Processes of the job's own version are left to it.
        return []
    job.stepped_at = job.now
    jobs.save(connection, job)
    if announce_every is None:
        return []
    # With nobody to listen, ringing again would only fill the queue.
    return _announce(connection, unsettled, job.now - announce_every if slots else 0)


def _settle_in_order(connection: Connection, job: Job, finished: Finished | None) -> list[Batch]:
    """Reap and settle. Returns the batches that are left."""
    unsettled = batches.of_job(connection, job.id)
    arrived = finished.batch_id if finished else None
    lapsed = [b for b in unsettled if b.lease_until is not None and b.lease_until < job.now]
    if lapsed:
        for batch in lapsed:
            if batch.id != arrived and batches.take_back(connection, batch):
                _suspect(connection, batch._replace(attempts=batch.attempts + 1))
        unsettled = batches.of_job(connection, job.id)
    left = []
    for batch in unsettled:
        is_next = batch.start == FIRST_PUZZLE or (batch.start == job.settled and job.remaining)
        in_hand = finished.result if finished and batch.id == arrived else None
        if is_next and (batch.finished or in_hand):
            left += settle(connection, job, batch, in_hand or _stored_result(connection, batch))
        elif in_hand:
            batches.store_result(connection, batch.id, in_hand.pack())
            left.append(batch._replace(finished=True, lease_until=None))
        else:
            left.append(batch)
    return left


def _stored_result(connection: Connection, batch: Batch) -> BatchResult:
    packed = batches.stored_result(connection, batch.id)
    return BatchResult.unpack(packed, recipes.get(connection, batch.recipe_id))


def _suspect(connection: Connection, batch: Batch) -> None:
    """Narrow down which candidate, if any, kills its process."""
    indexes = range(batch.start, batch.stop)
    if len(indexes) > 1 and batch.attempts >= ATTEMPTS_BEFORE_SPLIT:
        batches.drop(connection, [batch.id])
        size = -(-len(indexes) // PIECES)
        for offset in range(0, len(indexes), size):
            piece = indexes[offset : offset + size]
            batches.add(connection, batch.job_id, batch.recipe_id, piece, ATTEMPTS_BEFORE_SPLIT - 1)
    elif batch.attempts >= ATTEMPTS_BEFORE_FAILURE:
        batches.store_result(connection, batch.id, BatchResult(["failed"]).pack())


def _wind_up(connection: Connection, job: Job, unsettled: list[Batch]) -> list[Batch]:
    """The job has its puzzles. Only the measurement of its first may still be awaited."""
    awaited = [batch for batch in unsettled if batch.start == FIRST_PUZZLE]
    if awaited:
        batches.drop(connection, [batch.id for batch in unsettled if batch not in awaited])
        job.write_off_surplus()
    else:
        orders.end(connection, job, "done")
    return awaited


def _open_batches(
    connection: Connection, job: Job, unsettled: list[Batch], slots: int
) -> list[Batch]:
    unfinished = sum(not batch.finished for batch in unsettled)
    opened = []
    for _ in range(sizing.room_in_window(job, unfinished, len(unsettled), slots)):
        indexes = range(job.opened, job.opened + sizing.next_size(job, slots))
        if not indexes:
            break
        recipe_id = job.recipe_id
        if recipe_id is None:
            recipe_id, indexes = submissions.run_of_one_recipe(connection, job.id, indexes)
        opened.append(batches.add(connection, job.id, recipe_id, indexes))
        job.opened = indexes.stop
    return opened


def _announce(connection: Connection, unsettled: list[Batch], stale_before: float) -> list[int]:
    due = [
        batch.id
        for batch in unsettled
        if batch.waiting and (batch.announced_at is None or batch.announced_at < stale_before)
    ]
    if due:
        batches.mark_announced(connection, due)
    return due
