"""`gridmill check`: has each board exactly one solution, and how hard is it?"""

from collections import Counter

from gridmill.checking import check_board
from gridmill.model.terms import DEFAULT_CAP
from gridmill_cli.board_files import BoardFiles
from gridmill_cli.flags.boards import AsJson, Cap, Files
from gridmill_cli.flags.declared import board_flags, with_flags
from gridmill_cli.render.console import counting
from gridmill_cli.render.verdicts import print_record, record_of, show_verdict


@with_flags(board_flags(verdict_only=True), after="files")
def command(
    files: Files, cap: Cap = DEFAULT_CAP, as_json: AsJson = False, **flags: str | None
) -> None:
    """Prove and grade your own boards. Exits 1 unless every board is unique."""
    boards = BoardFiles(files, **flags)
    verdicts: Counter[str] = Counter()
    for found in counting(boards, "Checking"):
        report = check_board(found.board, found.variant, cap)
        verdicts[report.verdict] += 1
        if as_json:
            print_record(record_of(found, report))
        else:
            show_verdict(found, report)
    boards.sum_up(verdicts)
    raise boards.exit(all_well=verdicts.keys() <= {"unique"})
