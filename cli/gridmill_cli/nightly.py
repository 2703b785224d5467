"""Seeing a night through, for `run` and `beat`."""

import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import typer
from sqlalchemy import Connection

from gridmill_cli import following
from gridmill_cli.job_options import Handling
from gridmill_cli.render.console import say
from gridmill_cli.render.yields import counted, duration
from gridmill_config.settings import load_settings
from gridmill_db import jobs, nights
from gridmill_db.database import Database
from gridmill_db.errors import OutageError
from gridmill_db.nights import Night, Plan
from gridmill_pipeline.jobs.orders import Order
from gridmill_pipeline.jobs.requests import describe
from gridmill_pipeline.stock import nightly

ENDINGS = {
    "filled": "every shelf is full",
    "spent": "the CPU budget is spent",
    "short": "the top-up fell short",
    "cancelled": "the top-up was cancelled",
}

T = TypeVar("T")


def top_up_once(plan: Plan, handling: Handling) -> None:
    """All that `run` does with a nightly file."""
    database = following.open_services()
    with database.write() as connection:
        night = nightly.begin_or_join(connection, plan, handling.time_limit)
    if handling.detach and night.job_id:
        following.complete(database, [_order(database, night.job_id)], handling)
        return
    ended = see_through(database, night, handling.processes)
    if ended is None or ended.state != "filled":
        raise typer.Exit(1)


def see_through(database: Database, begun: Night, processes: int | None) -> Night | None:
    """Wait for each job of a night, and report. Returns None if its plan was forgotten."""
    night: Night | None = begun
    while night and night.job_id:
        following.see_through(database, [_order(database, night.job_id)], processes)
        night = _despite_outages(database, partial(_move_on, night=night))
    if night:
        report(database, night)
    return night


def report(database: Database, night: Night) -> None:
    made = f"{counted(night.made, 'new puzzle')} for {duration(night.cpu_seconds)} of CPU"
    colour = {"filled": "green", "spent": "yellow"}.get(night.state, "red")
    say(f"{night.plan}: {ENDINGS[night.state]}{f', after {made}' if night.turns else ''}", colour)
    for turn in night.turns:
        if turn.fault:
            say(f"  {turn.title}: {turn.fault}")
    for level in _despite_outages(database, partial(_levels, name=night.plan)):
        if level.missing:
            name = describe(level.target.options)
            say(f"  {name}: {level.stock:,} of {level.target.keep:,} in stock")


def _move_on(connection: Connection, night: Night) -> Night | None:
    nightly.advance(connection, night.plan)
    return nights.get(connection, night.id)


def _levels(connection: Connection, name: str) -> list[nightly.Level]:
    plan = nights.lock_plan(connection, name)
    return nightly.levels(connection, plan.targets) if plan else []


def _order(database: Database, job_id: int) -> Order:
    return Order(job_id, _despite_outages(database, partial(jobs.get, job_id=job_id)).target)


def _despite_outages(database: Database, action: Callable[[Connection], T]) -> T:
    warned = False
    while True:
        try:
            with database.write() as connection:
                return action(connection)
        except OutageError as error:
            if not warned:
                say(f"{error}; waiting", "yellow")
            warned = True
            time.sleep(load_settings().tick_seconds)
