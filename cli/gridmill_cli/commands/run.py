"""`gridmill run`: make a recipe file, or run one night of a nightly file."""

from pathlib import Path
from typing import Annotated

import typer

from gridmill.model.errors import InputError
from gridmill_cli.flags.jobs import (
    Detach,
    Handling,
    Hints,
    Outputs,
    Processes,
    TimeLimit,
)


def command(
    file: Annotated[Path, typer.Argument(metavar="RECIPE.toml", help="A recipe file.")],
    processes: Processes = None,
    time_limit: TimeLimit = None,
    detach: Detach = False,
    hints: Hints = False,
    outputs: Outputs = None,
) -> None:
    """Make the puzzles of a recipe file, or top up the stock of a nightly file once."""
    from gridmill_cli.ordering import finish, finish_night, open_runner
    from gridmill_pipeline.jobs.requests import parse_recipe_file
    from gridmill_pipeline.stock.nightly_files import is_nightly_file, parse_nightly_file
    from gridmill_pipeline.toml_files import read_toml
    from gridmill_workers import night_runner

    toml = read_toml(file)
    if not is_nightly_file(toml):
        requests = parse_recipe_file(toml)
        titles = [request.title for request in requests]
        handling = Handling(outputs or [], time_limit, detach, titles, hints=hints)
        with open_runner(processes) as runner:
            raise typer.Exit(finish(runner, runner.place(requests), handling))

    handling = Handling([], time_limit, detach)
    if outputs or hints:
        raise InputError("a nightly file fills the bank: take puzzles out with `gridmill pack`")
    plan = parse_nightly_file(toml)
    with open_runner(processes) as runner:
        night = night_runner.begin(runner, plan, handling.time_limit)
        raise typer.Exit(finish_night(runner, night, detach=handling.detach))
