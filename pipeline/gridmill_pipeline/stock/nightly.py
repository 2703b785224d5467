"""A night: one top-up job after another, emptiest shelf first, until all are full or out of budget.

All of its state is in the database, and every step is idempotent. So any number of beats, workers
and commands may move it on, and any of them may die. Each function works within the caller's
transaction.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection

from gridmill.model.errors import InputError
from gridmill_db import jobs, metrics_queries, nights, recipes, stock
from gridmill_db.jobs import Job
from gridmill_db.nights import Night, NightlyPlan, NightState, StockTarget
from gridmill_pipeline.jobs import orders
from gridmill_pipeline.jobs.orders import Order
from gridmill_pipeline.stock import schedule, turns

# How far past its target a shelf with a `score` is counted, so that no scrape grows with the bank.
SPARE_COUNTED = 10_000


class StockLevel(NamedTuple):
    """How full a target's shelf is."""

    target: StockTarget
    stock: int

    @property
    def share(self) -> float:
        return self.stock / self.target.keep

    @property
    def missing(self) -> int:
        return max(0, self.target.keep - self.stock)


def levels(connection: Connection, targets: Sequence[StockTarget]) -> list[StockLevel]:
    return [
        StockLevel(target, stock.count(connection, target.recipe, target.keep + SPARE_COUNTED))
        for target in targets
    ]


def register(connection: Connection, plan: NightlyPlan) -> None:
    nights.store_plan(connection, plan)
    # Their counters then start at zero, so that Prometheus sees the whole of the first night.
    for target in plan.targets:
        recipes.recipe_id(connection, target.recipe)


def forget(connection: Connection, name: str) -> None:
    """Remove a plan and its history, and stop its night. Its puzzles stay in the bank."""
    if nights.lock_plan(connection, name) is None:
        known = ", ".join(plan.name for plan in nights.every_plan(connection)) or "none"
        raise InputError(f"there is no plan {name!r:.110}: the database has {known}")
    night = nights.open_nights(connection).get(name)
    if night and night.job_id:
        orders.cancel(connection, night.job_id)
    nights.drop_plan(connection, name)


def is_due(plan: NightlyPlan) -> bool:
    due_at = schedule.due_at(plan)
    return due_at is not None and due_at <= plan.now


def begin_if_due(connection: Connection, name: str) -> Night | None:
    """Begin one night for all the periods that have passed, unless a night is still at work."""
    plan = nights.lock_plan(connection, name)
    if plan is None or not is_due(plan) or name in nights.open_nights(connection):
        return None
    night = _new_night(connection, plan)
    if not nights.add(connection, night):
        return None
    return advance(connection, name)


def begin_or_join(
    connection: Connection, plan: NightlyPlan, time_limit: float | None = None
) -> Night:
    """Register a plan and begin a night now, due or not. If one is at work, that is the night."""
    register(connection, plan)
    # A night that was left after its last job must not stand in for this one.
    night = advance(connection, plan.name)
    if night is None or night.state != "open":
        stored = nights.lock_plan(connection, plan.name)
        assert stored is not None
        night = _new_night(connection, stored)
        if not nights.add(connection, night):
            night.period = None
            nights.add(connection, night)
    _limit_time(connection, night, time_limit)
    return advance(connection, plan.name) or night


def resume(
    connection: Connection, job_id: int, time_limit: float | None
) -> tuple[Order, Night | None]:
    """Resume any job. If it has the turn in a night, that is returned, to be run to its end."""
    night = _lock_night_at(connection, job_id)
    job = jobs.lock(connection, job_id)
    if night is None or job.state == "cancelled":
        if night:
            advance(connection, night.plan)
        return orders.resume(connection, job_id), None
    # A turn that is over stays so, and the night goes on without it.
    order = orders.resume(connection, job_id) if job.state == "open" else Order(job_id, job.target)
    if time_limit is None and (night.deadline or 0) > job.now:
        turns.share_time(connection, night)
    else:
        _limit_time(connection, night, time_limit)
    return order, advance(connection, night.plan)


def cancel(connection: Connection, job_id: int) -> tuple[Job, Night | None]:
    """Cancel any job. If it has the turn in a night, that ends too, and is returned."""
    night = _lock_night_at(connection, job_id)
    job = orders.cancel(connection, job_id)
    # If the job was over already, the night first moves on to another.
    while night and night.job_id:
        orders.cancel(connection, night.job_id)
        night = advance(connection, night.plan)
    return job, night


def advance(connection: Connection, name: str) -> Night | None:
    """If the open night's job is over, start the next or end the night. Returns the night."""
    plan = nights.lock_plan(connection, name)
    night = nights.open_nights(connection).get(name)
    if plan is None or night is None:
        return None
    job = jobs.get(connection, night.job_id) if night.job_id else None
    if job and job.state == "open":
        return night
    if job:
        turns.end(night, job)
    if job and job.state == "cancelled":
        _end(connection, night, "cancelled", plan.now)
    elif ending := _ending(night, wanting := _count_shelves(connection, plan, night), plan.now):
        _end(connection, night, ending, plan.now)
    else:
        emptiest = min(wanting, key=lambda one: (turns.place_in_line(night, one.target), one.share))
        turns.start(connection, night, emptiest.target, emptiest.missing)
    nights.save(connection, night)
    return night


def so_far(connection: Connection, night: Night) -> Night:
    """The night, with its job at work counted among its turns."""
    if night.job_id is None:
        return night
    at_work = turns.record_of(night, jobs.get(connection, night.job_id))
    return replace(night, turns=[*night.turns, at_work])


def _new_night(connection: Connection, plan: NightlyPlan) -> Night:
    period = schedule.due_at(plan) if is_due(plan) else None
    nights.mark_plan(connection, plan.name, served_until=plan.now)
    return Night(plan.name, period, plan.cpu_budget, plan.targets, started_at=plan.now)


def _lock_night_at(connection: Connection, job_id: int) -> Night | None:
    """A plan is always locked before its job."""
    night = nights.at_job(connection, job_id)
    if night and nights.lock_plan(connection, night.plan):
        return nights.at_job(connection, job_id)
    return None


def _limit_time(connection: Connection, night: Night, seconds: float | None) -> None:
    night.deadline = None if seconds is None else metrics_queries.now(connection) + seconds
    nights.save(connection, night)
    turns.share_time(connection, night)


def _count_shelves(connection: Connection, plan: NightlyPlan, night: Night) -> list[StockLevel]:
    """Note what the waiting shelves lack, and let go of those that are full."""
    counted, faults = levels(connection, night.waiting), night.faults
    # Shelves overlap, so another's turn may have filled even one that gave up.
    faulty = [target for target in plan.targets if target.title in faults]
    for level in counted + levels(connection, faulty):
        night.wanted[level.target.title] = night.made_for(level.target.title) + level.missing
    night.waiting = [level.target for level in counted if level.missing]
    return [level for level in counted if level.missing]


def _ending(night: Night, wanting: Sequence[StockLevel], now: float) -> NightState | None:
    """How the night ends, or None if another shelf gets a turn."""
    if not wanting:
        return "short" if night.faults else "filled"
    spent = night.cpu_budget is not None and night.cpu_seconds >= night.cpu_budget
    if spent and all(night.turns_of(level.target.title) for level in wanting):
        return "short" if night.faults else "spent"
    return "short" if night.deadline is not None and now >= night.deadline else None


def _end(connection: Connection, night: Night, state: NightState, now: float) -> None:
    night.state, night.ended_at, night.waiting = state, now, []
    if state in ("filled", "spent"):
        nights.mark_plan(connection, night.plan, succeeded_at=now)
