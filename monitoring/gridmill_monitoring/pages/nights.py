"""The plans with their nights, and one night's page."""

from datetime import datetime
from typing import Any, NamedTuple

from flask import abort

from gridmill_db import jobs, nights
from gridmill_db.nights import Night, NightlyPlan
from gridmill_monitoring.pages.visit import Visit
from gridmill_pipeline.jobs.conditions import IDLE_SECONDS, Condition
from gridmill_pipeline.stock import night_reports, nightly, schedule
from gridmill_pipeline.stock.night_reports import ShelfReport

NIGHTS_CHARTED = 30


class NightView(NamedTuple):
    night: Night
    # In the plan's time zone.
    began: datetime
    # Of an open night: as a rule, that of the job whose turn it is.
    condition: Condition | None

    @property
    def state(self) -> str:
        """An open night is doing as its job is."""
        return self.condition.word if self.condition else self.night.state

    @property
    def wanted(self) -> int:
        return sum(self.night.wanted.values())


class PlanCard(NamedTuple):
    plan: NightlyPlan
    # Newest first.
    nights: list[NightView]
    due: datetime | None
    lacks_beat: bool


def gather_all(visit: Visit) -> dict[str, Any]:
    cards, counts = plan_cards(visit), nights.count_by_plan(visit.connection)
    chosen = next((card for card in cards if card.plan.name == visit.query.get("plan")), None)
    if not cards:
        return {"cards": []}
    card = chosen or cards[0]
    paging = visit.paging(counts.get(card.plan.name, 0))
    rows = paging.rows
    listed = nights.latest(visit.connection, card.plan.name, rows.stop - rows.start, rows.start)
    return {
        "cards": cards,
        "card": card,
        "nights": [_view(visit, card.plan, night) for night in listed],
        "paging": paging,
    }


def gather_one(visit: Visit, night_id: int) -> dict[str, Any]:
    night = nights.get(visit.connection, night_id) or abort(404)
    plan = next(plan for plan in nights.every_plan(visit.connection) if plan.name == night.plan)
    view = _view(visit, plan, night)
    reports = sorted(night_reports.by_shelf(view.night), key=_trouble_first)
    return {
        "view": view,
        "ended": night.ended_at and schedule.local_time(plan, night.ended_at),
        "shelves": reports,
    }


def plan_cards(visit: Visit) -> list[PlanCard]:
    return [_card(visit, plan) for plan in nights.every_plan(visit.connection)]


def _card(visit: Visit, plan: NightlyPlan) -> PlanCard:
    latest = nights.latest(visit.connection, plan.name, NIGHTS_CHARTED)
    due_at = schedule.due_at(plan)
    return PlanCard(
        plan,
        [_view(visit, plan, night) for night in latest],
        None if due_at is None else schedule.local_time(plan, due_at),
        lacks_beat=bool(plan.schedule) and plan.beat_until < plan.now,
    )


def _view(visit: Visit, plan: NightlyPlan, night: Night) -> NightView:
    began = schedule.local_time(plan, night.started_at)
    return NightView(nightly.so_far(visit.connection, night), began, _condition(visit, night))


def _condition(visit: Visit, night: Night) -> Condition | None:
    if night.job_id is None:
        return None
    if night.job_id in visit.fleet.conditions:
        return visit.fleet.conditions[night.job_id]
    if visit.now - (jobs.get(visit.connection, night.job_id).ended_at or 0) <= IDLE_SECONDS:
        return Condition("running")
    reason = "its job is over, but nothing has moved the night on"
    return Condition("paused", reason, f"gridmill resume {night.job_id}")


def _trouble_first(report: ShelfReport) -> tuple[bool, ...]:
    return report.state != "open", report.state != "short", not report.reason, not report.turns
