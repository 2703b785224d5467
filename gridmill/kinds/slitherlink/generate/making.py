"""One candidate: make a board for a band of scores, then grade and prove it from its clues."""

import struct
from time import thread_time
from typing import Final
from zlib import crc32

from gridmill.engine import transfer
from gridmill.engine.state import State
from gridmill.kinds.slitherlink.board import KIND
from gridmill.kinds.slitherlink.generate.clueing import make_board
from gridmill.kinds.slitherlink.generate.restoring import clue_count, restore_clues
from gridmill.kinds.slitherlink.options import SlitherlinkOptions, least_clues
from gridmill.kinds.slitherlink.rungs import COLOUR, CORNER, DIRECT_RUNGS, LOOP, PATTERN, PROBE
from gridmill.kinds.slitherlink.solve import grading, judging
from gridmill.kinds.slitherlink.tiers import TIERS
from gridmill.model.grade import Grade
from gridmill.model.puzzle import Origin, Puzzle
from gridmill.model.recipe import Recipe
from gridmill.model.results import Candidate, Search
from gridmill.model.terms import PROOF, Difficulty

# For each tier, the lowest and the highest rung that clues are removed under.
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
        # The sections of a book may share a seed, but must not share their loops.
        self._salt = crc32(struct.pack("<ddq?", *band, self._least_clues, options.symmetric))

    def make(self, index: int) -> Candidate:
        s, options = self._s, self._options
        started = thread_time()
        s["width"], s["height"], s["symmetric"] = options.width, options.height, options.symmetric
        make_board(s, self._seed, index, self._salt, *self._rungs)
        made = thread_time()
        grading.canonicalise_board(s)
        grade = judging.grade(s)
        if grade.rung and grade.score >= self._band.least and not self._is_on_target(grade):
            grade = restore_clues(s, grade, self._band, self._least_clues)
        graded = thread_time()
        candidate = Candidate("off_target")
        candidate.cpu_seconds = {"draw": made - started, "ladder": graded - made}
        if grade.rung is None:
            candidate.outcome = "needs_guess"
        elif self._is_on_target(grade):
            verdict, branches = judging.search_apart_from_ladder(s, options.cap)
            candidate.outcome = "accepted" if verdict == "unique" else verdict
            candidate.searches.append(Search(PROOF, branches, verdict == "capped"))
            candidate.cpu_seconds["proof"] = thread_time() - graded
        if candidate.outcome in ("needs_guess", "capped"):
            candidate.board = self._recipe.unpack_board(transfer.read_packed_board(s))
        elif candidate.outcome == "accepted":
            cells, paths = transfer.read_packed_board(s), transfer.read_packed_solution(s, 0)
            board_id, origin = transfer.read_id(s, KIND), Origin.current(self._seed, index)
            candidate.puzzle = Puzzle.of(self._recipe, board_id, cells, paths, grade, origin)
        return candidate

    def _is_on_target(self, grade: Grade) -> bool:
        return (
            self._band.distance_to(grade.score) == 0
            and grade.keeps_its_promise(DIRECT_RUNGS)
            and (self._least_clues == 0 or clue_count(self._s) >= self._least_clues)
        )
