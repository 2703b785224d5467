from pathlib import Path
from typing import Annotated

import typer

from cli.job_options import Detach, Handling, Outputs, Processes, TimeLimit


def command(
    file: Annotated[Path, typer.Argument(metavar="RECIPE.toml", help="A recipe file.")],
    processes: Processes = None,
    time_limit: TimeLimit = None,
    detach: Detach = False,
    outputs: Outputs = None,
) -> None:
    """Make the puzzles of a recipe file, all its sections at once."""
    from cli.waiting import make
    from pipeline.recipes import parse_sections, read_toml

    document = read_toml(file)
    recipes = parse_sections(file, document)
    titles = [recipe.title for recipe in recipes]
    make(recipes, Handling(outputs or [], processes, time_limit, detach, titles))
