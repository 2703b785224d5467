"""Puzzles whose clues stand just where a layout says."""

from pathlib import Path

import pytest

import gridmill
from gridmill import InputError, ShortfallError, audit
from gridmill.candidates import make_candidates
from gridmill.kinds.slitherlink.options import layout_of_board
from gridmill.kinds.slitherlink.rungs import DIRECT_RUNGS
from gridmill.model.terms import DIFFICULTIES, ENGINE_VERSION
from gridmill.recipes import parse_recipe
from tests.support.replay import block

STENCILS = sorted((Path(__file__).parents[2] / "config" / "layouts").iterdir())
# Taller than wide, and with no symmetry, so that a board which was turned would show.
SCATTERED = ("??..?.", "..??.?", "?...?.", ".??..?", "?..??.", ".?...?", "?.?.?.", "?..?.?")
DENSE = ("????.??", "??.????") * 3 + ("???????",)
SPARSE = ("?...?", ".....", "..?..", ".....", "?...?")


def options_for(layout, **options):
    size = {"width": len(layout[0]), "height": len(layout)}
    return {"kind": "slitherlink", **size, "clues_at": layout, **options}


def made(layout, count, **options):
    return list(gridmill.generate(count=count, seed=3, **options_for(layout, **options)))


def candidates(layout, indexes, **options):
    return list(make_candidates(parse_recipe(options_for(layout, **options)), 3, indexes))


def assert_sound(puzzle, layout):
    assert layout_of_board(puzzle.board) == layout
    assert audit.solve(puzzle.board) == ("unique", (puzzle.solution,))
    report = gridmill.check(puzzle.board)
    assert report.id == puzzle.id
    assert (report.grade.rung, report.grade.score) == (puzzle.rung, puzzle.score)
    assert puzzle.difficulty != "easy" or puzzle.rung in DIRECT_RUNGS


@pytest.mark.parametrize(
    ("layout", "difficulty"),
    [(SCATTERED, tier) for tier in (None, *DIFFICULTIES)] + [(DENSE, "easy"), (DENSE, "hard")],
)
def test_every_tier_has_clues_at_just_the_marked_squares(layout, difficulty):
    for puzzle in made(layout, 4, difficulty=difficulty):
        assert_sound(puzzle, layout)
        assert difficulty in (None, puzzle.difficulty)


@pytest.mark.parametrize(("least", "most"), [(1, 1.2), (3.9, 4.1), (6, 6.3)])
def test_a_narrow_band_is_met(least, most):
    for puzzle in made(SCATTERED, 2, score=(least, most)):
        assert_sound(puzzle, SCATTERED)
        assert least <= puzzle.score <= most


@pytest.mark.parametrize("path", STENCILS, ids=lambda path: path.name)
def test_the_example_stencils_give_puzzles(path):
    for puzzle in gridmill.generate("slitherlink", count=2, seed=3, clues_at=path):
        assert_sound(puzzle, tuple(path.read_text().split()))


def test_loops_differ_and_pass_most_corners_of_the_clues():
    puzzles = [candidate.puzzle for candidate in candidates(SCATTERED, range(40))]
    assert len({puzzle.paths for puzzle in puzzles if puzzle}) >= 38
    for puzzle in filter(None, puzzles):
        dots = set(puzzle.solution[0])
        corners = [{dot for side in block(*clue) for dot in side} for clue in puzzle.board.clues()]
        assert sum(len(four & dots) for four in corners) >= 3 * len(corners)


def test_a_candidate_depends_on_nothing_before_it():
    forwards = candidates(SCATTERED, range(8), difficulty="expert")
    made(DENSE, 1, difficulty="medium")
    backwards = candidates(SCATTERED, range(7, -1, -1), difficulty="expert")
    assert any(each.puzzle for each in forwards)
    assert [each.puzzle for each in forwards] == [each.puzzle for each in backwards[::-1]]


def test_what_a_seed_produces_changes_only_with_the_version():
    ids = [made(SCATTERED, 1, difficulty=tier)[0].id[:6] for tier in DIFFICULTIES]
    assert (ENGINE_VERSION, " ".join(ids)) == (4, "70a966 641a57 191527 cbfc8b")


def test_a_filled_layout_is_not_enough_without_the_search():
    outcomes = {each.outcome for each in candidates(SCATTERED, range(5), difficulty="hard", cap=0)}
    assert "capped" in outcomes and "accepted" not in outcomes


@pytest.mark.parametrize(
    ("layout", "options", "words"),
    [
        (SPARSE, {}, "needs_guess: the layout is too sparse, so"),
        (SPARSE, {"difficulty": "easy"}, "too sparse for puzzles so easy"),
        (("?.", ".."), {}, "too sparse"),
        (("???",) * 3, {"score": (20, 21)}, "off_target: that tier or score is out of the layout"),
    ],
)
def test_a_hopeless_layout_ends_short_and_says_why(layout, options, words, monkeypatch):
    monkeypatch.setattr("gridmill.kinds.slitherlink.options._MISSES_TIMES_SQUARES", 0)
    with pytest.raises(ShortfallError, match=words):
        made(layout, 1, **options)


@pytest.mark.parametrize(
    ("layout", "options", "words"),
    [
        (("?.", "?x"), {}, "row 2 has 'x'"),
        (("?.", "?.?"), {}, "row 2 has 3 squares, and row 1 has 2"),
        (("..", ".."), {}, "no square is marked"),
        (SPARSE, {"width": 6}, "clues_at is 5x5, but the size is 6x5"),
        (SCATTERED, {"symmetric": True}, "lacks the half-turn symmetry that symmetric asks for"),
        (SCATTERED, {"symmetry": "mirror"}, "lacks the mirror symmetry"),
        (SPARSE, {"min_clues": 0.21}, "marks 5 of 25 squares, but min_clues asks for 6"),
    ],
)
def test_a_layout_is_refused_by_cause(layout, options, words):
    with pytest.raises(InputError, match=words):
        parse_recipe(options_for(layout, **options))


def test_a_layout_may_go_with_options_that_it_meets():
    layout = ("??.??", "?.?.?", ".???.", "?.?.?", "??.??")
    [puzzle] = made(layout, 1, symmetry="quarter-turn", min_clues=0.68)
    assert_sound(puzzle, layout)
