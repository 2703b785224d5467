"""`run` and `beat` on nightly files, making real puzzles."""

import signal

import pytest

from gridmill.model.recipe import Recipe
from gridmill.recipes import parse_open_recipe
from gridmill_db import bank, jobs, nights
from gridmill_db.database import connect
from tests.support.command import wait_until
from tests.support.ledger import status
from tests.support.nights import DAY, age, history, write_plan
from tests.support.site import serve
from tests.support.stock import in_stock, take_oldest

pytestmark = pytest.mark.slow

LINKS = {"kind": "numberlink", "size": "6x6", "keep": 30}
LOOPS = {"kind": "slitherlink", "size": "6x6", "difficulty": "easy", "keep": 20}
ENDLESS = {"kind": "numberlink", "size": "9x9", "keep": 10**8}
IMPOSSIBLE = {"kind": "numberlink", "size": "9x9", "score": "30-31", "keep": 5}
# One period a year, so that only a test's own move of the clock brings the next.
YEARLY = {"schedule": "17 4 9 8 *", "timezone": "Asia/Tokyo"}


@pytest.fixture
def database(gridmill):
    """Whichever store the command is set to. Ask for `cluster` first to get Postgres."""
    opened = connect(gridmill.database_url)
    yield opened
    opened.close()


def stock(database):
    recipes = (Recipe({"kind": one["kind"], "width": 6, "height": 6}) for one in (LINKS, LOOPS))
    return [in_stock(database, recipe) for recipe in recipes]


def take(database, kind, count):
    assert len(take_oldest(database, count, Recipe({"kind": kind}))) == count


def wait_for_nights(database, *states):
    wait_until(lambda: tuple(night.state for night in history(database)) == states, str(states))


def test_run_replaces_what_packs_have_used(gridmill, database):
    path = write_plan(gridmill.folder, LINKS, LOOPS)
    assert "every shelf is full, after 50 new puzzles" in gridmill("run", path, "--jobs", 1).stderr
    assert stock(database) == [30, 20]
    take(database, "numberlink", 12)
    take(database, "slitherlink", 10)
    gridmill("run", path, "--jobs", 1)
    assert stock(database) == [30, 20]
    assert [turn.made for turn in history(database)[1].turns] == [10, 12]


def test_the_budget_ends_the_night(gridmill, database):
    path = write_plan(gridmill.folder, ENDLESS, LINKS, cpu_budget="0.5s")
    report = gridmill("run", path, "--jobs", 1, status=1).stderr
    assert "nightly: the CPU budget is spent" in report
    assert "numberlink 9x9: its share of the CPU budget ran out" in report
    assert stock(database)[0] == 30
    [night] = history(database)
    assert night.made > 30
    assert 0.5 <= night.cpu_seconds < 3


def test_a_detached_night_shares_its_time_limit(cluster, database):
    cluster("run", write_plan(cluster.folder, ENDLESS, LINKS), "--detach", "--time-limit", 1000)
    [night] = history(database)
    with database.read() as connection:
        assert jobs.get(connection, night.job_id).deadline < night.deadline - 400


def test_a_small_share_is_not_spent_on_measuring_one_puzzle(gridmill):
    shelf = {"kind": "slitherlink", "size": "10x10", "difficulty": "expert", "keep": 1}
    gridmill("run", write_plan(gridmill.folder, shelf, cpu_budget=1), "--jobs", 1)
    assert list(status(gridmill)["searches"]) == ["proof"]
    ample = write_plan(gridmill.folder, shelf | {"keep": 2}, name="ample", cpu_budget=30)
    gridmill("run", ample, "--jobs", 1)
    assert "probe" in status(gridmill, 2)["searches"]


def test_an_impossible_shelf_starves_no_other_and_is_short(gridmill, database):
    path = write_plan(gridmill.folder, IMPOSSIBLE, LINKS, cpu_budget=2)
    report = gridmill("run", path, "--jobs", 1, status=1).stderr
    assert "the top-up fell short" in report
    assert "its share of the CPU budget made no puzzle" in report
    assert stock(database)[0] == 30
    scrape = serve(gridmill).scrape()
    assert scrape.total("nightly_last_short") == 1
    assert scrape.total("nightly_last_success_timestamp_seconds") == 0


def test_a_shelf_that_cannot_be_filled_does_not_hold_up_the_next(gridmill, database):
    path = write_plan(gridmill.folder, {"kind": "numberlink", "size": "4x3", "keep": 10**5}, LINKS)
    report = gridmill("run", path, "--jobs", 1, status=1).stderr
    assert "the top-up fell short" in report
    assert "numberlink 4x3: gave up" in report
    assert stock(database)[0] == 30


