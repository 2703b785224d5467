"""Slitherlink's words in verdicts and arguments. It has no variants, so nothing is assumed."""

from gridmill.kinds.protocol import Fallback
from gridmill.model.board import Board
from gridmill.model.terms import Solution
from gridmill.model.variant import Variant

CELL = "square"


def qualify(verdict: str, variant: Variant) -> str:
    return verdict


def assumptions(board: Board, variant: Variant, solution: Solution) -> list[str]:
    return []


def fallback(variant: Variant) -> Fallback | None:
    return None
