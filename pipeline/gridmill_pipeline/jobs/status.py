"""The state of jobs, workers and stock, as `status --json` prints it."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection

from gridmill.model.recipe import Recipe
from gridmill.model.terms import FORMAT_VERSION, OUTCOMES
from gridmill.recipes import describe
from gridmill_db import jobs, recipes, shelves
from gridmill_db.jobs import Job
from gridmill_db.workers import Sighting
from gridmill_pipeline.jobs.conditions import IDLE_SECONDS, Fleet

ENDED_JOBS_SHOWN = 20


def overview(connection: Connection) -> dict[str, Any]:
    """Every open job and the latest others, oldest first, with the workers and the stock."""
    listed = jobs.latest(connection, ENDED_JOBS_SHOWN) + jobs.open_jobs(connection)
    by_id = {job.id: job for job in listed}
    fleet = Fleet(connection)
    return {
        "format": FORMAT_VERSION,
        "jobs": [job_record(connection, by_id[job_id], fleet) for job_id in sorted(by_id)],
        "workers": [_worker_record(one) for one in fleet.sightings if one.is_alive],
        "silent_workers": [_worker_record(one) for one in fleet.sightings if not one.is_alive],
        "stock": [_shelf_record(shelf) for shelf in shelves.summary(connection) if shelf.total],
    }


def job_record(connection: Connection, job: Job, fleet: Fleet) -> dict[str, Any]:
    condition, pulse = fleet.condition_of(job), fleet.pulses.get(job.id)
    is_running = condition.word == "running"
    elapsed = (job.now if is_running else job.progressed_at) - job.resumed_at
    rate = (job.progress - job.resumed_from) / elapsed if elapsed > 0 else 0.0
    quiet_seconds = job.now - job.progressed_at
    recipe = recipes.get(connection, job.recipe_id) if job.recipe_id else None
    return {
        "id": job.id,
        "mode": job.mode,
        "title": job.title,
        "subject": _subject(recipe),
        "recipe_id": job.recipe_id,
        "recipe": recipe and recipe.options,
        "seed": job.seed,
        "engine": job.engine,
        "grades": job.grades,
        "state": job.state,
        "active": bool(pulse and (pulse.running_batches or quiet_seconds < IDLE_SECONDS)),
        "reason": job.reason,
        "condition": condition.word,
        "condition_reason": condition.reason,
        "command": condition.command,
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
        "seconds_left": job.remaining / rate if is_running and rate else None,
        "open_batches": pulse.open_batches if pulse else 0,
        "running_batches": pulse.running_batches if pulse else 0,
        "created_at": _timestamp(job.created_at),
        "ended_at": job.ended_at and _timestamp(job.ended_at),
    }


def subject_of(connection: Connection, job: Job) -> str:
    return _subject(recipes.get(connection, job.recipe_id) if job.recipe_id else None)


def _subject(recipe: Recipe | None) -> str:
    return describe(recipe) if recipe else "submitted board"


def _worker_record(sighting: Sighting) -> dict[str, Any]:
    return sighting.worker._asdict() | {"last_heartbeat": _timestamp(sighting.seen_at)}


def _shelf_record(shelf: shelves.Shelf) -> dict[str, Any]:
    source = recipes.source_of(shelf.recipe)
    return {**shelf.recipe.options, "source": source, "total": shelf.total, "unused": shelf.unused}


def _timestamp(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")
