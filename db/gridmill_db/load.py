"""How many processes of this version are alive, and how much they have to do."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select, true

from gridmill.model.terms import ENGINE_VERSION, GRADES_VERSION
from gridmill_db.batches import OURS, RUNNING, UNFINISHED, WAITING
from gridmill_db.jobs import OF_THIS_VERSION
from gridmill_db.models import batches, jobs, workers
from gridmill_db.schema import Now, is_postgres


class Load(NamedTuple):
    slots: int
    open_jobs: int
    unfinished_batches: int
    # Seconds between this process and the database.
    round_trip: float


_ALIVE = (
    (workers.c.alive_until > Now())
    & (workers.c.engine == ENGINE_VERSION)
    & (workers.c.grades == GRADES_VERSION)
)
_SLOTS = select(func.coalesce(func.sum(workers.c.slots), 0)).where(_ALIVE)
_OPEN = select(func.count()).select_from(jobs).where(jobs.c.state == "open", OF_THIS_VERSION)
_BATCHES = select(func.count()).select_from(batches)
_IDS = bindparam("ids", expanding=True, type_=jobs.c.id.type)

_OF_ALL, _OF_SOME = (
    select(
        _SLOTS.scalar_subquery(),
        _OPEN.where(own_jobs).scalar_subquery(),
        _BATCHES.where(UNFINISHED, OURS, own_batches).scalar_subquery(),
    )
    for own_jobs, own_batches in (
        (true(), true()),
        (jobs.c.id.in_(_IDS), batches.c.job_id.in_(_IDS)),
    )
)
_ON_CELERY = select(workers.c.name).where(_ALIVE, ~workers.c.local)
_DEMAND = select(
    _BATCHES.where(WAITING, ~batches.c.unseen, OURS).scalar_subquery(),
    _SLOTS.where(~workers.c.local).scalar_subquery(),
    _BATCHES.where(RUNNING, batches.c.worker.in_(_ON_CELERY)).scalar_subquery(),
)


def of_jobs(connection: Connection, job_ids: Sequence[int] | None) -> Load:
    """With no ids, of all jobs."""
    query = _OF_ALL if job_ids is None else _OF_SOME
    counts = connection.execute(query, {"ids": job_ids}).one()
    return Load._make([*counts, connection.connection.round_trip if is_postgres(connection) else 0])


def processes_to_wake(connection: Connection) -> int:
    """The idle Celery processes for which a batch waits. A busy one finds its next by itself."""
    waiting, slots, running = connection.execute(_DEMAND).one()
    return max(0, min(int(waiting), int(slots) - int(running)))
