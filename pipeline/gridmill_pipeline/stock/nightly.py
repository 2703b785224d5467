"""A night: one top-up job after another, emptiest shelf first, until the CPU budget is spent.

All of its state is in the database, and every step is idempotent. So any number of beats, workers
and commands may move it on, and any of them may die. Each function works within the caller's
transaction.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection

from gridmill.model.errors import InputError
from gridmill.model.terms import PROOF
from gridmill.recipes import describe, parse_recipe
from gridmill_db import jobs, nights, recipes, stock
from gridmill_db.jobs import Job
from gridmill_db.nights import Night, NightlyPlan, NightState, StockTarget, Turn
from gridmill_pipeline.jobs import orders
from gridmill_pipeline.stock import schedule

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
    stored = nights.lock_plan(connection, plan.name)
    assert stored is not None
    # A night that was left after its last job must not stand in for this one.
    night = advance(connection, plan.name)
    if night is None or night.state != "open":
        night = _new_night(connection, stored)
        if not nights.add(connection, night):
            night.period = None
            nights.add(connection, night)
    night.deadline = None if time_limit is None else stored.now + time_limit
    nights.save(connection, night)
    if night.job_id:
        _pass_on_deadline(connection, night.job_id, night.deadline)
    return advance(connection, plan.name) or night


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
        night.turns.append(_turn(job))
        night.job_id = None
    wanting = [level for level in levels(connection, night.waiting) if level.missing]
    if ending := _ending(night, job, bool(wanting), plan.now):
        night.state, night.ended_at, night.waiting = ending, plan.now, []
        if ending in ("filled", "spent"):
            nights.mark_plan(connection, name, succeeded_at=plan.now)
    else:
        _start_turn(connection, night, min(wanting, key=lambda level: level.share))
    nights.save(connection, night)
    return night


def so_far(connection: Connection, night: Night) -> Night:
    """The night, with its job at work counted among its turns."""
    if night.job_id is None:
        return night
    return replace(night, turns=[*night.turns, _turn(jobs.get(connection, night.job_id))])


def _new_night(connection: Connection, plan: NightlyPlan) -> Night:
    period = schedule.due_at(plan) if is_due(plan) else None
    nights.mark_plan(connection, plan.name, served_until=plan.now)
    return Night(plan.name, period, plan.cpu_budget, plan.targets, started_at=plan.now)


def _start_turn(connection: Connection, night: Night, level: StockLevel) -> None:
    night.waiting.remove(level.target)
    # A stored recipe lacks any option that is newer than it.
    recipe = parse_recipe(level.target.recipe.options)
    budget = night.cpu_budget and night.cpu_budget - night.cpu_seconds
    order = orders.top_up(connection, recipe, level.missing, budget, describe(recipe))
    night.job_id = order.job_id
    _pass_on_deadline(connection, order.job_id, night.deadline)


def _pass_on_deadline(connection: Connection, job_id: int, deadline: float | None) -> None:
    job = jobs.lock(connection, job_id)
    job.deadline = deadline
    jobs.save(connection, job)


def _ending(night: Night, last: Job | None, wanting: bool, now: float) -> NightState | None:
    """How the night ends, or None if another shelf gets a turn."""
    if last and last.state == "cancelled":
        return "cancelled"
    spent = night.cpu_budget is not None and night.cpu_seconds >= night.cpu_budget
    late = night.deadline is not None and now >= night.deadline
    if wanting and not spent:
        return "short" if late else None
    if any(turn.fault for turn in night.turns):
        return "short"
    return "spent" if wanting or (last and last.remaining) else "filled"


def _turn(job: Job) -> Turn:
    proofs, cap_hits, _ = job.searches.get(PROOF, (0, 0, 0))
    spent = job.cpu_budget is not None and job.cpu_total >= job.cpu_budget
    fault = None if spent else job.reason
    return Turn(
        job.id, job.title, job.accepted, job.settled, proofs, cap_hits, job.cpu_total, fault
    )
