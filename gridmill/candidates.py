"""Candidates one by one, with their costs: the library as a pipeline needs it."""

import time
from collections.abc import Iterable, Iterator

from gridmill.kinds import solver_for
from gridmill.model import packing
from gridmill.model.board import Board
from gridmill.model.puzzle import Origin, Puzzle
from gridmill.model.recipe import Recipe
from gridmill.model.results import Candidate, Search
from gridmill.model.terms import GRADES_VERSION, PROOF


def make_candidates(recipe: Recipe, seed: int, indexes: Iterable[int]) -> Iterator[Candidate]:
    """The candidate at each index: a pure function of the versions, recipe, seed and index."""
    return solver_for(recipe.kind).candidates(recipe, seed, indexes)


def judge(board: Board, recipe: Recipe) -> Candidate:
    """The fate of a user's own board, which is always searched. The recipe is `recipe_of` it."""
    solver, variant = solver_for(board.kind), recipe.variant
    started = time.thread_time()
    proof = solver.prove(board, variant, recipe.cap)
    proved = time.thread_time()
    searches = [Search(PROOF, proof.branches, proof.verdict == "capped")]
    if proof.verdict != "unique":
        return Candidate(proof.verdict, None, board, searches, {"proof": proved - started})
    [solution] = proof.solutions
    grade = solver.grade(board, variant, solution)
    candidate = Candidate("needs_guess", None, board, searches)
    if grade.rung is not None:
        candidate.outcome = "accepted"
        board_id, paths = solver.identify(board), packing.pack_paths(solution)
        candidate.puzzle = Puzzle.of(recipe, board_id, board.pack(), paths, grade, Origin.current())
    candidate.cpu_seconds = {"proof": proved - started, "grade": time.thread_time() - proved}
    return candidate


def regrade(puzzle: Puzzle) -> Puzzle:
    """The puzzle with today's grade, in its own variant."""
    grade = solver_for(puzzle.kind).grade(puzzle.board, puzzle.variant, puzzle.solution)
    return puzzle._replace(
        rung=grade.rung,
        difficulty=grade.difficulty,
        score=grade.score,
        origin=puzzle.origin._replace(grades=GRADES_VERSION),
    )


def ladder_costs(board: Board, cap: int) -> list[Search]:
    """The board's ladder cost at every rung."""
    return solver_for(board.kind).ladder_costs(board, cap)
