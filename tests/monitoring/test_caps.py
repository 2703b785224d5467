import json

import pytest

from gridmill.candidates import make_candidates
from gridmill.model.terms import DEFAULT_CAP
from gridmill.recipes import parse_recipe
from gridmill_db.database import connect
from gridmill_db.totals import Bucket, Totals
from gridmill_monitoring import caps, ledger
from gridmill_monitoring.ledger import Account, Tally
from tests.support.past import work
from tests.support.site import serve

pytestmark = pytest.mark.slow

RECIPE = ("generate", "numberlink", "--size", "8x8", "--seed", 3, "--jobs", 1, "-o", "out.jsonl")


def test_savings_and_losses_of_a_worked_case():
    searches = {
        ("proof", 10): Bucket(searches=90, branches=450, seconds=1.0, puzzles=90),
        ("proof", 1000): Bucket(searches=20, cap_hits=10, branches=16000, seconds=8.0, puzzles=10),
        ("deg", 1000): Bucket(searches=1, cap_hits=1, branches=1000, seconds=50.0),
    }
    seconds = {"draw": 1.0, "proof": 9.0, "measure": 50.0}
    options = caps.lower_caps(Tally.of([Totals({"accepted": 100}, seconds, searches)]), 1000)
    assert [option.cap for option in options] == [300, 100, 30, 10, 3]
    # The 20 long proofs would stop after 100 of their 800 branch points.
    assert options[1] == pytest.approx((100, 7.0, 10, (3 / 90) / (10 / 100)))
    assert options[-1] == (3, pytest.approx(0.4 + 7.97), 100, None)
    assert caps.best(options).cap == 10


def test_no_cap_is_advised_for_a_slight_saving():
    searches = {("proof", 100): Bucket(searches=1, branches=100, seconds=0.3)}
    tally = Tally.of([Totals({"accepted": 5}, {"draw": 9.7, "proof": 0.3}, searches)])
    assert caps.lower_caps(tally, 1000)
    assert caps.best(caps.lower_caps(tally, 1000)) is None


def account(cap, *amounts, size=9):
    recipe = parse_recipe({"kind": "numberlink", "size": size, "cap": cap})
    return Account(cap + size, recipe, work(*amounts))


def test_advice_looks_upwards_too():
    strangled, default = account(0, 1000, 120, 44, 880), account(DEFAULT_CAP, 1000, 1000, 100)
    unrelated = account(DEFAULT_CAP, 1000, 1000, 1, size=5)
    assert caps.advise(strangled, [strangled, unrelated]).higher == (DEFAULT_CAP, 0.88)
    measured = caps.advise(strangled, [strangled, unrelated, default])
    assert measured.best_tried == (default, pytest.approx(0.1 / (44 / 120)))
    assert measured.higher is None
    assert caps.advise(default, [strangled, default])[2:] == (None, None, None)


def test_the_forecast_loss_is_what_the_lower_cap_really_loses(gridmill):
    gridmill(*RECIPE, "--count", 200)
    with connect(gridmill.database_url).read() as connection:
        [(_, recipe, totals)] = ledger.read(connection)
    options = caps.lower_caps(Tally.of([totals]), DEFAULT_CAP)
    assert any(option.puzzles_lost for option in options)
    made = {record["origin"]["index"]: record["id"] for record in gridmill.records("out.jsonl")}
    for option in options:
        again = make_candidates(recipe.changed(cap=option.cap), 3, made)
        kept = {candidate.puzzle.id for candidate in again if candidate.puzzle}
        assert len(set(made.values()) - kept) == option.puzzles_lost, option.cap


def test_the_last_100_capped_boards_go_to_check(gridmill):
    site = serve(gridmill)
    gridmill(*RECIPE, "--count", 400, "--cap", 0)
    assert site.scrape().total("candidates_total", outcome="capped") > 100
    lines = gridmill("capped").stdout
    assert site.get("/capped/1.jsonl") == lines

    def verdicts(*options):
        checked = gridmill("check", "-", "--json", *options, input=lines, status=None).stdout
        return [(r["rule"], r["verdict"]) for r in map(json.loads, checked.splitlines())]

    assert verdicts("--cap", 0) == [("both", "capped")] * 100
    assert ("both", "capped") not in verdicts()
    assert "there is no recipe 2" in gridmill.error("capped", 2)
