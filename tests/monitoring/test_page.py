"""The dashboard in Chromium."""

import json

import pytest
from playwright.sync_api import sync_playwright

from gridmill.model.terms import OUTCOMES
from gridmill.recipes import parse_recipe
from gridmill_db import nights, recipes, totals
from gridmill_db.database import connect
from gridmill_db.totals import Totals
from gridmill_monitoring import figures, panels
from gridmill_pipeline.stock import nightly
from tests.support.nights import DAY, age, write_plan
from tests.support.programs import program
from tests.support.site import serve

pytestmark = pytest.mark.server

WIDTHS = (1280, 800, 360)
NAME = '<img src=x> & "co"'
SPILLING = """[...document.querySelectorAll("html, section, dl > div, article > div, .scroll, th")]
    .filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.outerHTML.slice(0, 90))"""


@pytest.fixture
def visit(gridmill):
    """Opens the dashboard, and requires that all it asks for comes from its own server."""
    site = serve(gridmill)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=program("chromium")).new_page()
        faults = []
        page.on("console", lambda message: faults.append(message.text))
        page.on("request", lambda r: r.url.startswith(site.url) or faults.append(r.url))
        page.on("response", lambda r: r.status < 400 or faults.append(r.url))

        def visit():
            assert page.goto(site.url).status == 200
            assert page.evaluate("document.fonts.load('14px Noto Sans').then(all => all.length)")
            for width in WIDTHS:
                page.set_viewport_size({"width": width, "height": 800})
                assert page.evaluate(SPILLING) == [], width
            return page

        yield visit
        assert faults == []


def test_with_no_data_and_with_more_than_fits(gridmill, visit):
    page = visit()
    assert page.locator("section").count() == page.locator("section .empty").count() == 6
    assert "gridmill generate" in page.inner_text("main")

    with connect(gridmill.database_url).write() as connection:
        for side in range(55, 65):
            recipe = parse_recipe({"kind": "slitherlink", "size": side})
            recipe_id = recipes.recipe_id(connection, recipe)
            totals.add(connection, recipe_id, Totals({"off_target": 10**11}, {"draw": 10**8}))
    page = visit()
    assert page.locator("article").count() == 8
    page.click("text=Older")
    page.wait_for_selector("text=Page 2 of 2")
    assert page.locator("article").count() == 2


def test_after_a_month_of_nights(gridmill, visit):
    path = write_plan(
        gridmill.folder,
        {"kind": "numberlink", "size": "8x8", "cap": 1, "keep": 60},
        {"kind": "slitherlink", "size": "7x5", "difficulty": "easy", "keep": 40},
        schedule="30 2 * * *",
    )
    path.write_text(f"name = {json.dumps(NAME)}\n{path.read_text()}")
    gridmill("run", path, "--jobs", 1)
    jobs = json.loads(gridmill("status", "--json").stdout)["jobs"]
    candidates = sum(job["candidates"] for job in jobs)
    proofs = jobs[0]["searches"]["proof"]

    page = visit()
    assert page.inner_text("#stock .figure") == "100"
    funnel = page.locator("#funnel .amount b").all_inner_texts()
    assert (funnel[0], funnel[-1]) == (f"{candidates:,}", "100")
    rate = figures.percent(proofs["cap_hits"], proofs["searches"])
    assert page.inner_text("#cap-hits tr:has-text('8×8') .proof") == rate != "0%"
    assert page.locator(".plan .amount").all_inner_texts() == ["60 / 60", "40 / 40"]
    assert page.locator(".turns td:nth-child(2)").all_inner_texts() == ["60", "40"]
    assert page.locator(".plan h2 .note").first.inner_text() == NAME
    card = page.locator("article:has-text('8×8')")
    assert card.locator(".stage").count() >= 2
    assert card.locator(".spread.proof .capped i").bounding_box()["height"] > 0
    with page.expect_download() as download:
        card.locator("a").click()
    assert download.value.path().read_text() == gridmill("capped", 1).stdout
    captions = page.locator("figcaption").all_inner_texts()
    assert {caption.split()[0] for caption in captions} == {"Numberlink", "Slitherlink"}
    assert page.locator("figure svg:has(text)").count() == 6

    database = connect(gridmill.database_url)
    for _ in range(32):
        age(database, DAY)
        with database.write() as connection:
            nightly.begin_if_due(connection, NAME)
    age(database, 2 * DAY)
    with database.read() as connection:
        assert len(nights.latest(connection, NAME, 50)) == 33
    page = visit()
    assert page.locator(".nights.made > .filled").count() == 30
    assert "Due since" in page.inner_text(".plan")


def test_the_funnel_loses_each_outcome_once():
    lost = [outcome for _, outcomes in panels.HURDLES for outcome in outcomes]
    assert sorted([*lost, "accepted"]) == sorted(OUTCOMES)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (figures.percent(0, 0), "–"),
        (figures.percent(0, 5), "0%"),
        (figures.percent(1, 10**6), "<0.1%"),
        (figures.percent(10**6 - 1, 10**6), ">99.9%"),
        (figures.span(0), "0 s"),
        (figures.span(1, 4000), "250 µs"),
        (figures.span(90), "90 s"),
        (figures.span(5400), "1.5 h"),
        (figures.brief(300_000), "300k"),
    ],
)
def test_figures(written, expected):
    assert written.replace("\N{NO-BREAK SPACE}", " ") == expected
