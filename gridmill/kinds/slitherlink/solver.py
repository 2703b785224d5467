"""Slitherlink behind the solver protocol."""

from collections.abc import Iterable, Iterator

from gridmill.engine import transfer
from gridmill.engine.verdicts import verdict_in_words
from gridmill.kinds.slitherlink import kernels
from gridmill.kinds.slitherlink.board import KIND
from gridmill.kinds.slitherlink.explain import steps
from gridmill.kinds.slitherlink.generate.making import Maker
from gridmill.kinds.slitherlink.rungs import LADDER
from gridmill.kinds.slitherlink.solve import grading, judging
from gridmill.model.board import Board
from gridmill.model.grade import Grade
from gridmill.model.recipe import Recipe
from gridmill.model.results import Candidate, Proof, Search
from gridmill.model.step import Step
from gridmill.model.terms import Solution
from gridmill.model.variant import Variant


class SlitherlinkSolver:
    def __init__(self) -> None:
        self._s = kernels.ready_state()

    def candidates(self, recipe: Recipe, seed: int, indexes: Iterable[int]) -> Iterator[Candidate]:
        return map(Maker(self._s, recipe, seed).make, indexes)

    def prove(self, board: Board, variant: Variant, cap: int) -> Proof:
        s = self._s
        judging.set_board(s, board)
        verdict, branches = judging.search(s, cap, ladder_first=True)
        reason = verdict_in_words(verdict, cap)
        if verdict == "none":
            reason += f": {steps.why_impossible(s, board)}"
        return Proof(verdict, branches, transfer.read_solutions(s, verdict), reason)

    def grade(self, board: Board, variant: Variant, solution: Solution) -> Grade:
        judging.set_board(self._s, board)
        return judging.grade(self._s, solution)

    def ladder_costs(self, board: Board, cap: int) -> list[Search]:
        judging.set_board(self._s, board)
        return [
            transfer.read_cost(self._s, name, grading.ladder_cost(self._s, rung, cap))
            for rung, name in enumerate(LADDER.names)
        ]

    def explain(self, board: Board, variant: Variant) -> list[Step]:
        judging.set_board(self._s, board)
        return steps.explain(self._s, board)

    def identify(self, board: Board) -> str:
        judging.set_board(self._s, board)
        return transfer.read_id(self._s, KIND)
