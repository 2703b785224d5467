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
from gridmill.kinds.slitherlink.explain import explaining
from gridmill.kinds.slitherlink.generate import making
from gridmill.kinds.slitherlink.options import SlitherlinkSpec
from gridmill.kinds.slitherlink.solve.state import LOOP, NO_RUNG, STATE, new_slitherlink_state
from gridmill.kinds.slitherlink.tasks import run
from gridmill.kinds.slitherlink.tiers import LADDER
from gridmill.model import packing
from gridmill.model.board import Board
from gridmill.model.options import Spec
from gridmill.model.puzzle import Origin, Puzzle
from gridmill.model.results import Candidate, Grade, Proof, Search, Step
from gridmill.model.terms import (
    DIFFICULTIES,
    ENGINE_VERSION,
    GRADES_VERSION,
    PROOF,
    Rows,
    Rule,
    Style,
    Verdict,
)

_PATIENCE_PER_SQUARE = 12


class SlitherlinkSolver:
    def __init__(self) -> None:
        jit.load("Slitherlink", STATE, tasks.enter)
        self.state = new_slitherlink_state()

    def candidates(self, spec: Spec, seed: int, indexes: Iterable[int]) -> Iterator[Candidate]:
        assert isinstance(spec, SlitherlinkSpec)
        s, width, height = self.state, spec.width, spec.height
        cells = s["cells"][: width * height]
        wanted = LOOP + DIFFICULTIES.index(spec.difficulty) if spec.difficulty else making.ANY_RUNG
        least_clues = math.ceil(round(spec.min_clues * width * height, 6))
        for index in indexes:
            started = process_time()
            s["width"], s["height"], s["symmetric"] = width, height, spec.symmetric
            run(s, tasks.MAKE_BOARD, seed, index, wanted, least_clues)
            drawn = process_time()
            run(s, tasks.CANONICALISE)
            rung = run(s, tasks.CLIMB, False)
            effort, climbed = float(s["effort"]), process_time()
            candidate = Candidate("off_target")
            candidate.cpu_seconds = {"draw": drawn - started, "ladder": climbed - drawn}
            if rung == NO_RUNG:
                candidate.outcome = "needs_guess"
            elif spec.difficulty in (None, LADDER[rung][1]):
                verdict, branches = self._prove_apart_from_ladder(spec.cap, width * height)
                candidate.outcome = "accepted" if verdict == "unique" else verdict
                candidate.searches.append(Search(PROOF, branches, verdict == "capped"))
                candidate.cpu_seconds["proof"] = process_time() - climbed
            if candidate.outcome in ("needs_guess", "capped"):
                candidate.board = Board(spec.kind, packing.unpack_cells(cells.tobytes(), width))
            elif candidate.outcome == "accepted":
                candidate.puzzle = Puzzle(
                    self._id(),
                    spec.kind,
                    width,
                    height,
                    cells.tobytes(),
                    self._solution(0),
                    spec.rule,
                    spec.style,
                    *LADDER[rung],
                    score_of(effort),
                    Origin(ENGINE_VERSION, GRADES_VERSION, seed, index),
                )
            yield candidate

    def prove(self, rows: Rows, rule: Rule, cap: int) -> Proof:
        self.take(rows)
        found = run(self.state, tasks.COUNT_LOOPS, cap, True)
        solutions = tuple(packing.unpack_paths(self._solution(slot)) for slot in range(found))
        verdict, branches = VERDICTS[found], int(self.state["branches"])
        if verdict == "none":
            self.lay(rows)
            reason = f"has no solution: {explaining.why_impossible(self.state)}"
        elif verdict == "capped":
            reason = f"was not decided within the cap of {cap:,} branch points"
        else:
            reason = f"has {'exactly' if verdict == 'unique' else 'more than'} one solution"
        return Proof(verdict, branches, solutions, reason)

    def grade(self, rows: Rows, style: Style | None, solution: bytes) -> Grade:
        self.take(rows)
        self._mark_land(solution)
        rung = run(self.state, tasks.CLIMB, True)
        score = score_of(float(self.state["effort"]))
        if rung == NO_RUNG:
            return Grade("pure", None, "expert", score)
        return Grade("pure", *LADDER[rung], score)

    def ladder_costs(self, rows: Rows, cap: int) -> list[Search]:
        self.take(rows)
        costs = []
        for rung, (name, _) in enumerate(LADDER):
            found = run(self.state, tasks.LADDER_COST, rung, cap)
            costs.append(Search(name, int(self.state["branches"]), found < 0))
        return costs

    def explain(self, rows: Rows, style: Style) -> list[Step]:
        self.lay(rows)
        return list(explaining.steps(self.state))

    def identify(self, rows: Rows) -> str:
        self.take(rows)
        return self._id()

    def take(self, rows: Rows) -> None:
        s = self.state
        cells = [packing.BLANK if clue is None else clue for row in rows for clue in row]
        s["width"], s["height"] = len(rows[0]), len(rows)
        s["cells"][: len(cells)] = cells
        run(s, tasks.CANONICALISE)

    def lay(self, rows: Rows) -> None:
        """Take a board as it lies, in place of its canonical form."""
        self.take(rows)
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

    def _mark_land(self, solution: bytes) -> None:
        """A square is inside if an odd number of the loop's segments lie to its left."""
        s = self.state
        rows, columns = s["height"] + 2, s["width"] + 2
        land = s["land"][: rows * columns].reshape(rows, columns)
        land[:] = 0
        for ring in packing.unpack_paths(solution):
            for (row, column), (next_row, _) in pairwise(ring):
                if row != next_row:
                    land[max(row, next_row), column + 1 :] ^= 1

    def _id(self) -> str:
        s = self.state
        canon = s["canon"][: s["width"] * s["height"]].tobytes()
        return board_id("slitherlink", int(s["canon_width"]), canon)

    def _solution(self, slot: int) -> bytes:
        return bytes(self.state["solutions"][slot, : self.state["solution_size"][slot]])
