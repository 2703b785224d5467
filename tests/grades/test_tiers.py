"""Tiers are bands of one score, and generated puzzles keep their tier's promise."""

from functools import cache
from itertools import pairwise

import pytest

import gridmill
from gridmill.kinds import KINDS
from gridmill.model.terms import DIFFICULTIES, MAX_SIDE
from gridmill.recipes import describe, parse_recipe
from tests.support.loops import board
from tests.support.programs import ROOT

STYLES = {"numberlink": ("pure", "classic"), "slitherlink": ("pure",)}
each_kind = pytest.mark.parametrize("kind", KINDS)


@cache
def made(kind, side):
    """Some of each tier, and some ordered with no tier."""
    return [
        puzzle
        for style in STYLES[kind]
        for tier, count in (*((tier, 8) for tier in DIFFICULTIES), (None, 60))
        for puzzle in gridmill.generate(
            kind, side, side, count=count, seed=3, style=style, difficulty=tier
        )
    ]


@pytest.mark.parametrize("side", [5, 7, 10])
@each_kind
def test_no_puzzle_outscores_one_of_a_higher_tier(kind, side):
    scores = [[p.score for p in made(kind, side) if p.difficulty == tier] for tier in DIFFICULTIES]
    assert all(max(lower) < min(higher) for lower, higher in pairwise(scores))


@pytest.mark.parametrize("side", [5, 7, 10])
@each_kind
def test_easy_needs_no_look_ahead_and_all_below_expert_have_a_way_in(kind, side):
    at_sight = KINDS[kind].direct_rungs
    for puzzle in made(kind, side):
        if puzzle.difficulty != "expert":
            steps = gridmill.explain(puzzle)
            plain = steps if puzzle.difficulty == "easy" else steps[:1]
            assert all(step.rung in at_sight and not step.forced for step in plain)


def test_a_numberlink_below_expert_has_short_chains_though_no_tier_was_ordered():
    longest = dict.fromkeys(DIFFICULTIES, 0)
    for puzzle in gridmill.generate("numberlink", 10, 10, count=100, seed=1, style="pure"):
        chains = (len(step.forced) for step in gridmill.explain(puzzle))
        longest[puzzle.difficulty] = max(longest[puzzle.difficulty], *chains)
    assert longest["easy"] == 0 < longest["medium"] <= 16
    assert 0 < longest["hard"] <= 32


def test_a_numberlink_has_one_score_and_tier_in_either_style():
    rungs = set()
    for puzzle in made("numberlink", 10):
        grades = [gridmill.grade(puzzle.board, style=s) for s in (None, "pure", "classic")]
        assert {(g.difficulty, g.score) for g in grades} == {(puzzle.difficulty, puzzle.score)}
        rungs.add((grades[1].rung, grades[2].rung))
    assert rungs >= {("chain", "chain"), ("probe", "chain"), (None, "probe")}


def test_longer_ways_round_score_higher_with_no_look_ahead_at_all():
    def scores(pairs):
        options = {"count": 60, "seed": 1, "style": "classic", "pairs": pairs}
        puzzles = gridmill.generate("numberlink", 8, 8, **options)
        return [puzzle.score for puzzle in puzzles if puzzle.rung != "probe"]

    wins = [few > many for few in scores(5) for many in scores(9)]
    assert sum(wins) > 0.95 * len(wins) > 100


def test_a_board_with_no_way_in_is_expert_however_short_the_rest():
    stuck = board(".22.", ".131", "1..2", "..2.")
    harder = [step.rung not in ("count", "loop", "pattern") for step in gridmill.explain(stuck)]
    assert harder[0] and sum(harder) <= 3
    assert gridmill.grade(stuck).difficulty == "expert"


def test_a_lone_zero_is_no_expert():
    assert gridmill.grade(board("0.", "..")).difficulty == "medium"


@each_kind
def test_the_floors_rise_with_the_tier_and_never_fall_with_the_size(kind):
    floors = [KINDS[kind].options.TIERS.floors(cells) for cells in range(1, MAX_SIDE**2 + 1)]
    assert all(0 < medium < hard < expert for medium, hard, expert in floors)
    assert all(list(column) == sorted(column) for column in zip(*floors, strict=True))


@each_kind
def test_a_score_on_a_floor_belongs_to_the_tier_above(kind):
    tiers = KINDS[kind].options.TIERS
    for tier in DIFFICULTIES:
        band = tiers.band_of(tier, 100)
        assert [tiers.tier_of(score, 100) for score in band] == [tier, tier]


@each_kind
def test_the_manual_has_the_floors(kind):
    page, tiers = (ROOT / "docs/grades.md").read_text(), KINDS[kind].options.TIERS
    for at, tier in enumerate(DIFFICULTIES[1:]):
        floors = " | ".join(str(tiers.floors(side**2)[at]) for side in (5, 7, 10, 12, 15, 20, 30))
        assert f"| {KINDS[kind].title} | `{tier}` | {floors} |" in page


@pytest.mark.parametrize(
    ("kind", "options", "least", "most"),
    [
        ("slitherlink", {"score": "0.9-1.3"}, 0.9, 1.3),
        ("slitherlink", {"score": " 2.5 – 4 "}, 2.5, 4),
        ("slitherlink", {"score": [5, 5.1], "symmetric": True}, 5, 5.1),
        ("slitherlink", {"score": "7-99"}, 7, 99),
        ("slitherlink", {"score": "5.5-9", "difficulty": "hard"}, 5.5, 5.999),
        ("numberlink", {"score": "0-2.5"}, 0, 2.5),
        ("numberlink", {"score": (5.5, 5.6)}, 5.5, 5.6),
        ("numberlink", {"score": "6.5-7", "style": "classic"}, 6.5, 7),
    ],
)
def test_a_band_can_be_ordered(kind, options, least, most):
    for puzzle in gridmill.generate(kind, 10, 10, count=5, seed=1, **options):
        assert least <= puzzle.score <= most
        assert gridmill.grade(puzzle.board).score == puzzle.score


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"score": "4"}, "give a range such as 3-4.5"),
        ({"score": 4.5}, "give a range such as 3-4.5"),
        ({"score": "3,5-4"}, "give a range such as 3-4.5"),
        ({"score": "-1-3"}, "give a range such as 3-4.5"),
        ({"score": "5-3"}, "lower end first"),
        ({"score": [1, float("nan")]}, "finite"),
        (
            {"score": "5-6", "difficulty": "easy"},
            "no easy puzzle scores 5 to 6: at 10x10 they score 0 to 3.299",
        ),
    ],
)
def test_a_band_that_cannot_be_is_refused(options, words):
    with pytest.raises(gridmill.InputError, match=words):
        gridmill.generate("slitherlink", 10, 10, count=1, seed=1, **options)


def test_a_recipe_holds_a_band_only_if_it_was_given_one():
    plain = {"kind": "slitherlink", "size": "7x7"}
    assert "score" not in parse_recipe(plain).options
    assert describe(parse_recipe(plain | {"score": "3-4.50"})) == "slitherlink 7x7, score 3-4.5"
    assert parse_recipe(plain | {"score": [3, 4]}) == parse_recipe(plain | {"score": "3.0-4"})
