"""What the top of the overview names: whatever an operator should look at first."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from gridmill_monitoring import figures, trends
from gridmill_monitoring.pages.nights import PlanCard
from gridmill_monitoring.pages.visit import Visit
from gridmill_monitoring.periods import LAST_DAY, LAST_WEEK, Period
from gridmill_monitoring.trends import Trend
from gridmill_pipeline.jobs.conditions import Condition

# Of each sort. The rest are counted, with a link to their list.
MOST_NAMED = 5


class Notice(NamedTuple):
    # The class that colours it.
    tone: str
    subject: str
    path: str
    # It follows the subject, and may have commands in backticks.
    text: str
    query: Mapping[str, str] = {}


def notices(visit: Visit, cards: Sequence[PlanCard]) -> list[Notice]:
    return [
        *_first(_worse_recipes(visit), "recipes", "got worse too"),
        *_first(list(_troubled_jobs(visit)), "jobs", "are stalled or paused"),
        *_first(list(_silent_workers(visit)), "jobs", "went silent", "workers"),
        *_first(
            [one for card in cards for one in _troubled_plan(visit, card)], "nights", "need a look"
        ),
    ]


def _first(found: list[Notice], path: str, text: str, plural: str = "") -> list[Notice]:
    if len(found) <= MOST_NAMED + 1:
        return found
    more = Notice(found[MOST_NAMED].tone, f"More {plural or path}", path, text)
    return [*found[:MOST_NAMED], more]


def _worse_recipes(visit: Visit) -> list[Notice]:
    """In the page's period, or in the last week or day, which a longer one is slow to show."""
    by_period = {visit.period: visit.trends} | {
        period: trends.by_recipe(visit.connection, visit.accounts, period, visit.now)
        for period in (LAST_WEEK, LAST_DAY)
        if period != visit.period
    }
    found: dict[int, Notice] = {}
    for period, by_recipe in by_period.items():
        for key, trend in sorted(by_recipe.items(), key=lambda item: -item[1].current.cpu_seconds):
            account = visit.accounts[key]
            # Users' boards differ from one file to the next.
            if not account.recipe.submitted and (text := _worsening(trend, period)):
                name, query = figures.titled(account.name), {"period": period.name}
                found.setdefault(key, Notice("short", name, f"recipes/{key}", text, query))
    return list(found.values())


def _worsening(trend: Trend, period: Period) -> str | None:
    changes = [
        f"{measure.name_in_text} {'fell' if measure.more_is_better else 'rose'} from "
        f"{figures.measured(measure.of(trend.previous), measure.is_time)} to "
        f"{figures.measured(measure.of(trend.current), measure.is_time)}"
        for measure in trend.worse()
    ]
    return f"got worse in the last {period.length}: {', and '.join(changes)}" if changes else None


def _troubled_jobs(visit: Visit) -> Iterator[Notice]:
    by_word: dict[str, dict[int, Condition]] = defaultdict(dict)
    for job_id, condition in visit.fleet.conditions.items():
        by_word[condition.word][job_id] = condition
    for word in ("stalled", "paused"):
        for job_id, (_, reason, command) in by_word[word].items():
            text = f"is {word}: {reason}. Try `{command}`"
            yield Notice(word, f"Job {job_id}", f"jobs/{job_id}", text)


def _silent_workers(visit: Visit) -> Iterator[Notice]:
    """A command's own is left out: its job says what happened."""
    for worker, seen_at, is_alive in visit.fleet.sightings:
        if not (is_alive or worker.local):
            text = f"has been silent since {figures.moment(seen_at)}"
            yield Notice("silent", f"The worker {worker.name}", "jobs", text)


def _troubled_plan(visit: Visit, card: PlanCard) -> Iterator[Notice]:
    name = card.plan.name
    if card.lacks_beat:
        text = "has a schedule, but no beat is running. Start `gridmill beat`"
        yield Notice("stalled", f"The plan {name}", "nights", text, {"plan": name})
    for night, _, condition in card.nights[:1]:
        # An open job has a notice of its own.
        if condition and condition.reason and night.job_id not in visit.fleet.conditions:
            text = f"is {condition.word}: {condition.reason}. Try `{condition.command}`"
            yield Notice(condition.word, f"The night of {name}", f"nights/{night.id}", text)
    last = next((view for view in card.nights if view.night.ended_at), None)
    if last and last.state in ("short", "spent"):
        outcome = "fell short" if last.state == "short" else "spent its budget"
        text = f"{outcome}, with {last.night.made:,} of the {last.wanted:,} puzzles wanted"
        yield Notice(last.state, f"The last night of {name}", f"nights/{last.night.id}", text)
