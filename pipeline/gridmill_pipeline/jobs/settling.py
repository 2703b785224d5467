"""Settling one batch: its puzzles enter the job and the bank, and its counts the totals."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import islice
from typing import TypeVar

from sqlalchemy import Connection

from gridmill.model.puzzle import Puzzle
from gridmill.model.terms import PROOF
from gridmill_db import bank, batches, job_puzzles, submissions, totals
from gridmill_db.batches import FIRST_PUZZLE, Batch
from gridmill_db.jobs import Job
from gridmill_db.recipes import Source
from gridmill_db.totals import BRANCH_BOUNDS, Bucket, Totals
from gridmill_pipeline.jobs.batch_result import BatchResult

FAILED_INDEXES_KEPT = 100

Amount = TypeVar("Amount", int, float)


def settle(connection: Connection, job: Job, batch: Batch, result: BatchResult) -> list[Batch]:
    """Count the batch that is next in index order, up to the puzzle that fills the job.

    Returns the batch that is to measure the job's first puzzle, if this has opened it.
    """
    bank.lock(connection)
    batches.drop(connection, [batch.id])
    if batch.start == FIRST_PUZZLE:
        # The measurement is all at offset 0, and belongs to no candidate.
        _add_totals(connection, job, batch, result, outcomes=[], kept={}, end=1)
        return []
    offsets = [offset for offset, outcome in enumerate(result.outcomes) if outcome == "accepted"]
    made = dict(zip(offsets, result.puzzles, strict=True))
    kept = _issue(connection, job, made)
    fills_job = job.accepted + len(kept) == job.target
    end = max(kept) + 1 if fills_job else len(result.outcomes)
    outcomes = [
        "duplicate" if outcome == "accepted" and offset not in kept else outcome
        for offset, outcome in enumerate(result.outcomes[:end])
    ]
    opened = []
    # One pack starts many aimed jobs, and measuring would take longer than most of them.
    is_first = kept and not job.accepted and job.mode != "aim"
    if is_first and not _has_ladder_cost(result, min(kept)):
        opened.append(batches.add(connection, job.id, batch.recipe_id, range(FIRST_PUZZLE, 0)))
    if job.mode == "submit":
        ids = {offset: puzzle.id for offset, puzzle in made.items()}
        submissions.conclude(connection, job.id, batch.start, outcomes, ids)
    if outcomes == ["failed"] and len(job.failed_indexes) < FAILED_INDEXES_KEPT:
        job.failed_indexes.append(batch.start)
    _add_totals(connection, job, batch, result, outcomes, kept, end)
    _follow_dry_spell(job, result, outcomes[max(kept, default=-1) + 1 :], broken=bool(kept))
    job.settled += end
    job.accepted += len(kept)
    job.progressed_at = job.now
    return opened


def _issue(connection: Connection, job: Job, made: Mapping[int, Puzzle]) -> dict[int, Puzzle]:
    """Bank and issue the puzzles that are new to the job and fit in it. Both go by offset."""
    offers: dict[str, tuple[int, Puzzle]] = {}
    for offer in made.items():
        offers.setdefault(offer[1].id, offer)
    owners = bank.owners(connection, list(offers))
    # A job that restocks wants puzzles that are new to the bank; any other, new to itself.
    restocks = job.mode in ("top_up", "aim")
    known = owners if restocks else job_puzzles.already_issued(connection, job.id, owners)
    fresh = (offer for puzzle_id, offer in offers.items() if puzzle_id not in known)
    kept = dict(islice(fresh, job.target - job.accepted))
    if run := list(kept.values()):
        source: Source = "submitted" if job.mode == "submit" else "generated"
        bank.add(connection, job.id, source, [puzzle for puzzle in run if puzzle.id not in owners])
        repeats = [puzzle for puzzle in run if puzzle.id in owners]
        job_puzzles.note_repeats(connection, job.id, [puzzle.id for puzzle in repeats])
        if source == "submitted":
            bank.count_as_submitted(connection, repeats)
        job_puzzles.append(connection, job.id, job.accepted, run)
    return kept


def _has_ladder_cost(result: BatchResult, offset: int) -> bool:
    return any(row.offset == offset and row.rung != PROOF for row in result.searches)


def _add_totals(
    connection: Connection,
    job: Job,
    batch: Batch,
    result: BatchResult,
    outcomes: list[str],
    kept: Mapping[int, Puzzle],
    end: int,
) -> None:
    """Counts stop at `end`, so they do not depend on batch sizes. CPU is all that was spent."""
    histogram = _histogram(result, kept, end)
    guesses = Counter(verdict for offset, verdict in result.guess_verdicts if offset < end)
    counts = Counter(outcomes)
    totals.add(connection, batch.recipe_id, Totals(counts, result.cpu_seconds, histogram, guesses))
    if capped := [board for offset, board in result.capped_boards if offset < end]:
        totals.keep_capped(connection, batch.recipe_id, capped)
    _add(job.outcomes, counts)
    _add(job.cpu_seconds, result.cpu_seconds)
    for (rung, _), bucket in histogram.items():
        searches, cap_hits, branches = job.searches.get(rung, (0, 0, 0))
        job.searches[rung] = [
            searches + bucket.searches,
            cap_hits + bucket.cap_hits,
            branches + bucket.branches,
        ]


def _histogram(
    result: BatchResult, kept: Mapping[int, Puzzle], end: int
) -> dict[tuple[str, int], Bucket]:
    histogram: dict[tuple[str, int], Bucket] = defaultdict(Bucket)
    for offset, rung, branches, capped, seconds, longest in result.searches:
        if offset >= end:
            break
        bucket = histogram[rung, BRANCH_BOUNDS[bisect_left(BRANCH_BOUNDS, branches)]]
        bucket.searches += 1
        bucket.cap_hits += capped
        bucket.branches += branches
        bucket.seconds += seconds
        bucket.puzzles += longest and offset in kept
    return histogram


def _follow_dry_spell(job: Job, result: BatchResult, misses: list[str], broken: bool) -> None:
    if broken:
        job.dry_candidates, job.dry_outcomes, job.dry_seconds = 0, {}, 0.0
    job.dry_candidates += len(misses)
    job.dry_seconds += sum(result.cpu_seconds.values()) * len(misses) / len(result.outcomes)
    _add(job.dry_outcomes, Counter(misses))


def _add(sums: dict[str, Amount], amounts: Mapping[str, Amount]) -> None:
    for name, amount in amounts.items():
        sums[name] = sums.get(name, 0) + amount
