from pathlib import Path
from typing import Annotated

import typer

from gridmill.model.errors import InputError
from gridmill_cli.job_options import Processes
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
    from gridmill_cli.beating import Beat
    from gridmill_db.database import connect
    from gridmill_pipeline.stock import nightly
    from gridmill_pipeline.stock.nightly_files import read_scheduled_plans

    if forget is not None:
        if files:
            raise InputError("--forget takes a plan's name, and no file")
        with connect().write() as connection:
            nightly.forget(connection, forget)
        say(f"{forget} is forgotten, and its puzzles stay in the bank")
        return
    plans = read_scheduled_plans(files or [])
    database = connect()
    with database.write() as connection:
        for plan in plans:
            nightly.register(connection, plan)
    Beat(database, {plan.name for plan in plans}, processes).run()
