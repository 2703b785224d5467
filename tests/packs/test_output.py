import csv
import json
import os
import resource
import subprocess
import sys
from datetime import date
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import orjson
import pytest

import gridmill
from gridmill.formats import published_record, read_boards
from gridmill.packs.edition import OPTIONS, parse_edition
from gridmill.packs.game import SCHEMA_FILE
from gridmill.packs.output import FORMATS, check_outputs, unused_options
from gridmill.packs.section import Section
from tests.support.publishing import HOSTILE, generated, judged, publish, section


@pytest.fixture
def puzzles():
    medium = generated("numberlink", 7, 6, 2, difficulty="medium")
    return medium + generated("slitherlink", 7, 6, 2, difficulty="easy")


@pytest.mark.parametrize("extension", [".jsonl", ".json", ".csv", ".txt", ".JSONL"])
@pytest.mark.parametrize("title", ["", HOSTILE, "Answers, size=3x3 rule=any; 1 2 1 2"])
def test_data_formats_read_back_as_the_same_boards(tmp_path, puzzles, extension, title):
    path = tmp_path / f"p{extension}"
    sections = section(puzzles[:2], title, date(2030, 1, 1)), section(puzzles[2:], "a\nb")
    publish(path, *sections, title=title, hints=True)
    found = [(entry.board, entry.id, entry.variant) for entry in read_boards(str(path))]
    assert found == [(puzzle.board, puzzle.id, puzzle.variant) for puzzle in puzzles]


def test_the_quick_lines_of_jsonl_are_the_plain_records(tmp_path, puzzles):
    _ = None
    puzzles += [
        *generated("numberlink", 12, 11, 1),
        judged("numberlink", [[32767, *[_] * 62, 32767], [10, *[_] * 62, 10]]),
        judged("numberlink", [[1], [1]]),
        judged("slitherlink", [[3], *[[2]] * 62, [3]]),
    ]
    publish(tmp_path / "p.jsonl", section(puzzles), section(puzzles[:1], "", date(2030, 1, 1)))
    records = [
        *map(published_record, puzzles),
        published_record(puzzles[0]) | {"date": "2030-01-01"},
    ]
    assert (tmp_path / "p.jsonl").read_bytes().splitlines() == list(map(orjson.dumps, records))


@pytest.mark.parametrize("hints", [False, True])
def test_game_json_follows_its_schema(tmp_path, puzzles, hints):
    sections = section(puzzles[:1], "One", date(2030, 1, 1)), section([]), section(puzzles[1:])
    publish(tmp_path / "p.json", *sections, title=HOSTILE, hints=hints)
    game, schema = (json.loads(path.read_bytes()) for path in (tmp_path / "p.json", SCHEMA_FILE))
    jsonschema.validate(game, schema)
    assert game["title"] == HOSTILE
    assert game["section_titles"] == ["One", "", "Numberlink and Slitherlink · 7×6"]
    assert [(level["number"], level["section"]) for level in game["puzzles"][:2]] == [
        (1, 0),
        (2, 2),
    ]
    assert game["puzzles"][0]["date"] == "2030-01-01"
    for level, puzzle in zip(game["puzzles"], puzzles, strict=True):
        assert level.keys() <= schema["$defs"]["puzzle"]["properties"].keys()
        assert level | json.loads(json.dumps(published_record(puzzle))) == level
        reasons = [step.reason for step in gridmill.explain(puzzle.board) if hints]
        assert [step["reason"] for step in level.get("hints", [])] == reasons


@pytest.mark.parametrize("title", ["=1+1", "+1", "-1", "@A1", "\t=1", HOSTILE])
def test_a_spreadsheet_runs_no_title(tmp_path, puzzles, title):
    publish(tmp_path / "p.csv", section(puzzles, title), title=title)
    with (tmp_path / "p.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["number"] for row in rows] == ["1", "2", "3", "4"]
    assert rows[0]["title"] == rows[0]["section"] == f"'{title.strip()}"


def test_each_puzzle_and_answer_gets_a_picture(tmp_path, puzzles):
    publish(tmp_path / "p.svg", section(puzzles), title=HOSTILE + "\x00\uffff")
    assert len(list(tmp_path.iterdir())) == 8
    for number, puzzle in enumerate(puzzles, 1):
        for ending, lines in (("", 0), ("-answer", len(puzzle.solution))):
            svg = ElementTree.parse(tmp_path / f"p-{number:03}{ending}.svg")
            assert svg.findtext("{*}title").startswith(f"{HOSTILE} · Puzzle {number}")
            clues = [clue for row in puzzle.rows for clue in row if clue is not None]
            assert [int(text.text) for text in svg.iterfind(".//{*}text")] == clues
            paths = svg.iterfind("{*}path[@class='line path']")
            assert sum(path.get("d").count("M") for path in paths) == lines


@pytest.mark.parametrize("extension", FORMATS)
def test_a_failure_midway_leaves_the_old_file_and_nothing_else(tmp_path, extension):
    def failing():
        yield from generated("numberlink", 7, 6, 2)
        raise KeyboardInterrupt

    path = tmp_path / f"p{extension}"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt):
        publish(path, Section(failing))
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


