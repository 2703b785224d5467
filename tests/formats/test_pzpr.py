"""puzz.link's own engine opens our URLs and accepts our solutions, and we read its files."""

import json
import random
import shutil
import subprocess
from pathlib import Path

import pytest

import gridmill
from gridmill.formats import links_of, published_record
from tests.support.boards import boards, skyline_board, snake_board
from tests.support.programs import program

pytestmark = pytest.mark.server


@pytest.fixture(scope="module")
def pzpr(tmp_path_factory):
    folder = tmp_path_factory.mktemp("node") / "pzpr"
    shutil.copytree(Path(__file__).with_name("pzpr"), folder)
    options = ["--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"]
    subprocess.run([program("npm"), "ci", *options], cwd=folder, check=True)

    def run(records):
        lines = "\n".join(map(json.dumps, records))
        command = [program("node"), "accept.js"]
        output = subprocess.check_output(command, cwd=folder, input=lines, text=True)
        return [json.loads(line) for line in output.splitlines()]

    return run


def test_pzpr_and_we_agree_on_urls_solutions_and_saved_files(pzpr):
    rng = random.Random(3)
    cases = [(*snake_board(rng, 40, 30), "both"), (*snake_board(rng, 30, 9, longest=90), "both")]
    for _ in range(40):
        size = rng.randint(2, 12), rng.randint(2, 12)
        cases.append((*snake_board(rng, *size), rng.choice(["both", "fill"])))
        cases.append((*skyline_board(rng, *size, share=rng.random()), "both"))
    assert len(cases[0][1]) > 255
    records = [
        links_of(board, {"rule": rule}) | {"solution": paths} for board, paths, rule in cases
    ]
    for (board, _, _), record, seen in zip(cases, records, pzpr(records), strict=True):
        assert seen["clues"] == [clue for row in board.rows for clue in row]
        assert seen["query"] == record["url"].split("?")[1]
        assert seen["complete"]
        assert boards(seen["saved"]) == [board]


def test_pzpr_accepts_the_records_that_we_publish(pzpr):
    puzzles = [
        *gridmill.generate("numberlink", 12, 11, count=3, seed=1, pairs="17-22"),
        *gridmill.generate("numberlink", 7, 6, count=3, seed=1, rule="fill"),
        *gridmill.generate("slitherlink", 9, 7, count=6, seed=1),
    ]
    records = [json.loads(json.dumps(published_record(puzzle))) for puzzle in puzzles]
    assert ["arukone" in record["url"] for record in records] == [p.rule == "fill" for p in puzzles]
    for record, seen in zip(records, pzpr(records), strict=True):
        assert seen["complete"]
        assert seen["clues"] == [clue for row in record["rows"] for clue in row]
        assert seen["query"] == record["url"].split("?")[1]


def test_pzpr_refuses_a_solution_with_a_segment_missing(pzpr):
    rng = random.Random(4)
    records = [
        links_of(board, {"rule": "both"}) | {"solution": [paths[0][1:], *paths[1:]]}
        for board, paths in (snake_board(rng, 6, 5), skyline_board(rng, 6, 5))
    ]
    assert [seen["complete"] for seen in pzpr(records)] == [False, False]
