import random

import pytest

import gridmill
from gridmill import Board
from gridmill.candidates import ladder_costs
from gridmill.kinds import solver_for


def images(rows):
    for _ in range(4):
        rows = list(zip(*rows[::-1], strict=True))
        yield rows
        yield rows[::-1]


def renumbered(rows, draw):
    numbers = sorted({number for row in rows for number in row} - {None})
    names = dict(zip(numbers, draw.sample(range(1, 500), len(numbers)), strict=True))
    return [[names.get(number) for number in row] for row in rows]


@pytest.mark.parametrize("size", [(7, 7), (6, 9), (10, 7)])
@pytest.mark.parametrize(
    ("kind", "style"), [("numberlink", "pure"), ("numberlink", "classic"), ("slitherlink", "pure")]
)
def test_id_grade_and_costs_survive_turns_mirrors_and_renumbering(kind, style, size):
    draw = random.Random(1)
    for puzzle in gridmill.generate(kind, *size, count=8, seed=2, style=style):
        grade = gridmill.Grade(style, puzzle.rung, puzzle.difficulty, puzzle.score)
        costs = ladder_costs(puzzle.board, 200)
        for rows in images(puzzle.rows):
            board = Board(kind, renumbered(rows, draw) if kind == "numberlink" else rows)
            report = gridmill.check(board, style=style)
            assert (report.id, report.grade) == (puzzle.id, grade)
            assert ladder_costs(board, 200) == costs


def test_boards_share_an_id_only_if_they_are_the_same():
    draw = random.Random(3)
    by_id, by_form = {}, {}
    for _ in range(2_000):
        width, height = draw.choice([(2, 3), (3, 2), (1, 6), (2, 2)])
        rows = [[draw.choice([None, 0, 1]) for _ in range(width)] for _ in range(height)]
        form = min(map(repr, images(rows)))
        board_id = solver_for("slitherlink").identify(Board("slitherlink", rows))
        assert by_id.setdefault(board_id, form) == form
        assert by_form.setdefault(form, board_id) == board_id


@pytest.mark.parametrize(
    ("kind", "rows", "board_id"),
    [
        ("numberlink", [[1, None, 1], [2, None, 2]], "e9e2f55d9681d7f119ed8b28"),
        ("numberlink", [[5, 3], [None, None], [None, 3], [None, 5]], "bfc7cd169e2d05bd63a5c0e1"),
        ("slitherlink", [[3, None], [None, 0], [2, 1]], "f7943d9d8711016320edcc7b"),
    ],
)
def test_ids_never_change(kind, rows, board_id):
    assert gridmill.check(Board(kind, rows)).id == board_id
