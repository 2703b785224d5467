"""Batches and their leases."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Final, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    Update,
    bindparam,
    delete,
    func,
    insert,
    or_,
    select,
    update,
)

from gridmill.model.recipe import Recipe
from gridmill_db import models, recipes
from gridmill_db.jobs import OF_THIS_VERSION, Job
from gridmill_db.models import batches, jobs
from gridmill_db.schema import Now

# The batch with this start makes nothing: it measures the ladder cost of the job's first puzzle.
FIRST_PUZZLE: Final = -1


class Holder(NamedTuple):
    """A process of a worker."""

    worker: str
    pid: int


class Batch(NamedTuple):
    """The columns are described at gridmill_db.models.batches. A new one has no id."""

    job_id: int
    recipe_id: int
    start: int
    stop: int
    urgent: bool = False
    attempts: int = 0
    id: int = 0
    unseen: bool = False
    lease_until: float | None = None
    result_bytes: int | None = None

    @property
    def indexes(self) -> range:
        return range(self.start, self.stop)

    @property
    def finished(self) -> bool:
        return self.result_bytes is not None


class Claim(NamedTuple):
    batch: Batch
    job: Job
    recipe: Recipe


UNFINISHED = batches.c.result.is_(None)
RUNNING = UNFINISHED & (batches.c.lease_until >= Now())
# A lease that has run out is no batch's fault, so nobody need look at it before it is run again.
WAITING = UNFINISHED & or_(batches.c.lease_until.is_(None), batches.c.lease_until < Now())
# A lookup for each batch, and no join. The planner's statistics of a queue are always stale, and by
# them it would go through all the batches for each job that there ever was.
OURS = select(OF_THIS_VERSION).where(jobs.c.id == batches.c.job_id).scalar_subquery()

_COLUMNS = [
    func.length(batches.c.result) if name == "result_bytes" else batches.c[name]
    for name in Batch._fields
]
_PLACE = "job_id", "recipe_id", "start", "stop"
_GIVEN = *_PLACE, "urgent", "attempts"
_NO_LEASE = {"worker": None, "pid": None, "lease_until": None}
_OF_WORKER = UNFINISHED & (batches.c.worker == bindparam("name"))
_OF_HOLDER = _OF_WORKER & (batches.c.pid == bindparam("by"))
_AMONG_IDS = batches.c.id.in_(bindparam("ids", expanding=True))
_AMONG_JOBS = batches.c.job_id.in_(bindparam("jobs", expanding=True))
_WITH_RECIPES = batches.join(models.recipes)


def _unlocked(which: ColumnElement[bool]) -> Select[int]:
    # A locked row is being claimed, delivered or settled.
    return select(batches.c.id).where(which).with_for_update(of=batches, skip_locked=True)


def _changing(which: ColumnElement[bool], **values: Any) -> Update:
    return update(batches).where(batches.c.id.in_(_unlocked(which))).values(values)


def _claiming(*conditions: ColumnElement[bool]) -> Update:
    free = _unlocked(WAITING & ~batches.c.unseen).where(OURS, *conditions).correlate(None)
    first = free.order_by(batches.c.urgent.desc(), batches.c.id).limit(1).scalar_subquery()
    return (
        update(batches)
        .where(batches.c.id == first)
        .values(
            worker=bindparam("name"), pid=bindparam("by"), lease_until=Now() + bindparam("lease")
        )
    )


# What runs for every batch is built once: building a statement costs more than running it.
_OF_JOBS = select(*_COLUMNS).where(_AMONG_JOBS).order_by(batches.c.job_id, batches.c.start)
_RELEASE = _changing(_OF_HOLDER, **_NO_LEASE)
_CLAIM_ANY, _CLAIM_AMONG_JOBS = _claiming(), _claiming(_AMONG_JOBS)
_HELD = (
    select(*_COLUMNS, *recipes.COLUMNS, jobs)
    .select_from(_WITH_RECIPES.join(jobs, jobs.c.id == batches.c.job_id))
    .where(_OF_HOLDER)
)
# By its indexes: they give the same result under any id, as after a job is paused and resumed.
_DELIVER = (
    update(batches)
    .where(*(batches.c[name] == bindparam(f"its_{name}") for name in _PLACE), UNFINISHED)
    .values(result=bindparam("packed"), unseen=True, **_NO_LEASE)
)
_RESULTS = select(batches.c.id, batches.c.result, *recipes.COLUMNS).select_from(_WITH_RECIPES)
_RENEW = _changing(_OF_WORKER & _AMONG_IDS, lease_until=Now() + bindparam("lease"))
_BLAME = _changing(
    _OF_HOLDER & (batches.c.id == bindparam("batch")),
    attempts=batches.c.attempts + 1,
    unseen=True,
    **_NO_LEASE,
)
_HAND_BACK = _changing(_OF_WORKER, **_NO_LEASE)
_MARK = update(batches).where(_AMONG_IDS)
_DROP = delete(batches).where(_AMONG_IDS)
_DROP_ALL = delete(batches).where(_AMONG_JOBS)


def of_jobs(connection: Connection, job_ids: Sequence[int]) -> dict[int, list[Batch]]:
    """Each job's unsettled batches, in index order."""
    found: dict[int, list[Batch]] = {job_id: [] for job_id in job_ids}
    for batch in map(Batch._make, connection.execute(_OF_JOBS, {"jobs": job_ids})):
        found[batch.job_id].append(batch)
    return found


