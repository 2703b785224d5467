"""One candidate: draw a partition, then test and repair its board until it passes."""

import math
from time import process_time
from typing import Final

from gridmill.engine.state import State
from gridmill.kinds.numberlink.generate import partitions, repair
from gridmill.kinds.numberlink.options import NumberlinkSpec
from gridmill.kinds.numberlink.solve import grading, judging
from gridmill.kinds.numberlink.solve.state import CHAIN, PROBE
from gridmill.kinds.numberlink.tiers import distance_from, pair_range
from gridmill.model import packing
from gridmill.model.board import Board
from gridmill.model.puzzle import Origin, Puzzle
from gridmill.model.results import Candidate, Grade, Search
from gridmill.model.terms import ENGINE_VERSION, GRADES_VERSION, PROOF, Outcome, Stage

# A stalled ladder is further from the target than any difference of tier.
_STALLED: Final = 1_000.0
# A board that is this slow to prove, in branch points a cell, is cheaper to shake than to finish.
_PATIENCE_PER_CELL: Final = 48
_MOVES_PER_SHAKE: Final = 24
# Up to this many cells, a fresh board is as likely to be unique as a repaired one.
_SMALL_BOARD: Final = 300


class Maker:
    """Makes the candidates of one recipe and seed."""

    def __init__(self, s: State, spec: NumberlinkSpec, seed: int) -> None:
        self._s, self._spec, self._seed = s, spec, seed
        self._cells = spec.width * spec.height
        self._pairs = pair_range(spec)
        # The classic ladder finishes nearly every board, so there the proof goes first.
        self._ladder_first = spec.style == "pure" or spec.difficulty is not None
        repairs = self._ladder_first or self._cells > _SMALL_BOARD
        self._attempts = min(20 + self._cells, 1_000) if repairs else 1

    def make(self, index: int) -> Candidate:
        s, spec = self._s, self._spec
        self._candidate = candidate = Candidate("off_target")
        self._clock = process_time()
        s["width"], s["height"] = spec.width, spec.height
        drawn = partitions.draw_partition(
            s, self._seed, index, *self._pairs, spec.min_length, True, True
        )
        self._charge("draw")
        if not drawn:
            return candidate
        self._nearest = math.inf
        self._patience = _PATIENCE_PER_CELL * self._cells
        for left in reversed(range(self._attempts)):
            candidate.outcome = self._attempt(last=left == 0)
            if candidate.outcome in ("accepted", "capped"):
                break
        cells = s["cells"][: self._cells].tobytes()
        if candidate.outcome == "accepted":
            candidate.puzzle = self._puzzle(cells, index)
        elif candidate.outcome in ("capped", "needs_guess"):
            candidate.board = Board(spec.kind, packing.unpack_cells(cells, spec.width))
        return candidate

    def _attempt(self, last: bool) -> Outcome:
        """Judge the board in full if it is the last. Any other is shaken at its first fault."""
        if self._ladder_first:
            return self._ladder_fault(last) or self._proof_fault(last) or "accepted"
        return self._proof_fault(last) or self._ladder_fault(last) or "accepted"

    def _ladder_fault(self, last: bool) -> Outcome | None:
        s, spec = self._s, self._spec
        if not last and (spec.style == "pure" or spec.difficulty == "easy"):
            rung = CHAIN if spec.difficulty == "easy" else PROBE
            if left := grading.open_after(s, rung, spec.style == "classic"):
                self._move_on(_STALLED + left, repair.AT_STALL)
                self._charge("ladder")
                return "needs_guess"
            self._charge("ladder")
        self._grade: Grade = judging.grade(s, spec.style)
        fault: Outcome | None = None
        if self._grade.rung is None:
            fault = "needs_guess"
            if not last:
                self._move_on(2 * _STALLED, repair.AT_STALL)
        elif spec.difficulty and spec.difficulty != self._grade.difficulty:
            fault = "off_target"
            effort = float(s["probe_effort"])
            distance = distance_from(spec.difficulty, effort, spec.style, self._cells)
            if not last:
                self._move_on(distance, repair.ANYWHERE)
        self._charge("grade")
        return fault

    def _proof_fault(self, last: bool) -> Outcome | None:
        s, spec = self._s, self._spec
        limit = spec.cap if last else min(spec.cap, self._patience)
        verdict, branches, _ = judging.search(s, spec.rule, limit, guided=True)
        capped = verdict == "capped" and limit == spec.cap
        self._candidate.searches.append(Search(PROOF, branches, capped))
        if verdict == "unique":
            self._charge("proof")
            return None
        if verdict == "capped":
            self._patience += self._patience // 8
        if not (last or capped):
            where = repair.ANYWHERE if verdict == "capped" else repair.AT_SECOND_ROUTING
            self._nearest = math.inf
            self._move_on(math.inf, where)
        self._charge("proof")
        # A search that only outlasted our patience has no verdict, and must not end the candidate.
        return "off_target" if verdict == "capped" and not capped else verdict

    def _move_on(self, distance: float, where: int) -> None:
        """Shake this board if it is no further from the target than the best yet, else the best."""
        if distance > self._nearest:
            where = repair.AS_BEFORE
        self._nearest = min(self._nearest, distance)
        repair.shake(self._s, where, _MOVES_PER_SHAKE, self._spec.min_length)

    def _charge(self, stage: Stage) -> None:
        now = process_time()
        seconds = self._candidate.cpu_seconds
        seconds[stage] = seconds.get(stage, 0.0) + now - self._clock
        self._clock = now

    def _puzzle(self, cells: bytes, index: int) -> Puzzle:
        spec, grade = self._spec, self._grade
        return Puzzle(
            judging.identify(self._s),
            spec.kind,
            spec.width,
            spec.height,
            cells,
            judging.solution(self._s, 0),
            spec.rule,
            grade.style,
            grade.rung,
            grade.difficulty,
            grade.score,
            Origin(ENGINE_VERSION, GRADES_VERSION, self._seed, index),
        )
