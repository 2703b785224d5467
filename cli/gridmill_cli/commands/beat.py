import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from gridmill.model.errors import InputError
from gridmill_cli.exit_status import DONE
from gridmill_cli.flags.jobs import Processes
from gridmill_cli.render.console import say


def command(
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[FILE]...", help="Nightly files. Default: every stored plan."),
    ] = None,
    processes: Processes = None,
    forget: Annotated[
        str | None,
        typer.Option(metavar="PLAN", help="Remove a plan, with its history and alerts, and exit."),
    ] = None,
) -> None:
    """Top up the stock on the schedules of nightly files."""
    from gridmill_cli.ordering import open_runner
    from gridmill_db.database import connect
    from gridmill_pipeline.stock import nightly
    from gridmill_pipeline.stock.nightly_files import read_scheduled_plans
    from gridmill_workers.beat import Beat

    if forget is not None:
        if files:
            raise InputError("--forget takes a plan's name, and no file")
        with connect().write() as connection:
            nightly.forget(connection, forget)
        say(f"{forget} is forgotten, and its puzzles stay in the bank")
        return
    plans = read_scheduled_plans(files or [])
    with open_runner(processes, broker_first=False) as runner:
        beat = Beat(runner, plans)
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(DONE))
        beat.run()
