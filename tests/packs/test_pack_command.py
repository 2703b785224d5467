import json
import signal

import jsonschema
import pytest

from tests.support.command import wait_until

pytestmark = pytest.mark.slow

SMALL = ("--kind", "numberlink", "--size", "6x6")
GENERATE = ("generate", "numberlink", "--size", "6x6", "--seed", 1, "--jobs", 1)


def ids(gridmill, name):
    return [record["id"] for record in gridmill.records(name)]


def listed(gridmill):
    lines = gridmill("packs", "--json").stdout.splitlines()
    return {pack["name"]: pack["puzzles"] for pack in map(json.loads, lines)}


def test_two_commands_at_once_generate_what_is_short_and_share_nothing(gridmill, database_url):
    assert "stay in" in gridmill(*GENERATE, "--count", 10, "-o", "stock.jsonl").stderr
    commands = [
        gridmill.start("pack", name, *SMALL, "--count", 30, "--jobs", 1, "-o", f"{name}.jsonl")
        for name in "ab"
    ]
    assert all("stock is short" in command.finish() for command in commands)
    drawn = ids(gridmill, "a.jsonl") + ids(gridmill, "b.jsonl")
    assert len(set(drawn)) == 60
    assert set(ids(gridmill, "stock.jsonl")) < set(drawn)
    scores = [record["score"] for record in gridmill.records("a.jsonl")]
    assert scores == sorted(scores)


def test_a_pack_file_is_exported_again_retitled_and_deleted(gridmill, tmp_path):
    text = (
        'title = "[red]Tytle"\ncount = 2\nsize = "5x5"\n'
        '[[section]]\nkind = "numberlink"\ntitle = "Pahts"\n[[section]]\nkind = "slitherlink"'
    )
    (tmp_path / "p.toml").write_text(text)
    gridmill("pack", "[b]ook", "--file", "p.toml", "-o", "a.json", "-o", "new/a.pdf")
    first = json.loads((tmp_path / "a.json").read_text())
    jsonschema.validate(first, json.loads(gridmill("packs", "schema").stdout))
    assert [p["kind"] for p in first["puzzles"]] == ["numberlink"] * 2 + ["slitherlink"] * 2
    assert "[b]ook  [red]Tytle" in gridmill("packs").stdout

    (tmp_path / "p.toml").write_text(text.replace("Pahts", "Paths"))
    gridmill("pack", "[b]ook", "--file", "p.toml", "--title", "Title")
    assert "warning" in gridmill("pack", "[b]ook", "--count", 9, "-o", "b.json").stderr
    second = json.loads((tmp_path / "b.json").read_text())
    untitled = first["section_titles"][1]
    assert untitled.startswith("Slitherlink · 5×5")
    assert second == first | {"title": "Title", "section_titles": ["Paths", untitled]}

    gridmill("packs", "delete", "[b]ook", status=1)
    gridmill("packs", "delete", "[b]ook", input="y\n")
    assert "short" not in gridmill("pack", "next", "--file", "p.toml", "-o", "c.json").stderr
    assert json.loads((tmp_path / "c.json").read_text())["puzzles"] == first["puzzles"]
    assert listed(gridmill) == {"next": 4}


def test_generate_reserves_its_puzzles_but_never_another_packs(gridmill, postgres):
    gridmill.env["GRIDMILL_DATABASE_URL"] = postgres.new_database()
    gridmill(*GENERATE, "--count", 3, "--pack", "a")
    gridmill(*GENERATE, "--count", 5, "--pack", "a", "-o", "a.jsonl")
    done = gridmill(*GENERATE, "--count", 7, "--pack", "b", "-o", "b.jsonl", status=1)
    assert "5 of the job's puzzles are in other packs" in done.stderr
    assert len(set(ids(gridmill, "a.jsonl") + ids(gridmill, "b.jsonl"))) == 7
    assert listed(gridmill) == {"a": 5, "b": 2}
    assert "already holds" in gridmill.error(*GENERATE, "--count", 1, "--seed", 2, "--pack", "a")
    done = gridmill("pack", "a", *SMALL, "--count", 5, "-o", "-")
    assert "warning" not in done.stderr
    assert sorted(json.loads(line)["id"] for line in done.stdout.splitlines()) == sorted(
        ids(gridmill, "a.jsonl")
    )


def test_celery_workers_make_the_shortfall_of_a_calendar(cluster):
    cluster.start("worker", "--concurrency", 1)
    days = ("--start", "2030-01-07", "--until", "2030-01-13")
    cluster("pack", "daily", "--kind", "slitherlink", "--size", "7x7", *days, "-o", "a.jsonl")
    week = [(record["date"], record["difficulty"]) for record in cluster.records("a.jsonl")]
    assert week[::3] == [("2030-01-07", "easy"), ("2030-01-10", "medium"), ("2030-01-13", "expert")]


def test_a_pack_that_cannot_be_filled_is_not_made(gridmill, tmp_path):
    arguments = ("--kind", "numberlink", "--size", "3x2", "--count", 99, "-o", "a.pdf")
    assert "nothing was reserved" in gridmill("pack", "a", *arguments, status=1).stderr
    assert listed(gridmill) == {}
    assert not (tmp_path / "a.pdf").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["a", "-o", "a.pdf"], "there is no pack 'a' yet"),
        (["a", "--count", 1, "-o", "a.doc"], "must end in"),
        (["a", "--count", 1, "--title", "数", "-o", "a.pdf"], "font lacks"),
        (["a", "--count", 1, "--file", "p.toml"], "--count cannot go with --file"),
        (["p.toml"], "pack NAME --file p.toml"),
    ],
)
def test_bad_input_is_refused_before_any_work(gridmill, arguments, cause):
    assert cause in gridmill.error("pack", *arguments)


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_in_mid_export_leaves_the_earlier_file_and_no_draft(gridmill, tmp_path, number):
    gridmill("pack", "a", *SMALL, "--count", 3000, "-o", "out/a.jsonl")
    earlier = (tmp_path / "out/a.jsonl").read_bytes()
    export = gridmill.start("pack", "a", "--hints", "-o", "out/a.jsonl")
    wait_until(lambda: any(tmp_path.glob("out/.*.part")), "a draft")
    export.send_signal(number)
    export.finish(status=128 + number)
    assert [path.read_bytes() for path in (tmp_path / "out").iterdir()] == [earlier]


def test_whatever_is_overridden_or_not_done_is_named(gridmill, tmp_path):
    (tmp_path / "p.toml").write_text('count = 1\nsize = "5x5"')
    gridmill("pack", "a", "--file", "p.toml", "--subtitle", "Volume 1")
    assert "subtitle (it was 'Volume 1')" in gridmill("pack", "a", "--file", "p.toml").stderr
    said = gridmill("pack", "a", "--size", 5, "--size=6", "--count", 2).stderr
    assert "differing in count, size," in said
    assert "--size was given 2 times" in said


def test_a_title_that_grows_too_long_when_tidied_is_refused_before_it_is_stored(gridmill):
    title = "\u095b" * 10 + "a" * 185
    assert "200" in gridmill.error("pack", "a", "--count", 1, "--title", title)
