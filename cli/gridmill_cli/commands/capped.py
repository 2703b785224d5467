import sys
from typing import Annotated

import typer

from gridmill.model.errors import InputError
from gridmill_cli.render.console import say


def command(
    recipe_id: Annotated[
        int | None,
        typer.Argument(
            metavar="[RECIPE]", help="A recipe's number on the dashboard. Default: all."
        ),
    ] = None,
) -> None:
    """Print the latest boards that hit the cap, as JSON lines for `check`."""
    from gridmill_db import recipes
    from gridmill_db.database import connect
    from gridmill_monitoring.caps import capped_lines

    printed = 0
    with connect().read() as connection:
        chosen = [known for known in recipes.by_id(connection) if recipe_id in (None, known)]
        if recipe_id is not None and not chosen:
            raise InputError(f"there is no recipe {recipe_id}: the dashboard gives their numbers")
        for one in chosen:
            for line in capped_lines(connection, one):
                sys.stdout.buffer.write(line)
                printed += 1
    if not printed:
        say("no board has hit the cap")
