import os
import subprocess
import sys
from pathlib import Path

import pytest

import gridmill
from gridmill import Board, InputError, ShortfallError


def python(code, folder, **environment):
    return subprocess.run(
        [sys.executable, "-c", code],
        cwd=folder,
        env={**os.environ, **environment},
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize(
    ("kind", "rows", "message"),
    [
        ("numberlink", [[1, None]], r"number 1 stands once \(row 1, column 1\)"),
        ("numberlink", [[1, 1], [1, None]], "number 1 stands 3 times"),
        ("numberlink", [[1, 1], [None]], "row 2 has 1 cells, but row 1 has 2"),
        ("numberlink", [[None, None]], "no numbers"),
        ("numberlink", [[0, 0]], "numbers go from 1"),
        ("numberlink", [[1, 1.0]], "column 2: 1.0 is not a clue"),
        ("numberlink", [[True, True]], "True is not a clue"),
        ("slitherlink", [[None] * 65], "65x1, and sides go up to 64"),
        ("slitherlink", [[5]], "clues go from 0 to 4"),
        ("slitherlink", [], "no cells"),
        ("slitherlink", "123", "list of lists"),
        ("sudoku", [[1]], "unknown kind 'sudoku'"),
    ],
)
def test_a_malformed_board_is_refused_by_its_cause(kind, rows, message):
    with pytest.raises(InputError, match=message):
        Board(kind, rows)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"colour": "red"}, "unknown key 'colour'"),
        ({"pairs": "9-6"}, "the range must rise"),
        ({"pairs": "many"}, "a range such as 6-9"),
        ({"pairs": 20}, "no room for 20 pairs"),
        ({"difficulty": "fiendish"}, "difficulty = 'fiendish'"),
        ({"seed": -1}, "seed must be a whole number"),
    ],
)
def test_a_bad_recipe_is_refused_before_any_work(options, message):
    with pytest.raises(InputError, match=message):
        gridmill.generate("numberlink", 7, 7, **{"count": 1, "seed": 1, **options})


def test_generate_keeps_what_it_made_when_it_gives_up():
    made = []
    with pytest.raises(ShortfallError, match="most of them as duplicate"):
        made.extend(gridmill.generate("numberlink", 3, 3, count=1_000, seed=1))
    assert len({puzzle.id for puzzle in made}) == len(made) > 0


def test_generators_may_be_interleaved():
    def puzzles(width):
        return gridmill.generate("numberlink", width, 6, count=5, seed=1)

    mixed = list(zip(puzzles(6), puzzles(9), strict=True))
    assert mixed == list(zip(list(puzzles(6)), list(puzzles(9)), strict=True))


def test_only_a_unique_board_has_a_grade():
    with pytest.raises(ShortfallError, match="has no solution"):
        gridmill.grade(Board("numberlink", [[1, 2, 1, 2]]))


def test_the_library_stands_alone(tmp_path):
    (tmp_path / "config.py").write_text("raise SystemExit('the wrong config')")
    done = python(
        "import sys, gridmill; assert 'numba' not in sys.modules;"
        "next(gridmill.generate('numberlink', 5, 5, count=1, seed=1));"
        "assert not {'sqlalchemy', 'celery', 'gridmill_config', 'gridmill_db'} & set(sys.modules)",
        tmp_path,
    )
    assert done.returncode == 0, done.stderr


def test_the_example_in_the_manual_runs(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "python.md").read_text()
    done = python(page.split("```python")[1].split("```")[0], tmp_path)
    assert done.returncode == 0, done.stderr
    assert "unique" in done.stdout
