"""Numberlink behind the solver protocol."""

from collections.abc import Iterable, Iterator
from typing import Final

from gridmill.kinds.numberlink.board import parity_fault
from gridmill.kinds.numberlink.explain import explaining
from gridmill.kinds.numberlink.generate.making import Maker
from gridmill.kinds.numberlink.solve import grading, judging
from gridmill.kinds.numberlink.tiers import RUNGS
from gridmill.kinds.numberlink.variants import is_classic, rule_of, style_of
from gridmill.model import packing
from gridmill.model.board import Board
from gridmill.model.grade import Grade
from gridmill.model.recipe import Recipe
from gridmill.model.results import Candidate, Proof, Search
from gridmill.model.step import Step
from gridmill.model.terms import DEFAULT_CAP, Solution
from gridmill.model.variant import Variant

# Once parity has given the verdict, a search serves only to word the reason.
_CAP_FOR_A_REASON: Final = 10_000
_ONLY_WITH_GAPS: Final = "has a solution only if cells may stay empty"


class NumberlinkSolver:
    def __init__(self) -> None:
        self._s = judging.ready_state()

    def candidates(self, recipe: Recipe, seed: int, indexes: Iterable[int]) -> Iterator[Candidate]:
        return map(Maker(self._s, recipe, seed).make, indexes)

    def prove(self, board: Board, variant: Variant, cap: int) -> Proof:
        s, rule = self._s, rule_of(variant)
        judging.take(s, board)
        parity = None if rule == "free" else parity_fault(board)
        if parity and rule == "fill":
            routed = judging.search(s, "free", min(cap, _CAP_FOR_A_REASON))[2]
            return Proof("none", 0, (), _why_none(routed, parity))
        verdict, branches, routed = judging.search(s, rule, cap)
        count = {"unique": 1, "multiple": 2}.get(verdict, 0)
        solutions = tuple(packing.unpack_paths(judging.solution(s, slot)) for slot in range(count))
        reason = {
            "unique": "has exactly one solution",
            "multiple": "has more than one solution"
            + ("" if rule == "fill" else " when cells may stay empty"),
            "none": _why_none(routed, parity),
            "capped": f"was not decided within the cap of {cap:,} branch points",
        }[verdict]
        return Proof(verdict, branches, solutions, reason)

    def grade(self, board: Board, variant: Variant, solution: Solution) -> Grade:
        style = style_of(variant)
        judging.take(self._s, board)
        fills = sum(map(len, solution)) == board.width * board.height
        grade = judging.grade(self._s, style or "pure", fills)
        if grade.rung is None and style is None:
            return judging.grade(self._s, "classic", fills)
        return grade

    def ladder_costs(self, board: Board, cap: int) -> list[Search]:
        judging.take(self._s, board)
        costs = []
        for rung, name in enumerate(RUNGS):
            capped = grading.ladder_cost(self._s, rung, True, 2, cap) < 0
            costs.append(Search(name, int(self._s["branches"]), capped))
        return costs

    def explain(self, board: Board, variant: Variant) -> list[Step]:
        s, taut = self._s, is_classic(variant)
        judging.take(s, board)
        # The fill rule is no argument on a board that cannot be filled.
        must_fill = (
            grading.climb(s, True, taut) == 0
            or self.prove(board, {"rule": "fill"}, DEFAULT_CAP).verdict != "none"
        )
        judging.take_as_it_lies(s, board)
        return list(explaining.steps(s, board.rows, must_fill, taut))

    def identify(self, board: Board) -> str:
        judging.take(self._s, board)
        return judging.identify(self._s)


def _why_none(routed: bool, parity: str | None) -> str:
    if routed:
        return _ONLY_WITH_GAPS + (f", since {parity}" if parity else "")
    return (
        f"cannot be filled, since {parity}"
        if parity
        else "has no solution: the paths cannot all pass"
    )
