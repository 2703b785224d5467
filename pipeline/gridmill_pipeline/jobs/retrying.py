"""Settling a candidate that had failed. Its puzzle takes the place that a calm run gives it.

The later puzzles stay, and move up by one. So a job that was full has one more than its count.
"""

from bisect import bisect_left
from functools import partial

from sqlalchemy import Connection

from gridmill.model.puzzle import Puzzle
from gridmill_db import job_puzzles, submissions
from gridmill_db.batches import Batch
from gridmill_db.job_puzzles import Run
from gridmill_db.jobs import Job
from gridmill_pipeline.jobs import counting
from gridmill_pipeline.jobs.batch_result import BatchResult
from gridmill_pipeline.jobs.settling import Settler


def settle_retry(settler: Settler, job: Job, batch: Batch, result: BatchResult) -> None:
    connection, changes = settler.connection, settler.changes
    job.retries.remove(batch.start)
    job.failed_indexes.remove(batch.start)
    for sums in (job, changes.totals[batch.recipe_id]):
        counting.add(sums.outcomes, {"failed": -1})
    if not job.outcomes["failed"]:
        del job.outcomes["failed"]
    kept = settler.fresh(job, result.puzzles_by_offset)
    settler.conclude(job, batch, result, kept, end=1)
    for puzzle in result.puzzles:
        position = _puzzles_before(connection, job, batch.start)
        if kept:
            later = range(position, job.accepted)
            changes.own_writes.append(partial(job_puzzles.shift, job_id=job.id, positions=later))
            settler.issue(job, batch, position, [puzzle])
        elif twin := _later_run_with(connection, job, position, puzzle):
            changes.own_writes.append(partial(_displace, job, batch.start, position, puzzle, twin))


def _puzzles_before(connection: Connection, job: Job, index: int) -> int:
    if job.mode == "submit":
        return submissions.accepted_before(connection, job.id, index)

    def index_at(position: int) -> int:
        return job_puzzles.at(connection, job.id, position).origin.index or 0

    return bisect_left(range(job.accepted), index, key=index_at)


def _later_run_with(connection: Connection, job: Job, position: int, puzzle: Puzzle) -> Run | None:
    while position < job.accepted:
        run = job_puzzles.run_at(connection, job.id, position)
        if any(other.id == puzzle.id for other in run.puzzles):
            return run
        position = run.position + len(run.puzzles)
    return None


def _displace(
    job: Job, index: int, position: int, puzzle: Puzzle, twin: Run, connection: Connection
) -> None:
    """A later candidate gave the same puzzle, and now turns out to be the duplicate."""
    job_puzzles.remove(connection, twin)
    job_puzzles.shift(connection, job.id, range(position, twin.position))
    rest = [other for other in twin.puzzles if other.id != puzzle.id]
    runs = [Run(job.id, position, [puzzle]), Run(job.id, twin.position + 1, rest)]
    job_puzzles.add(connection, [run for run in runs if run.puzzles])
    if job.mode == "submit":
        submissions.conclude(connection, job.id, index, ["accepted"], {0: puzzle.id})
        submissions.mark_later_as_duplicate(connection, job.id, index, puzzle.id)
