from pathlib import Path
from typing import Annotated

import typer

from cli.job_options import Detach, Handling, Outputs, Processes, TimeLimit
from gridmill.errors import InputError


def command(
    file: Annotated[Path, typer.Argument(metavar="RECIPE.toml", help="A recipe file.")],
    processes: Processes = None,
    time_limit: TimeLimit = None,
    detach: Detach = False,
    outputs: Outputs = None,
) -> None:
    """Make the puzzles of a recipe file, or top up the stock of a nightly file once."""
    from cli.nightly import top_up_once
    from cli.waiting import make
    from pipeline.plans import is_plan, parse_plan
    from pipeline.recipes import parse_sections, read_toml

    document = read_toml(file)
    if is_plan(document):
        handling = Handling([], processes, time_limit, detach)
        if outputs:
            raise InputError("a nightly file fills the bank: take puzzles out with `gridmill pack`")
        return top_up_once(parse_plan(file, document), handling)
    recipes = parse_sections(file, document)
    titles = [recipe.title for recipe in recipes]
    make(recipes, Handling(outputs or [], processes, time_limit, detach, titles))
