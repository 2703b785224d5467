"""The stretches of time that a page can show. Each ends with the hour or UTC day under way."""

from typing import NamedTuple

from gridmill_db.history import DAY, HOUR, Window


class Period(NamedTuple):
    name: str
    # As in "the last 7 days" and "the 7 days before".
    length: str
    # What one point of a chart covers, in seconds, and how many points there are.
    step: int
    points: int

    @property
    def is_all_time(self) -> bool:
        return self.name == "all"

    @property
    def title(self) -> str:
        return "all time" if self.is_all_time else f"last {self.length}"

    def window(self, now: float) -> Window:
        span = min(self.step, DAY)
        stop = (int(now) // span + 1) * span
        return Window(span, stop - self.step * self.points, stop)

    def window_before(self, now: float) -> Window:
        span, start, stop = self.window(now)
        return Window(span, 2 * start - stop, start)


LAST_DAY = Period("day", "24 hours", HOUR, 24)
LAST_WEEK = Period("week", "7 days", DAY, 7)
LAST_MONTH = Period("month", "30 days", DAY, 30)
LAST_YEAR = Period("year", "52 weeks", 7 * DAY, 52)
# Its figures are the running totals, which reach back before the history. Its charts are a year's.
ALL_TIME = LAST_YEAR._replace(name="all")

PERIODS = {one.name: one for one in (LAST_DAY, LAST_WEEK, LAST_MONTH, LAST_YEAR, ALL_TIME)}
