"""Figures over time, and the recipes' pages, in Chromium."""

import csv
import json

import pytest

from gridmill_db import totals
from gridmill_db.history import DAY
from gridmill_monitoring import figures
from tests.support.past import record, work

pytestmark = pytest.mark.server

FAILING = {"kind": "numberlink", "size": 9, "difficulty": "hard"}
STEADY = {"kind": "slitherlink", "size": 7}


def column(dashboard, name):
    return dashboard.texts(f"#recipes td[data-name^='{name}']")


def test_a_fortnight_in_which_one_yield_halves(gridmill, database, browse):
    with database.write() as connection:
        for days_ago in reversed(range(14)):
            accepted = 400 if days_ago >= 7 else 200
            record(connection, FAILING, days_ago * DAY, work(1000, accepted, 100))
            record(connection, STEADY, days_ago * DAY, work(1000, 600, 120, capped=6))
        # As from before the history was kept.
        totals.add(connection, 2, work(12_000, 0, 520))
    gridmill.env["GRIDMILL_CORE_HOUR_PRICE"] = "$36"
    dashboard = browse()

    page = dashboard.open()
    assert dashboard.texts("#attention li") == [
        "Numberlink 9×9 hard got worse in the last 7 days: yield fell from 40% to 20%, "
        "and CPU per puzzle rose from 250 ms to 500 ms."
    ]
    assert dashboard.texts("#yield > *") == [
        "Yield last 7 days",
        "40%",
        "Down 10 points from 50% in the 7 days before",
        "All time: 31.5% of 40,000 candidates",
    ]
    assert dashboard.text("#money .figure") == "$15.40"
    scrape = dashboard.site.scrape()
    assert scrape.total("candidates_total") == 40_000
    assert scrape.total("candidates_total", outcome="accepted") == 12_600
    dashboard.follow(".tabs a:text('All time')")
    assert dashboard.texts(".headlines .figure")[1::3] == ["31.5%", "$36.00"]
    assert "got worse in the last 7 days" in dashboard.text("#attention li")

    dashboard.open()
    dashboard.follow("#attention a")
    assert dashboard.text("#yield .change") == "Down 20 points from 40% in the 7 days before"
    dashboard.follow(".tabs a:text('Month')")
    tips = dashboard.texts("#chart-yield circle")
    assert [tip.split(": ")[1] for tip in tips] == ["40%"] * 7 + ["20%"] * 7
    assert dashboard.texts("#chart-yield .level") == ["0%", "10%", "20%", "30%", "40%"]
    level = page.locator("#chart-yield .grid").nth(2).get_attribute("y1")
    assert page.locator("#chart-yield circle").last.get_attribute("cy") == level
    assert dashboard.texts("#chart-cost .level")[-1].endswith(" ms")
    for name, points in (("Day", 1), ("Year", 2)):
        dashboard.follow(f".tabs a:text('{name}')")
        assert page.locator("#chart-yield circle").count() == points

    dashboard.open("/recipes")
    assert column(dashboard, "Total CPU") == ["14.00", "11.67"]
    assert dashboard.text("th[aria-sort]") == "Total CPU, min"
    assert dashboard.texts("tbody:has(.badge) a") == ["Numberlink 9×9 hard"]
    for heading, name, figures_in_order in (
        ("CPU per puzzle", "Per puzzle", ["500.00", "200.00"]),
        ("CPU per puzzle", "Per puzzle", ["200.00", "500.00"]),
        ("Yield", "Yield", ["20.0%", "60.0%"]),
        ("Proofs capped", "Proofs capped", ["1.0%", "0.0%"]),
    ):
        dashboard.follow(f"th a:has-text('{heading}')")
        assert column(dashboard, name) == figures_in_order

    rows = list(csv.DictReader(dashboard.site.get("/history.csv").splitlines()))
    own = [row for row in rows if row["recipe"] == "numberlink 9x9 hard"]
    assert [float(row["yield"]) for row in own] == [0.4] * 7 + [0.2] * 7
    assert len({row["day"] for row in own}) == 14
    assert sum(int(row["candidates"]) for row in rows) == 28_000
    assert sum(float(row["cost"]) for row in rows) == pytest.approx(30.8)


def test_real_work_reads_the_same_in_the_pages_the_metrics_and_status(gridmill, database, browse):
    small = ("generate", "numberlink", "--size", "4x4", "--count", 25, "--jobs", 1, "--seed")
    capped = ("generate", "numberlink", "--size", "8x8", "--count", 40, "--cap", 0, "--jobs", 1)
    for command in ((*small, 1), (*small, 2), capped):
        gridmill(*command)
    status = json.loads(gridmill("status", "--json").stdout)
    banked = sum(shelf["total"] for shelf in status["stock"])
    candidates = sum(job["candidates"] for job in status["jobs"])
    dashboard = browse()
    scrape = dashboard.site.scrape()
    assert banked == 90 - scrape.total("repeats_total") < 90
    seconds = scrape.total("cpu_seconds_total") - scrape.total("cpu_seconds_total", stage="measure")
    hits, proofs = (
        scrape.total(name, rung="proof") for name in ("branch_cap_hits_total", "searches_total")
    )
    expected = (
        str(banked),
        figures.percent(90, candidates),
        figures.span(seconds, 90).replace("\N{NO-BREAK SPACE}", " "),
        figures.percent(hits, proofs),
    )
    for period in ("day", "week", "month", "year", "all"):
        page = dashboard.open(f"/?period={period}")
        assert tuple(dashboard.texts(".headlines .figure")) == expected
        funnel = dashboard.texts("#funnel .amount b")
        assert (funnel[0], *funnel[-2:]) == (f"{candidates:,}", "90", str(banked))
    assert page.locator("#samples svg:has(text)").count() == 6

    dashboard.follow("#recipes a:has-text('8×8')")
    own = status["jobs"][2]["searches"]["proof"]
    assert dashboard.text("#capped .figure") == figures.percent(own["cap_hits"], own["searches"])
    assert dashboard.text("#verdict b") == "Try a cap of 300,000."
    assert page.locator(".stage").count() >= 2
    assert page.locator(".spread.proof .capped i").bounding_box()["height"] > 0
    with page.expect_download() as download:
        page.click("a:has-text('capped boards')")
    assert download.value.path().read_text() == gridmill("capped", 2).stdout
