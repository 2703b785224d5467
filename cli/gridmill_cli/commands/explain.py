"""`gridmill explain`: a board's solution as an argument."""

from typing import Annotated

import typer

from gridmill.checking import Argument, argument_for, check_board
from gridmill.model.record import Record
from gridmill.model.terms import DEFAULT_CAP
from gridmill_cli.board_files import BoardFiles, require_files_or_pack
from gridmill_cli.flags.boards import AsJson, Cap, FilesOrIds, InPack, Only
from gridmill_cli.flags.declared import board_flags, with_flags
from gridmill_cli.render.arguments import show_argument
from gridmill_cli.render.console import say
from gridmill_cli.render.verdicts import print_record, record_of, show_verdict


@with_flags(board_flags(), after="only")
def command(
    files: FilesOrIds = None,
    pack: InPack = None,
    only: Only = None,
    cap: Cap = DEFAULT_CAP,
    pictures: Annotated[
        bool, typer.Option("--pictures", help="Draw the board at every step.")
    ] = False,
    as_json: AsJson = False,
    **flags: str | None,
) -> None:
    """Solve boards step by step, with reasons. Exits 1 unless argument finishes every board."""
    require_files_or_pack(files, pack)
    boards = BoardFiles(files, pack=pack, only=only, **flags)
    if pictures and as_json:
        say("warning: --pictures changes nothing in JSON", "yellow")
    all_finished = True
    for found in boards:
        report = check_board(found.board, found.variant, cap)
        argument = argument_for(report) if report.verdict == "unique" else None
        all_finished &= argument is not None and argument.finished
        if as_json:
            print_record(record_of(found, report) | _steps_record(argument))
            continue
        show_verdict(found, report)
        if argument:
            show_argument(found, argument, report.solutions[0], pictures=pictures)
        else:
            print("Only a board that is proved to have one solution can be explained.\n")
    raise boards.exit(all_well=all_finished)


def _steps_record(argument: Argument | None) -> Record:
    if argument is None:
        return {"hints": [], "finished": False, "assumptions": []}
    return {
        "hints": argument.steps,
        "finished": argument.finished,
        "assumptions": argument.assumptions,
    }
