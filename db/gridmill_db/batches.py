"""Batches and their leases."""

from collections.abc import Collection, Sequence
from typing import Any, Final, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Update,
    and_,
    bindparam,
    delete,
    insert,
    select,
    update,
)

from gridmill.model.terms import ENGINE_VERSION, GRADES_VERSION
from gridmill_db.models import batches, jobs
from gridmill_db.schema import Now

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

_IS_HOLDERS = and_(batches.c.worker == bindparam("name"), batches.c.pid == bindparam("by"))
_AMONG_IDS = batches.c.id.in_(bindparam("ids", expanding=True))

# What runs for every batch is built once: building a statement costs more than running it.
_OF_JOB = (
    select(*_COLUMNS, batches.c.result.is_not(None))
    .where(batches.c.job_id == bindparam("job"))
    .order_by(batches.c.start)
)
_CLAIM = (
    update(batches)
    .where(
        batches.c.id == bindparam("batch"),
        _WAITING | _IS_HOLDERS,
        select(jobs.c.id)
        .filter_by(id=batches.c.job_id, engine=ENGINE_VERSION, grades=GRADES_VERSION)
        .exists(),
    )
    .values(worker=bindparam("name"), pid=bindparam("by"), lease_until=Now() + bindparam("lease"))
    .returning(*_COLUMNS)
)
_NEXT = (
    select(batches.c.id)
    .where(_WAITING | _IS_HOLDERS, batches.c.job_id.in_(bindparam("jobs", expanding=True)))
    # A batch that was lost once holds up all those after it.
    .order_by(batches.c.lease_until.is_(None), batches.c.attempts.desc(), batches.c.id)
    .limit(1)
)
_ADD = insert(batches).returning(*_COLUMNS)
_ANNOUNCE = update(batches).where(_AMONG_IDS).values(announced_at=Now())
_STORE = (
    update(batches)
    .where(batches.c.id == bindparam("batch"), batches.c.result.is_(None))
    .values(result=bindparam("packed"), **_NO_LEASE)
)
_STORED = select(batches.c.result).where(batches.c.id == bindparam("batch"))
_DROP = delete(batches).where(_AMONG_IDS)


def _changing(which: ColumnElement[bool], **values: Any) -> Update:
    # These rows span jobs, so waiting for one could deadlock. A locked row is being settled.
    free = select(batches.c.id).where(which).with_for_update(skip_locked=True)
    return update(batches).where(batches.c.id.in_(free)).values(values)


_OF_WORKER = batches.c.worker == bindparam("name")
_OF_PIDS = _OF_WORKER & batches.c.pid.in_(bindparam("pids", expanding=True))
_HOLDING_PIDS = select(batches.c.pid).where(_OF_WORKER)
_RENEW = _changing(_OF_PIDS, lease_until=Now() + bindparam("lease"))
_FORFEIT = _changing(_OF_PIDS, worker=None, pid=None, lease_until=0)
_HAND_BACK = _changing(_OF_WORKER, announced_at=None, **_NO_LEASE)


def of_job(connection: Connection, job_id: int) -> list[Batch]:
    """A job's unsettled batches, in index order."""
    return [Batch._make(row) for row in connection.execute(_OF_JOB, {"job": job_id})]


def add(
    connection: Connection, job_id: int, recipe_id: int, indexes: range, attempts: int = 0
) -> Batch:
    row = {"job_id": job_id, "recipe_id": recipe_id, "attempts": attempts}
    row |= {"start": indexes.start, "stop": indexes.stop}
    return Batch(*connection.execute(_ADD, row).one())


def next_for(connection: Connection, job_ids: Sequence[int], holder: Holder) -> int | None:
    """The batch that has waited longest or, before that, one whose claim was cut off."""
    values = {"jobs": job_ids, "name": holder.worker, "by": holder.pid}
    batch_id: int | None = connection.scalar(_NEXT, values)
    return batch_id


def claim(connection: Connection, batch_id: int, holder: Holder, seconds: float) -> Batch | None:
    """Take the lease, unless the batch is gone, taken, or of other versions than this process.

    A holder may claim its own batch again, for it cannot know whether a cut-off claim went through.
    """
    values = {"batch": batch_id, "name": holder.worker, "by": holder.pid, "lease": seconds}
    row = connection.execute(_CLAIM, values).first()
    return Batch(*row) if row else None


def holding_pids(connection: Connection, worker: str) -> set[int]:
    return set(connection.scalars(_HOLDING_PIDS, {"name": worker}))


def renew(connection: Connection, worker: str, pids: Collection[int], seconds: float) -> None:
    connection.execute(_RENEW, {"name": worker, "pids": list(pids), "lease": seconds})


def forfeit(connection: Connection, worker: str, pids: Collection[int]) -> None:
    """End the leases of processes that failed, so that the producer counts an attempt."""
    connection.execute(_FORFEIT, {"name": worker, "pids": list(pids)})


def hand_back(connection: Connection, worker: str) -> None:
    """End the leases of a worker that was told to stop. Its batches are not to blame."""
    connection.execute(_HAND_BACK, {"name": worker})


def take_back(connection: Connection, batch: Batch) -> bool:
    """Count an attempt and let the batch wait again, unless its lease has just been renewed."""
    lapsed = (batches.c.id == batch.id) & (batches.c.lease_until < Now())
    changes = {"attempts": batches.c.attempts + 1, "announced_at": None, **_NO_LEASE}
    return connection.execute(update(batches).where(lapsed).values(changes)).rowcount == 1


def mark_announced(connection: Connection, ids: Sequence[int]) -> None:
    connection.execute(_ANNOUNCE, {"ids": ids})


def store_result(connection: Connection, batch_id: int, result: bytes) -> None:
    """Keep a result until the batches before it are in. A second one changes nothing."""
    connection.execute(_STORE, {"batch": batch_id, "packed": result})


def stored_result(connection: Connection, batch_id: int) -> bytes:
    result: bytes = connection.execute(_STORED, {"batch": batch_id}).scalar_one()
    return result


def drop(connection: Connection, ids: Sequence[int]) -> None:
    connection.execute(_DROP, {"ids": ids})


def drop_all(connection: Connection, job_id: int) -> None:
    connection.execute(delete(batches).where(batches.c.job_id == job_id))
