"""What must hold for ever: the bank of any release opens whole, and work goes on in it."""

import json
from dataclasses import asdict
from datetime import date, timedelta
from itertools import cycle, product

import pytest

import gridmill as library
from gridmill.model.terms import GRADES_VERSION
from tests.released import observing, plain_sql
from tests.released.observing import assert_same_export, export, exported_records
from tests.released.recordings import RELEASES, recorded
from tests.support.loops import is_symmetric
from tests.support.site import serve

pytestmark = pytest.mark.slow

STORES = ("sqlite", "postgres")


def on(banks):
    return pytest.mark.parametrize(("release", "database_url"), banks, indirect=["database_url"])


# Every bank is shown whole. Further work in them takes the two stores by turns.
on_every_bank = on(list(product(RELEASES, STORES)))
on_every_release = on([(RELEASES[0], STORES[1]), *zip(RELEASES, cycle(STORES))])


def cut_to(released, found):
    """What was found, less the keys that have been added since the release."""
    if isinstance(released, dict) and isinstance(found, dict):
        return {key: cut_to(released[key], found[key]) for key in released if key in found}
    if isinstance(released, list) and isinstance(found, list) and len(released) == len(found):
        return [cut_to(*pair) for pair in zip(released, found, strict=True)]
    return found


def ids(records):
    return [record["id"] for record in records]


@on_every_bank
def test_each_job_and_pack_exports_the_same_bytes(gridmill, shown, release):
    for released in shown["exports"]:
        assert_same_export(gridmill, released, release)


@on_every_bank
def test_the_listings_metrics_and_dashboard_agree(gridmill, shown):
    site = serve(gridmill)
    for name, found in observing.listings(gridmill, site).items():
        assert cut_to(shown[name], found) == shown[name], name
    page = site.get("/") + site.get("/recipes")
    for words in ("nightly", "interrupted", "style classic", "symmetric"):
        assert words in page
    scrape = site.scrape()
    new = scrape.total("candidates_total", outcome="accepted") - scrape.total("repeats_total")
    # `packs replace --with` banks its board outside any job.
    [(put_in,)] = plain_sql.query(gridmill.database_url, "SELECT count(*) FROM replacements")
    assert new + put_in == sum(shelf["total"] for shelf in shown["status"]["stock"])
    for path in ("/jobs", "/jobs/1", "/nights", "/nights/1", "/nights/2", "/recipes/1", "/stock"):
        assert "</html>" in site.get(path)
    # The fifth recipe is the Slitherlink with a cap of 0.
    capped = [json.loads(line) for line in site.get("/capped/5.jsonl").splitlines()]
    assert capped
    assert all(cut_to(shown["capped"][0], board) in shown["capped"] for board in capped)


@on_every_bank
def test_a_new_pack_gets_all_the_stock_and_repeats_nothing(gridmill, shown, release):
    assert (
        observing.pack_all_stock(gridmill, shown["status"]["stock"], release) == shown["all_stock"]
    )
    issued = {puzzle for pack in shown["packed"].values() for puzzle in pack}
    assert issued.isdisjoint(ids(exported_records(gridmill)))
    assert not any(shelf["unused"] for shelf in observing.status(gridmill)["stock"])


@on_every_release
def test_the_calendar_extends(gridmill, shown):
    export(gridmill, "pack daily --until 2030-02-10 --jobs 1", "jsonl")
    days, given_out = exported_records(gridmill), shown["packed"]["daily"]
    assert [day["date"] for day in days] == [
        str(date(2030, 1, 30) + timedelta(number)) for number in range(12)
    ]
    assert ids(days[:5]) == given_out
    issued = {puzzle for pack in shown["packed"].values() for puzzle in pack}
    assert len(set(ids(days[5:])) - issued) == 7
    # The stored week, from Monday.
    tiers = ["easy", "easy", "easy", "medium", "easy", "medium", "easy"]
    assert [(day["kind"], day["width"], day["difficulty"]) for day in days[5:]] == [
        ("slitherlink", 5, tier) for tier in tiers
    ]


@on_every_release
def test_old_stock_is_picked_by_its_traits_and_an_old_pack_is_mended(gridmill, shown):
    done = gridmill("pack", "new", "--size", "6x5", "--symmetric", "--count", 4, "-o", "new.jsonl")
    assert "short" not in done.stderr
    for record in gridmill.records("new.jsonl"):
        assert is_symmetric(record["rows"])
    gridmill("packs", "replace", "book", 3, "--jobs", 1)
    export(gridmill, "pack book", "jsonl")
    pairs = zip(ids(exported_records(gridmill)), shown["packed"]["book"], strict=True)
    assert [now == before for now, before in pairs] == [True, True, False, True]


@on_every_release
def test_the_stored_plan_tops_up(gridmill, shown):
    gridmill.start("beat", "--jobs", 1).wait_for("nightly: every shelf is full, after 2 new")
    before = shown["status"]["jobs"]
    [top_up] = [job for job in observing.status(gridmill)["jobs"] if job["id"] > before[-1]["id"]]
    planned = {"kind": "numberlink", "width": 6, "height": 5, "style": "classic", "pairs": [4, 6]}
    assert cut_to(planned, top_up["recipe"]) == planned
    assert (top_up["state"], top_up["accepted"]) == ("done", 2)


@on_every_release
def test_the_open_night_still_knows_its_shelf(gridmill, shown):
    job = shown["status"]["jobs"][-1]["id"]
    plain_sql.execute(gridmill.database_url, f"UPDATE jobs SET cpu_budget = 0 WHERE id = {job}")
    assert "interrupted: every shelf is full" in gridmill("resume", job, "--jobs", 1).stderr
    assert observing.status(gridmill)["jobs"][-1]["accepted"] > 0


@on_every_release
def test_regrade_moves_the_bank_and_packs_keep_what_they_were_issued(gridmill, shown, release):
    is_stale = not recorded(release, "outputs")["versions"].endswith(f"grades {GRADES_VERSION}")
    drawn = gridmill("pack", "early", "--count", 1, "--jobs", 1).stderr
    assert ("gridmill regrade" in drawn) == is_stale
    assert (" 0 moved" not in gridmill("regrade").stderr) == is_stale
    first_job, *others = shown["exports"]
    for released in (first_job, *(one for one in others if one["line"].startswith("pack"))):
        assert_same_export(gridmill, released, release)
    stock = observing.status(gridmill)["stock"]
    observing.pack_all_stock(gridmill, stock)
    records = exported_records(gridmill)
    assert len(records) == sum(shelf["unused"] for shelf in shown["status"]["stock"]) - 1
    for record in records:
        board = library.Board(record["kind"], record["rows"], record.get("shape"))
        grade = library.grade(board, rule=record["rule"], style=record["style"])
        assert asdict(grade).items() <= record.items()
