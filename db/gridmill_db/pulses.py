"""The little that it takes to tell how each open job is doing, however many there are."""

from typing import NamedTuple

from sqlalchemy import Connection, func, select

from gridmill_db.batches import RUNNING, UNFINISHED
from gridmill_db.models import batches, jobs
from gridmill_db.schema import Now


class Pulse(NamedTuple):
    """The first fields are a `Job`'s."""

    id: int
    recipe_id: int | None
    engine: int
    grades: int
    pool: str | None
    stepped_at: float
    progressed_at: float
    settled: int
    open_batches: int
    running_batches: int
    # Their process went silent, and no other has claimed them.
    lapsed_batches: int


_OF_OPEN_JOBS = (
    select(
        *jobs.c[Pulse._fields[:-3]],
        func.count(batches.c.id),
        func.count().filter(RUNNING),
        func.count().filter(UNFINISHED, batches.c.lease_until < Now()),
    )
    .outerjoin(batches)
    .where(jobs.c.state == "open")
    .group_by(jobs.c.id)
    .order_by(jobs.c.id)
)


def of_open_jobs(connection: Connection) -> dict[int, Pulse]:
    return {row.id: Pulse._make(row) for row in connection.execute(_OF_OPEN_JOBS)}
