"""`check` and `explain`, through the real command."""

import json

import pytest

UNIQUE = "A..A\nB..B\n"
MULTIPLE = "A..\n...\n..A\n"
NEEDS_A_GAP = "A.A\nB.B\n...\n"


def records(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_one_bad_board_is_reported_and_the_others_are_judged(gridmill, tmp_path):
    (tmp_path / "a.txt").write_text(f"{UNIQUE}\nA.B\nA..\n\n[bold]Third\x1b[2J\n{MULTIPLE}")
    done = gridmill("check", "a.txt", "gone.txt", status=2)
    assert "a.txt, line 1: numberlink 4x2: unique under fill; easy" in done.stdout
    assert "line 8 ([bold]Third\\x1b[2J): numberlink 3x3: multiple" in done.stdout
    assert done.stdout.count("╔") == 2
    assert any(line.count("╔") == 2 for line in done.stdout.splitlines())
    assert "a.txt, line 4: the letter B stands once" in done.stderr
    assert "gone.txt: No such file" in done.stderr
    assert "4 boards: 2 unreadable, 1 unique, 1 multiple" in done.stderr


def test_json_keeps_the_order_and_each_board_its_rule(gridmill):
    gap = {"kind": "numberlink", "rows": [[1, 1, None]], "name": "gap"}
    lines = "\n".join(map(json.dumps, [gap, gap | {"rule": "free"}]))
    link = "https://puzz.link/p?arukone/3/3/1m1"
    found = records(gridmill("check", "-", link, "--json", input=lines, status=1))
    assert [(r["rule"], r["verdict"]) for r in found] == [
        ("fill", "none"),
        ("free", "unique"),
        ("fill", "multiple"),
    ]
    assert (found[0]["name"], found[2]["url"]) == ("gap", link)
    assert found[2]["second_solution"] not in (None, found[2]["solution"])
    again = records(gridmill("check", "-", "--json", "--rule", "free", input=lines))
    assert [r["verdict"] for r in again] == ["unique", "unique"]


def test_no_solution_comes_with_its_cause(gridmill):
    parity, gap = gridmill(
        "check", "-", input=f"AB.\nBA.\n...\n\n{NEEDS_A_GAP}", status=1
    ).stdout.splitlines()
    assert "dark" in parity
    assert "only if cells may stay empty" in gap


def test_a_legacy_code_page_still_gets_the_verdict(gridmill):
    legacy = {"PYTHONIOENCODING": "ascii"}
    done = gridmill("check", "-", input=f"Пазл\n{MULTIPLE}", env=legacy, status=1)
    assert "(????): numberlink 3x3: multiple" in done.stdout


def test_a_capped_search_is_not_unique(gridmill):
    assert "a higher --cap" in gridmill("check", "-", "--cap", 0, input=MULTIPLE, status=1).stdout


@pytest.mark.parametrize("recipe", [["numberlink", "--style", "classic"], ["slitherlink"]])
def test_all_that_generate_writes_reads_back(gridmill, recipe):
    names = ["p.jsonl", "p.json", "p.csv", "p.txt"]
    outputs = [word for name in names for word in ("-o", name)]
    gridmill("generate", *recipe, "--size", "7x6", "--count", 4, "--jobs", 1, "--seed", 1, *outputs)
    written = gridmill.records("p.jsonl")
    found = records(gridmill("check", *names, "--json"))
    for record, original in zip(found, written * len(names), strict=True):
        del (original := dict(original))["origin"]
        assert original.items() <= record.items()


def test_explain_numbers_its_steps_and_states_the_convention(gridmill):
    pure = gridmill("explain", "-", "--pictures", input=UNIQUE).stdout
    assert "  1. [" in pure
    assert "So draw r1c1–r1c2" in pure
    assert "1 is A, 2 is B" in pure
    assert "×" in pure
    assert "convention" not in pure
    classic = gridmill("explain", "-", "--style", "classic", input=UNIQUE).stdout
    assert "no path runs beside itself" in classic.split("  1. [")[0]


def test_explain_names_the_sides_of_squares(gridmill):
    text = gridmill("explain", "1x1t0:4").stdout
    assert "So draw the top, right, bottom and left of r1c1." in text


def test_explain_never_presents_an_unproved_or_false_argument(gridmill):
    text = gridmill("explain", "-", input=f"{MULTIPLE}\n{NEEDS_A_GAP}", status=1).stdout
    assert text.count("Only a board that is proved") == 2
    assert "1. [" not in text
    assert "Solution" not in text
    untaut = gridmill("explain", "-", "--style", "classic", input="A..\nA..\n").stdout
    assert "no path runs beside itself" not in untaut
    assert "So draw" in untaut
    free = gridmill("explain", "-", "--rule", "free", input="A.A.\n").stdout
    assert "So draw r1c2–r1c3" in free
    assert "every cell" not in free


def test_a_record_whose_own_solution_is_wrong_is_named(gridmill):
    board = {"kind": "numberlink", "rows": [[1, None, 1], [2, None, 2]]}
    top, bottom = ([[row, column] for column in range(3)] for row in range(2))
    right, wrong = (json.dumps(board | {"solution": s}) for s in ([bottom[::-1], top], [top]))
    assert "wrong" not in gridmill("check", "-", input=right).stdout
    done = gridmill("check", "-", input=wrong, status=1)
    assert "its stated solution is wrong: no path joins the number 2" in done.stdout
    lines = gridmill("check", "-", "--json", input=f"{right}\n{wrong}", status=1).stdout
    faults = [json.loads(line).get("solution_fault") for line in lines.splitlines()]
    assert faults == [None, "no path joins the number 2"]
