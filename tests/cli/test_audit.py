"""`audit`, through the real command."""

import json

import pytest
from sqlalchemy import text

from gridmill_db.database import connect

pytestmark = pytest.mark.slow

GOOD = {
    "kind": "numberlink",
    "rows": [[1, None, 1], [2, None, 2]],
    "solution": [[[0, 0], [0, 1], [0, 2]], [[1, 0], [1, 1], [1, 2]]],
}


def audited(gridmill, *arguments, **options):
    done = gridmill("audit", *arguments, "--json", **options)
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_each_fault_of_a_file_is_named(gridmill):
    untaut = {"kind": "numberlink", "rows": [[1, None], [1, None]]}
    cases = [
        (GOOD, None),
        (GOOD | {"solution": GOOD["solution"][:1]}, "no path joins the number 2"),
        ({"kind": "slitherlink", "rows": [[None, None]]}, "more than one solution"),
        (untaut, None),
        (untaut | {"rule": "both"}, "more than one solution"),
        (untaut | {"style": "classic"}, "runs beside itself"),
    ]
    lines = "\n".join(json.dumps(record) for record, _ in cases)
    for found, (_, fault) in zip(audited(gridmill, "-", input=lines, status=1), cases, strict=True):
        assert found["outcome"] == ("failed" if fault else "confirmed")
        assert fault is None or fault in found["fault"]


def test_a_spent_budget_confirms_nothing(gridmill):
    done = gridmill("audit", "-", "--budget", 1, input=json.dumps(GOOD), status=1)
    assert "undecided" in done.stdout
    assert "confirmed" not in done.stdout


def test_a_sample_is_repeatable_and_finds_a_spoilt_bank(gridmill):
    assert "bank is empty" in gridmill.error("audit", "--sample", 3, "--seed", 1, status=1)
    gridmill("generate", "numberlink", "--size", "6x6", "--count", 12, "--jobs", 1, "-o", "p.jsonl")
    sample = audited(gridmill, "--sample", 5, "--seed", 1)
    assert len({found["id"] for found in sample}) == 5
    assert audited(gridmill, "--sample", 5, "--seed", 1) == sample
    database = connect(gridmill.database_url)
    with database.write() as connection:
        other = "(SELECT paths FROM puzzles WHERE number = 2)"
        connection.execute(text(f"UPDATE puzzles SET paths = {other} WHERE number = 1"))
    database.close()
    everything = audited(gridmill, "--sample", 1000, status=1)
    assert {found["id"] for found in everything} >= {r["id"] for r in gridmill.records("p.jsonl")}
    assert len({found["id"] for found in everything}) == len(everything)
    assert [found["outcome"] for found in everything].count("failed") == 1


def test_a_pack_is_audited_in_its_order(gridmill):
    gridmill("pack", "may", "--kind", "numberlink", "--size", "6x6", "--count", 3, "-o", "p.jsonl")
    found = audited(gridmill, "--pack", "may")
    assert [each["id"] for each in found] == [r["id"] for r in gridmill.records("p.jsonl")]
    assert (found[2]["place"], found[2]["rule"]) == ("may, puzzle 3", "both")
    assert "no pack named 'june'" in gridmill.error("audit", "--pack", "june")


def test_it_wants_exactly_one_source(gridmill):
    assert "give one of" in gridmill.error("audit")
    assert "give one of" in gridmill.error("audit", "a.txt", "--sample", 1)
