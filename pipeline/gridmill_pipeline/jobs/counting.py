"""Adding a batch's counts and costs to its job's, and to the running totals of its recipe."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Container, Mapping, Sequence
from typing import TypeVar

from gridmill_db.batches import Batch
from gridmill_db.jobs import Job
from gridmill_db.totals import BRANCH_BOUNDS, Bucket
from gridmill_pipeline.jobs.batch_result import BatchResult
from gridmill_pipeline.jobs.changes import Changes

Amount = TypeVar("Amount", int, float)


def count(
    changes: Changes,
    job: Job,
    batch: Batch,
    result: BatchResult,
    outcomes: Sequence[str],
    kept: Container[int],
    end: int,
) -> None:
    """Counts stop at `end`, so they do not depend on batch sizes. CPU is all that was spent."""
    totals, counts = changes.totals[batch.recipe_id], Counter(outcomes)
    for sums in (job, totals):
        add(sums.outcomes, counts)
        add(sums.cpu_seconds, result.cpu_seconds)
    add(totals.guesses, Counter(verdict for at, verdict in result.guess_verdicts if at < end))
    changes.capped[batch.recipe_id] += [board for at, board in result.capped_boards if at < end]
    for offset, rung, branches, capped, seconds, longest in result.searches:
        if offset >= end:
            break
        key = rung, BRANCH_BOUNDS[bisect_left(BRANCH_BOUNDS, branches)]
        bucket = totals.searches.get(key) or totals.searches.setdefault(key, Bucket())
        bucket.searches += 1
        bucket.cap_hits += capped
        bucket.branches += branches
        bucket.seconds += seconds
        bucket.puzzles += longest and offset in kept
        searches, cap_hits, all_branches = job.searches.get(rung, (0, 0, 0))
        job.searches[rung] = [searches + 1, cap_hits + capped, all_branches + branches]


def add(sums: dict[str, Amount], amounts: Mapping[str, Amount]) -> None:
    for name, amount in amounts.items():
        sums[name] = sums.get(name, 0) + amount
