"""Loopy, a separate program, agrees with us about its boards and ours."""

import pytest

import gridmill
from tests.support import loopy
from tests.support.loops import board
from tests.support.replay import segments

pytestmark = pytest.mark.server


@pytest.mark.parametrize("tier", loopy.TIERS)
def test_its_boards_are_unique_and_our_ladder_finishes_them(tier):
    boards = loopy.generated("9x7", tier, 15)
    assert len(boards) == 15
    for theirs in boards:
        report = gridmill.check(theirs)
        assert report.verdict == "unique"
        assert report.grade.rung is not None
        assert loopy.drawn_by_loopy(theirs) == segments(report.solutions[0])


@pytest.mark.parametrize(("width", "height", "count"), [(10, 10, 50), (7, 20, 10)])
def test_it_agrees_with_our_solutions_and_finishes_the_plain_boards(width, height, count):
    puzzles = list(gridmill.generate("slitherlink", width, height, count=count, seed=12))
    assert any(puzzle.rung == "loop" for puzzle in puzzles)
    for puzzle in puzzles:
        drawn, answer = loopy.drawn_by_loopy(puzzle.board), segments(puzzle.solution)
        assert drawn == answer if puzzle.rung in ("count", "loop") else drawn <= answer, puzzle.rows


def test_it_draws_nothing_that_it_cannot_deduce():
    assert loopy.drawn_by_loopy(board("...", ".1.", "...")) == set()
