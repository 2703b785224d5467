"""What `gridmill explain` prints of a step."""

import json
from dataclasses import asdict

import jsonschema

import gridmill as library
from gridmill.packs.game import SCHEMA_FILE


def written(gridmill, kind, *options):
    line = ("--size", "9x8", "--count", 4, "--seed", 1, "--difficulty", "expert", "--jobs", 1)
    gridmill("generate", kind, *line, *options, "-o", "p.jsonl")
    return gridmill.records("p.jsonl")


def test_json_gives_each_boards_steps_in_its_own_style(gridmill):
    records = written(gridmill, "numberlink", "--style", "classic", "--difficulty", "hard")
    lines = gridmill("explain", "p.jsonl", "--json").stdout.splitlines()
    definitions = json.loads(SCHEMA_FILE.read_text())["$defs"]
    schema = {"type": "array", "items": {"$ref": "#/$defs/step"}, "$defs": definitions}
    links = []
    for record, found in zip(records, map(json.loads, lines), strict=True):
        steps = library.explain(library.Board("numberlink", record["rows"]), style="classic")
        assert found["hints"] == json.loads(json.dumps(list(map(asdict, steps))))
        assert (found["id"], found["score"], found["finished"]) == (
            record["id"],
            record["score"],
            True,
        )
        assert "beside itself" in found["assumptions"][-1]
        jsonschema.validate(found["hints"], schema)
        links += [link for step in found["hints"] for link in step["forced"]]
    assert {tuple(link) for link in links} == {("segment", "drawn")}


def test_json_has_a_line_with_no_steps_for_a_board_that_is_not_unique(gridmill):
    done = gridmill("explain", "-", "--json", input="2x2t0:1c\n1x1t0:4\n", status=1)
    several, one = map(json.loads, done.stdout.splitlines())
    assert (several["verdict"], several["hints"], several["finished"]) == ("multiple", [], False)
    assert [step["technique"] for step in one["hints"]] == ["Counting at a clue"]


def test_a_look_ahead_is_shown_with_its_chain(gridmill):
    text = gridmill("explain", "2x2t0:0c").stdout
    picture = text.partition("So draw the bottom of r2c2.\n")[2].partition("\n\n")[0]
    assert [line.strip() for line in picture.splitlines()] == [
        "1   2",
        "· × · × ·",
        "1   × 0 ×   ×",
        "· × ·Xd ·",
        "2   ×   Xc  Xb",
        "· × ·Xa ·",
    ]


def test_the_key_to_the_pictures_is_printed_only_with_a_picture(gridmill):
    key = "In a step's picture"
    assert key not in gridmill("explain", "1x1t0:4").stdout
    assert key in gridmill("explain", "1x1t0:4", "--pictures").stdout


def test_each_shaded_square_is_in_the_picture(gridmill):
    written(gridmill, "slitherlink")
    data = map(json.loads, gridmill("explain", "p.jsonl", "--json").stdout.splitlines())
    shadings = [step["shading"] for board in data for step in board["hints"] if step["shading"]]
    told = gridmill("explain", "p.jsonl").stdout.split("[colour]")[1:]
    assert shadings
    for shading, text in zip(shadings, told, strict=True):
        picture = text.split("\n\n")[0].partition("\n")[2]
        for shade in {shaded["shade"] for shaded in shading}:
            glyph, times = {"inside": ("▓", 2), "outside": ("░", 2)}.get(shade, (shade, 1))
            assert picture.count(glyph) == times * sum(each["shade"] == shade for each in shading)
