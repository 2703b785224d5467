"""One candidate: draw a partition, then test and repair its board until it passes."""

import math
from collections.abc import Iterable
from time import thread_time
from typing import Final

from gridmill.engine import transfer
from gridmill.engine.propagation import NO_HORIZON
from gridmill.engine.state import State
from gridmill.kinds.numberlink.board import KIND
from gridmill.kinds.numberlink.generate import partitions, repair, smoothing
from gridmill.kinds.numberlink.generate.placing import Placer
from gridmill.kinds.numberlink.generate.ties import set_ties
from gridmill.kinds.numberlink.options import NumberlinkOptions
from gridmill.kinds.numberlink.rungs import CHAIN, DIRECT_RUNGS
from gridmill.kinds.numberlink.solve import grading, judging, reach, rerouting
from gridmill.kinds.numberlink.solve.shaping import Graph, graph_of, set_graph
from gridmill.kinds.numberlink.tiers import TIERS
from gridmill.model.grade import Grade
from gridmill.model.puzzle import Origin, Puzzle
from gridmill.model.recipe import Recipe
from gridmill.model.results import Candidate, Search
from gridmill.model.terms import PROOF, Difficulty, Outcome, Segment, Stage
from gridmill.model.tiers import Band

# A stalled ladder is further from the target than any difference of score.
_STALLED: Final = 1_000.0
# A board that is this slow to prove, in branch points a cell, is cheaper to change than to finish.
_BRANCH_BUDGET_PER_CELL: Final = 48
_MOVES_PER_SHAKE: Final = 24
_CELLS_PER_EXTRA_SMOOTHING: Final = 100
# Tries of rerouting are the cells, times a path's length squared, over this.
_REROUTING_DIVISOR: Final = 400
_MOST_REROUTINGS: Final = 1_000
# Ties pin paths down, so that a fresh board is sooner right than a shaken one.
_FEWER_ATTEMPTS_WITH_TIES: Final = 4
# The longest look ahead that a tier may need. The score alone would allow any in `pure`,
# since it takes the convention for granted and the hints do not.
_PROBE_DEPTHS: Final[dict[Difficulty, int]] = {
    "easy": 0,
    "medium": 16,
    "hard": 32,
    "expert": NO_HORIZON,
}


