"""What monitoring reads. No query here grows with the number of puzzles."""

from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from gridmill_db import models
from gridmill_db.schema import Now
from gridmill_db.totals import Bucket, Totals


class Backlog(NamedTuple):
    open_jobs: int
    open_batches: int
    # The open batches that no worker has taken.
    queue_depth: int
    # The longest that an open job has gone without settling a batch.
    stalled_seconds: float


def totals_by_recipe(connection: Connection) -> dict[int, Totals]:
    outcomes: dict[int, dict[str, int]] = defaultdict(dict)
    seconds: dict[int, dict[str, float]] = defaultdict(dict)
    searches: dict[int, dict[tuple[str, int], Bucket]] = defaultdict(dict)
    guesses: dict[int, dict[str, int]] = defaultdict(dict)
    for table, sums in (
        (models.outcome_totals, outcomes),
        (models.cpu_totals, seconds),
        (models.guess_totals, guesses),
    ):
        for recipe, name, amount in connection.execute(select(table)):
            sums[recipe][name] = amount
    for recipe, rung, bound, *bucket in connection.execute(select(models.search_totals)):
        searches[recipe][rung, bound] = Bucket(*bucket)
    repeats = {row[0]: row[1] for row in connection.execute(select(models.repeat_totals))}
    return {
        recipe: Totals(
            outcomes[recipe],
            seconds[recipe],
            searches[recipe],
            guesses[recipe],
            repeats.get(recipe, 0),
        )
        for recipe in connection.scalars(select(models.recipes.c.id))
    }


def backlog(connection: Connection) -> Backlog:
    jobs, batches = models.jobs, models.batches
    stalled = func.coalesce(Now() - func.min(jobs.c.progressed_at), 0.0)
    of_jobs = connection.execute(select(func.count(), stalled).where(jobs.c.state == "open")).one()
    waiting = func.count().filter(batches.c.lease_until.is_(None), batches.c.result.is_(None))
    of_batches = connection.execute(select(func.count(), waiting).select_from(batches)).one()
    return Backlog(of_jobs[0], of_batches[0], of_batches[1], max(0.0, of_jobs[1]))


def capped_counts(connection: Connection) -> dict[int, int]:
    """How many capped boards are kept, by recipe."""
    recipe = models.capped_boards.c.recipe_id
    counts = connection.execute(select(recipe, func.count()).group_by(recipe))
    return {row[0]: row[1] for row in counts}


def now(connection: Connection) -> float:
    return connection.execute(select(Now())).scalar_one()
