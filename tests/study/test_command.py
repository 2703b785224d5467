"""`gridmill study` at a small scale."""

import json
import re

import pytest

from gridmill import Board, audit
from gridmill.kinds import KINDS
from gridmill_cli.main import run
from tests.support.replay import NumberlinkLadder

pytestmark = pytest.mark.slow

SMALL = ["--size", "6x6", "--samples", "60", "--boards", "8", "--cap", "200"]
EXACT = {
    "2x3": (26, 25, 24, 2, 1),
    "2x4": (118, 110, 103, 3, 2),
    "2x5": (528, 472, 425, 4, 3),
    "3x3": (242, 196, 150, 2, 0),
    "3x4": (3113, 2430, 1885, 4, 7),
    "3x5": (34772, 24539, 17230, 8, 0),
    "4x4": (99636, 70938, 51836, 15, 0),
}


def plain_search(ladder, known):
    """The branch points of a whole depth-first search, by the checker's own rungs."""
    if ladder.refutes(known) or known.keys() == ladder.segments:
        return 0
    first = min(ladder.segments - known.keys())
    return 1 + sum(plain_search(ladder, known | {first: drawn}) for drawn in (True, False))


def test_the_tables_the_document_and_the_page(tmp_path, capsys, monkeypatch):
    # In one process, the second run reuses the enumeration.
    monkeypatch.setenv("COLUMNS", "120")
    monkeypatch.chdir(tmp_path)
    assert run(["study", *SMALL, "-o", "out/s.html", "-o", "s.json"]) == 0
    printed = capsys.readouterr().out
    assert run(["study", *SMALL, "--size", "5x5"]) == 0
    assert "only the last" not in capsys.readouterr().err
    assert run(["study", *SMALL, "--json"]) == 0
    study = json.loads(capsys.readouterr().out)
    assert study == json.loads((tmp_path / "s.json").read_text())

    columns = ("partitions", "distinct_boards", "unique", "most_solutions", "balanced_unsolvable")
    assert {row["grid"]: tuple(map(row.get, columns)) for row in study["exact"]} == EXACT
    assert all(row["parity_holds"] == row["partitions"] for row in study["exact"])

    taut, untaut = (row["unique"] for row in study["tautness"][:2])
    assert taut["of"] == untaut["of"] == 60
    assert type(taut["count"]) is int
    assert untaut["high"] < taut["low"]

    settled = [row["segments_settled"]["value"] for row in study["settled"][:4]]
    assert settled[0] < settled[1] == settled[2] <= settled[3]
    assert study["without_fill"][0]["median_routings"]["value"] == 1
    for kind in ("numberlink", "slitherlink"):
        lowest, *_, highest = study[f"{kind}_cost"]
        assert lowest["cap_hits"]["count"] > highest["cap_hits"]["count"] == 0
        assert lowest["highest_cost"] == {"value": 200, "lower_bound": True}

    witness = study["witness"][-1]
    assert witness["reach_branches"] < witness["chain_branches"]
    rows = [
        [None if cell == "." else int(cell) for cell in row] for row in witness["board"].split()
    ]
    assert audit.solve(Board("numberlink", rows), {"rule": "fill"}).verdict == "unique"
    ladder = NumberlinkLadder(rows, "pure")
    assert plain_search(ladder, {}) == witness["reach_branches"]
    del ladder.rungs["reach"]
    assert plain_search(ladder, {}) == witness["chain_branches"]

    page = (tmp_path / "out/s.html").read_text()
    for text in (printed, page):
        assert "99,636" in text
        assert "≥200" in text
    assert page.count("<figure") == 6
    medians = [row["median_cost"] for kind in KINDS for row in study[f"{kind}_cost"]]
    assert page.count('"interval open"') == sum(one["high"] is None for one in medians) > 0
    titles = re.findall("<h2>(.*)</h2>", page)[1:]
    assert {title.split(":")[0] for title in titles} == {kind.title for kind in KINDS.values()}
    for term in (*(rung for kind in KINDS.values() for rung in kind.rungs), "pure", "classic"):
        assert f"<dt>{term}</dt>" in page


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["--size", "40x40"], "sides from"), (["-o", "s.pdf"], "must end in")]
)
def test_bad_options_are_refused_before_any_work(gridmill, arguments, cause):
    assert cause in gridmill.error("study", *arguments)