def test_an_interrupted_night_goes_on_until_its_time_limit(gridmill, database):
    path = write_plan(gridmill.folder, ENDLESS)
    interrupt(gridmill, database, path)
    report = gridmill("run", path, "--jobs", 1, "--time-limit", 0.5, status=1).stderr
    assert "done already" in report
    [night] = history(database)
    assert (night.state, len(night.turns)) == ("short", 1)


def test_resuming_or_cancelling_its_job_ends_an_interrupted_night(gridmill, database):
    path = write_plan(gridmill.folder, ENDLESS | {"keep": 3000}, LINKS)
    assert "gridmill resume 1" in interrupt(gridmill, database, path)
    assert "every shelf is full" in gridmill("resume", 1, "--jobs", 1).stderr
    assert stock(database)[0] == 30

    interrupt(gridmill, database, write_plan(gridmill.folder, ENDLESS))
    assert "the top-up was cancelled" in gridmill("cancel", 3).stderr
    assert [night.state for night in history(database)] == ["filled", "cancelled"]


def interrupt(gridmill, database, path):
    before, run = last_banked(database), gridmill.start("run", path, "--jobs", 1)
    wait_until(lambda: last_banked(database) != before, "the first puzzle")
    run.signal_group(signal.SIGINT)
    return run.finish(130)


def last_banked(database):
    with database.read() as connection:
        return bank.last_number(connection)


def test_refusals(gridmill):
    path = write_plan(gridmill.folder, LINKS)
    assert "`gridmill pack`" in gridmill.error("run", path, "-o", "book.pdf")
    assert "schedule is missing" in gridmill.error("beat", path)
    assert "there is no plan 'old'" in gridmill.error("beat", "--forget", "old")


def test_beat_does_the_work_itself_when_there_is_no_broker(gridmill, database):
    gridmill.env["GRIDMILL_LEASE_SECONDS"] = "4"
    beat = gridmill.start("beat", write_plan(gridmill.folder, LINKS, **YEARLY), "--jobs", 1)
    beat.wait_for("the next top-up is on")
    assert "09 Aug" in beat.output
    assert "at 04:17 JST" in beat.output
    take(database, "numberlink", 7)
    age(database, 366 * DAY)
    beat.wait_for("every shelf is full, after 7 new puzzles")
    assert stock(database)[0] == 30


def test_a_beat_gives_signs_of_life_while_it_does_the_work(gridmill, database):
    def alive_until():
        with database.read() as connection:
            return nights.every_plan(connection)[0].beat_until

    gridmill.start("beat", write_plan(gridmill.folder, ENDLESS, **YEARLY), "--jobs", 1)
    wait_until(lambda: last_banked(database), "the first puzzle")
    before = alive_until()
    wait_until(lambda: alive_until() > before, "a sign of life")


def test_two_beats_on_celery_run_each_period_once(cluster, database):
    cluster.env["GRIDMILL_LEASE_SECONDS"] = "4"
    path = write_plan(cluster.folder, LINKS, LOOPS, **YEARLY)
    beats = [cluster.start("beat", path), cluster.start("beat")]
    for beat in beats:
        beat.wait_for("no worker is alive")
    cluster.start("worker", "--concurrency", 1)
    wait_for_nights(database, "filled")
    take(database, "numberlink", 7)
    age(database, 3 * 366 * DAY)
    wait_for_nights(database, "filled", "filled")
    for beat in beats:
        beat.kill_group()
    assert sum(beat.output.count("a top-up begins") for beat in beats) == 2
    assert [night.made for night in history(database)] == [50, 7]

    # With no beat and no command left, the worker takes a night from shelf to shelf.
    take(database, "numberlink", 5)
    take(database, "slitherlink", 5)
    cluster("run", path, "--detach")
    wait_for_nights(database, "filled", "filled", "filled")
    assert stock(database) == [30, 20]


def test_a_target_counts_only_the_stock_that_has_its_options(gridmill, database):
    gridmill("generate", "slitherlink", "--size", "6x6", "--difficulty", "easy", "--count", 30)
    targets = [LOOPS, LOOPS | {"symmetric": True}, LOOPS | {"score": "2.2-2.4"}]
    gridmill("run", write_plan(gridmill.folder, *targets), "--jobs", 1)
    kept = [parse_open_recipe({k: v for k, v in one.items() if k != "keep"}) for one in targets]
    counts = [in_stock(database, recipe) for recipe in kept]
    assert counts[0] > 50 and min(counts[1:]) >= 20
    series = [s for s in serve(gridmill).scrape().samples if s.name == "gridmill_nightly_stock"]
    by_options = {sample.labels.get("options"): sample.value for sample in series}
    assert by_options == dict(zip((None, "symmetric", "score 2.2-2.4"), counts, strict=True))
