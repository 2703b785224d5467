"""Lines, discs and numbers: all that books, pages and SVG draw a board with.

Lengths are in cells. A board covers (0, 0) to (width, height), with y running down.
"""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

from gridmill.model.board import Board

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


Mark = Lines | Discs | Numbers


def placed_clues(board: Board) -> list[tuple[XY, int]]:
    return [((column + 0.5, row + 0.5), clue) for (row, column), clue in board.clues().items()]


def largest_clue(board: Board) -> int:
    return max(board.clues().values(), default=0)
