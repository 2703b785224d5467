"""Numberlink's kernels behind the solver protocol."""

from collections.abc import Iterable, Iterator
from time import process_time

from gridmill import packing
from gridmill.board import Board
from gridmill.engine import jit
from gridmill.engine.scoring import GUESS, score_of
from gridmill.engine.state import new_state
from gridmill.engine.symmetry import board_id
from gridmill.numberlink import explaining, grading, partitions, proof
from gridmill.numberlink.board import pairs_of, parity
from gridmill.numberlink.spec import NumberlinkSpec
from gridmill.numberlink.state import DEG, PROBE, STATE
from gridmill.puzzle import Origin, Puzzle
from gridmill.results import Candidate, Grade, Proof, Search, Step
from gridmill.spec import Spec
from gridmill.terms import (
    DIFFICULTIES,
    ENGINE_VERSION,
    GRADES_VERSION,
    PROOF,
    Rows,
    Rule,
    Style,
    Verdict,
)

RUNGS = ("deg", "chain", "reach", "probe")
_VERDICTS: dict[int, Verdict] = {-1: "capped", 0: "none", 1: "unique", 2: "multiple"}
_REASONS = {
    "capped": "was not decided within the cap",
    "none": "has no solution",
    "unique": "has exactly one solution",
    "multiple": "has more than one solution",
}


class NumberlinkSolver:
    def __init__(self) -> None:
        jit.load(
            "Numberlink",
            STATE,
            grading.take_board,
            grading.open_after,
            grading.ladder_cost,
            proof.count_routings,
            partitions.draw_partition,
            partitions.number_the_ends,
            explaining.argue,
        )
        self.state = new_state(STATE)

    def candidates(self, spec: Spec, seed: int, indexes: Iterable[int]) -> Iterator[Candidate]:
        assert isinstance(spec, NumberlinkSpec)
        s = self.state
        cells = spec.width * spec.height
        usual = max(2, round(cells**0.5 * max(1.0, cells**0.5 / 10)))
        least, most = spec.pairs or (usual, usual + 1)
        for index in indexes:
            started = process_time()
            s["width"], s["height"] = spec.width, spec.height
            if not partitions.draw_partition(
                s, seed, index, least, most, spec.min_length, True, 5000 * cells
            ):
                yield Candidate("off_target", cpu_seconds={"draw": process_time() - started})
                continue
            partitions.number_the_ends(s)
            packed = s["cells"][:cells].tobytes()
            drawn = process_time()
            grade = self._grade(spec.style, True)
            graded = process_time()
            candidate = Candidate("off_target")
            candidate.cpu_seconds = {"draw": drawn - started, "ladder": graded - drawn}
            if grade.rung is None:
                candidate.outcome = "needs_guess"
            elif spec.difficulty in (None, grade.difficulty):
                verdict, branches = self._search(spec.rule, spec.cap, True)
                candidate.searches.append(Search(PROOF, branches, verdict == "capped"))
                candidate.cpu_seconds["proof"] = process_time() - graded
                candidate.outcome = "accepted" if verdict == "unique" else verdict
            if candidate.outcome == "accepted":
                candidate.puzzle = Puzzle(
                    self._id(),
                    spec.kind,
                    spec.width,
                    spec.height,
                    packed,
                    self._solution(0),
                    spec.rule,
                    grade.style,
                    grade.rung,
                    grade.difficulty,
                    grade.score,
                    Origin(ENGINE_VERSION, GRADES_VERSION, seed, index),
                )
            elif candidate.outcome in ("capped", "needs_guess"):
                candidate.board = Board(spec.kind, packing.unpack_cells(packed, spec.width))
            yield candidate

    def prove(self, rows: Rows, rule: Rule, cap: int) -> Proof:
        self.take(rows)
        pairs, cells = parity(rows)
        if rule == "fill" and pairs != cells:
            return Proof("none", 0, (), f"has no solution: parity {pairs} against {cells}")
        verdict, branches = self._search(rule, cap, False)
        count = {"unique": 1, "multiple": 2}.get(verdict, 0)
        solutions = tuple(packing.unpack_paths(self._solution(slot)) for slot in range(count))
        return Proof(verdict, branches, solutions, _REASONS[verdict])

    def grade(self, rows: Rows, style: Style | None, solution: bytes) -> Grade:
        self.take(rows)
        fills = len(solution) // 2 - len(pairs_of(rows)) == len(rows) * len(rows[0])
        grade = self._grade(style or "pure", fills)
        return self._grade("classic", fills) if grade.rung is None and style is None else grade

    def ladder_costs(self, rows: Rows, cap: int) -> list[Search]:
        self.take(rows)
        costs = []
        for rung, name in enumerate(RUNGS):
            found = grading.ladder_cost(self.state, rung, True, 2, cap)
            costs.append(Search(name, int(self.state["branches"]), found < 0))
        return costs

    def explain(self, rows: Rows, style: Style) -> list[Step]:
        s = self.state
        names = {number: name for name, number in enumerate(pairs_of(rows), 1)}
        cells = [packing.BLANK if clue is None else names[clue] for row in rows for clue in row]
        s["width"], s["height"] = s["canon_width"], s["canon_height"] = len(rows[0]), len(rows)
        s["canon"][: len(cells)] = cells
        return list(explaining.steps(s, rows, True, style == "classic"))

    def identify(self, rows: Rows) -> str:
        self.take(rows)
        return self._id()

    def take(self, rows: Rows) -> None:
        s = self.state
        ranks = {number: rank for rank, number in enumerate(sorted(pairs_of(rows)), 1)}
        cells = [packing.BLANK if clue is None else ranks[clue] for row in rows for clue in row]
        s["width"], s["height"] = len(rows[0]), len(rows)
        s["cells"][: len(cells)] = cells
        grading.take_board(s)

    def _id(self) -> str:
        s = self.state
        canon = s["canon"][: s["width"] * s["height"]].tobytes()
        return board_id("numberlink", int(s["canon_width"]), canon)

    def _solution(self, slot: int) -> bytes:
        return bytes(self.state["solutions"][slot, : self.state["solution_size"][slot]])

    def _search(self, rule: Rule, cap: int, guided: bool) -> tuple[Verdict, int]:
        s = self.state
        found = proof.count_routings(s, True, False, guided, cap)
        branches = int(s["branches"])
        fills = s["solution_size"][0] - s["pair_count"] == s["width"] * s["height"]
        if (found == 1 and not fills) or (found in (-1, 2) and rule == "fill"):
            found = proof.count_routings(s, False, rule == "fill", guided, cap - branches)
            branches += int(s["branches"])
            if found == 1 and rule == "both":
                found = 0
        return _VERDICTS[found], branches

    def _grade(self, style: Style, must_fill: bool) -> Grade:
        s = self.state
        left = grading.open_after(s, PROBE, must_fill, style == "classic")
        effort, probing = float(s["effort"]), float(s["probe_effort"])
        if left != 0:
            return Grade(style, None, "expert", score_of(effort + GUESS))
        tier = sum(probing > limit for limit in (0, 10, 30))
        rung = "probe" if tier else "chain"
        if not tier and grading.open_after(s, DEG, must_fill, False) == 0:
            rung = "deg"
        return Grade(style, rung, DIFFICULTIES[tier], score_of(effort))
