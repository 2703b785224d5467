"""Seeing jobs through: starting, showing progress, reporting the yield and handing over."""

import signal
import sys
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

import typer

from gridmill.packs.section import Section
from gridmill_cli.job_options import Handling
from gridmill_cli.render import yields
from gridmill_cli.render.console import progress_bar, say
from gridmill_cli.render.delivery import deliver
from gridmill_config.settings import load_settings
from gridmill_db import job_puzzles, jobs, submissions
from gridmill_db.database import Database, connect
from gridmill_db.jobs import Job
from gridmill_pipeline.jobs import orders as ordering
from gridmill_pipeline.jobs.orders import Order
from gridmill_pipeline.jobs.requests import Recipe
from gridmill_pipeline.jobs.status import subject_of
from gridmill_pipeline.packs import draws
from gridmill_workers.batch_runner import Crew, Doorbell
from gridmill_workers.local_pool import usable_cores
from gridmill_workers.waiting import Waiter

REFUSALS = {
    "duplicate": "the same puzzle as an earlier board",
    "needs_guess": "unique, but no rung of the ladder finishes it",
    "multiple": "more than one solution",
    "none": "no solution",
    "capped": "not decided within the cap",
    "failed": "it kept killing its process",
}


def open_services() -> Database:
    """Reach the broker, if there is one, and the database, before anything is started."""
    _doorbell()
    return connect()


def make(recipes: Sequence[Recipe], handling: Handling) -> None:
    """All that `generate` and `run` do, once they have their recipes."""
    database = open_services()
    with database.write() as connection:
        orders = ordering.place_all(connection, recipes)
        if handling.pack is not None:
            draws.require_free(connection, handling.pack, orders[0].job_id)
    if not complete(database, orders, handling):
        raise typer.Exit(1)


def complete(database: Database, orders: Sequence[Order], handling: Handling) -> bool:
    """Wait for the orders and hand over their puzzles. Returns whether all were met in full."""
    if handling.detach:
        _detach(database, orders, handling.time_limit)
        return True
    ended = see_through(database, orders, handling.processes, handling.time_limit)
    # With a broker, this machine's cores are not the command's to take.
    writers = 1 if _doorbell() else handling.processes or usable_cores()
    sections = []
    for order, job, title in zip(orders, ended, handling.titles, strict=True):
        made = database, job.id, min(order.wanted, job.accepted)
        split = partial(job_puzzles.split, *made, writers)
        sections.append(Section(partial(job_puzzles.puzzles, *made), title, split=split))
    if not any(job.accepted for job in ended):
        if handling.outputs:
            say("there is no puzzle, so no file was written")
    elif handling.pack is None:
        deliver(handling.outputs, sections)
        say("the puzzles stay in stock, where `gridmill pack` can draw on them")
    elif not _deliver_as_pack(database, handling.pack, ended[0], sections[0], handling.outputs):
        return False
    return all(map(_went_well, orders, ended))


def see_through(
    database: Database,
    orders: Sequence[Order],
    processes: int | None = None,
    time_limit: float | None = None,
) -> list[Job]:
    """Wait for the orders, on Celery or a local pool, and print their yields.

    No transaction may be open, since the local pool forks.
    """
    crew = Crew(database, load_settings(), _doorbell())
    if crew.doorbell and processes:
        say("--jobs is ignored: with GRIDMILL_BROKER_URL set, the Celery workers do the work")
    subjects = _introduce(database, orders)
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        with progress_bar() as bar:
            total = sum(order.wanted for order in orders)
            task = bar.add_task(subjects[0] if len(orders) == 1 else "puzzles", total=total)

            def show(current: list[Job]) -> None:
                done = (min(o.wanted, j.progress) for o, j in zip(orders, current, strict=True))
                bar.update(task, completed=sum(done))

            waiter = Waiter(crew, orders, show, partial(say, style="yellow"))
            ended = waiter.wait(processes or usable_cores(), time_limit)
    except KeyboardInterrupt:
        for job_id, _ in orders:
            if crew.doorbell:
                say(f"job {job_id} goes on: `gridmill cancel {job_id}` stops it")
            else:
                say(f"job {job_id} is paused: `gridmill resume {job_id}` goes on with it")
        raise
    for order, job in zip(orders, ended, strict=True):
        for place, outcome in submissions.turned_down(database, job.id):
            say(f"{place}: {outcome}: {REFUSALS[outcome]}")
        say(yields.headline(job, order.wanted), "green" if order.is_filled(job) else "red")
        for line in yields.details(job):
            say(f"  {line}")
    return ended


@cache
def _doorbell() -> Doorbell | None:
    if (url := load_settings().broker_url) is None:
        return None
    from gridmill_workers.broker import Broker

    broker = Broker(url)
    broker.check()
    return broker


def _introduce(database: Database, orders: Sequence[Order]) -> list[str]:
    with database.read() as connection:
        current = jobs.several(connection, [order.job_id for order in orders])
        subjects = [subject_of(connection, job) for job in current]
    for order, job, subject in zip(orders, current, subjects, strict=True):
        seed = "" if job.seed is None else f", seed {job.seed}"
        so_far = f" ({min(job.progress, order.wanted):,} done already)" if job.progress else ""
        say(f"job {job.id}: {order.wanted:,} × {subject}{seed}{so_far}")
    return subjects


def _detach(database: Database, orders: Sequence[Order], time_limit: float | None) -> None:
    _introduce(database, orders)
    waiter = Waiter(Crew(database, load_settings(), _doorbell()), orders, lambda _: None, say)
    waiter.detach(time_limit)
    for order in orders:
        print(order.job_id)
    say("`gridmill status` shows progress, and `gridmill resume JOB -o FILE` fetches the puzzles")


def _deliver_as_pack(
    database: Database, name: str, job: Job, made: Section, outputs: Sequence[Path]
) -> bool:
    """Reserve the job's puzzles and hand them over. Returns whether no other pack had any."""
    puzzles = list(made.puzzles())
    with database.write() as connection:
        kept = draws.keep_job(connection, name, job, puzzles)
    if kept:
        deliver(outputs, [Section(lambda: kept)])
        say(f"the puzzles are reserved as the pack {name!r}")
    if taken := len(puzzles) - len(kept):
        say(f"{taken:,} of the job's puzzles are in other packs, so they were left out", "red")
    return not taken


def _went_well(order: Order, job: Job) -> bool:
    turned_down = job.outcomes.keys() - {"accepted", "duplicate"}
    return order.is_filled(job) and not (job.mode == "submit" and turned_down)
