"""All that the dashboard shows, read from one moment of the database."""

from datetime import UTC, datetime
from itertools import chain, zip_longest
from typing import Any, NamedTuple

from markupsafe import Markup
from sqlalchemy import Connection

from gridmill.drawing import look
from gridmill.kinds import KINDS, kind_named
from gridmill.model.puzzle import Puzzle
from gridmill.model.terms import STAGES
from gridmill.packs import svg
from gridmill.recipes import describe
from gridmill_db import jobs, metrics_queries, nights, stock, workers
from gridmill_db.nights import Night, NightlyPlan
from gridmill_db.shelves import Shelf, summary
from gridmill_monitoring import ledger, panels
from gridmill_monitoring.ledger import Tally
from gridmill_pipeline.jobs.status import subject_of
from gridmill_pipeline.stock import nightly, schedule
from gridmill_pipeline.stock.nightly import StockLevel

NIGHTS_SHOWN = 30
RECIPES_PER_PAGE = 8
SHELVES_SHOWN = 10
JOBS_SHOWN = 10
SAMPLES = 6


class PlanCard(NamedTuple):
    plan: NightlyPlan
    # Oldest first, each with its start in the plan's time zone.
    nights: list[tuple[Night, datetime]]
    due: datetime | None
    # Emptiest first, by the name of the recipe.
    levels: list[tuple[str, StockLevel]]


class Sample(NamedTuple):
    puzzle: Puzzle
    view_box: str
    marks: Markup


def gather(connection: Connection, page: int) -> dict[str, Any]:
    """The template's variables. `page` picks among the recipes, which are newest first."""
    accounts = [account for account in ledger.read(connection) if account.totals.outcomes]
    overall = Tally.of(account.totals for account in accounts)
    pages = max(1, -(-len(accounts) // RECIPES_PER_PAGE))
    page = min(max(page, 1), pages)
    last_jobs = metrics_queries.last_job_by_recipe(connection)
    accounts.sort(key=lambda one: (last_jobs.get(one.recipe_id, 0), one.recipe_id), reverse=True)
    capped = metrics_queries.capped_counts(connection)
    shelves = sorted(summary(connection), key=lambda shelf: -shelf.unused)
    return {
        "now": datetime.fromtimestamp(metrics_queries.now(connection), UTC),
        "processes": sum(worker.slots for worker in workers.alive(connection)),
        "backlog": metrics_queries.backlog(connection),
        "jobs": [
            (job, subject_of(connection, job)) for job in jobs.open_jobs(connection)[:JOBS_SHOWN]
        ],
        "overall": overall,
        "funnel": panels.funnel(overall),
        "cap_tables": panels.cap_tables(ledger.by_size(accounts)),
        "cards": [
            panels.recipe_card(account, capped.get(account.recipe_id, 0))
            for account in accounts[(page - 1) * RECIPES_PER_PAGE : page * RECIPES_PER_PAGE]
        ],
        "page": page,
        "pages": pages,
        "stages": STAGES,
        "example_kind": next(iter(KINDS)),
        "plans": [_plan_card(connection, plan) for plan in nights.every_plan(connection)],
        "nights_shown": NIGHTS_SHOWN,
        "unused": sum(shelf.unused for shelf in shelves),
        "banked": sum(shelf.total for shelf in shelves),
        "shelves": [(_name(shelf), shelf) for shelf in shelves[:SHELVES_SHOWN] if shelf.total],
        "samples": _samples(connection, shelves),
    }


def _plan_card(connection: Connection, plan: NightlyPlan) -> PlanCard:
    history = [
        (nightly.so_far(connection, night), schedule.local_time(plan, night.started_at))
        for night in reversed(nights.latest(connection, plan.name, NIGHTS_SHOWN))
    ]
    due_at = schedule.due_at(plan)
    levels = sorted(nightly.levels(connection, plan.targets), key=lambda level: level.share)
    return PlanCard(
        plan,
        history,
        None if due_at is None else schedule.local_time(plan, due_at),
        [(describe(level.target.recipe), level) for level in levels],
    )


def _name(shelf: Shelf) -> str:
    return describe(shelf.recipe) + (", submitted" if shelf.recipe.submitted else "")


def _samples(connection: Connection, shelves: list[Shelf]) -> list[Sample]:
    """The newest puzzle of each of the fullest shelves, taking the kinds in turn."""
    by_kind = ([s for s in shelves if s.recipe.kind == kind and s.unused] for kind in KINDS)
    chosen = list(filter(None, chain.from_iterable(zip_longest(*by_kind))))[:SAMPLES]
    each = -(-SAMPLES // max(1, len(chosen)))
    newest = [puzzle for shelf in chosen for puzzle in stock.newest(connection, shelf.recipe, each)]
    return list(map(_drawn, newest[:SAMPLES]))


def _drawn(puzzle: Puzzle) -> Sample:
    drawing, board = kind_named(puzzle.kind).drawing, puzzle.board
    marks = drawing.grid(board) + look.on_grid(drawing, board)
    box = svg.view_box(board, drawing.margin)
    return Sample(puzzle, box, Markup(svg.markup(marks)))
