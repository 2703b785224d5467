"""A calendar's weeks, which rise from Monday to Sunday in even steps.

Each weekday has a band of scores of its own, so a week rises whenever its days are drawn.
"""

from collections.abc import Sequence
from itertools import accumulate, combinations, combinations_with_replacement, groupby, pairwise
from operator import attrgetter
from statistics import median

from gridmill.model.puzzle import Puzzle
from gridmill.model.recipe import Recipe
from gridmill.model.tiers import SCORE_DIGITS, SCORE_TICK, Band
from gridmill.recipes import options_of
from gridmill_pipeline.packs.needs import Need, aims_for
from gridmill_pipeline.packs.sections import SectionRequest

# How near a day should be to its target: in steps, and in points of score.
CLOSE_STEPS, CLOSE_POINTS = 1 / 7, 0.1
# Only one candidate in 16 may come that near. A week has few aims, so each can be tried for long.
MISSES_BEFORE_WIDER = 400


def needs_of(calendar: SectionRequest, first: int, latest: Puzzle | None) -> list[Need]:
    """For the days from a position on. `latest` is the puzzle of the day before."""
    days = calendar.weekdays()
    week = _rising(days) or list(map(_unordered, days))
    needs = [week[calendar.day(position).weekday()] for position in range(first, calendar.count)]
    weekday = calendar.day(first).weekday()
    if latest and weekday and needs[0].aims and latest.score >= needs[0].aims[-1].band.least:
        # That puzzle is above its own day's band, so the rest of its week starts higher.
        rest = _rising(days[weekday:], least=latest.score + SCORE_TICK)[: len(needs)]
        needs[: len(rest)] = rest
    return needs


def arranged(calendar: SectionRequest, first: int, puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """Days of one week and one recipe trade their puzzles, where last resorts are out of order."""
    days = calendar.weekdays()

    def week_and_recipe(position: int) -> tuple[int, Recipe]:
        date = calendar.day(position)
        return date.isocalendar().week, days[date.weekday()]

    runs = (run for _, run in groupby(range(first, calendar.count), week_and_recipe))
    own = ((puzzles[position - first] for position in run) for run in runs)
    return [puzzle for run in own for puzzle in sorted(run, key=attrgetter("score"))]


def unevenness(calendar: SectionRequest, first: int, puzzles: Sequence[Puzzle]) -> str | None:
    """The weeks that do not rise, in words. The puzzles are those from a position on."""
    steps = enumerate(pairwise(puzzles), first + 1)
    dates = [calendar.day(at) for at, (before, after) in steps if after.score <= before.score]
    falls = [date for date in dates if date.weekday()]
    if not falls:
        return None
    weeks = len({date.isocalendar()[:2] for date in falls})
    aimed = _rising(calendar.weekdays())
    cause = (
        "too few scores were found above the day before"
        if aimed
        else "the days' options do not allow for it"
    )
    return f"the score fails to rise in {weeks:,} of the weeks, first on {falls[0]}: {cause}"


def _rising(days: Sequence[Recipe], least: float = 0.0) -> list[Need]:
    """A need for each day, or none at all if the days cannot be made to rise."""
    if not all(day.has_kind_and_size for day in days):
        return []
    options = list(map(options_of, days))
    # No day can be under the least of one before it, or over the most of one after it.
    floors = accumulate((own.band.least for own in options), max, initial=least)
    ceilings = list(accumulate((own.band.most for own in reversed(options)), min))[::-1]
    limits = map(Band, list(floors)[1:], ceilings)
    spans = [own.span(limit) for own, limit in zip(options, limits, strict=True)]
    if not (targets := _targets(spans)):
        return []
    steps = [higher - lower for lower, higher in pairwise(targets)] or [
        spans[0].most - spans[0].least
    ]
    if min(steps) < 2 * SCORE_TICK:
        return []
    gaps = [steps[0], *steps, steps[-1]]
    halfway = [
        targets[0] - gaps[0] / 2,
        *(t + gap / 2 for t, gap in zip(targets, gaps[1:], strict=False)),
    ]
    borders = [round(border, SCORE_DIGITS) for border in halfway]
    needs = []
    for index, (day, own, target) in enumerate(zip(days, options, targets, strict=True)):
        below, above = gaps[index : index + 2]
        wide = Band.between(borders[index] + SCORE_TICK, borders[index + 1])
        wide = wide.within(own.band).within(Band(least))
        close = Band.around(target, min(CLOSE_STEPS * min(below, above), CLOSE_POINTS)).within(wide)
        recipe = day.without("score")
        aims = aims_for(recipe, close, wide, MISSES_BEFORE_WIDER)
        needs.append(Need(recipe, own.band, target, aims))
    return needs


def _targets(spans: Sequence[Band]) -> list[float]:
    """A rising score in each span, as near to a straight line as they allow."""
    days = range(len(spans))
    stretches = combinations_with_replacement(days, 2)
    room = min(
        (spans[last].most - spans[first].least) / (last - first + 1) for first, last in stretches
    )
    if room < 0:
        return []
    # Each target keeps this far from the next, and a quarter as far from its span's ends.
    step = room / 2
    targets: list[float] = []
    for day, on_line in enumerate(_line_through(spans)):
        lowest = max([spans[day].least + step / 4, *(before + step for before in targets[-1:])])
        highest = min(spans[later].most - step / 4 - step * (later - day) for later in days[day:])
        targets.append(Band(lowest, highest).nearest_to(on_line))
    return targets


def _line_through(spans: Sequence[Band]) -> list[float]:
    # Days with the same span share it, in their order.
    middles = [
        span.at((spans[:day].count(span) + 0.5) / spans.count(span))
        for day, span in enumerate(spans)
    ]
    # By medians, so that one day apart, such as a far larger Sunday, does not tilt the rest.
    pairs = combinations(enumerate(middles), 2)
    slope = median([(high - low) / (later - day) for (day, low), (later, high) in pairs] or [0])
    first = median(middle - slope * day for day, middle in enumerate(middles))
    return [first + slope * day for day in range(len(spans))]


def _unordered(day: Recipe) -> Need:
    if day.scores == Band():
        return Need(day)
    return Need(day.without("score"), day.scores, day.scores.at(0.5))
