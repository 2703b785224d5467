"""What one batch does: make or judge its candidates, and measure a sample of them."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection

from gridmill import mill
from gridmill.kinds import kind_named
from gridmill.model import packing
from gridmill.model.board import Board
from gridmill.model.results import Candidate, Search
from gridmill.model.terms import PROOF
from gridmill_db import batches, job_puzzles, jobs, recipes, submissions
from gridmill_db.batches import FIRST_PUZZLE, Batch, Holder
from gridmill_db.jobs import Job
from gridmill_db.recipes import StoredRecipe
from gridmill_pipeline.jobs.batch_result import Result

# A measurement must never change an outcome, so a candidate's last chances come without one.
ATTEMPTS_WITH_MEASUREMENTS = 3


@dataclass(frozen=True)
class Assignment:
    """A claimed batch, with all that it takes to run it away from the database."""

    batch: Batch
    job: Job
    recipe: StoredRecipe
    # The packed cells of the boards to judge or measure. Generated ones are drawn by the worker.
    boards: Sequence[bytes]


def claim(
    connection: Connection, batch_id: int, holder: Holder, lease_seconds: float
) -> Assignment | None:
    batch = batches.claim(connection, batch_id, holder, lease_seconds)
    if batch is None:
        return None
    job = jobs.get(connection, batch.job_id)
    boards = []
    if batch.start == FIRST_PUZZLE:
        boards = [job_puzzles.read(connection, job.id, 0, 1)[0].cells]
    elif job.mode == "submit":
        boards = submissions.cells(connection, job.id, range(batch.start, batch.stop))
    return Assignment(batch, job, recipes.get(connection, batch.recipe_id), boards)


def run(assignment: Assignment) -> Result:
    batch, recipe = assignment.batch, assignment.recipe
    result = Result(cpu_seconds=defaultdict(float))
    if batch.start == FIRST_PUZZLE:
        _measure_ladder(result, 0, next(_boards(assignment)), recipe.cap)
        return result
    stride = sampling_stride(recipe)
    measure_all, cpu_seconds = assignment.job.measure_all, result.cpu_seconds
    measuring = batch.attempts < ATTEMPTS_WITH_MEASUREMENTS
    for offset, candidate in enumerate(_candidates(assignment)):
        result.outcomes.append(candidate.outcome)
        for stage, seconds in candidate.cpu_seconds.items():
            cpu_seconds[stage] += seconds
        if candidate.searches:
            proof_seconds = candidate.cpu_seconds.get("proof", 0.0)
            _note_searches(result, offset, candidate.searches, proof_seconds)
        sampled = measuring and (batch.start + offset + 1) % stride == 0
        if candidate.puzzle:
            result.puzzles.append(candidate.puzzle)
            if sampled or (measuring and measure_all):
                _measure_ladder(result, offset, candidate.puzzle.board, recipe.cap)
        elif candidate.board and candidate.outcome == "capped":
            result.capped_cells.append((offset, packing.pack_cells(candidate.board.rows)))
        elif candidate.board and sampled and recipe.source == "generated":
            _search_guess(result, offset, candidate.board, recipe)
    return result


def sampling_stride(recipe: StoredRecipe) -> int:
    """One index in so many is measured: the last of each stretch."""
    kind = kind_named(recipe.kind)
    if recipe.source == "generated":
        return kind.measure_every(mill.parse_spec(recipe.options))
    # A submitted board may be one that no recipe could ask for, such as a single row.
    shape = {name: recipe.options[name] for name in ("kind", "width", "height", "cap")}
    return kind.measure_every(kind.spec_type.model_construct(**shape))


def _candidates(assignment: Assignment) -> Iterator[Candidate]:
    batch, options, seed = assignment.batch, assignment.recipe.options, assignment.job.seed
    if seed is not None:
        return mill.candidates(mill.parse_spec(options), seed, range(batch.start, batch.stop))
    rule, style, cap = options["rule"], options["style"], options["cap"]
    return (mill.judge(board, rule, style, cap) for board in _boards(assignment))


def _boards(assignment: Assignment) -> Iterator[Board]:
    kind, width = assignment.recipe.kind, assignment.recipe.width
    return (Board(kind, packing.unpack_cells(cells, width)) for cells in assignment.boards)


def _measure_ladder(result: Result, offset: int, board: Board, cap: int) -> None:
    started = time.process_time()
    costs = mill.ladder_costs(board, cap)
    seconds = time.process_time() - started
    result.cpu_seconds["measure"] += seconds
    _note_searches(result, offset, costs, seconds)


def _search_guess(result: Result, offset: int, board: Board, recipe: StoredRecipe) -> None:
    started = time.process_time()
    proof = mill.solver_for(recipe.kind).prove(board.rows, recipe.options["rule"], recipe.cap)
    seconds = time.process_time() - started
    capped = proof.verdict == "capped"
    result.cpu_seconds["measure"] += seconds
    result.searches.append((offset, PROOF, proof.branches, capped, seconds, False))
    result.guess_verdicts.append((offset, proof.verdict))
    if capped:
        result.capped_cells.append((offset, packing.pack_cells(board.rows)))


def _note_searches(result: Result, offset: int, searches: list[Search], seconds: float) -> None:
    """Record searches that were timed together, sharing out the time by their branch points."""
    if len(searches) == 1:
        [(rung, branches, capped)] = searches
        result.searches.append((offset, rung, branches, capped, seconds, rung == PROOF))
        return
    nodes = sum(search.branches + 1 for search in searches)
    # A repair that hit the cap was not what got the candidate accepted.
    longest = min(searches, key=lambda search: (search.capped, -search.branches))
    for search in searches:
        share = seconds * (search.branches + 1) / nodes
        result.searches.append((offset, *search, share, search is longest and search.rung == PROOF))
