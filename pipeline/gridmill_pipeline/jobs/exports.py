"""A job's puzzles as the output formats take them."""

from functools import partial

from gridmill.packs.section import Section
from gridmill_db import job_puzzles
from gridmill_db.database import Database
from gridmill_db.jobs import Job
from gridmill_pipeline.jobs.orders import Order


def section_of(database: Database, order: Order, job: Job, title: str = "") -> Section:
    """The puzzles that the job had for the order, even if it has been resumed since."""
    count = min(order.wanted, job.accepted)
    return Section(partial(job_puzzles.puzzles, database, job.id, count), title)
