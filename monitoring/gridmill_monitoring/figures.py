"""Numbers, times and names as the pages write them. `FILTERS` offers them to the templates."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime
from math import floor, log10
from statistics import median
from typing import NamedTuple

from markupsafe import Markup, escape

from gridmill_config.settings import Price
from gridmill_db.history import DAY, HOUR

NOTHING = "–"
_PLURALS = {"batch": "batches", "shelf": "shelves", "worker process": "worker processes"}
_SPACE = "\N{NO-BREAK SPACE}"


class TimeUnit(NamedTuple):
    name: str
    seconds: float


# Each with the least number of it that reads better than the next unit down.
_TIME_UNITS = {
    TimeUnit("d", DAY): 4,
    TimeUnit("h", HOUR): 1,
    TimeUnit("min", 60): 2,
    TimeUnit("s", 1): 1,
    TimeUnit("ms", 1e-3): 1,
    TimeUnit("µs", 1e-6): 0,
}


def whole(count: float) -> str:
    return f"{count:,.0f}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun if count == 1 else _PLURALS.get(noun, noun + 's')}"


def brief(count: float) -> str:
    """For an axis: 300k."""
    for suffix, size in (("G", 10**9), ("M", 10**6), ("k", 10**3)):
        if count >= size:
            return f"{count / size:.3g}{suffix}"
    return f"{count:.3g}"


def percent(part: float, of: float = 1, *, aligned: bool = False) -> str:
    """Never 0% for a little, nor 100% for nearly all. In a column, it always has its decimal."""
    if not of:
        return NOTHING
    share = 100 * part / of
    if 0 < share < 0.1:
        return "<0.1%"
    if 99.9 < share < 100:
        return ">99.9%"
    return f"{share:,.1f}".removesuffix("" if aligned else ".0") + "%"


def time_unit(seconds: float) -> TimeUnit:
    """The unit that keeps a length of time short."""
    seconds = max(0, seconds) or 1
    return next(unit for unit, least in _TIME_UNITS.items() if seconds >= least * unit.seconds)


def column_unit(times: Iterable[float | None]) -> TimeUnit:
    """One unit that suits most of these."""
    return time_unit(median(list(filter(None, times)) or [0]))


def span(seconds: float, shared_by: float = 1) -> str:
    if not shared_by:
        return NOTHING
    seconds = max(0, seconds / shared_by)
    unit = time_unit(seconds)
    return f"{_short(seconds / unit.seconds)}{_SPACE}{unit.name}"


def in_unit(seconds: float | None, unit: TimeUnit) -> str:
    """For a column whose heading names the unit."""
    if seconds is None:
        return NOTHING
    amount = seconds / unit.seconds
    return "<0.01" if 0 < amount < 0.01 else f"{amount:,.2f}"


def measured(value: float | None, is_time: bool) -> str:
    if value is None:
        return NOTHING
    return span(value) if is_time else percent(value)


def change(now: float, before: float, is_share: bool = False) -> str | None:
    """None if it is too small to show. That of a share is in points, lest it be misread."""
    direction = "Up" if now > before else "Down"
    if is_share:
        points = abs(round(100 * now, 1) - round(100 * before, 1))
        amount = _short(points)
        return f"{direction} {amount} point{'s' * (amount != '1')}" if points else None
    if abs(now - before) <= before / 200:
        return None
    if not before:
        return direction
    amount = f"×{now / before:,.1f}" if now >= 2 * before else percent(abs(now - before), before)
    return f"{direction} {amount}"


def rate(per_second: float | None) -> str:
    if not per_second:
        return NOTHING
    units = ("s", 1), ("min", 60), ("h", HOUR)
    name, size = next((unit for unit in units if per_second * unit[1] >= 1), ("d", DAY))
    return f"{_short(per_second * size)}/{name}"


def money(cpu_seconds: float, price: Price, *, in_cents: bool = False) -> str:
    """To the cent or, for a lone amount of less than ten cents, to two digits."""
    amount = cpu_seconds / HOUR * price.amount
    if in_cents and 0 < amount < 0.01:
        return f"<{price.before}0.01{price.after}".replace(" ", _SPACE)
    decimals = 2 if in_cents or not amount else max(2, 1 - floor(log10(amount)))
    return f"{price.before}{amount:,.{decimals}f}{price.after}".replace(" ", _SPACE)


def moment(when: datetime | float | str) -> str:
    """From a date, Unix seconds or a record's timestamp. It always names its zone."""
    if isinstance(when, str):
        when = datetime.fromisoformat(when)
    elif not isinstance(when, datetime):
        when = datetime.fromtimestamp(when, UTC)
    return f"{when:%a} {when.day} {when:%b %Y, %H:%M %Z}"


def extent(part: float, of: float) -> str:
    """A bar's length in CSS. Anything above nothing stays visible."""
    return f"max(2px, {min(100, 100 * part / of):.2f}%)" if part > 0 and of else "0"


def titled(recipe: str) -> str:
    """A recipe's description, set as a title."""
    return re.sub(r"(?<=\d)x(?=\d)", "×", recipe[:1].upper() + recipe[1:])


def coded(message: str) -> Markup:
    """One of the command line's messages, with what it has in backticks set as code."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(message))))


def sentence(message: str) -> Markup:
    return coded(f"{message[:1].upper()}{message[1:]}.")


def _short(amount: float) -> str:
    return f"{amount:,.1f}".removesuffix(".0") if amount < 100 else f"{amount:,.0f}"


FILTERS = {
    one.__name__: one
    for one in (
        *(whole, counted, brief, percent, span, in_unit, measured, change, rate, money),
        *(moment, extent, titled, coded, sentence),
    )
}
