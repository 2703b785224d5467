"""Batches and their leases."""

from collections.abc import Collection, Sequence
from typing import Any, Final, NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, bindparam, delete, insert, select, update

from db.models import batches, jobs
from db.schema import Now
from gridmill.terms import ENGINE_VERSION, GRADES_VERSION

# The batch with this start makes nothing: it measures the ladder cost of the job's first puzzle.
FIRST_PUZZLE: Final = -1


class Holder(NamedTuple):
    """A process of a worker."""

    worker: str
    pid: int


class Batch(NamedTuple):
    id: int
    job_id: int
    recipe_id: int
    start: int
    stop: int
    attempts: int
    announced_at: float | None
    lease_until: float | None
    finished: bool = False

    @property
    def waiting(self) -> bool:
        return self.lease_until is None and not self.finished


# RETURNING takes plain columns only: SQLite 3.40 gets IS NULL wrong there.
_COLUMNS = tuple(batches.c[Batch._fields[:-1]])
_NO_LEASE = {"worker": None, "pid": None, "lease_until": None}
_WAITING = and_(batches.c.lease_until.is_(None), batches.c.result.is_(None))

_OF_JOB = (
    select(*_COLUMNS, batches.c.result.is_not(None))
    .where(batches.c.job_id == bindparam("job"))
    .order_by(batches.c.start)
)
_CLAIM = (
    update(batches)
    .where(
        batches.c.id == bindparam("batch"),
        _WAITING | ((batches.c.worker == bindparam("name")) & (batches.c.pid == bindparam("by"))),
        select(jobs.c.id)
        .filter_by(id=batches.c.job_id, engine=ENGINE_VERSION, grades=GRADES_VERSION)
        .exists(),
    )
    .values(worker=bindparam("name"), pid=bindparam("by"), lease_until=Now() + bindparam("lease"))
    .returning(*_COLUMNS)
)


def of_job(connection: Connection, job_id: int) -> list[Batch]:
    """A job's unsettled batches, in index order."""
    return [Batch._make(row) for row in connection.execute(_OF_JOB, {"job": job_id})]


def add(
    connection: Connection, job_id: int, recipe_id: int, indexes: range, attempts: int = 0
) -> Batch:
    row = {"job_id": job_id, "recipe_id": recipe_id, "attempts": attempts}
    row |= {"start": indexes.start, "stop": indexes.stop}
    return Batch(*connection.execute(insert(batches).returning(*_COLUMNS), row).one())


def longest_waiting(connection: Connection, job_ids: Sequence[int]) -> int | None:
    query = select(batches.c.id).where(_WAITING, batches.c.job_id.in_(job_ids))
    # A batch that was lost once holds up all those after it.
    query = query.order_by(batches.c.attempts.desc(), batches.c.id).limit(1)
    batch_id: int | None = connection.scalar(query)
    return batch_id


def claim(connection: Connection, batch_id: int, holder: Holder, seconds: float) -> Batch | None:
    """Take the lease, unless the batch is gone, taken, or of other versions than this process.

    A holder may claim its own batch again, for it cannot know whether a cut-off claim went through.
    """
    values = {"batch": batch_id, "name": holder.worker, "by": holder.pid, "lease": seconds}
    row = connection.execute(_CLAIM, values).first()
    return Batch(*row) if row else None


def holding_pids(connection: Connection, worker: str) -> set[int]:
    return set(connection.scalars(select(batches.c.pid).where(batches.c.worker == worker)))


def renew(connection: Connection, worker: str, pids: Collection[int], seconds: float) -> None:
    _change(connection, _held_by(worker, pids), lease_until=Now() + seconds)


def forfeit(connection: Connection, worker: str, pids: Collection[int]) -> None:
    """End the leases of processes that failed, so that the producer counts an attempt."""
    _change(connection, _held_by(worker, pids), worker=None, pid=None, lease_until=0)


def hand_back(connection: Connection, worker: str) -> None:
    """End the leases of a worker that was told to stop. Its batches are not to blame."""
    _change(connection, batches.c.worker == worker, announced_at=None, **_NO_LEASE)


def take_back(connection: Connection, batch: Batch) -> bool:
    """Count an attempt and let the batch wait again, unless its lease has just been renewed."""
    lapsed = (batches.c.id == batch.id) & (batches.c.lease_until < Now())
    changes = {"attempts": batches.c.attempts + 1, "announced_at": None, **_NO_LEASE}
    return connection.execute(update(batches).where(lapsed).values(changes)).rowcount == 1


def mark_announced(connection: Connection, ids: Sequence[int]) -> None:
    connection.execute(update(batches).where(batches.c.id.in_(ids)).values(announced_at=Now()))


def store_result(connection: Connection, batch_id: int, result: bytes) -> None:
    """Keep a result until the batches before it are in. A second one changes nothing."""
    unfinished = update(batches).where(batches.c.id == batch_id, batches.c.result.is_(None))
    connection.execute(unfinished.values(result=result, **_NO_LEASE))


def stored_result(connection: Connection, batch_id: int) -> bytes:
    query = select(batches.c.result).where(batches.c.id == batch_id)
    result: bytes = connection.execute(query).scalar_one()
    return result


def drop(connection: Connection, ids: Sequence[int]) -> None:
    connection.execute(delete(batches).where(batches.c.id.in_(ids)))


def drop_all(connection: Connection, job_id: int) -> None:
    connection.execute(delete(batches).where(batches.c.job_id == job_id))


def _held_by(worker: str, pids: Collection[int]) -> ColumnElement[bool]:
    return (batches.c.worker == worker) & batches.c.pid.in_(pids)


def _change(connection: Connection, which: ColumnElement[bool], **values: Any) -> None:
    # These rows span jobs, so waiting for one could deadlock. A locked row is being settled.
    free = select(batches.c.id).where(which).with_for_update(skip_locked=True)
    connection.execute(update(batches).where(batches.c.id.in_(free)).values(values))
