"""The arguments and flags of the commands that read boards."""

from typing import Annotated

import typer

from gridmill.formats.links import GAME_IDS
from gridmill.model.options import Options
from gridmill.model.terms import MAX_CAP

_GAME_IDS = "".join(f" or {ids.program} IDs" for ids in GAME_IDS)
FILES_HELP = f"Files of boards, puzz.link URLs{_GAME_IDS}. - is standard input."

Files = Annotated[list[str], typer.Argument(metavar="FILE...", help=FILES_HELP)]
Cap = Annotated[int, typer.Option(min=0, max=MAX_CAP, help=Options.model_fields["cap"].description)]
AsJson = Annotated[bool, typer.Option("--json", help="Print one line of JSON a board.")]
