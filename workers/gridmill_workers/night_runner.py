"""Running a night to its end, one job after another."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection

from gridmill_db import jobs, nights
from gridmill_db.nights import Night, NightlyPlan, StockTarget
from gridmill_db.outages import despite_outages
from gridmill_pipeline.jobs.orders import Order
from gridmill_pipeline.stock import nightly
from gridmill_workers import kernels
from gridmill_workers.job_runner import JobRunner

T = TypeVar("T")


def begin(runner: JobRunner, plan: NightlyPlan, time_limit: float | None = None) -> Night:
    """Begin a night now, due or not, or join the one that is at work."""
    runner.reach_broker()
    if time_limit:
        _compile_first(runner, plan.targets)
    with runner.database.write() as connection:
        return nightly.begin_or_join(connection, plan, time_limit)


def resume(runner: JobRunner, job_id: int, time_limit: float | None) -> tuple[Order, Night | None]:
    """Resume any job, and the night in which it has the turn, if there is one."""
    with runner.database.read() as connection:
        night = nights.at_job(connection, job_id)
    if night and time_limit:
        _compile_first(runner, night.waiting)
    with runner.database.write() as connection:
        return nightly.resume(connection, job_id, time_limit)


def current_order(runner: JobRunner, night: Night) -> Order | None:
    if night.job_id is None:
        return None
    return Order(night.job_id, _commit(runner, partial(jobs.get, job_id=night.job_id)).target)


def wait_for(runner: JobRunner, begun: Night) -> Night | None:
    """The night once it has ended, or None if its plan was forgotten meanwhile."""
    night = _commit(runner, partial(_move_on, night=begun))
    while night and (order := current_order(runner, night)):
        runner.wait_for([order])
        night = _commit(runner, partial(_move_on, night=night))
    if night:
        runner.observer.night_ended(night, _commit(runner, partial(_levels, name=night.plan)))
    return night


def _compile_first(runner: JobRunner, targets: Iterable[StockTarget]) -> None:
    """So that it does not count against a time limit."""
    if not runner.settings.broker_url:
        kernels.load({target.recipe.kind for target in targets}, runner.processes)


def _move_on(connection: Connection, night: Night) -> Night | None:
    nightly.advance(connection, night.plan)
    return nights.get(connection, night.id)


def _levels(connection: Connection, name: str) -> list[nightly.StockLevel]:
    plan = nights.lock_plan(connection, name)
    return nightly.levels(connection, plan.targets) if plan else []


def _commit(runner: JobRunner, action: Callable[[Connection], T]) -> T:
    def commit() -> T:
        with runner.database.write() as connection:
            return action(connection)

    return despite_outages(commit, runner.observer.warn)