def _reroutings_for(options: NumberlinkOptions) -> int:
    """More tries pay where a search is dear: on a large board, and with long paths."""
    # Under `fill` a routing with a gap is no solution, and what `pure` finishes seldom has one.
    if options.rule == "fill" or options.style == "pure":
        return 0
    length = options.cells // max(1, options.pair_range[0])
    return min(options.cells * length**2 // _REROUTING_DIVISOR, _MOST_REROUTINGS)


class Maker:
    """Makes the candidates of one recipe and seed."""

    def __init__(self, s: State, recipe: Recipe, seed: int) -> None:
        self._s, self._recipe, self._seed = s, recipe, seed
        self._options = options = NumberlinkOptions.of(recipe)
        self._pairs = options.pair_range
        self._fixed_shape, counts = options.fixed_shape, options.feature_counts
        self._placer = Placer(options.frame, counts, options.symmetry) if counts else None
        self._cells = 0
        # With no tier or score to meet, most `classic` boards pass as soon as they are unique.
        self._may_steer = options.style == "pure" or options.band != Band()
        extra = options.cells // _CELLS_PER_EXTRA_SMOOTHING
        # A `pure` board is nearly always steered at once, and so is seldom smoothed again.
        self._smoothings = 1 + (extra if options.style == "pure" else 0)
        self._reroutings = _reroutings_for(options)

    def make(self, index: int) -> Candidate:
        s, options = self._s, self._options
        self._candidate = candidate = Candidate("off_target")
        self._clock = thread_time()
        found = self._choose_shape(index) and partitions.random_partition(
            s, self._seed, index, *self._pairs, options.min_length, taut=True
        )
        for _ in range(self._smoothings if found else 0):
            smoothing.smooth(s, options.min_length)
        self._charge("draw")
        if not found:
            return candidate
        self._nearest, self._lean, self._is_steered = math.inf, 0, False
        self._branch_budget = _BRANCH_BUDGET_PER_CELL * self._cells
        attempts = min(20 + self._cells, 1_000)
        if s["tie_count"]:
            attempts //= _FEWER_ATTEMPTS_WITH_TIES
        for left in reversed(range(attempts)):
            candidate.outcome = self._attempt(last=left == 0)
            if candidate.outcome in ("accepted", "capped"):
                break
        if candidate.outcome == "accepted":
            candidate.puzzle = self._puzzle(index)
        elif candidate.outcome in ("capped", "needs_guess"):
            candidate.board = self._recipe.unpack_board(self._packed_board())
        return candidate

    def _choose_shape(self, index: int) -> bool:
        """Walls and warps that are placed here must matter. A user's own are as they are."""
        size = self._options.width, self._options.height
        if not self._placer:
            self._take_shape(graph_of(*size, self._fixed_shape), ())
            return True
        for shape in self._placer.shapes(self._seed, index):
            if not (graph := graph_of(*size, shape)).has_dead_end:
                self._take_shape(graph, shape.walls + shape.warps)
                if reach.is_in_one_piece(self._s):
                    return True
        return False

    def _take_shape(self, graph: Graph, ties: Iterable[Segment]) -> None:
        self._graph = graph
        set_graph(self._s, graph)
        set_ties(self._s, graph, ties)
        if self._cells != len(graph.nodes):
            self._cells = cells = len(graph.nodes)
            self._band = self._options.band_at(cells)
            self._probe_depth = _PROBE_DEPTHS[TIERS.tier_of(self._band.most, cells)]

    def _attempt(self, last: bool) -> Outcome:
        """The board's first fault, by the cheapest tests first. All but the last is repaired."""
        return (
            self._stall_fault(last)
            or self._rerouting_fault(last)
            or self._grade_fault(last)
            or self._proof_fault(last)
            or "accepted"
        )

    def _stall_fault(self, last: bool) -> Outcome | None:
        """A quick, weaker ladder. It may be wrong, so the last board is left to the grade."""
        # With no limit on its probes, `classic` finishes nearly any board.
        if last or (self._options.style == "classic" and self._probe_depth == NO_HORIZON):
            return None
        left = self._open_after(self._probe_depth)
        self._charge("ladder")
        if left:
            self._move_on(_STALLED + left, repair.AT_STALL)
        return "needs_guess" if left else None

    def _rerouting_fault(self, last: bool) -> Outcome | None:
        if not self._reroutings:
            return None
        found = rerouting.find_shorter_routing(self._s, self._reroutings)
        self._charge("proof")
        if found and last:
            self._candidate.searches.append(Search(PROOF, 0, capped=False))
        elif found:
            self._start_over(repair.AT_SECOND_ROUTING)
        return "multiple" if found else None

    def _grade_fault(self, last: bool) -> Outcome | None:
        self._grade = grade = judging.grade(self._s, self._options.style, self._cells)
        distance = self._band.distance_to(grade.score)
        is_too_deep = grade.rung is not None and distance == 0 and self._looks_too_far_ahead(grade)
        self._charge("grade")
        fault: Outcome | None = None
        if grade.rung is None:
            fault = "needs_guess"
            if not last:
                self._move_on(2 * _STALLED, repair.AT_STALL)
        elif distance > 0:
            fault = "off_target"
            if not last:
                lean = 1 if grade.score < self._band.least else -1
                self._move_on(distance, repair.ANYWHERE, lean)
        elif is_too_deep:
            fault = "off_target"
            if not last:
                self._move_on(distance, repair.AT_STALL)
        return fault

    def _looks_too_far_ahead(self, grade: Grade) -> bool:
        depth = _PROBE_DEPTHS[grade.difficulty]
        return grade.rung not in DIRECT_RUNGS and depth < NO_HORIZON and self._open_after(depth) > 0

    def _open_after(self, probe_depth: int) -> int:
        """For speed, probes go without `reach` here."""
        taut = self._options.style == "classic"
        return grading.open_after(self._s, CHAIN, probe_depth, must_fill=True, taut=taut)

    def _proof_fault(self, last: bool) -> Outcome | None:
        s, options = self._s, self._options
        limit = options.cap if last else min(options.cap, self._branch_budget)
        verdict, branches, _ = judging.search(s, self._graph, options.rule, limit, guided=True)
        capped = verdict == "capped" and limit == options.cap
        self._candidate.searches.append(Search(PROOF, branches, capped))
        self._charge("proof")
        if verdict == "unique":
            return None
        if verdict == "capped":
            self._branch_budget += self._branch_budget // 8
        if not (last or capped):
            self._start_over(repair.ANYWHERE if verdict == "capped" else repair.AT_SECOND_ROUTING)
        # A search that only outran the budget has no verdict, and must not end the candidate.
        return "off_target" if verdict == "capped" and not capped else verdict

    def _start_over(self, where: int) -> None:
        """The best board yet counts for nothing once one has failed its proof."""
        self._nearest = math.inf
        self._move_on(math.inf, where)

    def _move_on(self, distance: float, where: int, lean: int = 0) -> None:
        """Smooth the board again, which makes it likelier to pass than a shake or a fresh one.

        That would undo any steering towards a target. Once that has begun, shake this board if it
        is no further from the target than the best yet, else the best.
        """
        self._is_steered |= self._may_steer and distance < math.inf
        s, min_length = self._s, self._options.min_length
        if not self._is_steered:
            smoothing.smooth(s, min_length)
        elif distance > self._nearest:
            repair.shake(s, repair.AS_BEFORE, self._lean, _MOVES_PER_SHAKE, min_length)
        else:
            self._nearest, self._lean = distance, lean
            repair.shake(s, where, lean, _MOVES_PER_SHAKE, min_length)
        self._charge("draw")

    def _charge(self, stage: Stage) -> None:
        now = thread_time()
        seconds = self._candidate.cpu_seconds
        seconds[stage] = seconds.get(stage, 0.0) + now - self._clock
        self._clock = now

    def _packed_board(self) -> bytes:
        return transfer.read_packed_board(self._s) + self._graph.packed_shape

    def _puzzle(self, index: int) -> Puzzle:
        return Puzzle.of(
            self._recipe,
            transfer.read_id(self._s, KIND, self._graph.canonical_shape),
            self._packed_board(),
            transfer.read_packed_solution(self._s, 0),
            self._grade,
            Origin.current(self._seed, index),
        )
