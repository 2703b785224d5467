"""Every explained step follows by the rung that it names, and the steps end in the solution."""

from dataclasses import replace

import pytest

import gridmill
from gridmill.model.terms import DIFFICULTIES
from tests.support.replay import NumberlinkLadder, segments
from tests.support.replay_loops import SlitherlinkLadder

LADDERS = {"numberlink": NumberlinkLadder, "slitherlink": SlitherlinkLadder}
RECIPES = [("numberlink", "pure"), ("numberlink", "classic"), ("slitherlink", "pure")]


def explained(kind, style, difficulty, count):
    for puzzle in gridmill.generate(
        kind, 8, 7, count=count, seed=5, style=style, difficulty=difficulty
    ):
        steps = gridmill.explain(puzzle.board, style=style)
        yield puzzle, steps, LADDERS[kind](puzzle.rows, style)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize(("kind", "style"), RECIPES)
def test_the_steps_replay_to_the_solution(kind, style, difficulty):
    for puzzle, steps, ladder in explained(kind, style, difficulty, count=4):
        assert ladder.replay(steps) == segments(puzzle.solution)
        assert all(step.reason.endswith(".") for step in steps)
        assert any(step.rung == "probe" for step in steps) == (puzzle.rung == "probe")


@pytest.mark.parametrize(("kind", "style"), RECIPES)
def test_the_checker_catches_a_faulty_argument(kind, style):
    [(_, steps, ladder)] = explained(kind, style, "expert", count=1)
    at, probe = next((at, step) for at, step in enumerate(steps) if step.rung == "probe")
    wrong_way = replace(probe, drawn=probe.crossed, crossed=probe.drawn)
    too_low = replace(probe, rung=next(iter(ladder.rungs)))
    for faulty in (wrong_way, too_low):
        with pytest.raises(AssertionError, match=f"step {at + 1} does not follow"):
            ladder.replay([*steps[:at], faulty, *steps[at + 1 :]])
    with pytest.raises(AssertionError, match="does not follow"):
        ladder.replay(steps[::-1])
    with pytest.raises(AssertionError, match="leave segments open"):
        ladder.replay(steps[:-1])
