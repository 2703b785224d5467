"""`gridmill packs`: list packs, delete one, or print the schema of game JSON."""

import sys
from datetime import UTC, datetime
from typing import Annotated

import typer

from gridmill.model.errors import ShortfallError
from gridmill_cli.render.console import out, printable, say

command = typer.Typer(rich_markup_mode=None)


@command.callback(invoke_without_command=True)
def list_packs(
    context: typer.Context,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON line a pack.")] = False,
) -> None:
    """List the packs, or delete one."""
    if context.invoked_subcommand:
        return
    import orjson
    from rich.table import Table

    from gridmill_db import packs
    from gridmill_db.database import connect
    from gridmill_pipeline.packs.catalogue import describe

    with connect().read() as connection:
        found = packs.every(connection)
    table = Table(box=None, pad_edge=False)
    for heading in ("Name", "Title", "Made", "Puzzles", "Sections"):
        table.add_column(heading, overflow="fold")
    for pack in found:
        title = pack.edition.get("title", "")
        made = datetime.fromtimestamp(round(pack.created_at), UTC)
        if as_json:
            facts = {"name": pack.name, "title": title, "created": made, "puzzles": pack.size}
            sys.stdout.buffer.write(orjson.dumps(facts | {"sections": pack.sections}) + b"\n")
        day = str(made.astimezone().date())
        table.add_row(pack.name, printable(title), day, f"{pack.size:,}", describe(pack))
    if not found:
        say("there are no packs yet: `gridmill pack` makes one")
    elif not as_json:
        out.print(table)


@command.command()
def delete(
    name: Annotated[str, typer.Argument(metavar="NAME")],
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Delete a pack, and return its puzzles to stock."""
    from gridmill_db.database import connect
    from gridmill_pipeline.packs import catalogue
    from gridmill_pipeline.packs.requests import parse_name

    name, database = parse_name(name), connect()
    pack = catalogue.require(database, name)
    if not yes:
        say(f"Delete {name!r}, so that later packs may repeat its {pack.size:,} puzzles? [y/N]")
        if sys.stdin.readline().strip().lower() not in ("y", "yes"):
            raise ShortfallError("nothing was deleted: answer y, or add --yes")
    catalogue.delete(database, pack)
    say(f"deleted the pack {name!r}: its {pack.size:,} puzzles are back in stock")


@command.command()
def schema() -> None:
    """Print the JSON Schema of game JSON."""
    from gridmill.packs.game import SCHEMA_FILE

    print(SCHEMA_FILE.read_text(encoding="utf-8"), end="")
