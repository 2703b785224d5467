"""The state of jobs, workers and stock, as `status --json` prints it."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection

from gridmill.model.terms import FORMAT_VERSION, OUTCOMES
from gridmill.recipes import describe
from gridmill_db import batches, jobs, recipes, shelves, workers
from gridmill_db.jobs import Job

ENDED_JOBS_SHOWN = 20
# A job that has neither a leased batch nor any progress for this long has no rate to speak of.
IDLE_SECONDS = 5


def overview(connection: Connection) -> dict[str, Any]:
    """Every open job and the latest others, oldest first, with the workers and the stock."""
    listed = jobs.latest(connection, ENDED_JOBS_SHOWN) + jobs.open_jobs(connection)
    by_id = {job.id: job for job in listed}
    return {
        "format": FORMAT_VERSION,
        "jobs": [job_record(connection, by_id[job_id]) for job_id in sorted(by_id)],
        "workers": [worker._asdict() for worker in workers.alive(connection)],
        "stock": [_shelf_record(shelf) for shelf in shelves.summary(connection) if shelf.total],
    }


def job_record(connection: Connection, job: Job) -> dict[str, Any]:
    unsettled = batches.of_jobs(connection, [job.id])[job.id] if job.state == "open" else []
    running = sum((batch.lease_until or 0) > job.now for batch in unsettled)
    active = job.state == "open" and bool(running or job.now - job.progressed_at < IDLE_SECONDS)
    elapsed = (job.now if active else job.progressed_at) - job.resumed_at
    rate = (job.progress - job.resumed_from) / elapsed if elapsed > 0 else 0.0
    return {
        "id": job.id,
        "mode": job.mode,
        "title": job.title,
        "subject": subject_of(connection, job),
        "recipe": recipes.get(connection, job.recipe_id).options if job.recipe_id else None,
        "seed": job.seed,
        "engine": job.engine,
        "grades": job.grades,
        "state": job.state,
        "active": active,
        "reason": job.reason,
        "count": job.target,
        "progress": job.progress,
        "accepted": job.accepted,
        "candidates": job.settled,
        "surplus": job.surplus,
        "outcomes": {outcome: job.outcomes.get(outcome, 0) for outcome in OUTCOMES},
        "yield": job.accepted / job.settled if job.settled else None,
        "failed_indexes": job.failed_indexes,
        "searches": {
            rung: dict(zip(("searches", "cap_hits", "branch_points"), sums, strict=True))
            for rung, sums in job.searches.items()
        },
        "cpu_seconds": job.cpu_seconds,
        "per_second": rate or None,
        "seconds_left": job.remaining / rate if active and rate else None,
        "open_batches": len(unsettled),
        "running_batches": running,
        "created_at": _timestamp(job.created_at),
        "ended_at": job.ended_at and _timestamp(job.ended_at),
    }


def subject_of(connection: Connection, job: Job) -> str:
    if job.recipe_id is None:
        return "submitted board"
    return describe(recipes.get(connection, job.recipe_id))


def _shelf_record(shelf: shelves.Shelf) -> dict[str, Any]:
    source = recipes.source_of(shelf.recipe)
    return {**shelf.recipe.options, "source": source, "total": shelf.total, "unused": shelf.unused}


def _timestamp(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")
