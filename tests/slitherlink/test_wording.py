"""What `explain` says. That its steps follow is tested in tests/explain."""

import re

import pytest

import gridmill
from tests.support.loops import board


def reasons(*lines):
    return [(step.rung, step.reason) for step in gridmill.explain(board(*lines))]


def test_plain_steps():
    assert reasons("01..3")[:2] == [
        ("count", "The 0 at r1c1 has no line around it."),
        ("count", "The top-left dot of r1c2 is a dead end."),
    ]
    assert ("loop", "A line along the left of r1c4 would close a ring too soon.") in reasons(
        "01..3"
    )


def test_a_corner_step_names_the_clues_on_its_diagonal():
    assert (
        "corner",
        "Going by the 2 at r3c3 and the 3 at r2c2, the loop takes at most one of the two sides at "
        "the top-left corner of r4c4. The 3 at r4c4 then leaves no choice.",
    ) in reasons(".....", ".3...", "..2..", "...3.", ".....")


def test_a_probe_says_what_goes_wrong():
    assert (
        "probe",
        "Suppose the left of r3c4 were not drawn. That forces the loop along the top of r3c3, the "
        "top of r4c3, the top of r3c4 and the top of r4c4, and then a ring closes too soon, at the "
        "top of r4c4. So it is.",
    ) in reasons("......", "......", "..33..", "......", "......", ".....1")


@pytest.mark.parametrize("difficulty", ["medium", "hard", "expert"])
def test_every_square_and_clue_named_is_on_the_board(difficulty):
    for puzzle in gridmill.generate("slitherlink", 7, 9, count=25, seed=8, difficulty=difficulty):
        rows, steps = puzzle.rows, gridmill.explain(puzzle.board)
        assert puzzle.rung in {step.rung for step in steps}
        for step in steps:
            assert all(0 <= row < 9 and 0 <= column < 7 for row, column in step.cells)
            for clue, row, column in re.findall(r"(?:he (\w+) at )?r(-?\d+)c(-?\d+)", step.reason):
                assert 1 <= int(row) <= 9 and 1 <= int(column) <= 7, step
                assert not clue or clue == str(rows[int(row) - 1][int(column) - 1]), step


def test_the_count_of_crossings_agrees_with_the_conclusion():
    ways = 0
    for puzzle in gridmill.generate("slitherlink", 8, 8, count=40, seed=9, difficulty="hard"):
        for step in gridmill.explain(puzzle.board):
            if step.reason.startswith("The way"):
                ways += 1
                assert ("an odd number" in step.reason) == bool(step.drawn), step
    assert ways > 40
