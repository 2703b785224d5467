"""`gridmill explain`: a board's solution as an argument."""

from typing import Annotated

import typer

from gridmill.checking import argument_for, check_board
from gridmill.model.terms import DEFAULT_CAP
from gridmill_cli.board_files import BoardFiles
from gridmill_cli.flags.boards import Cap, Files
from gridmill_cli.flags.declared import board_flags, with_flags
from gridmill_cli.render.arguments import show_argument
from gridmill_cli.render.verdicts import (
    show_verdict,
)


@with_flags(board_flags(), after="files")
def command(
    files: Files,
    cap: Cap = DEFAULT_CAP,
    pictures: Annotated[
        bool, typer.Option("--pictures", help="Draw the board after every step.")
    ] = False,
    **flags: str | None,
) -> None:
    """Solve boards step by step, with reasons. Exits 1 unless argument finishes every board."""
    boards = BoardFiles(files, **flags)
    all_finished = True
    for found in boards:
        report = check_board(found.board, found.variant, cap)
        show_verdict(found, report)
        if report.verdict != "unique":
            print("Only a board that is proved to have one solution can be explained.\n")
            all_finished = False
            continue
        argument = argument_for(report)
        show_argument(found, argument, report.solutions[0], pictures=pictures)
        all_finished &= argument.finished
    raise boards.exit(all_well=all_finished)
