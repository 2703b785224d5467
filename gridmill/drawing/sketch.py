"""A board in box characters, for a terminal. Styles go by Rich's names."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Final

from gridmill.model.board import Board
from gridmill.model.step import Step, link_letter
from gridmill.model.terms import Point, Segment, Solution

UP, RIGHT, DOWN, LEFT = 1, 2, 4, 8
# Indexed by the sum of the directions in which a line leaves a point.
JOINTS: Final = "·╵╶└╷│┌├╴┘─┴┐┤┬┼"
STRESS: Final = "bold reverse"
ADVICE: Final = "bold dark_orange"
SPOTLIGHT: Final = "reverse"
SHADES: Final = {"inside": "▓", "outside": "░"}


@dataclass(frozen=True, slots=True)
class Scene:
    """A board, and what to show on it."""

    board: Board
    paths: Solution = ()
    # Segments that are to stand out.
    stressed: Collection[Segment] = ()
    crossed: Collection[Segment] = ()
    # The letter to show in place of a clue.
    letters: Mapping[int, str] = field(default_factory=dict)
    # A step that is about to be taken, shown with what it rests on.
    step: Step | None = None

    def labels(self) -> dict[Point, str]:
        clues = self.board.clues()
        return {cell: self.letters.get(clue, str(clue)) for cell, clue in clues.items()}

    def pitch(self) -> int:
        """The columns from one point to the next."""
        longest_link = (
            link_letter(len(self.step.forced) - 1) if self.step and self.step.forced else ""
        )
        return max(
            [4, 2 * len(longest_link) + 2, *(len(label) + 2 for label in self.labels().values())]
        )


class Sketch:
    """A lattice of points, two lines and `pitch` columns apart, with a margin at each side.

    Columns count from the first point. The first cell's clue stands in `clue_column`.
    """

    def __init__(
        self, height: int, width: int, pitch: int, *, clue_column: int = 0, framed: bool = False
    ) -> None:
        self.pitch, self.margin = pitch, pitch // 2
        self.clue_column, self.framed = clue_column, framed
        columns = pitch * (width - 1) + 1 + 2 * self.margin
        # Each character with its style.
        self.lines = [[(" ", "")] * columns for _ in range(2 * height - 1)]
        self._exits: dict[Point, int] = {}
        for row in range(height):
            for column in range(width):
                self.write(2 * row, pitch * column, JOINTS[0], "dim")

    def write(self, line: int, column: int, text: str, style: str) -> None:
        for place, letter in enumerate(text, self.margin + column):
            self.lines[line][place] = (letter, style)

    def trace(self, path: Sequence[Point], style: str = "") -> None:
        for ends in pairwise(path):
            (row, column), other = sorted(ends)
            if other[0] == row:
                self.write(2 * row, self.pitch * column + 1, "─" * (self.pitch - 1), style)
            else:
                self.write(2 * row + 1, self.pitch * column, "│", style)
            directions = (RIGHT, LEFT) if other[0] == row else (DOWN, UP)
            for point, direction in zip(((row, column), other), directions, strict=True):
                exits = self._exits[point] = self._exits.get(point, 0) | direction
                self.write(2 * point[0], self.pitch * point[1], JOINTS[exits], style)

    def stress_and_cross(self, scene: Scene) -> None:
        for segment in scene.stressed:
            self.trace(segment, STRESS)
        for segment in scene.crossed:
            self.write(*self._middle(segment), "×", "dim")

    def show_step(self, step: Step) -> None:
        """Over the clues: what a step decides or else what it supposes, and where to look."""
        marks = [(segment, True, "") for segment in step.drawn]
        marks += [(segment, False, "") for segment in step.crossed]
        chain = [(link.segment, link.drawn, link_letter(n)) for n, link in enumerate(step.forced)]
        for segment, drawn, letter in chain or marks:
            line, column = self._middle(segment)
            if drawn and line % 2 == 0:
                self.write(line, column - self.pitch // 2 + 1, "━" * (self.pitch - 1), ADVICE)
            mark = "X" if not drawn else "┃" if line % 2 else "━"
            self.write(line, column - (letter != "" and line % 2 == 0), mark + letter, ADVICE)
        for shaded in step.shading:
            line, column = self._clue_place(shaded.cell)
            free = [
                at
                for at in (column - 1, column + 1)
                if self.lines[line][self.margin + at][0] == " "
            ]
            # A fill goes on both sides of the clue, and a letter on one.
            for side in free if shaded.shade in SHADES else free[:1]:
                self.write(line, side, SHADES.get(shaded.shade, shaded.shade), "cyan")
        for cell in step.cells:
            line, column = self._clue_place(cell)
            letter, style = self.lines[line][self.margin + column]
            self.write(line, column, letter, f"{style} {SPOTLIGHT}")

    def _middle(self, segment: Segment) -> tuple[int, int]:
        (row, column), (other_row, other_column) = segment
        return row + other_row, self.pitch * (column + other_column) // 2

    def _clue_place(self, cell: Point) -> tuple[int, int]:
        """A clue that stands between the points' columns stands between their lines too."""
        return 2 * cell[0] + (self.clue_column > 0), self.pitch * cell[1] + self.clue_column