def add(connection: Connection, new: Sequence[Batch]) -> None:
    if new:
        rows = [{name: getattr(batch, name) for name in _GIVEN} for batch in new]
        connection.execute(insert(batches).inline(), rows)


def claim(
    connection: Connection, holder: Holder, seconds: float, job_ids: Sequence[int] | None = None
) -> Claim | None:
    """Lease the next batch of this version, if one waits.

    Any that the holder has already is from a claim whose reply it never got, and waits again.
    """
    whose = {"name": holder.worker, "by": holder.pid}
    connection.execute(_RELEASE, whose)
    if job_ids is None:
        connection.execute(_CLAIM_ANY, whose | {"lease": seconds})
    else:
        connection.execute(_CLAIM_AMONG_JOBS, whose | {"lease": seconds, "jobs": job_ids})
    row = connection.execute(_HELD, whose).first()
    if row is None:
        return None
    options, source, *job = row[len(_COLUMNS) :]
    stored = Job(**dict(zip(jobs.c.keys(), job, strict=True)))
    return Claim(Batch._make(row[: len(_COLUMNS)]), stored, recipes.decode(options, source))


def renew(connection: Connection, worker: str, ids: Collection[int], seconds: float) -> None:
    if ids:
        connection.execute(_RENEW, {"name": worker, "ids": list(ids), "lease": seconds})


def blame(connection: Connection, worker: str, by_pid: Mapping[int, int]) -> None:
    """Count an attempt against each batch that a process failed in."""
    for pid, batch_id in by_pid.items():
        connection.execute(_BLAME, {"name": worker, "by": pid, "batch": batch_id})


def hand_back(connection: Connection, worker: str) -> None:
    """End the leases of a worker that was told to stop."""
    connection.execute(_HAND_BACK, {"name": worker})


def deliver(connection: Connection, batch: Batch, result: bytes) -> None:
    """Keep a result until it is settled. A second one changes nothing."""
    which = {f"its_{name}": getattr(batch, name) for name in _PLACE}
    connection.execute(_DELIVER, which | {"packed": result})


def results(connection: Connection, ids: Sequence[int]) -> dict[int, tuple[bytes, Recipe]]:
    """Of the finished batches that are still there."""
    rows = connection.execute(_RESULTS.where(_AMONG_IDS), {"ids": ids}) if ids else ()
    return {batch_id: (packed, recipes.decode(*recipe)) for batch_id, packed, *recipe in rows}


def mark(connection: Connection, ids: Sequence[int], *, unseen: bool) -> None:
    if ids:
        connection.execute(_MARK, {"ids": ids, "unseen": unseen})


def drop(connection: Connection, ids: Sequence[int]) -> None:
    if ids:
        connection.execute(_DROP, {"ids": ids})


def drop_all(connection: Connection, job_ids: Sequence[int]) -> None:
    connection.execute(_DROP_ALL, {"jobs": job_ids})
