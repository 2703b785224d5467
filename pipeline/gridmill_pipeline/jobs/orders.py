"""Starting, resuming and ending jobs. Each function works within the caller's transaction."""

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from sqlalchemy import Connection

from gridmill.model.errors import ShortfallError
from gridmill.model.recipe import Recipe
from gridmill.model.terms import ENGINE_VERSION, GRADES_VERSION
from gridmill.model.tiers import Band
from gridmill_db import batches, job_puzzles, jobs, notify, recipes
from gridmill_db.jobs import Job, Mode
from gridmill_db.schema import ORDER_LOCK, take_lock
from gridmill_pipeline.jobs.requests import JobRequest, fresh_seed

VERSIONS = (ENGINE_VERSION, GRADES_VERSION)


class Order(NamedTuple):
    """What one command wants of a job. Another may want more of the same job."""

    job_id: int
    wanted: int

    def is_over(self, job: Job) -> bool:
        """Whether there is nothing more to wait for, for better or worse."""
        is_served = self.wanted < job.target and self.has_its_count(job) and not job.retries
        return job.state != "open" or is_served

    def has_its_count(self, job: Job) -> bool:
        return job.progress >= self.wanted

    def succeeded(self, job: Job) -> bool:
        """Whether it has its count and, if its boards were submitted, none was turned down."""
        turned_down = job.outcomes.keys() - {"accepted", "duplicate"}
        return self.has_its_count(job) and not (job.mode == "submit" and turned_down)


def place(connection: Connection, request: JobRequest) -> Order:
    """Start the job for a recipe and seed or, if there is one already, resume or extend it."""
    job = _find_or_add(connection, "generate", request)
    order = Order(job.id, request.count)
    # Reopening a job that was given up, just for a retry, would set all the rest going too.
    was_given_up = job.state in ("short", "cancelled")
    if job.accepted < order.wanted or (failed_indexes(connection, order, job) and not was_given_up):
        job.target = order.wanted if was_given_up else max(job.target, order.wanted)
        _reopen(connection, job)
    return order


def place_all(connection: Connection, requests: Sequence[JobRequest]) -> list[Order]:
    lock_for_several(connection)
    return [place(connection, request) for request in requests]


def lock_for_several(connection: Connection) -> None:
    """Two commands could otherwise lock the same recipes or jobs in opposite orders."""
    take_lock(connection, ORDER_LOCK)


def top_up(
    connection: Connection,
    recipe: Recipe,
    count: int,
    cpu_budget: float | None = None,
    title: str = "",
) -> Order:
    """Start a job that adds `count` new puzzles to the bank, or spends its CPU seconds trying."""
    request = JobRequest(recipe=recipe, count=count, seed=fresh_seed(), title=title)
    job = _find_or_add(connection, "top_up", request)
    job.cpu_budget = cpu_budget
    jobs.save(connection, job)
    return Order(job.id, count)


def aim(connection: Connection, recipe: Recipe, tries: Sequence[tuple[Band, int]]) -> Order:
    """Start a job that makes so many candidates for each band, and banks those that are new."""
    # Narrow bands have a low yield, which must not count against the recipe without them.
    bands = [band for band, _ in tries]
    whole_points = math.floor(min(bands).least), math.ceil(max(band.most for band in bands))
    recipe = recipe.changed(score=list(map(float, whole_points)))
    stops = list(accumulate(candidates for _, candidates in tries))
    job = _find_or_add(
        connection, "aim", JobRequest(recipe=recipe, count=stops[-1], seed=fresh_seed())
    )
    job.aims = [[*band, stop] for (band, _), stop in zip(tries, stops, strict=True)]
    jobs.save(connection, job)
    return Order(job.id, job.target)


def resume(connection: Connection, job_id: int) -> Order:
    job = jobs.lock(connection, job_id)
    if job.remaining and job.versions < VERSIONS:
        # Its puzzles can still be fetched.
        end_outdated(job)
        save(connection, job)
    elif job.remaining and job.versions > VERSIONS:
        raise ShortfallError(f"job {job.id} needs a newer Gridmill: {_versions_of(job)}")
    elif job.versions == VERSIONS and (job.remaining or job.failed_indexes):
        if job.state != "open":
            job.cpu_budget = None
        _reopen(connection, job)
    return Order(job.id, job.target)


def failed_indexes(connection: Connection, order: Order, job: Job) -> list[int]:
    """The job's failed candidates, less those that came after the order's last puzzle."""
    if job.accepted < order.wanted or not job.failed_indexes:
        return job.failed_indexes
    last = job_puzzles.at(connection, job.id, order.wanted - 1).origin.index or 0
    return [index for index in job.failed_indexes if index < last]


def limit_time(connection: Connection, job_id: int, seconds: float) -> None:
    job = jobs.lock(connection, job_id)
    job.deadline = job.now + float(seconds)
    jobs.save(connection, job)


def cancel(connection: Connection, job_id: int) -> Job:
    job = jobs.lock(connection, job_id)
    if job.state == "open":
        job.end("cancelled")
        save(connection, job)
    return job


def save(connection: Connection, *changed: Job) -> None:
    """Those that have ended lose their unsettled batches, and whoever waits is told."""
    for job in changed:
        jobs.save(connection, job)
    if ended := [job.id for job in changed if job.state != "open"]:
        batches.drop_all(connection, ended)
        notify.job_ended(connection)


def end_outdated(job: Job) -> None:
    reason = f"Gridmill was upgraded: {_versions_of(job)}, so run its recipe again"
    job.end("short", reason)


def _versions_of(job: Job) -> str:
    return (
        f"the job began with engine {job.engine} and grades {job.grades}, and this is "
        f"engine {ENGINE_VERSION} and grades {GRADES_VERSION}"
    )


def _find_or_add(connection: Connection, mode: Mode, request: JobRequest) -> Job:
    recipe_id = recipes.recipe_id(connection, request.recipe)
    job = Job(mode, request.title, request.count, recipe_id, request.seed)
    job.measure_all = request.measure_all
    return jobs.find_or_add(connection, job)


def _reopen(connection: Connection, job: Job) -> None:
    if job.state != "open":
        job.dry_candidates, job.dry_outcomes, job.dry_seconds = 0, {}, 0.0
    job.state, job.reason, job.ended_at, job.deadline = "open", None, None, None
    job.resumed_at = job.progressed_at = job.now
    job.resumed_from = job.progress
    job.retries, job.stepped_at = list(job.failed_indexes), 0.0
    jobs.save(connection, job)
