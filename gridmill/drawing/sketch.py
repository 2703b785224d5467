"""A board in box characters, for a terminal. Styles go by Rich's names."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Final

from gridmill.model.board import Board
from gridmill.model.terms import Point, Segment, Solution

UP, RIGHT, DOWN, LEFT = 1, 2, 4, 8
# Indexed by the sum of the directions in which a line leaves a point.
JOINTS: Final = "·╵╶└╷│┌├╴┘─┴┐┤┬┼"
STRESS: Final = "bold reverse"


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

    def labels(self) -> dict[Point, str]:
        clues = self.board.clues()
        return {cell: self.letters.get(clue, str(clue)) for cell, clue in clues.items()}


def pitch_for(labels: Mapping[Point, str]) -> int:
    return max([4, *(len(label) + 2 for label in labels.values())])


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
        for (row, column), (other_row, other_column) in scene.crossed:
            self.write(row + other_row, self.pitch * (column + other_column) // 2, "×", "dim")
