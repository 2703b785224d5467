from datetime import datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from gridmill_db.nights import NightlyPlan
from gridmill_pipeline.stock.schedule import due_at, next_period


def moment(text):
    return datetime.fromisoformat(text).timestamp()


def starts(schedule, zone, ticks):
    """The times at which a beat that looks at each of these moments would begin a night."""
    plan = NightlyPlan("plan", schedule, zone, None, [], served_until=ticks[0])
    begun = []
    for plan.now in ticks:
        if due_at(plan) <= plan.now:
            plan.served_until = plan.now
            begun.append(datetime.fromtimestamp(plan.now, ZoneInfo(zone)))
    return begun


def every_quarter_hour(start, days):
    return [moment(start) + 900 * step + 0.4 for step in range(96 * days)]


@pytest.mark.parametrize(
    ("schedule", "zone"),
    [
        ("30 2 * * *", "Europe/Berlin"),
        ("30 1 * * *", "America/New_York"),
        # Its clocks change at midnight.
        ("0 0 * * *", "America/Santiago"),
        # Its clocks change by half an hour.
        ("15 2 * * *", "Australia/Lord_Howe"),
    ],
)
def test_a_nightly_schedule_runs_once_on_every_day_of_a_year(schedule, zone):
    now, days = moment("2027-01-01T12:00Z"), []
    for _ in range(365):
        now = next_period(schedule, zone, now + 0.4)
        days.append(datetime.fromtimestamp(now, ZoneInfo(zone)).date())
    assert {later - earlier for earlier, later in pairwise(days)} == {timedelta(days=1)}


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        ("2027-06-01T12:00+02:00", "2027-06-02T02:30+02:00"),
        # 02:30 is skipped.
        ("2027-03-28T00:00+01:00", "2027-03-28T03:00+02:00"),
        # 02:30 comes twice: before the first, after it, and before the second.
        ("2027-10-31T02:10+02:00", "2027-10-31T02:30+02:00"),
        ("2027-10-31T02:30+02:00", "2027-11-01T02:30+01:00"),
        ("2027-10-31T02:10+01:00", "2027-11-01T02:30+01:00"),
    ],
)
def test_the_next_period_around_a_clock_change(after, expected):
    assert next_period("30 2 * * *", "Europe/Berlin", moment(after)) == moment(expected)


def test_an_hourly_schedule_keeps_its_pace_through_a_clock_change():
    begun = starts("0 * * * *", "Europe/Berlin", every_quarter_hour("2027-10-30T12:00Z", 1))
    assert {round(b.timestamp() - a.timestamp()) for a, b in pairwise(begun)} == {3600}


def test_a_clock_that_is_set_back_repeats_no_period():
    ticks = every_quarter_hour("2027-06-01T00:00Z", 2)
    begun = starts("30 2 * * *", "UTC", ticks[:20] + ticks)
    assert [f"{start:%d %H:%M}" for start in begun] == ["01 02:30", "02 02:30"]


def test_a_clock_that_was_years_ahead_does_not_stop_the_schedule():
    ticks = [moment("2027-06-01T03:00Z"), moment("2099-01-01T12:00Z")]
    begun = starts("30 2 * * *", "UTC", ticks + every_quarter_hour("2027-06-01T04:00Z", 1))
    assert [f"{start:%Y %d %H:%M}" for start in begun[1:]] == ["2027 01 04:00", "2027 02 02:30"]
