"""Stints at moving a job on.

A stint is no lock: nobody waits for it, and it runs out. It only saves two processes from working
out the same step. The job's revision is what keeps a step from being written twice.
"""

from collections.abc import Sequence
from functools import cache

from sqlalchemy import Connection, Executable, bindparam, or_, select, tuple_, update

from gridmill.model.terms import ENGINE_VERSION, GRADES_VERSION
from gridmill_db.jobs import OF_THIS_VERSION, Job
from gridmill_db.models import batches, jobs, workers
from gridmill_db.schema import Now

JOBS_PER_STEP = 100

_VERSIONS = tuple_(jobs.c.engine, jobs.c.grades)
_ITS_WORKERS = select(workers.c.name).where(
    tuple_(workers.c.engine, workers.c.grades) == _VERSIONS, workers.c.alive_until > Now()
)
_ABANDONED = (tuple_(ENGINE_VERSION, GRADES_VERSION) > _VERSIONS) & ~_ITS_WORKERS.exists()
_DUE = or_(
    jobs.c.id.in_(select(batches.c.job_id).where(batches.c.unseen)),
    jobs.c.stepped_at < Now() - bindparam("neglect"),
    jobs.c.deadline <= Now(),
)
_AMONG_IDS = jobs.c.id.in_(bindparam("ids", expanding=True))
# A locked job is being changed by a command, or by a step that ends its stint itself.
_UNLOCKED = select(jobs.c.id).with_for_update(key_share=True, skip_locked=True).correlate(None)
_END = update(jobs).where(jobs.c.id.in_(_UNLOCKED.where(_AMONG_IDS))).values(stint_until=0)


def take(
    connection: Connection,
    job_ids: Sequence[int] | None,
    seconds: float,
    neglect_seconds: float,
    pool: str | None = None,
) -> list[Job]:
    """The open jobs that have news, or that nobody has looked at lately, and are in no stint.

    Processes of a job's own version are left to it while any is alive.
    """
    values = {"ids": job_ids or [], "seconds": seconds, "neglect": neglect_seconds, "by": pool}
    rows = connection.execute(_taking(among_ids=job_ids is not None), values)
    return [Job(**row._asdict(), now=row.stepped_at) for row in rows]


def end(connection: Connection, job_ids: Sequence[int]) -> None:
    if job_ids:
        connection.execute(_END, {"ids": job_ids})


def give_up(connection: Connection, job_ids: Sequence[int]) -> None:
    """End stints that came to nothing, so that the jobs are due again."""
    connection.execute(_END.values(stepped_at=0), {"ids": job_ids})


@cache
def _taking(*, among_ids: bool) -> Executable:
    free = _UNLOCKED.where(jobs.c.state == "open", jobs.c.stint_until < Now(), _DUE)
    free = free.where(OF_THIS_VERSION | _ABANDONED, *([_AMONG_IDS] if among_ids else []))
    first = free.order_by(jobs.c.stepped_at).limit(JOBS_PER_STEP)
    stint = {"stepped_at": Now(), "stint_until": Now() + bindparam("seconds")}
    taking = update(jobs).where(jobs.c.id.in_(first)).values(**stint, pool=bindparam("by"))
    return taking.returning(jobs)
