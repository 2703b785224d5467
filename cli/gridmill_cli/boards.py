"""What the commands that read boards share: their options, the reading, and the verdict."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Annotated, Literal

import orjson
import typer

from gridmill.formats import Entry, Refusal, read_boards
from gridmill.formats.terminal import Picture, draw, segments_of, side_by_side
from gridmill.model.results import Report
from gridmill.model.terms import MAX_CAP, Rule, Solution, Style
from gridmill_cli.render.console import complain, out, printable, progress_bar, say

FILES_HELP = "Files of boards, puzz.link URLs or Loopy IDs. - is standard input."

Files = Annotated[list[str], typer.Argument(metavar="FILE...", help=FILES_HELP)]
KindOption = Annotated[
    Literal["numberlink", "slitherlink"] | None,
    typer.Option(help="The kind of the boards, for a grid that could be either."),
]
RuleOption = Annotated[
    Rule | None,
    typer.Option(help="Numberlink's rule. By default the board's own, or else fill."),
]
StyleOption = Annotated[
    Style | None,
    typer.Option(help="By default the board's own, or else pure if that ladder finishes it."),
]
CapOption = Annotated[
    int, typer.Option(min=0, max=MAX_CAP, help="The most branch points for one search.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one line of JSON a board.")]


class Boards:
    """The boards of some files. Each one that cannot be read is reported and counted."""

    def __init__(self, files: Sequence[str], kind: str | None) -> None:
        self._files = files
        self._kind = kind
        self.refused = 0

    def __iter__(self) -> Iterator[Entry]:
        for file in self._files:
            for found in read_boards(file, self._kind):
                if isinstance(found, Refusal):
                    self.refused += 1
                    complain(str(found))
                    continue
                if found.note:
                    say(f"note: {found.place}: {found.note}")
                yield found

    def sum_up(self, outcomes: Counter[str]) -> None:
        counts = +(outcomes + Counter(unreadable=self.refused))
        if outcomes and counts.total() > 1:
            parts = ", ".join(f"{count:,} {outcome}" for outcome, count in counts.most_common())
            say(f"{counts.total():,} boards: {parts}")

    def exit(self, all_well: bool) -> typer.Exit:
        """Bad input outranks an answer of no."""
        return typer.Exit(2 if self.refused else 0 if all_well else 1)


def counting(entries: Iterable[Entry], doing: str, total: int | None = None) -> Iterator[Entry]:
    """Show progress, unless the results themselves scroll by."""
    if out.is_terminal:
        yield from entries
        return
    with progress_bar() as bar:
        task = bar.add_task(doing, total=total)
        for entry in entries:
            yield entry
            bar.advance(task)


def print_record(record: Mapping[str, object]) -> None:
    # Flushed, so that a program which pipes in one board at a time gets its answer.
    sys.stdout.buffer.write(orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE))
    sys.stdout.buffer.flush()


def title_of(entry: Entry) -> str:
    board = entry.board
    name = f" ({entry.name})" if entry.name else ""
    return printable(f"{entry.place}{name}: {board.kind} {board.width}x{board.height}")


def show_verdict(entry: Entry, report: Report) -> None:
    """One line for a unique board; for any other, the reason and any two solutions."""
    under = f" under {report.rule}" if entry.board.kind == "numberlink" else ""
    line = f"{title_of(entry)}: {report.verdict}{under}"
    if grade := report.grade:
        rung = f"rung {grade.rung}" if grade.rung else "no rung finishes it"
        print(f"{line}; {grade.difficulty}, score {grade.score:.3f}, {grade.style}, {rung}")
        return
    hint = "; a higher --cap may decide it" if report.verdict == "capped" else ""
    print(f"{line}; it {report.reason}{hint}")
    if report.verdict == "multiple":
        show_two_solutions(entry, report.solutions)


def show_two_solutions(entry: Entry, solutions: Sequence[Solution]) -> None:
    first, second = map(segments_of, solutions)
    views = zip(
        ("One solution", "Another"), solutions, (first - second, second - first), strict=True
    )
    show(
        draw(entry.board, solution, caption=caption, stress=own, letters=entry.letters)
        for caption, solution, own in views
    )


def show(pictures: Iterable[Picture]) -> None:
    for row in side_by_side(pictures, out.width if out.is_terminal else sys.maxsize):
        out.print(row, soft_wrap=True)
