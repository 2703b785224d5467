"""When a plan is due. Times are Unix seconds, by the database's clock."""

from datetime import datetime
from zoneinfo import ZoneInfo

from cronsim import CronSim, CronSimError

from gridmill_db.nights import NightlyPlan

NICKNAMES = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@midnight": "0 0 * * *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
}
# A night that began further in the future than this was timed by a clock that was wrong.
BELIEVABLE_SKEW_SECONDS = 2 * 86400


def parse_schedule(text: str) -> str:
    """A cron expression in its five fields. Raises ValueError if it is not one."""
    fields = NICKNAMES.get(text.strip().lower(), text).split()
    if len(fields) != 5:
        raise ValueError('give minute, hour, day, month and weekday, as in "30 2 * * *"')
    try:
        next(CronSim(" ".join(fields), datetime(2000, 1, 1)))
    except CronSimError as error:
        raise ValueError(str(error)) from None
    except StopIteration:
        raise ValueError("no date matches it") from None
    return " ".join(fields)


def next_period(schedule: str, timezone: str, after: float) -> float:
    """The first scheduled time after a moment.

    As in cron, a fixed time that a clock change skips comes right after the change, and one that
    it repeats comes once.
    """
    moments = CronSim(schedule, datetime.fromtimestamp(after, ZoneInfo(timezone)))
    # From the second pass of a repeated hour, the library offers a time in the first.
    return next(moment.timestamp() for moment in moments if moment.timestamp() > after)


def due_at(plan: NightlyPlan) -> float | None:
    """The earliest period that no night has served. A plan that never ran is due at once."""
    if plan.schedule is None:
        return None
    if plan.served_until is None:
        return min(plan.created_at, plan.now)
    if plan.served_until > plan.now + BELIEVABLE_SKEW_SECONDS:
        return plan.now
    return next_period(plan.schedule, plan.timezone, plan.served_until)


def local_time(plan: NightlyPlan, moment: float) -> datetime:
    return datetime.fromtimestamp(moment, ZoneInfo(plan.timezone))
