"""`verify`, and the page on data sets that uses it."""

import random
import re
import subprocess
import sys

import numpy as np
import pytest

import gridmill
from gridmill import Board, InputError, verify
from tests.support.command import EXECUTABLE
from tests.support.programs import ROOT
from tests.support.publishing import generated

_ = None
LINKS = Board("numberlink", [[1, _, 1], [2, _, 2]])
TOP, BOTTOM = ([[row, column] for column in range(3)] for row in range(2))


def shuffled(puzzle, rng):
    paths = [list(path) for path in puzzle.solution]
    if puzzle.kind == "slitherlink":
        start = rng.randrange(len(paths[0]) - 1)
        paths = [paths[0][start:] + paths[0][1 : start + 1]]
    return rng.sample([path[:: rng.choice((1, -1))] for path in paths], len(paths))


@pytest.mark.parametrize("kind", ["numberlink", "slitherlink"])
def test_only_the_solution_is_valid_in_any_order_and_direction(kind):
    rng, puzzles = random.Random(1), generated(kind, 7, 6, 20)
    for puzzle, other in zip(puzzles, puzzles[1:] + puzzles[:1], strict=True):
        answer = shuffled(puzzle, rng)
        assert verify(puzzle, answer) == gridmill.Verification(valid=True, reason="")
        assert verify(puzzle.board, [np.array(path) for path in answer]).valid
        assert not verify(puzzle, other.solution)
        del answer[0][rng.randrange(len(answer[0]))]
        assert verify(puzzle, answer).reason


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (None, "there is no answer"),
        (float("nan"), "must be a list of paths, not float"),
        (str([TOP, BOTTOM]), "not str"),
        ({"solution": [TOP, BOTTOM]}, "not dict"),
        (iter(int, 1), "must be a list"),
        (np.array(3), "must be a list"),
        ([], "no path joins the number 1"),
        ([TOP], "no path joins the number 2"),
        ([TOP, TOP], "path 2 does not join a pair of its own: it runs from [0, 0] to [0, 2]"),
        ([TOP, []], "path 2 has fewer than two points"),
        (TOP, "point 1 of path 1 must be a list"),
        ([TOP, [[1, 0], [1, 2]]], "path 2 jumps from [1, 0] to [1, 2]"),
        ([TOP, [[1, 0], [1, -2], [1, 2]]], "path 2 leaves the board"),
        ([TOP, [[1, 0], [1, 10**5000]]], "point 2 of path 2 is far off"),
        ([TOP, [[1, 0], [True, 1], [1, 2]]], "point 2 of path 2 is not [row, column]"),
        ([TOP, [[1, 0], [1.0, 1], [1, 2]]], "in whole numbers"),
        ([TOP, [[1, 0], [1, 1, 1], [1, 2]]], "is not [row, column]"),
        (np.array([TOP, BOTTOM], dtype="m8[s]"), "in whole numbers"),
        ([TOP * 10**5], "far more points"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_or_malformed_answer_is_invalid_with_its_reason(answer, reason):
    verdict = verify(LINKS, answer)
    assert not verdict.valid
    assert reason in verdict.reason


def test_the_rule_decides_whether_a_cell_may_stay_empty():
    board = Board("numberlink", [[1, _, 1], [_, _, _]])
    assert verify(board, [TOP]).reason == "the paths leave a cell empty"
    assert verify(board, [TOP], rule="free").valid
    with pytest.raises(InputError, match="give a Board"):
        verify(board.rows, [TOP])


def test_it_needs_no_solver_of_either_sort():
    code = (
        "import sys, gridmill; board = gridmill.Board('slitherlink', [[4]]);"
        "assert gridmill.verify(board, [[[0, 0], [0, 1], [1, 1], [1, 0], [0, 0]]]).valid;"
        "assert not {'numba', 'pysat'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.slow
def test_the_page_on_data_sets_runs(gridmill):
    page = (ROOT / "docs/data-sets.md").read_text()
    commands, program = (
        re.search(f"```{name}\n(.*?)```", page, re.S)[1] for name in ("sh", "python")
    )
    options = {"cwd": gridmill.folder, "check": True, "text": True, "stdout": subprocess.PIPE}
    env = gridmill.env | {"PATH": f"{EXECUTABLE.parent}:{gridmill.env['PATH']}"}
    subprocess.run(["sh", "-ec", commands], env=env, **options)
    printed = subprocess.run([sys.executable, "-c", program], **options).stdout
    assert printed.splitlines()[0] == "50% correct"
    assert "there is no answer" in printed
