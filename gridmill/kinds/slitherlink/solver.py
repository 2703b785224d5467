"""Slitherlink's kernels behind the solver protocol."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise
from time import process_time

from gridmill.engine import jit
from gridmill.engine.scoring import score_of
from gridmill.engine.search import VERDICTS
from gridmill.engine.symmetry import board_id
from gridmill.kinds.slitherlink import tasks
from gridmill.kinds.slitherlink.board import KIND
from gridmill.kinds.slitherlink.explain import explaining
from gridmill.kinds.slitherlink.generate import making
from gridmill.kinds.slitherlink.options import SlitherlinkOptions
from gridmill.kinds.slitherlink.solve.state import LOOP, NO_RUNG, STATE, new_slitherlink_state
from gridmill.kinds.slitherlink.tasks import run
from gridmill.kinds.slitherlink.tiers import LADDER
from gridmill.model import packing
from gridmill.model.board import Board
from gridmill.model.grade import Grade
from gridmill.model.puzzle import Origin, Puzzle
from gridmill.model.recipe import Recipe
from gridmill.model.results import Candidate, Proof, Search
from gridmill.model.step import Step
from gridmill.model.terms import (
    DIFFICULTIES,
    PROOF,
    Solution,
    Verdict,
)
from gridmill.model.variant import Variant

_PATIENCE_PER_SQUARE = 12


class SlitherlinkSolver:
    def __init__(self) -> None:
        jit.load("Slitherlink", STATE, tasks.enter)
        self.state = new_slitherlink_state()

    def candidates(self, recipe: Recipe, seed: int, indexes: Iterable[int]) -> Iterator[Candidate]:
        options = SlitherlinkOptions.of(recipe)
        s, width, height = self.state, options.width, options.height
        cells = s["cells"][: width * height]
        wanted = (
            LOOP + DIFFICULTIES.index(options.difficulty) if options.difficulty else making.ANY_RUNG
        )
        least_clues = math.ceil(round(options.min_clues * width * height, 6))
        for index in indexes:
            started = process_time()
            s["width"], s["height"], s["symmetric"] = width, height, options.symmetric
            run(s, tasks.MAKE_BOARD, seed, index, wanted, least_clues)
            drawn = process_time()
            run(s, tasks.CANONICALISE)
            rung = run(s, tasks.CLIMB, False)
            effort, climbed = float(s["effort"]), process_time()
            candidate = Candidate("off_target")
            candidate.cpu_seconds = {"draw": drawn - started, "ladder": climbed - drawn}
            if rung == NO_RUNG:
                candidate.outcome = "needs_guess"
            elif options.difficulty in (None, LADDER[rung][1]):
                verdict, branches = self._prove_apart_from_ladder(options.cap, width * height)
                candidate.outcome = "accepted" if verdict == "unique" else verdict
                candidate.searches.append(Search(PROOF, branches, verdict == "capped"))
                candidate.cpu_seconds["proof"] = process_time() - climbed
            if candidate.outcome in ("needs_guess", "capped"):
                candidate.board = recipe.unpack_board(cells.tobytes())
            elif candidate.outcome == "accepted":
                candidate.puzzle = Puzzle.of(
                    recipe.unpack_board(cells.tobytes()),
                    self._id(),
                    self._solution(0),
                    Grade.of(*LADDER[rung], score_of(effort)),
                    Origin.current(seed, index),
                )
            yield candidate

    def prove(self, board: Board, variant: Variant, cap: int) -> Proof:
        self.take(board)
        found = run(self.state, tasks.COUNT_LOOPS, cap, True)
        solutions = tuple(packing.unpack_paths(self._solution(slot)) for slot in range(found))
        verdict, branches = VERDICTS[found], int(self.state["branches"])
        if verdict == "none":
            self.lay(board)
            reason = f"has no solution: {explaining.why_impossible(self.state)}"
        elif verdict == "capped":
            reason = f"was not decided within the cap of {cap:,} branch points"
        else:
            reason = f"has {'exactly' if verdict == 'unique' else 'more than'} one solution"
        return Proof(verdict, branches, solutions, reason)

    def grade(self, board: Board, variant: Variant, solution: Solution) -> Grade:
        self.take(board)
        self._mark_land(solution)
        rung = run(self.state, tasks.CLIMB, True)
        score = score_of(float(self.state["effort"]))
        if rung == NO_RUNG:
            return Grade.of(None, "expert", score)
        return Grade.of(*LADDER[rung], score)

    def ladder_costs(self, board: Board, cap: int) -> list[Search]:
        self.take(board)
        costs = []
        for rung, (name, _) in enumerate(LADDER):
            found = run(self.state, tasks.LADDER_COST, rung, cap)
            costs.append(Search(name, int(self.state["branches"]), found < 0))
        return costs

    def explain(self, board: Board, variant: Variant) -> list[Step]:
        self.lay(board)
        return list(explaining.steps(self.state))

    def identify(self, board: Board) -> str:
        self.take(board)
        return self._id()

    def take(self, board: Board) -> None:
        s = self.state
        cells = [packing.BLANK if clue is None else clue for row in board.rows for clue in row]
        s["width"], s["height"] = board.width, board.height
        s["cells"][: len(cells)] = cells
        run(s, tasks.CANONICALISE)

    def lay(self, board: Board) -> None:
        """Take a board as it lies, in place of its canonical form."""
        self.take(board)
        s = self.state
        s["canon_width"], s["canon_height"], s["canon"] = s["width"], s["height"], s["cells"]

    def _prove_apart_from_ladder(self, cap: int, squares: int) -> tuple[Verdict, int]:
        """Search by the rules alone. Only where that is very slow may the ladder help."""
        patience = min(cap, _PATIENCE_PER_SQUARE * squares)
        verdict = VERDICTS[run(self.state, tasks.COUNT_LOOPS, patience, False)]
        branches = int(self.state["branches"])
        if verdict == "capped" and patience < cap:
            verdict = VERDICTS[run(self.state, tasks.COUNT_LOOPS, cap - branches, True)]
            branches += int(self.state["branches"])
        return verdict, branches

    def _mark_land(self, solution: Solution) -> None:
        """A square is inside if an odd number of the loop's segments lie to its left."""
        s = self.state
        rows, columns = s["height"] + 2, s["width"] + 2
        land = s["land"][: rows * columns].reshape(rows, columns)
        land[:] = 0
        for ring in solution:
            for (row, column), (next_row, _) in pairwise(ring):
                if row != next_row:
                    land[max(row, next_row), column + 1 :] ^= 1

    def _id(self) -> str:
        s = self.state
        canon = s["canon"][: s["width"] * s["height"]].tobytes()
        return board_id(KIND, int(s["canon_width"]), canon)

    def _solution(self, slot: int) -> bytes:
        return bytes(self.state["solutions"][slot, : self.state["solution_size"][slot]])
