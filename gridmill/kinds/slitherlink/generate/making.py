"""One candidate: make a board for a tier, then grade and prove it from its clues alone."""

import math
from time import thread_time

from gridmill.engine import transfer
from gridmill.engine.state import State
from gridmill.kinds.slitherlink.board import KIND
from gridmill.kinds.slitherlink.generate.clueing import ANY_RUNG, make_board
from gridmill.kinds.slitherlink.options import SlitherlinkOptions
from gridmill.kinds.slitherlink.rungs import LADDER
from gridmill.kinds.slitherlink.solve import grading, judging
from gridmill.model.puzzle import Origin, Puzzle
from gridmill.model.recipe import Recipe
from gridmill.model.results import Candidate, Search
from gridmill.model.terms import PROOF


class Maker:
    """Makes the candidates of one recipe and seed."""

    def __init__(self, s: State, recipe: Recipe, seed: int) -> None:
        self._s, self._recipe, self._seed = s, recipe, seed
        self._options = options = SlitherlinkOptions.of(recipe)
        self._rung = LADDER.highest_for(options.difficulty) if options.difficulty else ANY_RUNG
        self._least_clues = math.ceil(round(options.min_clues * options.width * options.height, 6))

    def make(self, index: int) -> Candidate:
        s, options = self._s, self._options
        started = thread_time()
        s["width"], s["height"], s["symmetric"] = options.width, options.height, options.symmetric
        make_board(s, self._seed, index, self._rung, self._least_clues)
        made = thread_time()
        grading.canonicalise_board(s)
        grade = judging.grade(s)
        graded = thread_time()
        candidate = Candidate("off_target")
        candidate.cpu_seconds = {"draw": made - started, "ladder": graded - made}
        if grade.rung is None:
            candidate.outcome = "needs_guess"
        elif options.difficulty in (None, grade.difficulty):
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
