"""`gridmill check`: has each board exactly one solution, and how hard is it?"""

from collections import Counter

from gridmill import api
from gridmill.formats import links_of
from gridmill.model.terms import DEFAULT_CAP
from gridmill_cli.boards import (
    Boards,
    CapOption,
    Files,
    JsonOption,
    KindOption,
    RuleOption,
    counting,
    print_record,
    show_verdict,
)


def command(
    files: Files,
    kind: KindOption = None,
    rule: RuleOption = None,
    cap: CapOption = DEFAULT_CAP,
    as_json: JsonOption = False,
) -> None:
    """Prove and grade your own boards. Exits 1 unless every board is unique."""
    boards = Boards(files, kind)
    verdicts: Counter[str] = Counter()
    for entry in counting(boards, "Checking"):
        report = api.check(entry.board, rule=rule or entry.rule, style=entry.style, cap=cap)
        verdicts[report.verdict] += 1
        if as_json:
            record = report.record() | links_of(entry.board, report.rule)
            print_record(record | ({"name": entry.name} if entry.name else {}))
        else:
            show_verdict(entry, report)
    boards.sum_up(verdicts)
    raise boards.exit(all_well=verdicts.keys() <= {"unique"})
