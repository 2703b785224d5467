"""Numberlink's words in verdicts and arguments."""

from typing import Final

from gridmill.kinds.numberlink.variants import is_classic, rule_of
from gridmill.kinds.protocol import Fallback
from gridmill.model.board import Board
from gridmill.model.terms import Solution
from gridmill.model.variant import Variant

CELL = "cell"

_CONVENTION: Final = (
    "Classic convention: no path runs beside itself. Where two cells of one path share a side, "
    "the path goes directly between them."
)


def qualify(verdict: str, variant: Variant) -> str:
    return f"{verdict} under {rule_of(variant)}"


def assumptions(board: Board, variant: Variant, solution: Solution) -> list[str]:
    assumed = []
    if sum(map(len, solution)) == board.width * board.height:
        assumed.append("The steps assume that every cell is on a path.")
    if is_classic(variant):
        assumed.append(_CONVENTION)
    return assumed


def fallback(variant: Variant) -> Fallback | None:
    if not is_classic(variant):
        return None
    note = "The solution breaks the classic convention, so the steps do without it."
    return Fallback({**variant, "style": "pure"}, note)
