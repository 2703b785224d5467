"""What a kind says about its look and its rules, and a board drawn by that."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from gridmill.drawing.marks import XY, Lines, Mark
from gridmill.model.board import Board
from gridmill.model.terms import Point, Solution
from gridmill.model.variant import Variant


class Moment(NamedTuple):
    """A moment in a worked example: what it adds to those before it, and why."""

    caption: str
    drawn: Solution = ()
    crossed: Solution = ()


class Example(NamedTuple):
    """A small board worked through. The last moment holds the whole solution."""

    board: Board
    moments: tuple[Moment, ...]


class Drawing(Protocol):
    # Where a solution's point [0, 0] stands: 0.5 in the middle of a cell, or 0 at its corner.
    inset: float
    # The white space that a board needs around it.
    margin: float
    line_weight: float
    # How to use the playable page, beyond what all kinds share.
    how_to_play: str

    def name(self, variant: Variant) -> str:
        """What a solver knows these puzzles as."""

    def rules(self, variant: Variant) -> tuple[str, ...]:
        """The rules, a sentence or two each."""

    def reminder(self, variant: Variant) -> str:
        """What must be printed beside each puzzle, if anything."""

    def example(self, variant: Variant) -> Example:
        """A worked example that assumes no more than the rules do."""

    def grid(self, board: Board) -> list[Mark]:
        """The board without its clues, under the lines."""

    def number_size(self, largest: int) -> float:
        """The type size on a board whose clues go up to `largest`."""

    def clues(self, board: Board) -> list[Mark]:
        """The clues in row order, over the lines."""


def on_grid(
    drawing: Drawing, board: Board, drawn: Solution = (), crossed: Solution = ()
) -> list[Mark]:
    """All that stands on the grid: lines, crossed-off segments and clues."""
    marks: list[Mark] = []
    if drawn:
        paths = [[_place(drawing, point) for point in _turns(path)] for path in drawn]
        marks.append(Lines(paths, drawing.line_weight, "path"))
    marks += drawing.clues(board)
    if crossed:
        strokes = [stroke for segment in crossed for stroke in _cross(drawing, segment)]
        marks.append(Lines(strokes, 0.045, "black"))
    return marks


def _place(drawing: Drawing, point: Point) -> XY:
    return point[1] + drawing.inset, point[0] + drawing.inset


def _turns(path: Sequence[Point]) -> Iterable[Point]:
    """A path's ends and corners."""
    yield path[0]
    for before, point, after in zip(path, path[1:], path[2:], strict=False):
        if before[0] != after[0] and before[1] != after[1]:
            yield point
    yield path[-1]


def _cross(drawing: Drawing, segment: Sequence[Point]) -> list[list[XY]]:
    (x0, y0), (x1, y1) = (_place(drawing, point) for point in segment)
    x, y, arm = (x0 + x1) / 2, (y0 + y1) / 2, 0.1
    return [[(x - arm, y - rise), (x + arm, y + rise)] for rise in (arm, -arm)]
