"""Verdicts and grades of the board in a state record: the Python face of the kernels."""

from itertools import pairwise
from typing import Final

from gridmill.engine import transfer
from gridmill.engine.scoring import tier_and_score
from gridmill.engine.search import VERDICTS
from gridmill.engine.state import State
from gridmill.kinds.slitherlink.rungs import LADDER, NO_RUNG
from gridmill.kinds.slitherlink.solve import grading, proof
from gridmill.kinds.slitherlink.tiers import TIERS
from gridmill.model.board import Board
from gridmill.model.grade import Grade
from gridmill.model.terms import Solution, Verdict

_BRANCH_BUDGET_PER_SQUARE: Final = 12


def set_board(s: State, board: Board) -> None:
    """Put a board into the record, in its canonical form."""
    transfer.write_cells(s, board)
    grading.canonicalise_board(s)


def search(s: State, cap: int, *, ladder_first: bool) -> tuple[Verdict, int]:
    """The verdict and its branch points."""
    found = proof.count_loops(s, cap, ladder_first)
    return VERDICTS[found], int(s["branches"])


def search_apart_from_ladder(s: State, cap: int) -> tuple[Verdict, int]:
    """Search the board that was last graded, by the rules alone unless that is very slow."""
    branch_budget = min(cap, _BRANCH_BUDGET_PER_SQUARE * int(s["width"] * s["height"]))
    verdict, branches = search(s, branch_budget, ladder_first=False)
    if verdict == "capped" and branch_budget < cap:
        verdict, more = search(s, cap - branches, ladder_first=True)
        branches += more
    return verdict, branches


def grade(s: State, solution: Solution | None = None) -> Grade:
    """The score of a board that no rung finishes is complete only if its solution is given."""
    if solution:
        _mark_land(s, solution)
    rung = grading.climb(s, answer_known=bool(solution))
    return Grade.of(None if rung == NO_RUNG else LADDER.names[rung], *tier_and_score(s, TIERS))


def _mark_land(s: State, solution: Solution) -> None:
    """A square is inside if an odd number of the loop's segments lie to its left."""
    rows, columns = s["height"] + 2, s["width"] + 2
    land = s["land"][: rows * columns].reshape(rows, columns)
    land[:] = 0
    for ring in solution:
        for (row, column), (next_row, _) in pairwise(ring):
            if row != next_row:
                land[max(row, next_row), column + 1 :] ^= 1
