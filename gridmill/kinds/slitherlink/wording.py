"""Slitherlink's words in verdicts and arguments. It has no variants, so nothing is assumed."""

from gridmill.kinds.protocol import Fallback
from gridmill.model.board import Board
from gridmill.model.terms import Segment, Solution
from gridmill.model.variant import Variant

CELL = "square"


def qualify(verdict: str, variant: Variant) -> str:
    return verdict


def name_segment(board: Board, segment: Segment) -> str:
    (row, column), (other_row, _) = segment
    if row == board.height:
        return f"bottom of r{row}c{column + 1}"
    if column == board.width:
        return f"right of r{row + 1}c{column}"
    return f"{'top' if row == other_row else 'left'} of r{row + 1}c{column + 1}"


def assumptions(board: Board, variant: Variant, solution: Solution) -> list[str]:
    return []


def fallback(variant: Variant) -> Fallback | None:
    return None
