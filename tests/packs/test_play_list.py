"""Finding a puzzle: the list, and a calendar's days."""

from datetime import date

import pytest
from playwright.sync_api import expect

from tests.support.player import PHONE
from tests.support.publishing import generated, publish, section

pytestmark = pytest.mark.server

# A Monday. The fourteen days end in February.
FIRST_DAY = date(2030, 1, 28)


@pytest.fixture
def daily(play):
    puzzles = generated("numberlink", 5, 5, 14)
    days = [
        section(puzzles[:4], "January 2030", FIRST_DAY),
        section(puzzles[4:], "February 2030", date(2030, 2, 1)),
    ]
    return lambda now, **edition: play(puzzles, PHONE, sections=days, now=now, **edition)


def focused(player):
    return player.page.evaluate("document.activeElement.getAttribute('aria-label')")


def test_a_calendar_opens_at_today_which_is_one_tap_from_any_other_day(daily):
    page = daily("2030-01-30 08:00").page
    assert page.inner_text("#heading") == "Wed 30 Jan 2030"
    page.goto(f"{page.url}#1")
    expect(page.locator("#heading")).to_have_text("Mon 28 Jan 2030")
    page.tap("#today")
    assert page.inner_text("#heading") == "Wed 30 Jan 2030"
    page.clock.set_system_time("2030-02-02T08:00:00+13:00")
    page.reload()
    assert page.inner_text("#heading") == "Sat 2 Feb 2030"


def test_no_way_leads_to_a_day_that_has_not_come(daily):
    player = daily("2030-01-30 08:00")
    player.puzzle = player.puzzles[2]
    player.solve()
    assert player.message == "Solved! The next puzzle comes tomorrow."
    assert player.count("#act:visible, #next:enabled") == 0
    player.press("n")
    player.page.goto(f"{player.page.url}#4")
    player.page.reload()
    assert player.page.inner_text("#heading") == "Wed 30 Jan 2030"
    player.page.tap("#open-list")
    assert player.page.locator("#sections button:enabled").all_inner_texts() == ["28", "29", "30"]


def test_a_pack_may_leave_its_days_open(daily):
    player = daily("2030-01-30 08:00", lock_days=False)
    player.open(player.puzzles[-1])
    assert player.page.inner_text("#heading") == "Sun 10 Feb 2030"


def test_the_list_of_a_calendar_is_months_with_each_day_under_its_weekday(daily):
    player = daily("2030-02-09 08:00")
    page = player.page
    page.tap("#open-list")
    assert page.locator("#sections h3").all_inner_texts() == ["January 2030", "February 2030"]
    assert page.locator("#sections .today").all_inner_texts() == ["9"]
    columns = {
        label.inner_text(): label.bounding_box()["x"] for label in page.locator(".month span").all()
    }
    for day in page.locator("#sections button").all():
        assert day.bounding_box()["x"] == columns[day.get_attribute("aria-label")[:3]]
    player.press("_Left _Left _Up")
    assert focused(player) == "Thu 31 Jan 2030"


def test_a_calendar_says_that_it_has_not_begun_or_has_run_out(daily, tmp_path):
    early = daily("2030-01-27 23:00").page
    assert early.inner_text("#news") == "The first puzzle comes on Mon 28 Jan 2030."
    expect(early.locator("#board")).to_be_hidden()
    early.clock.fast_forward("01:00:01")
    expect(early.locator("#heading")).to_have_text("Mon 28 Jan 2030")
    late = daily("2030-02-11 00:01")
    assert late.page.inner_text("#news").startswith("This calendar ended on Sun 10 Feb 2030.")
    assert late.sees_whole("#board", "#tools", "#notice")
    future = section(late.puzzles, first_date=date(9000, 1, 1))
    [note] = publish(tmp_path / "future.html", future)
    assert "--no-lock-days" in note


def test_an_open_tab_turns_over_at_midnight_but_leaves_a_player_in_mid_puzzle(daily):
    player = daily("2030-01-28 23:50")
    heading = player.page.locator("#heading")
    player.page.clock.fast_forward("11:00")
    expect(heading).to_have_text("Tue 29 Jan 2030")
    player.puzzle = player.puzzles[1]
    player.touch(player.puzzle.solution[0])
    player.page.clock.fast_forward("24:00:00")
    expect(player.page.locator("#today")).to_be_enabled()
    expect(heading).to_have_text("Tue 29 Jan 2030")


def test_the_list_names_each_kind_and_takes_the_arrow_keys(play):
    paths, loops = generated("numberlink", 5, 5, 14), generated("slitherlink", 7, 6, 2)
    sections = [section(paths, "Warming Up"), section(loops, "Round and Round")]
    player = play(paths + loops, PHONE, sections=sections)
    player.page.tap("#open-list")
    assert player.page.locator("#sections p").all_inner_texts() == ["Numberlink", "Slitherlink"]
    for keys, number in (("_Right", 2), ("_Down", 7), ("_Down _Down", 16), ("_Left _Left", 14)):
        player.press(keys)
        assert focused(player) == f"Puzzle {number}"
    player.press("Enter")
    assert player.page.inner_text("#heading") == "Puzzle 14"
