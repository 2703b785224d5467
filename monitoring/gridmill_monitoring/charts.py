"""A measure over time, laid out for a line chart. Places are percentages of the plot's sides."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import pairwise
from math import ceil, floor, log10
from typing import NamedTuple

from sqlalchemy import Connection

from gridmill_db import history
from gridmill_db.history import DAY, Sums
from gridmill_monitoring import figures
from gridmill_monitoring.periods import Period
from gridmill_monitoring.trends import MEASURES, Measure

# As many as fit on a phone.
TIME_LABELS = 4
MOST_GRID_STEPS = 4


class Label(NamedTuple):
    place: float
    text: str


class Point(NamedTuple):
    x: float
    y: float
    tip: str


class Chart(NamedTuple):
    measure: Measure
    times: list[Label]
    levels: list[Label]
    points: list[Point]
    # Between neighbours. A time with no work leaves a gap.
    lines: list[tuple[Point, Point]]
    # The measure over the whole period before.
    previous: float | None


def over_time(
    connection: Connection, period: Period, now: float, recipe_id: int | None, previous: Sums
) -> list[Chart]:
    window = period.window(now)
    parts: dict[int, list[Sums]] = defaultdict(list)
    for start, sums in history.by_time(connection, window, recipe_id).items():
        parts[(start - window.start) // period.step].append(sums)
    steps = [Sums.total(parts[index]) for index in range(period.points)]
    starts = [datetime.fromtimestamp(t, UTC) for t in range(window.start, window.stop, period.step)]
    return [_chart(measure, period, starts, steps, previous) for measure in MEASURES]


def _chart(
    measure: Measure,
    period: Period,
    starts: Sequence[datetime],
    steps: Sequence[Sums],
    previous: Sums,
) -> Chart:
    values, before = [measure.of(sums) for sums in steps], measure.of(previous)
    top, levels = _levels(measure, max(value or 0 for value in [*values, before]))
    places = [round(100 * (index + 0.5) / period.points, 2) for index in range(period.points)]
    points = [
        None
        if value is None
        else Point(x, _height(value, top), _tip(measure, period, start, value))
        for x, start, value in zip(places, starts, values, strict=True)
    ]
    every = ceil(period.points / TIME_LABELS)
    times = [Label(x, _time(period, start)) for x, start in zip(places, starts, strict=True)]
    return Chart(
        measure,
        times[::-every],
        levels,
        list(filter(None, points)),
        [(one, other) for one, other in pairwise(points) if one and other],
        None if before is None else _height(before, top),
    )


def _levels(measure: Measure, highest: float) -> tuple[float, list[Label]]:
    """The top of the axis, and round levels from zero up to it, all in one unit."""
    highest = highest or (1 if measure.is_time else 0.01)
    unit, size = figures.time_unit(highest) if measure.is_time else ("%", 0.01)
    least = highest / size / MOST_GRID_STEPS
    power = 10 ** floor(log10(least))
    step = next(digit * power for digit in (1, 2, 2.5, 5, 10) if digit * power >= least)
    count = ceil(highest / size / step)
    suffix = f" {unit}" if measure.is_time else unit
    levels = [Label(_height(n, count), f"{n * step:,g}{suffix}") for n in range(count + 1)]
    return count * step * size, levels


def _height(value: float, top: float) -> float:
    return round(100 * (1 - value / top), 2)


def _time(period: Period, start: datetime) -> str:
    return f"{start:%H:%M}" if period.step < DAY else f"{start.day} {start:%b}"


def _tip(measure: Measure, period: Period, start: datetime, value: float) -> str:
    when = figures.moment(start) if period.step < DAY else f"{start:%a} {start.day} {start:%b %Y}"
    week = "The week from " if period.step > DAY else ""
    return f"{week}{when}: {figures.measured(value, measure.is_time)}"
