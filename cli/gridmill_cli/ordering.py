"""What the commands that run jobs share: a runner that reports, and handing over the puzzles."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import typer

from gridmill.model.errors import ShortfallError
from gridmill.packs.edition import Edition
from gridmill.packs.section import Section
from gridmill_cli.exit_status import ANSWER_IS_NO, DONE, UNEXPECTED_ERROR
from gridmill_cli.flags.jobs import Handling
from gridmill_cli.render.console import complain, say
from gridmill_cli.render.delivery import deliver
from gridmill_cli.render.observer import TerminalObserver, introduce
from gridmill_cli.render.yields import counted
from gridmill_config.settings import load_settings
from gridmill_db import submissions
from gridmill_db.database import Database, connect
from gridmill_db.jobs import Job
from gridmill_db.nights import Night
from gridmill_pipeline.jobs.exports import section_of
from gridmill_pipeline.jobs.orders import Order
from gridmill_pipeline.packs import job_packs
from gridmill_workers import night_runner
from gridmill_workers.cores import usable_cores
from gridmill_workers.job_runner import JobRunner


@contextmanager
def open_runner(processes: int | None, *, broker_first: bool = True) -> Iterator[JobRunner]:
    """`broker_first` fails at once if the broker is down, for a command that is sure to need it.

    If a candidate fails, the command does all that it can, but its exit status gives no answer.
    """
    settings = load_settings()
    database = connect(settings.database_url)
    observer = TerminalObserver(database, on_celery=bool(settings.broker_url), processes=processes)
    runner = JobRunner(database, settings, processes or usable_cores(), observer)
    if broker_first:
        runner.reach_broker()
    try:
        yield runner
    except (typer.Exit, ShortfallError) as ending:
        if not observer.failed_candidates:
            raise
        if isinstance(ending, ShortfallError):
            complain(str(ending))
    if observer.failed_candidates:
        complain(f"{counted(observer.failed_candidates, 'candidate')} failed unexpectedly")
        raise typer.Exit(UNEXPECTED_ERROR)


def finish(runner: JobRunner, orders: Sequence[Order], handling: Handling) -> int:
    """Wait for the orders and hand over their puzzles, or detach. Returns the exit status."""
    if handling.detach:
        _detach(runner, orders, handling.time_limit)
        return DONE
    ended = runner.wait_for(orders, handling.time_limit)
    all_well = all(map(Order.succeeded, orders, ended))
    edition = Edition(hints=handling.hints)
    if not any(job.accepted for job in ended):
        if handling.outputs:
            say("there is no puzzle, so no file was written")
    elif handling.pack is None:
        sections = [
            section_of(runner.database, order, job, title)
            for order, job, title in zip(orders, ended, handling.titles, strict=True)
        ]
        deliver(handling.outputs, sections, edition)
        _say_where_they_are(runner.database, ended[0])
    else:
        kept, taken = job_packs.reserve(runner.database, handling.pack, orders[0], ended[0])
        if kept:
            deliver(handling.outputs, [Section(lambda: kept)], edition)
            say(f"the puzzles are reserved as the pack {handling.pack!r}")
        if taken:
            say(f"{taken:,} of the job's puzzles are in other packs, so they were left out", "red")
            all_well = False
    return DONE if all_well else ANSWER_IS_NO


def finish_night(runner: JobRunner, night: Night, *, detach: bool) -> int:
    """Wait for the night's end, or detach. Returns the exit status."""
    if detach and (order := night_runner.current_order(runner, night)):
        _detach(runner, [order], time_limit=None)
        return DONE
    ended = night_runner.wait_for(runner, night)
    return DONE if ended and ended.state == "filled" else ANSWER_IS_NO


def _say_where_they_are(database: Database, job: Job) -> None:
    if job.mode != "submit":
        say("the puzzles stay in stock, where `gridmill pack` can draw any that no pack has")
        return
    with database.read() as connection:
        traced, in_stock, known = submissions.count_accepted(connection, job.id)
    if traced < job.accepted:
        return
    if known:
        say(f"the bank had {known:,} of the boards already, and now counts them as submitted")
    if in_stock:
        say(f"in stock for `gridmill pack --submitted`: {counted(in_stock, 'puzzle')} of this job")
    else:
        say("every one of the puzzles is used already, so no new pack will have them")


def _detach(runner: JobRunner, orders: Sequence[Order], time_limit: float | None) -> None:
    introduce(runner.database, orders)
    runner.detach(orders, time_limit)
    for order in orders:
        print(order.job_id)
    say("`gridmill status` shows progress, and `gridmill resume JOB -o FILE` fetches the puzzles")
