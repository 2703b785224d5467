"""`gridmill explain`: a board's solution as an argument."""

from collections.abc import Iterable, Sequence
from typing import Annotated

import typer

from gridmill import api
from gridmill.formats import Entry
from gridmill.formats.terminal import draw, segments_of
from gridmill.model.results import Report, Step
from gridmill.model.terms import DEFAULT_CAP, Segment
from gridmill_cli.boards import (
    Boards,
    CapOption,
    Files,
    KindOption,
    RuleOption,
    StyleOption,
    show,
    show_verdict,
)
from gridmill_cli.render.console import printable

CONVENTION = (
    "Classic convention: no path runs beside itself. Where two cells of one path share a side, "
    "the path goes directly between them."
)
PLACES = {"numberlink": "cell", "slitherlink": "square"}


def command(
    files: Files,
    kind: KindOption = None,
    rule: RuleOption = None,
    style: StyleOption = None,
    cap: CapOption = DEFAULT_CAP,
    pictures: Annotated[
        bool, typer.Option("--pictures", help="Draw the board after every step.")
    ] = False,
) -> None:
    """Solve boards step by step, with reasons. Exits 1 unless argument finishes every board."""
    boards = Boards(files, kind)
    all_finished = True
    for entry in boards:
        report = api.check(
            entry.board, rule=rule or entry.rule, style=style or entry.style, cap=cap
        )
        show_verdict(entry, report)
        all_finished &= _explain(entry, report, pictures)
    raise boards.exit(all_finished)


def _explain(entry: Entry, report: Report, pictures: bool) -> bool:
    if report.grade is None:
        print("Only a board that is proved to have one solution can be explained.\n")
        return False
    board, style = entry.board, report.grade.style
    answer = segments_of(report.solutions[0])
    steps = api.explain(board, style=style)
    if style == "classic" and not _lead_to(answer, steps):
        print("The solution breaks the classic convention, so the steps do without it.")
        style, steps = "pure", api.explain(board, style="pure")
    show([draw(board, rulers=True)])
    if entry.letters:
        print(printable(", ".join(f"{number} is {name}" for number, name in entry.letters.items())))
    print(f"r2c3 is the {PLACES[board.kind]} in row 2, column 3.")
    if _fills(report):
        print("The steps assume that every cell is on a path.")
    if style == "classic":
        print(CONVENTION)
    _print_steps(entry, steps, pictures)
    finished = _ordered(segment for step in steps for segment in step.drawn) == answer
    if not finished:
        print("Argument does not finish this board. Its solution was found by search.")
    show([draw(board, report.solutions[0], caption="Solution", rulers=True)])
    return finished


def _print_steps(entry: Entry, steps: Sequence[Step], pictures: bool) -> None:
    name = _side_name if entry.board.kind == "slitherlink" else _link_name
    drawn: list[Segment] = []
    crossed: list[Segment] = []
    print()
    for number, step in enumerate(steps, 1):
        print(f"{number:3}. [{step.rung}] {step.reason}")
        for verb, segments in (("Draw", step.drawn), ("Cross off", step.crossed)):
            if segments:
                names = (name(entry, segment) for segment in sorted(_ordered(segments)))
                print(f"     {verb} {', '.join(names)}.")
        drawn += step.drawn
        crossed += step.crossed
        if pictures:
            show([draw(entry.board, tuple(drawn), stress=step.drawn, crossed=crossed, rulers=True)])
    print()


def _link_name(entry: Entry, segment: Segment) -> str:
    return "-".join(f"r{row + 1}c{column + 1}" for row, column in segment)


def _side_name(entry: Entry, segment: Segment) -> str:
    (row, column), (other_row, _) = segment
    if row == entry.board.height:
        return f"bottom of r{row}c{column + 1}"
    if column == entry.board.width:
        return f"right of r{row + 1}c{column}"
    return f"{'top' if row == other_row else 'left'} of r{row + 1}c{column + 1}"


def _lead_to(answer: set[Segment], steps: Sequence[Step]) -> bool:
    """Whether no step contradicts the proved solution, as one does if its assumption is false."""
    return all(
        _ordered(step.drawn) <= answer and answer.isdisjoint(_ordered(step.crossed))
        for step in steps
    )


def _fills(report: Report) -> bool:
    cells = report.board.width * report.board.height
    return report.board.kind == "numberlink" and sum(map(len, report.solutions[0])) == cells


def _ordered(segments: Iterable[Segment]) -> set[Segment]:
    return segments_of(tuple(segments))
