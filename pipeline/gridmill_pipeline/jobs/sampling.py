"""Which candidates are measured: those that a share of the job's CPU has paid for in advance.

Making is timed, not predicted. Only the price of a measurement is an estimate, and since the time
that one really took is charged, a wrong price does not change the share of a long job.
"""

from dataclasses import dataclass
from typing import Self

from gridmill.kinds import kind_named
from gridmill.model.recipe import Recipe
from gridmill.model.terms import DEFAULT_CAP
from gridmill_db.batches import Batch
from gridmill_db.jobs import Job

# Seconds of measuring for each second of making.
SHARE = 0.05
# Even the shortest job may spend this on its first puzzle, so that it has a ladder cost to show.
FIRST_PUZZLE_SECONDS = 0.15


@dataclass
class Allowance:
    """The CPU seconds that one batch may still spend on measurements. It may be a debt."""

    seconds: float
    price: float

    @classmethod
    def of(cls, job: Job, batch: Batch, recipe: Recipe) -> Self:
        """The batch's part of what the job has saved. All its unsettled batches see that sum."""
        spent = job.cpu_seconds.get("measure", 0.0)
        saved = SHARE * (job.cpu_total - spent) - spent
        own = len(batch.indexes)
        return cls(saved * own / max(own, job.opened - job.settled), price_of(recipe))

    @property
    def covers_one(self) -> bool:
        return self.seconds >= self.price

    def earn(self, making_seconds: float) -> None:
        self.seconds += SHARE * making_seconds

    def spend(self, measuring_seconds: float) -> None:
        self.seconds -= measuring_seconds


def affords_first_puzzle(job: Job, recipe: Recipe) -> bool:
    """Whether to measure it before the job has saved for that."""
    if job.mode == "aim":
        # One pack starts many aimed jobs, and measuring would take longer than most of them.
        return False
    limits = job.cpu_budget, job.deadline and job.deadline - job.now
    shares = [SHARE * limit for limit in limits if limit is not None and job.mode == "top_up"]
    return price_of(recipe) <= min([FIRST_PUZZLE_SECONDS, *shares])


def price_of(recipe: Recipe) -> float:
    """The CPU seconds that measuring one of its puzzles is expected to take."""
    if recipe.submitted:
        # Nothing is known of such boards but their size.
        recipe = recipe.changed(**dict.fromkeys(recipe.variant))
    return kind_named(recipe.kind).measuring_seconds(recipe.changed(cap=measuring_cap(recipe)))


def measuring_cap(recipe: Recipe) -> int:
    """A higher cap is for proofs. The lowest rungs would use it all up, and hold up the job."""
    return min(recipe.cap, DEFAULT_CAP)
