"""The bookkeeping of nights, in both stores. Nothing here runs a job: the tests end them."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from gridmill.model.errors import InputError
from gridmill.recipes import parse_recipe
from gridmill_db import bank, jobs, nights
from gridmill_db.nights import NightlyPlan, StockTarget
from gridmill_pipeline.jobs import orders
from gridmill_pipeline.stock import night_reports, nightly
from tests.support.nights import DAY, age, history
from tests.support.stock import bank_the_new, token


def target(difficulty, keep):
    recipe = parse_recipe({"kind": "numberlink", "size": "3x2", "difficulty": difficulty})
    return StockTarget(recipe, keep)


def plan_of(*targets, cpu_budget=None):
    return NightlyPlan("nightly", "30 2 * * *", "UTC", cpu_budget, list(targets))


@pytest.fixture
def act(database):
    """Run a function in a transaction of its own."""

    def act(function, *arguments):
        with database.write() as connection:
            return function(connection, *arguments)

    return act


def end_job(connection, night, state="done", seconds=1.0, reason=None, made=0):
    """`seconds` of None is all that the job may spend."""
    job = jobs.lock(connection, night.job_id)
    job.accepted = job.target if state == "done" else made
    job.opened = job.settled = job.accepted + 1
    job.cpu_seconds = {"draw": seconds or job.cpu_budget}
    job.end(state, reason)
    orders.save(connection, job)
    return nightly.advance(connection, night.plan)


def stock_up(act, **counts):
    difficulties = [name for name, count in counts.items() for _ in range(count)]
    tokens = [token(number, difficulty=name) for number, name in enumerate(difficulties)]
    act(bank_the_new, 1, "generated", tokens)
    return tokens


def test_shelves_take_turns_by_share_and_split_what_is_left_of_the_budget(act):
    tokens = stock_up(act, easy=50, medium=2, hard=11, expert=5)
    act(bank.reserve, [puzzle.id for puzzle in tokens if puzzle.difficulty == "hard"][:10])
    keeps = {"easy": 100, "medium": 5, "hard": 11, "expert": 5}
    plan = plan_of(*(target(*item) for item in keeps.items()), cpu_budget=60)
    night, turns = act(nightly.begin_or_join, plan), []
    while night.job_id:
        job = act(jobs.get, night.job_id)
        turns.append((job.title.split()[-1], job.target, job.cpu_budget))
        night = act(end_job, night, "done", 10.0)
    assert turns == [("hard", 10, 20), ("medium", 3, 25), ("easy", 50, 40)]
    assert (night.state, night.made) == ("filled", 63)


@pytest.mark.parametrize(
    ("first_job", "ending", "turns", "succeeded"),
    [
        (("done", 60.0), "filled", 2, True),
        (("short", 61.0, "its share ran out", 1), "spent", 2, True),
        (("short", 61.0, "its share made no puzzle"), "short", 2, False),
        (("short", 1.0, "gave up"), "short", 2, False),
        (("cancelled", 1.0), "cancelled", 1, False),
    ],
)
def test_how_a_night_ends(act, first_job, ending, turns, succeeded):
    plan = plan_of(target("easy", 5), target("hard", 5), cpu_budget=60)
    night = act(end_job, act(nightly.begin_or_join, plan), *first_job)
    if night.job_id:
        night = act(end_job, night)
    assert (night.state, len(night.turns)) == (ending, turns)
    assert (act(nights.lock_plan, "nightly").succeeded_at is not None) == succeeded


def test_what_a_shelf_does_not_need_goes_to_one_whose_share_ran_out(act):
    plan = plan_of(target("easy", 5), target("hard", 5), cpu_budget=60)
    night = act(nightly.begin_or_join, plan)
    stock_up(act, easy=2)
    night = act(end_job, night, "short", None, "its share ran out", 2)
    night = act(end_job, night, "done", 10.0)
    again = act(jobs.get, night.job_id)
    assert (again.title, again.cpu_budget) == ("numberlink 3x2 easy", 20)
    stock_up(act, easy=3)
    night = act(end_job, night, "short", None, "its share ran out", 1)
    assert (night.state, night.cpu_seconds) == ("spent", 60)
    easy, hard = night_reports.by_shelf(night)
    assert (easy.state, easy.wanted, easy.made) == ("spent", 5, 3)
    assert "raise `cpu_budget`" in easy.reason
    assert (hard.state, hard.made, hard.reason) == ("filled", 5, None)


def test_a_shelf_that_made_nothing_waits_until_the_others_are_full(act):
    plan = plan_of(target("easy", 5), target("hard", 5), target("expert", 5), cpu_budget=60)
    night = act(end_job, act(nightly.begin_or_join, plan), "short", None, "made no puzzle")
    night = act(end_job, night, "short", None, "its share ran out", 1)
    night = act(end_job, night, "done", 4.0)
    turns = []
    for _ in range(2):
        job = act(jobs.get, night.job_id)
        turns.append((job.title.split()[-1], job.cpu_budget))
        night = act(end_job, night, "done", 6.0)
    assert turns == [("hard", 16), ("easy", 10)]
    assert night.state == "filled"


def test_shelves_share_a_time_limit_too(act):
    night = act(nightly.begin_or_join, plan_of(target("easy", 5), target("hard", 5)), 1000)
    assert act(jobs.get, night.job_id).deadline == pytest.approx(night.started_at + 500, abs=30)
    night = act(end_job, night)
    assert act(jobs.get, night.job_id).deadline == pytest.approx(night.deadline, abs=1)


def test_a_shelf_that_gave_up_is_no_fault_once_another_turn_has_filled_it(act):
    night = act(nightly.begin_or_join, plan_of(target(None, 5), target("easy", 5)))
    night = act(end_job, night, "short", 1.0, "gave up")
    stock_up(act, easy=5)
    assert act(end_job, night).state == "filled"


def test_a_shelf_that_gives_up_is_short_however_little_it_wanted_at_first(act):
    tokens = stock_up(act, easy=95)
    night = act(nightly.begin_or_join, plan_of(target("easy", 100), cpu_budget=60))
    act(bank.reserve, [puzzle.id for puzzle in tokens])
    job = act(jobs.get, night.job_id)
    job.cpu_budget = 1
    act(jobs.save, job)
    night = act(end_job, night, "short", None, "its share ran out", 3)
    assert act(end_job, night, "short", 1.0, "gave up", 10).state == "short"


def test_resume_keeps_a_time_limit_that_has_not_run_out(act):
    night = act(nightly.begin_or_join, plan_of(target("easy", 5)), 1000)
    assert act(nightly.resume, night.job_id, None)[1].deadline == night.deadline
    assert act(jobs.get, night.job_id).deadline == pytest.approx(night.deadline, abs=1)


def leave(connection, night):
    """End its job, and do not move the night on."""
    job = jobs.lock(connection, night.job_id)
    job.end("short", "gave up")
    orders.save(connection, job)
    return job.id


def test_a_night_that_was_left_after_its_job_goes_on_without_that_job(act):
    plan = plan_of(target("easy", 5), target("hard", 5))
    first = act(leave, act(nightly.begin_or_join, plan))
    act(lambda connection: connection.exec_driver_sql("UPDATE nights SET deadline = 1"))
    _, night = act(nightly.resume, first, 1000)
    assert act(jobs.get, night.job_id).deadline == pytest.approx(night.deadline, abs=1)
    last = act(leave, night)
    assert act(nightly.resume, last, None)[1].state == "short"
    assert [act(jobs.get, job_id).state for job_id in (first, last)] == ["short", "short"]


def test_a_night_that_was_left_after_its_job_can_be_cancelled(act):
    first = act(leave, act(nightly.begin_or_join, plan_of(target("easy", 5), target("hard", 5))))
    assert act(nightly.cancel, first)[1].state == "cancelled"
    assert act(jobs.open_jobs) == []


def test_a_cancelled_night_reports_every_shelf(act):
    stock_up(act, medium=3)
    plan = plan_of(target("easy", 5), target("medium", 3), target("hard", 7))
    _, night = act(nightly.cancel, act(nightly.begin_or_join, plan).job_id)
    reports = [(one.wanted, one.state, bool(one.reason)) for one in night_reports.by_shelf(night)]
    assert reports == [(5, "cancelled", True), (0, "full", False), (7, "no turn", True)]


def test_eight_beats_at_once_begin_one_night(act, database):
    act(nightly.register, plan_of(target("easy", 5)))
    together = threading.Barrier(8)

    def beat(_):
        together.wait()
        return act(nightly.begin_if_due, "nightly")

    for count in (1, 2, 3):
        with ThreadPoolExecutor(8) as pool:
            [night] = filter(None, pool.map(beat, range(8)))
        act(end_job, night)
        assert len(history(database)) == count
        age(database, DAY)


def test_missed_nights_are_made_up_once(act, database):
    act(nightly.register, plan_of(target("easy", 5)))
    act(end_job, act(nightly.begin_if_due, "nightly"))
    age(database, 5 * DAY)
    made_up = act(end_job, act(nightly.begin_if_due, "nightly"))
    assert made_up.started_at - made_up.period > 4 * DAY
    assert act(nightly.begin_if_due, "nightly") is None


def test_a_period_waits_for_the_night_before_it(act, database):
    act(nightly.register, plan_of(target("easy", 5)))
    slow = act(nightly.begin_if_due, "nightly")
    age(database, DAY)
    assert act(nightly.begin_if_due, "nightly") is None
    act(end_job, slow)
    assert act(nightly.begin_if_due, "nightly").id != slow.id


def test_a_period_that_comes_due_again_does_not_run_again(act, database):
    act(nightly.register, plan_of(target("easy", 5)))
    act(end_job, act(nightly.begin_if_due, "nightly"))
    age(database, DAY)
    night = act(end_job, act(nightly.begin_if_due, "nightly"))
    # What a run by hand leaves behind while the clock is set back.
    act(lambda c: nights.mark_plan(c, "nightly", served_until=night.period - 60))
    assert act(nightly.begin_if_due, "nightly") is None
    assert len(history(database)) == 2


def test_a_run_joins_the_open_night_and_serves_the_period(act):
    plan = plan_of(target("easy", 5))
    night = act(nightly.begin_or_join, plan, 30)
    assert act(jobs.get, night.job_id).deadline == pytest.approx(night.started_at + 30)
    assert act(nightly.begin_or_join, plan).job_id == night.job_id
    assert act(jobs.get, night.job_id).deadline is None
    act(end_job, night)
    assert act(nightly.begin_if_due, "nightly") is None
    assert act(nightly.begin_or_join, plan).id != night.id


def test_old_nights_are_pruned(act, database, monkeypatch):
    monkeypatch.setattr(nights, "NIGHTS_KEPT", 3)
    stock_up(act, easy=1)
    ids = [act(nightly.begin_or_join, plan_of(target("easy", 1))).id for _ in range(5)]
    assert [night.id for night in history(database)] == ids[2:]


def test_forgetting_a_plan_stops_its_night(act):
    night = act(nightly.begin_or_join, plan_of(target("easy", 5)))
    with pytest.raises(InputError, match="the database has nightly"):
        act(nightly.forget, "weekly")
    act(nightly.forget, "nightly")
    assert act(jobs.get, night.job_id).state == "cancelled"
    assert act(nights.every_plan) == []
