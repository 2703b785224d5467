"""If one of these fails, raise the version that it names, and then renew its digest."""

from hashlib import sha256

import gridmill
from gridmill import Board
from gridmill.model.terms import ENGINE_VERSION, GRADES_VERSION
from tests.support.plain_numberlink import grid

RECIPES = [
    (7, 7, {}),
    (9, 6, {"difficulty": "hard", "rule": "fill"}),
    (10, 10, {"style": "classic"}),
    (10, 10, {"style": "classic", "pairs": 7}),
    (8, 8, {"style": "classic", "difficulty": "expert"}),
    (18, 18, {"style": "classic", "pairs": 34}),
]


def test_a_seed_gives_the_puzzles_of_its_engine_version():
    made = [
        puzzle.rows
        for width, height, options in RECIPES
        for puzzle in gridmill.generate("numberlink", width, height, count=5, seed=1, **options)
    ]
    assert (ENGINE_VERSION, sha256(repr(made).encode()).hexdigest()[:16]) == (4, "141e72897bc95c6e")


def test_a_seed_gives_the_shaped_puzzles_of_its_engine_version():
    recipes = [
        {"holes": "2-8", "walls": "0-4", "bridges": "0-2", "warps": "0-3"},
        {"grid": "hex", "holes": "0-6", "walls": 2, "style": "classic"},
    ]
    made = [
        (puzzle.board.pack(), puzzle.score)
        for options in recipes
        for puzzle in gridmill.generate("numberlink", 8, 7, count=10, seed=1, **options)
    ]
    assert (ENGINE_VERSION, sha256(repr(made).encode()).hexdigest()[:16]) == (4, "f0455f3e1d1ceb52")


def test_a_board_gets_the_grade_of_its_grades_version():
    boards = [
        "....1 1.... 2.3.. .42.. ...34",
        "1..2...3 .....4.5 1....6.. ....34.. ...6.... ..7..7.. ........ .25.....",
    ]
    grades = [
        gridmill.grade(Board("numberlink", grid(text)), style=style)
        for text in boards
        for style in ("pure", "classic")
    ]
    assert GRADES_VERSION == 2
    assert [(grade.rung, grade.difficulty, grade.score) for grade in grades] == [
        ("probe", "easy", 1.515),
        ("chain", "easy", 1.515),
        ("probe", "hard", 4.592),
        ("probe", "hard", 4.592),
    ]
