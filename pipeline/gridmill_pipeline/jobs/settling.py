"""Settling batches: their puzzles enter the job and the bank, and their counts the totals."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import partial
from itertools import islice

from sqlalchemy import Connection

from gridmill.model.puzzle import Puzzle
from gridmill.model.terms import PROOF
from gridmill_db import bank, job_puzzles, recipes, submissions
from gridmill_db.batches import FIRST_PUZZLE, Batch
from gridmill_db.job_puzzles import Run
from gridmill_db.jobs import Job
from gridmill_pipeline.jobs import counting, sampling
from gridmill_pipeline.jobs.batch_result import BatchResult
from gridmill_pipeline.jobs.changes import Changes


class Settler:
    """Serves one step. It only reads the database, and remembers what the step will write."""

    def __init__(
        self, connection: Connection, changes: Changes, results: Iterable[BatchResult]
    ) -> None:
        self.connection, self.changes = connection, changes
        ids = [puzzle.id for result in results for puzzle in result.puzzles]
        self._owners = bank.owners(connection, ids)
        self._repeats: dict[int, set[str]] = defaultdict(set)

    def settle(self, job: Job, batch: Batch, result: BatchResult) -> list[Batch]:
        """Count the batch that is next in index order, up to the puzzle that fills the job.

        Returns the batch that is to measure the job's first puzzle, if this has opened it.
        """
        if batch.start == FIRST_PUZZLE:
            # The measurement is all at offset 0, and belongs to no candidate.
            self.changes.drop(batch)
            counting.count(self.changes, job, batch, result, outcomes=[], kept=(), end=1)
            return []
        made = result.puzzles_by_offset
        kept = dict(islice(self.fresh(job, made).items(), job.remaining))
        fills_job = job.accepted + len(kept) == job.target
        end = max(kept) + 1 if fills_job else len(result.outcomes)
        outcomes = self.conclude(job, batch, result, kept, end)
        self.issue(job, batch, job.accepted, list(kept.values()))
        _follow_dry_spell(job, result, outcomes[max(kept, default=-1) + 1 :], broken=bool(kept))
        job.settled += end
        has_first = kept and len(kept) == job.accepted
        if has_first and not _has_ladder_cost(result, min(kept)):
            return self._open_first_measurement(job, batch.recipe_id)
        return []

    def _open_first_measurement(self, job: Job, recipe_id: int) -> list[Batch]:
        if not sampling.affords_first_puzzle(job, recipes.remembered(self.connection, recipe_id)):
            return []
        return [self.changes.open(Batch(job.id, recipe_id, FIRST_PUZZLE, 0, urgent=True))]

    def fresh(self, job: Job, made: Mapping[int, Puzzle]) -> dict[int, Puzzle]:
        """Those of the puzzles that are no duplicates, by offset."""
        offers: dict[str, tuple[int, Puzzle]] = {}
        for offer in made.items():
            offers.setdefault(offer[1].id, offer)
        owners = {one: self._owners[one] for one in offers if one in self._owners}
        known: Container[str] = owners
        if not job.restocks:
            issued = job_puzzles.already_issued(self.connection, job.id, owners)
            known = issued | self._repeats[job.id]
        return dict(offer for puzzle_id, offer in offers.items() if puzzle_id not in known)

    def conclude(
        self, job: Job, batch: Batch, result: BatchResult, kept: Container[int], end: int
    ) -> list[str]:
        """Count the outcomes before the offset `end`, and return them."""
        outcomes = [
            "duplicate" if outcome == "accepted" and offset not in kept else outcome
            for offset, outcome in enumerate(result.outcomes[:end])
        ]
        self.changes.drop(batch)
        counting.count(self.changes, job, batch, result, outcomes, kept, end)
        if job.mode == "submit":
            ids = {offset: puzzle.id for offset, puzzle in result.puzzles_by_offset.items()}
            self.changes.own_writes.append(
                partial(
                    submissions.conclude,
                    job_id=job.id,
                    start=batch.start,
                    outcomes=outcomes,
                    ids=ids,
                )
            )
        if outcomes == ["failed"]:
            job.failed_indexes = sorted([*job.failed_indexes, batch.start])
        job.progressed_at = job.now
        return outcomes

    def issue(self, job: Job, batch: Batch, position: int, run: Sequence[Puzzle]) -> None:
        """Give the job fresh puzzles, and the bank those that it lacks."""
        if not run:
            return
        new = [puzzle for puzzle in run if puzzle.id not in self._owners]
        repeats = [puzzle for puzzle in run if puzzle.id in self._owners]
        recipe = recipes.remembered(self.connection, batch.recipe_id)
        self.changes.banking.add(job.id, recipe, new)
        if recipe.submitted:
            self.changes.banking.count_as_submitted(self.connection, repeats)
        self._owners |= {puzzle.id: job.id for puzzle in new}
        self._repeats[job.id].update(puzzle.id for puzzle in repeats)
        self.changes.repeats += [(job.id, puzzle.id) for puzzle in repeats]
        self.changes.totals[batch.recipe_id].repeats += len(repeats)
        self.changes.runs.append(Run(job.id, position, run))
        job.accepted += len(run)


def _has_ladder_cost(result: BatchResult, offset: int) -> bool:
    return any(row.offset == offset and row.rung != PROOF for row in result.searches)


def _follow_dry_spell(job: Job, result: BatchResult, misses: list[str], broken: bool) -> None:
    if broken:
        job.dry_candidates, job.dry_outcomes, job.dry_seconds = 0, {}, 0.0
    job.dry_candidates += len(misses)
    job.dry_seconds += sum(result.cpu_seconds.values()) * len(misses) / len(result.outcomes)
    counting.add(job.dry_outcomes, Counter(misses))
