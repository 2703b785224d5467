"""Drawing a pack, and first generating whatever the stock lacks."""

import time
from collections.abc import Mapping, Sequence
from functools import partial

from gridmill.model.errors import ShortfallError
from gridmill.model.recipe import Recipe
from gridmill.recipes import describe
from gridmill_db.packs import Pack
from gridmill_pipeline.jobs import orders
from gridmill_pipeline.packs import draws
from gridmill_pipeline.packs.sections import SectionRequest
from gridmill_workers.job_runner import JobRunner


def draw_pack(
    runner: JobRunner,
    name: str,
    sections: Sequence[SectionRequest],
    time_limit: float | None = None,
) -> Pack:
    """The pack of this name. One that exists keeps its puzzles."""
    deadline = None if time_limit is None else time.monotonic() + time_limit
    restock = partial(_restock, runner, deadline)
    return draws.draw(runner.database, name, sections, restock, runner.observer.warn)


def _restock(runner: JobRunner, deadline: float | None, missing: Mapping[Recipe, int]) -> None:
    # Only now is the broker needed: a pack from stock is drawn without it.
    runner.reach_broker()
    with runner.database.write() as connection:
        time_limit = None if deadline is None else deadline - time.monotonic()
        if time_limit is not None and time_limit <= 0:
            raise ShortfallError("the time limit passed, so nothing was reserved")
        placed = [orders.top_up(connection, recipe, count) for recipe, count in missing.items()]
    for recipe, count in missing.items():
        runner.observer.note(f"stock is short: generating {count:,} more {describe(recipe)}")
    if any(job.state != "done" for job in runner.wait_for(placed, time_limit)):
        raise ShortfallError("too few puzzles could be generated, so nothing was reserved")
