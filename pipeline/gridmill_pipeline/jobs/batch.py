"""What one batch does: make or judge its candidates, and measure a sample of them."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection

from gridmill.candidates import judge, ladder_costs, make_candidates
from gridmill.kinds import solver_for
from gridmill.model.board import Board
from gridmill.model.recipe import Recipe
from gridmill.model.results import Candidate, Search
from gridmill.model.terms import PROOF
from gridmill_db import job_puzzles, submissions
from gridmill_db.batches import FIRST_PUZZLE, Batch, Claim
from gridmill_db.jobs import Job
from gridmill_pipeline.jobs.batch_result import BatchResult, SearchRow
from gridmill_pipeline.jobs.sampling import Allowance, measuring_cap

# A measurement must never change an outcome, so a candidate's last chances come without one.
ATTEMPTS_WITH_MEASUREMENTS = 3


@dataclass(frozen=True)
class Assignment:
    """A claimed batch, with all that it takes to run it away from the database."""

    batch: Batch
    job: Job
    recipe: Recipe
    # The boards to judge or measure. Generated ones are drawn by the worker.
    boards: Sequence[Board]


def assignment_of(connection: Connection, claim: Claim) -> Assignment | None:
    """None if the batch has been settled since it was claimed."""
    batch, job, recipe = claim
    boards = []
    if batch.start == FIRST_PUZZLE:
        boards = [job_puzzles.at(connection, job.id, 0).board]
    elif job.mode == "submit":
        boards = submissions.boards(connection, job.id, batch.indexes, recipe)
        if len(boards) < len(batch.indexes):
            return None
    return Assignment(batch, job, recipe, boards)


def run(assignment: Assignment) -> BatchResult:
    batch, recipe = assignment.batch, assignment.recipe
    result = BatchResult(cpu_seconds=defaultdict(float))
    if batch.start == FIRST_PUZZLE:
        _measure_ladder(result, 0, assignment.boards[0], recipe)
        return result
    allowance = Allowance.of(assignment.job, batch, recipe)
    measure_all, cpu_seconds = assignment.job.measure_all, result.cpu_seconds
    measuring = batch.attempts < ATTEMPTS_WITH_MEASUREMENTS
    for offset, candidate in enumerate(_candidates(assignment)):
        result.outcomes.append(candidate.outcome)
        for stage, seconds in candidate.cpu_seconds.items():
            cpu_seconds[stage] += seconds
        if candidate.searches:
            proof_seconds = candidate.cpu_seconds.get("proof", 0.0)
            _note_searches(result, offset, candidate.searches, proof_seconds)
        sampled = measuring and (measure_all or allowance.covers_one)
        # If a candidate could pay for itself, the sample would favour those that are slow to make.
        allowance.earn(sum(candidate.cpu_seconds.values()))
        if candidate.puzzle:
            result.puzzles.append(candidate.puzzle)
            if sampled:
                allowance.spend(_measure_ladder(result, offset, candidate.puzzle.board, recipe))
        elif candidate.board and candidate.outcome == "capped":
            result.capped_boards.append((offset, candidate.board))
        elif candidate.board and sampled and not recipe.submitted:
            allowance.spend(_search_guess(result, offset, candidate.board, recipe))
    return result


def _candidates(assignment: Assignment) -> Iterator[Candidate]:
    batch, job, recipe = assignment.batch, assignment.job, assignment.recipe
    if job.seed is None:
        yield from (judge(board, recipe) for board in assignment.boards)
        return
    start = batch.start
    aimed = ((recipe.changed(score=band), int(stop)) for *band, stop in job.aims or ())
    for own_recipe, stop in aimed if job.aims else [(recipe, batch.stop)]:
        if indexes := range(start, min(stop, batch.stop)):
            yield from make_candidates(own_recipe, job.seed, indexes)
            start = indexes.stop


def _measure_ladder(result: BatchResult, offset: int, board: Board, recipe: Recipe) -> float:
    """Returns the CPU seconds that it took."""
    started = time.thread_time()
    costs = ladder_costs(board, measuring_cap(recipe))
    seconds = time.thread_time() - started
    result.cpu_seconds["measure"] += seconds
    _note_searches(result, offset, costs, seconds)
    return seconds


def _search_guess(result: BatchResult, offset: int, board: Board, recipe: Recipe) -> float:
    """Returns its CPU seconds. It counts as no proof, whose totals must not depend on a clock."""
    started = time.thread_time()
    proof = solver_for(recipe.kind).prove(board, recipe.variant, measuring_cap(recipe))
    seconds = time.thread_time() - started
    result.cpu_seconds["measure"] += seconds
    result.guess_verdicts.append((offset, proof.verdict))
    return seconds


def _note_searches(
    result: BatchResult, offset: int, searches: list[Search], seconds: float
) -> None:
    """Record searches that were timed together, sharing out the time by their branch points."""
    if len(searches) == 1:
        [(rung, branches, capped)] = searches
        result.searches.append(SearchRow(offset, rung, branches, capped, seconds, rung == PROOF))
        return
    nodes = sum(search.branches + 1 for search in searches)
    # A repair that hit the cap was not what got the candidate accepted.
    longest = min(searches, key=lambda search: (search.capped, -search.branches))
    for search in searches:
        share = seconds * (search.branches + 1) / nodes
        is_longest_proof = search is longest and search.rung == PROOF
        result.searches.append(SearchRow(offset, *search, share, is_longest_proof))
