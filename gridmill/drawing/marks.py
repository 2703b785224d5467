"""What a kind says about its look and its rules. Books, pages and SVG all draw from this.

Lengths are in cells. A board covers (0, 0) to (width, height), with y running down.
"""

from collections.abc import Iterable, Sequence
from typing import Final, Literal, NamedTuple, Protocol

from gridmill.model.terms import Point, Rows, Rule, Solution, Style

XY = tuple[float, float]
Ink = Literal["black", "path", "grid", "tint", "paper"]

# Each ink as a grey, from black at 0 to white at 1. A press drops tints lighter than 0.9.
GREYS: Final[dict[Ink, float]] = {"black": 0, "path": 0.2, "grid": 0.65, "tint": 0.88, "paper": 1}
# The height of a digit, as a share of the type size.
DIGIT_HEIGHT: Final = 0.714


class Lines(NamedTuple):
    """Polylines with round ends and corners."""

    paths: Sequence[Sequence[XY]]
    weight: float
    ink: Ink


class Discs(NamedTuple):
    centres: Sequence[XY]
    radius: float
    ink: Ink


class Numbers(NamedTuple):
    """Numbers centred on their places."""

    places: Sequence[tuple[XY, int]]
    size: float
    bold: bool


Shape = Lines | Discs | Numbers


class Stage(NamedTuple):
    """A moment in a worked example: what it adds to the stages before it, and why."""

    caption: str
    drawn: Solution = ()
    crossed: Solution = ()


class Example(NamedTuple):
    """A small board worked through. The last stage holds the whole solution."""

    rows: Rows
    stages: tuple[Stage, ...]


class Drawing(Protocol):
    # Where a solution's point [0, 0] stands: in the middle of a cell, or at its corner.
    inset: float
    # The white space that a board needs around it.
    margin: float
    line_weight: float
    # How to use the playable page, beyond what all kinds share.
    how_to_play: str

    def name(self, style: Style) -> str:
        """What a solver knows these puzzles as."""

    def rules(self, rule: Rule, style: Style) -> tuple[str, ...]:
        """The rules, a sentence or two each."""

    def reminder(self, style: Style) -> str:
        """What must be printed beside each puzzle, if anything."""

    def example(self, rule: Rule, style: Style) -> Example:
        """A worked example that assumes no more than the rules do."""

    def grid(self, width: int, height: int) -> list[Shape]:
        """The empty board, under the lines."""

    def number_size(self, largest: int) -> float:
        """The type size on a board whose clues go up to `largest`."""

    def clues(self, rows: Rows) -> list[Shape]:
        """The clues in row order, over the lines."""


def placed_clues(rows: Rows) -> list[tuple[XY, int]]:
    return [
        ((column + 0.5, row + 0.5), clue)
        for row, clues in enumerate(rows)
        for column, clue in enumerate(clues)
        if clue is not None
    ]


def largest_clue(rows: Rows) -> int:
    return max(clue or 0 for clues in rows for clue in clues)


def marks(
    drawing: Drawing, rows: Rows, drawn: Solution = (), crossed: Solution = ()
) -> list[Shape]:
    """All that stands on the grid: lines, crossed-off segments and clues."""
    shapes: list[Shape] = []
    if drawn:
        paths = [[_place(drawing, point) for point in _turns(path)] for path in drawn]
        shapes.append(Lines(paths, drawing.line_weight, "path"))
    shapes += drawing.clues(rows)
    if crossed:
        strokes = [stroke for segment in crossed for stroke in _cross(drawing, segment)]
        shapes.append(Lines(strokes, 0.045, "black"))
    return shapes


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
