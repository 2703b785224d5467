"""`gridmill check`: has each board exactly one solution, and how hard is it?"""

from collections import Counter

from gridmill.checking import check_board
from gridmill.model.terms import DEFAULT_CAP
from gridmill.model.validation import given
from gridmill_cli.board_files import BoardFiles, require_files_or_pack
from gridmill_cli.flags.boards import AsJson, Cap, FilesOrIds, InPack, Only
from gridmill_cli.flags.declared import board_flags, with_flags
from gridmill_cli.render.console import counting
from gridmill_cli.render.verdicts import print_record, record_of, show_verdict


@with_flags(board_flags(verdict_only=True), after="only")
def command(
    files: FilesOrIds = None,
    pack: InPack = None,
    only: Only = None,
    cap: Cap = DEFAULT_CAP,
    as_json: AsJson = False,
    **flags: str | None,
) -> None:
    """Prove and grade boards. Exits 1 unless each is unique, and any solution with it is right."""
    require_files_or_pack(files, pack)
    boards = BoardFiles(files, pack=pack, only=only, **flags)
    outcomes: Counter[str] = Counter()
    for found in counting(boards, "Checking"):
        report = check_board(found.board, found.variant, cap)
        fault = found.solution_fault()
        misstated = fault and report.verdict == "unique"
        outcomes["unique with a wrong solution" if misstated else report.verdict] += 1
        if as_json:
            print_record(record_of(found, report) | given(solution_fault=fault))
        else:
            show_verdict(found, report, fault)
    boards.sum_up(outcomes)
    raise boards.exit(all_well=outcomes.keys() <= {"unique"})