@pytest.mark.parametrize("extension", FORMATS)
def test_a_disk_that_fills_gives_one_line_and_no_file(tmp_path, extension):
    puzzles = generated("numberlink", 7, 6, 2) * 2
    # Imports and compiling must be over before the limit is set.
    publish(tmp_path / f"p{extension}", section(puzzles))
    for left in tmp_path.iterdir():
        left.unlink()
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (300, limits[1]))
    try:
        with pytest.raises(gridmill.InputError, match=r"^cannot write .*: File too large$"):
            publish(tmp_path / f"p{extension}", section(puzzles))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert list(tmp_path.iterdir()) == []


def test_rewriting_keeps_a_link_and_its_targets_permissions(tmp_path, puzzles):
    target, link = tmp_path / "real.jsonl", tmp_path / "link.jsonl"
    target.touch(0o600)
    link.symlink_to(target)
    publish(link, section(puzzles))
    assert link.is_symlink()
    assert (target.stat().st_mode & 0o777, len(target.read_text().splitlines())) == (0o600, 4)


def test_a_pipe_is_written_to_and_not_replaced(tmp_path, puzzles):
    os.mkfifo(pipe := tmp_path / "p.jsonl")
    check_outputs([pipe])
    with subprocess.Popen(["cat", pipe], stdout=subprocess.PIPE) as reader:
        publish(pipe, section(puzzles))
        assert len(reader.stdout.readlines()) == 4


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("p.docx", "must end in one of .jsonl, .pdf"),
        ("folder.pdf", "it is a folder"),
        ("file/p.pdf", "Not a directory"),
        ("p" * 300 + ".pdf", "File name too long"),
        ("loop.pdf", "symbolic links"),
    ],
)
def test_a_bad_path_is_refused_up_front(tmp_path, name, cause):
    (tmp_path / "folder.pdf").mkdir()
    (tmp_path / "file").touch()
    (tmp_path / "loop.pdf").symlink_to("loop.pdf")
    with pytest.raises(gridmill.InputError, match=cause):
        check_outputs([tmp_path / name])


def test_an_option_that_shows_in_no_output_is_named():
    def unused(*paths, cover=None):
        sentences = unused_options(OPTIONS, list(map(Path, paths)), cover)
        return {sentence.split()[0] for sentence in sentences}

    assert unused(*(f"p{extension}" for extension in FORMATS), cover=Path("c.pdf")) == set()
    assert unused("p.pdf") - unused(cover=Path("c.pdf")) == {
        "--blurb",
        "--cover-picture",
        "--cover-colour",
    }
    assert unused("p.jsonl") - unused("p.png", "p.jsonl") == {"--colour"}


def test_records_load_no_heavy_library(tmp_path):
    script = (
        "import sys, pathlib; from gridmill.packs import output;"
        "output.write_outputs([pathlib.Path('p.jsonl')], []);"
        "print({'reportlab', 'jinja2', 'fontTools', 'numba', 'PIL'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path) == b"set()\n"


@pytest.mark.parametrize(
    ("key", "typed", "meant"),
    [
        ("trim", "A4", "a4"),
        ("trim", "8.5 × 11 in", "8.5x11"),
        ("trim", '6"x9"', "6x9"),
        ("isbn", "ISBN-13: 978-0-306-40615-7", "978-0-306-40615-7"),
        ("isbn", 9780306406157, "9780306406157"),
        ("isbn", "0-8044-2957-X", "0-8044-2957-X"),
        ("title", " Cafe\u0301\n2 ", "Café 2"),
    ],
)
def test_options_are_read_as_people_type_them(key, typed, meant):
    assert getattr(parse_edition({key: typed}), key) == meant


@pytest.mark.parametrize(
    "options", [{"isbn": "978-0-306-40615-8"}, {"per_page": 3}, {"trim": "b5"}]
)
def test_a_bad_option_is_named(options):
    with pytest.raises(gridmill.InputError, match=next(iter(options))):
        parse_edition(options)
