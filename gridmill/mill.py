"""Candidates one by one, with their costs: the library as a pipeline needs it."""

import threading
import time
from collections.abc import Iterable, Iterator, Mapping

from pydantic import ValidationError

from gridmill.kinds import Solver, kind_named
from gridmill.model import packing
from gridmill.model.board import Board
from gridmill.model.errors import InputError
from gridmill.model.options import Spec, first_problem
from gridmill.model.puzzle import Origin, Puzzle
from gridmill.model.results import Candidate, Search
from gridmill.model.terms import ENGINE_VERSION, GRADES_VERSION, PROOF, Rule, Style

_thread = threading.local()


def solver_for(kind: str) -> Solver:
    """This thread's solver for a kind."""
    solvers: dict[str, Solver] = vars(_thread)
    if kind not in solvers:
        solvers[kind] = kind_named(kind).solver()
    return solvers[kind]


def parse_spec(options: Mapping[str, object]) -> Spec:
    """Validate options, and fill in defaults. `model_dump(mode="json")` is the way back."""
    try:
        return kind_named(options.get("kind")).spec_type.model_validate(dict(options))
    except ValidationError as error:
        raise InputError(first_problem(error)) from None


def candidates(spec: Spec, seed: int, indexes: Iterable[int]) -> Iterator[Candidate]:
    """The candidate at each index: a pure function of the versions, spec, seed and index."""
    return solver_for(spec.kind).candidates(spec, seed, indexes)


def judge(board: Board, rule: Rule, style: Style | None, cap: int) -> Candidate:
    """The fate of a user's own board, which is always searched."""
    solver = solver_for(board.kind)
    started = time.process_time()
    proof = solver.prove(board.rows, rule, cap)
    proved = time.process_time()
    searches = [Search(PROOF, proof.branches, proof.verdict == "capped")]
    if proof.verdict != "unique":
        return Candidate(proof.verdict, None, board, searches, {"proof": proved - started})
    paths = packing.pack_paths(proof.solutions[0])
    grade = solver.grade(board.rows, style, paths)
    candidate = Candidate("needs_guess", None, board, searches)
    if grade.rung is not None:
        candidate.outcome = "accepted"
        candidate.puzzle = Puzzle(
            solver.identify(board.rows),
            board.kind,
            board.width,
            board.height,
            packing.pack_cells(board.rows),
            paths,
            rule,
            grade.style,
            grade.rung,
            grade.difficulty,
            grade.score,
            Origin(ENGINE_VERSION, GRADES_VERSION),
        )
    candidate.cpu_seconds = {"proof": proved - started, "grade": time.process_time() - proved}
    return candidate


def regrade(puzzle: Puzzle) -> Puzzle:
    """The puzzle with today's grade, in its own style."""
    grade = solver_for(puzzle.kind).grade(puzzle.rows, puzzle.style, puzzle.paths)
    return puzzle._replace(
        rung=grade.rung,
        difficulty=grade.difficulty,
        score=grade.score,
        origin=puzzle.origin._replace(grades=GRADES_VERSION),
    )


def ladder_costs(board: Board, cap: int) -> list[Search]:
    """The board's ladder cost at every rung."""
    return solver_for(board.kind).ladder_costs(board.rows, cap)
