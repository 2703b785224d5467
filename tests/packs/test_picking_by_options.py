"""A puzzle from stock has what was asked for, whichever job made it."""

import pytest

import gridmill
from gridmill import InputError
from gridmill.recipes import parse_open_recipe
from gridmill_db.stock import count
from gridmill_pipeline.packs.sections import parse_section
from tests.support.loops import is_symmetric
from tests.support.publishing import generated
from tests.support.stock import OutOfStock, deposit, draw, in_stock


def clues(puzzle):
    return sum(clue is not None for row in puzzle.rows for clue in row)


def mixed_stock():
    made = [
        *generated("numberlink", 7, 6, 60, pairs="4-9", min_length=2),
        *generated("numberlink", 7, 6, 20, pairs="4-6", min_length=5),
        *generated("slitherlink", 5, 6, 40),
        *generated("slitherlink", 5, 6, 20, symmetric=True),
        *generated("slitherlink", 5, 6, 20, min_clues=0.7),
    ]
    return list({puzzle.id: puzzle for puzzle in made}.values())


def links(test):
    return lambda puzzle: puzzle.kind == "numberlink" and test(puzzle)


def loops(test):
    return lambda puzzle: puzzle.kind == "slitherlink" and test(puzzle)


@pytest.mark.parametrize(
    ("options", "fits"),
    [
        ({"pairs": 6}, links(lambda p: len(p.solution) == 6)),
        ({"pairs": "7-8"}, links(lambda p: len(p.solution) in (7, 8))),
        ({"max_pairs": 5}, links(lambda p: len(p.solution) <= 5)),
        ({"min_length": 5}, links(lambda p: min(map(len, p.solution)) >= 5)),
        ({"symmetric": True}, loops(lambda p: is_symmetric(p.rows))),
        ({"symmetric": False, "cap": 5}, loops(lambda p: True)),
        ({"min_clues": 0.7}, loops(lambda p: clues(p) >= 21)),
        (
            {"symmetric": True, "min_clues": 0.5},
            loops(lambda p: is_symmetric(p.rows) and clues(p) > 14),
        ),
    ],
    ids=lambda value: str(value) if isinstance(value, dict) else "",
)
def test_just_the_puzzles_that_fit_are_counted_and_drawn(database, options, fits):
    stock = mixed_stock()
    deposit(database, stock)
    fitting = list(filter(fits, stock))
    assert 2 < len(fitting) == in_stock(database, parse_open_recipe(options)) < len(stock)
    with pytest.raises(OutOfStock) as short:
        draw(database, "too many", {"count": len(fitting) + 2, **options})
    [(recipe, missing)] = short.value.args[0].items()
    assert missing == 2
    assert parse_open_recipe(options).options.items() <= recipe.options.items()
    oldest = draw(database, "oldest", {"count": 2, **options})
    assert {entry.puzzle for entry in oldest} == set(fitting[:2])
    rest = draw(database, "rest", {"count": len(fitting) - 2, **options})
    assert {entry.puzzle for entry in rest} == set(fitting[2:])
    assert in_stock(database) == len(stock) - len(fitting)


def test_stock_is_counted_by_score_with_both_ends_included(database):
    stock = mixed_stock()
    deposit(database, stock)
    scores = sorted(puzzle.score for puzzle in stock)
    least, most = scores[20], scores[90]
    recipe = parse_open_recipe({"score": [least, most]})
    assert in_stock(database, recipe) == sum(least <= score <= most for score in scores)
    with database.read() as connection:
        assert count(connection, recipe, enough=9) == 9


@pytest.mark.parametrize(
    ("side", "options", "counts"),
    [
        (14, {"max_pairs": 16, "style": "pure"}, {16}),
        (7, {"max_pairs": 16}, {6, 7}),
        (7, {"max_pairs": 8, "pairs": "7-12"}, {7, 8}),
    ],
)
def test_max_pairs_lowers_only_a_count_that_is_above_it(side, options, counts):
    made = gridmill.generate("numberlink", side, side, count=12, seed=1, **options)
    assert {len(puzzle.solution) for puzzle in made} == counts


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"kind": "numberlink", "symmetric": True}, "it is for slitherlink"),
        ({"pairs": 5, "symmetric": True}, "it is for slitherlink"),
        ({"pairs": "7-5"}, "the range must rise"),
        ({"score": "4-3"}, "the lower end first"),
        ({"max_pairs": 0}, "max_pairs = 0"),
        ({"submitted": True, "cap": 9}, "cannot go with submitted"),
    ],
)
def test_no_option_is_dropped(keys, cause):
    with pytest.raises(InputError, match=cause):
        parse_section({"count": 1, **keys})
