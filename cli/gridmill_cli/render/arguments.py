"""An argument, step by step."""

from gridmill.checking import Argument
from gridmill.drawing.sketch import Scene
from gridmill.formats import FoundBoard
from gridmill.kinds import kind_named
from gridmill.model.board import Board
from gridmill.model.step import segments_of
from gridmill.model.terms import Segment, Solution
from gridmill_cli.render.console import printable
from gridmill_cli.render.pictures import draw, show


def show_argument(
    found: FoundBoard, argument: Argument, solution: Solution, *, pictures: bool
) -> None:
    board = found.board
    if argument.note:
        print(argument.note)
    show([draw(Scene(board), rulers=True)])
    if found.letters:
        print(printable(", ".join(f"{number} is {name}" for number, name in found.letters.items())))
    print(f"r2c3 is the {kind_named(board.kind).wording.CELL} in row 2, column 3.")
    for assumption in argument.assumptions:
        print(assumption)
    _show_steps(board, argument, pictures=pictures)
    if not argument.finished:
        print("Argument does not finish this board. Its solution was found by search.")
    show([draw(Scene(board, solution), caption="Solution", rulers=True)])


def _show_steps(board: Board, argument: Argument, *, pictures: bool) -> None:
    name_segment = kind_named(board.kind).wording.name_segment
    drawn: list[Segment] = []
    crossed: list[Segment] = []
    print()
    for number, step in enumerate(argument.steps, 1):
        print(f"{number:3}. [{step.rung}] {step.reason}")
        for verb, segments in (("Draw", step.drawn), ("Cross off", step.crossed)):
            if segments:
                names = (name_segment(board, segment) for segment in sorted(segments_of(segments)))
                print(f"     {verb} {', '.join(names)}.")
        drawn += step.drawn
        crossed += step.crossed
        if pictures:
            scene = Scene(board, tuple(drawn), stressed=step.drawn, crossed=crossed)
            show([draw(scene, rulers=True)])
    print()
