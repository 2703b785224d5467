"""Nights and stock, in Chromium."""

import json

import pytest
from sqlalchemy import update

from gridmill_db import metrics_queries, models, nights, stock_use
from gridmill_pipeline.stock import nightly
from gridmill_pipeline.stock.nightly_files import parse_nightly_file
from gridmill_pipeline.toml_files import read_toml
from tests.support.nights import DAY, age, write_plan
from tests.support.stock import take_oldest

pytestmark = pytest.mark.server

NAME = '<img src=x> & "co"'
LINKS = {"kind": "numberlink", "size": "6x6", "keep": 60}
LOOPS = {"kind": "slitherlink", "size": "7x5", "difficulty": "easy", "keep": 40}
IMPOSSIBLE = {"kind": "numberlink", "size": "9x9", "score": "30-31", "keep": 5}


def cells(dashboard, name):
    return dashboard.texts(f"#shelves td[data-name='{name}']")


def test_every_night_has_its_page(gridmill, database, browse):
    settings = {"schedule": "30 2 * * *", "timezone": "Asia/Tokyo", "cpu_budget": 1.5}
    path = write_plan(gridmill.folder, IMPOSSIBLE, LINKS, LOOPS, **settings)
    path.write_text(f"name = {json.dumps(NAME)}\n{path.read_text()}")
    gridmill("run", path, "--jobs", 1, status=1)
    dashboard = browse()

    page = dashboard.open()
    no_beat, short = dashboard.texts("#attention li")
    assert no_beat.startswith(f"The plan {NAME} has a schedule, but no beat is running")
    assert short.endswith("fell short, with 100 of the 105 puzzles wanted.")
    assert "Next on" not in dashboard.text(".schedule")
    assert "02:30 JST" in dashboard.text(".schedule")

    for _ in range(52):
        age(database, DAY)
        with database.write() as connection:
            nightly.cancel(connection, nightly.begin_if_due(connection, NAME).job_id)
    age(database, 2 * DAY)
    with database.write() as connection:
        nights.mark_beat(connection, [NAME], 600)
    dashboard.open("/nights")
    assert dashboard.text("h2") == NAME
    assert page.locator(".nights.made > .cancelled").count() == 30
    assert "Due since" in dashboard.text(".schedule")
    dashboard.follow(".pager a")
    assert dashboard.texts("#nights .badge") == ["cancelled", "cancelled", "fell short"]

    dashboard.follow("#nights tbody:last-child a")
    assert "JST" in dashboard.text("h1")
    assert cells(dashboard, "State") == ["fell short", "filled", "filled"]
    assert cells(dashboard, "Wanted") == ["5", "60", "40"]
    assert cells(dashboard, "Made") == ["0", "60", "40"]
    assert "made no puzzle" in dashboard.text(".help")
    assert page.locator(".help code").count()


def test_a_night_that_was_left_after_its_job_is_paused(gridmill, database, browse):
    plan = parse_nightly_file(read_toml(write_plan(gridmill.folder, LINKS, LOOPS)))
    with database.write() as connection:
        nightly.begin_or_join(connection, plan)
        connection.execute(update(models.jobs).values(state="done", ended_at=1))
    dashboard = browse()
    dashboard.open()
    assert dashboard.text("#attention li").endswith("moved the night on. Try gridmill resume 1.")
    dashboard.follow("#attention a")
    assert dashboard.text("h1 .badge") == "paused"
    assert "nightly: every shelf is full" in gridmill("resume", 1, "--jobs", 1).stderr


def test_deleting_an_old_pack_leaves_recent_use(gridmill, database):
    gridmill("pack", "old", "--kind", "slitherlink", "--size", "5x5", "--count", 10, "--jobs", 1)
    with database.write() as connection:
        for column in ("stock_use", "hour"), ("packs", "created_at"):
            connection.exec_driver_sql("UPDATE {0} SET {1} = {1} - {2}".format(*column, 65 * DAY))
    gridmill("pack", "new", "--kind", "slitherlink", "--size", "5x5", "--count", 9, "--jobs", 1)
    for name, still_used in ("old", 9), ("new", 0):
        gridmill("packs", "delete", name, "--yes")
        with database.read() as connection:
            for start in 0, int(metrics_queries.now(connection)) - 30 * DAY:
                assert sum(stock_use.since(connection, start).values()) == still_used


def test_stock_is_listed_in_full_with_how_long_it_lasts(gridmill, database, browse):
    gridmill("run", write_plan(gridmill.folder, LINKS | {"difficulty": "easy"}), "--jobs", 1)
    take_oldest(database, 20)
    gridmill("generate", "slitherlink", "--size", "5x5", "--difficulty", "easy", "--count", 9)
    with database.write() as connection:
        use = models.stock_use
        connection.execute(update(use).values(hour=use.c.hour - 10 * DAY))
    dashboard = browse()
    dashboard.open("/stock")
    assert dashboard.texts("#shelves td:first-child") == [
        "Numberlink 6×6 easy",
        "Slitherlink 5×5 easy",
    ]
    assert cells(dashboard, "In stock") == ["40", "9"]
    assert cells(dashboard, "Lasts") == ["20 days", "not in use"]
    assert dashboard.texts(".targets .amount") == ["40 / 60"]
    assert dashboard.site.scrape().total("stock") == 49
