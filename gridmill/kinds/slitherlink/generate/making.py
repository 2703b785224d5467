"""One candidate: make a board for a band of scores, then grade and prove it from its clues."""

import struct
from time import thread_time
from typing import Final
from zlib import crc32

from gridmill.engine import transfer
from gridmill.engine.state import State
from gridmill.kinds.slitherlink.board import KIND
from gridmill.kinds.slitherlink.generate.clueing import make_board
from gridmill.kinds.slitherlink.generate.filling import fill_layout
from gridmill.kinds.slitherlink.generate.groups import groups_of
from gridmill.kinds.slitherlink.generate.restoring import clue_count, restore_clues
from gridmill.kinds.slitherlink.generate.steering import steer
from gridmill.kinds.slitherlink.options import SlitherlinkOptions, least_clues
from gridmill.kinds.slitherlink.rungs import COLOUR, CORNER, DIRECT_RUNGS, LOOP, PATTERN, PROBE
from gridmill.kinds.slitherlink.solve import grading, judging
from gridmill.kinds.slitherlink.tiers import TIERS
from gridmill.model.grade import Grade
from gridmill.model.puzzle import Origin, Puzzle
from gridmill.model.recipe import Recipe
from gridmill.model.results import Candidate, Search
from gridmill.model.terms import PROOF, Difficulty

# For each tier, the lowest and the highest rung that clues are removed or chosen under.
_RUNGS: Final[dict[Difficulty, tuple[int, int]]] = {
    "easy": (LOOP, PATTERN),
    "medium": (CORNER, CORNER),
    "hard": (COLOUR, COLOUR),
    "expert": (PROBE, PROBE),
}


class Maker:
    """Makes the candidates of one recipe and seed."""

    def __init__(self, s: State, recipe: Recipe, seed: int) -> None:
        self._s, self._recipe, self._seed = s, recipe, seed
        self._options = options = SlitherlinkOptions.of(recipe)
        self._band = band = options.band
        lowest, highest = (_RUNGS[TIERS.tier_of(score, options.cells)] for score in band)
        self._rungs = lowest[0], highest[1]
        self._least_clues = least_clues(options.min_clues, options.cells)
        self._groups = groups_of(options.width, options.height, options.clue_symmetry)
        self._layout = [row * options.width + column for row, column in options.marked]
        # The sections of a book may share a seed, but must not share their loops.
        asked = struct.pack("<ddq?", *band, self._least_clues, options.symmetric)
        placing = "".join(options.clues_at or ()) or options.symmetry or ""
        self._salt = crc32(asked + placing.encode())

    def make(self, index: int) -> Candidate:
        s, options = self._s, self._options
        started = thread_time()
        drawn = self._draw(index)
        made = thread_time()
        grade = self._grade_and_adjust() if drawn else None
        graded = thread_time()
        candidate = Candidate("off_target")
        candidate.cpu_seconds = {"draw": made - started, "ladder": graded - made}
        if grade is None or grade.rung is None:
            candidate.outcome = "needs_guess"
        elif self._is_on_target(grade):
            verdict, branches = judging.search_apart_from_ladder(s, options.cap)
            candidate.outcome = "accepted" if verdict == "unique" else verdict
            candidate.searches.append(Search(PROOF, branches, verdict == "capped"))
            candidate.cpu_seconds["proof"] = thread_time() - graded
        if candidate.outcome in ("needs_guess", "capped"):
            candidate.board = self._recipe.unpack_board(transfer.read_packed_board(s))
        elif grade and candidate.outcome == "accepted":
            cells, paths = transfer.read_packed_board(s), transfer.read_packed_solution(s, 0)
            board_id, origin = transfer.read_id(s, KIND), Origin.current(self._seed, index)
            candidate.puzzle = Puzzle.of(self._recipe, board_id, cells, paths, grade, origin)
        return candidate

    def _draw(self, index: int) -> bool:
        """Write a board to `cells`. False if it is known to be no puzzle."""
        s, layout = self._s, self._layout
        s["width"], s["height"] = self._options.width, self._options.height
        if layout:
            s["layout"][: len(layout)], s["layout_size"] = layout, len(layout)
            # Probing is dear, so it is left to the steering.
            return fill_layout(s, self._seed, index, self._salt, min(self._rungs[1], COLOUR))
        self._groups.write_to(s)
        make_board(s, self._seed, index, self._salt, *self._rungs)
        return True

    def _grade_and_adjust(self) -> Grade:
        """The grade of the board, once it has been brought as near to the target as it will go.

        A board that is on target is also the last that was graded, whose solve guides the proof.
        """
        s, (lowest, highest) = self._s, self._rungs
        grading.canonicalise_board(s)
        grade = judging.grade(s)
        if grade.rung is None or self._is_on_target(grade):
            return grade
        if self._layout:
            return steer(s, grade, self._band, max(lowest, min(highest, COLOUR)))
        if grade.score < self._band.least:
            return grade
        return restore_clues(s, grade, self._band, self._least_clues, self._groups)

    def _is_on_target(self, grade: Grade) -> bool:
        return (
            self._band.distance_to(grade.score) == 0
            and grade.keeps_its_promise(DIRECT_RUNGS)
            and (self._least_clues == 0 or clue_count(self._s) >= self._least_clues)
        )
