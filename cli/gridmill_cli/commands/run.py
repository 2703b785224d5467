from pathlib import Path
from typing import Annotated

import typer

from gridmill.model.errors import InputError
from gridmill_cli.job_options import Detach, Handling, Outputs, Processes, TimeLimit


def command(
    file: Annotated[Path, typer.Argument(metavar="RECIPE.toml", help="A recipe file.")],
    processes: Processes = None,
    time_limit: TimeLimit = None,
    detach: Detach = False,
    outputs: Outputs = None,
) -> None:
    """Make the puzzles of a recipe file, or top up the stock of a nightly file once."""
    from gridmill_cli.following import make
    from gridmill_cli.nightly import top_up_once
    from gridmill_pipeline.jobs.requests import parse_sections, read_toml
    from gridmill_pipeline.stock.nightly_files import is_plan, parse_plan

    document = read_toml(file)
    if is_plan(document):
        handling = Handling([], processes, time_limit, detach)
        if outputs:
            raise InputError("a nightly file fills the bank: take puzzles out with `gridmill pack`")
        return top_up_once(parse_plan(file, document), handling)
    recipes = parse_sections(file, document)
    titles = [recipe.title for recipe in recipes]
    make(recipes, Handling(outputs or [], processes, time_limit, detach, titles))
