"""What `explain` says. That its steps follow is tested in tests/explain."""

import re
from itertools import pairwise

import pytest

import gridmill
from gridmill.model.step import Forced, link_letter
from tests.support.loops import DIAGONAL, board


def steps_by(technique, *lines):
    return [step for step in gridmill.explain(board(*lines)) if step.technique == technique]


def test_plain_steps():
    assert steps_by("Counting at a clue", "01..3")[0].reason == (
        "The 0 at r1c1 has no line around it. So cross off the top, right, bottom and left of r1c1."
    )
    assert steps_by("Through a dot", "01..3")[0].reason == (
        "The top-left dot of r1c2 is a dead end. So cross off the top of r1c2."
    )
    assert steps_by("No early ring", "01..3")[0].reason == (
        "A line along the left of r1c4 would close a ring that gives the 3 at r1c5 too few lines. "
        "So cross off the left of r1c4."
    )


def test_two_threes_are_a_pattern_and_no_probe():
    first, *_ = gridmill.explain(board("......", "......", "..33..", "......", ".....2"))
    assert (first.rung, first.technique, first.forced) == ("pattern", "Two 3s side by side", ())
    assert first.reason == (
        "Two 3s side by side: the loop must wind between the 3 at r3c3 and the 3 at r3c4 like an "
        "S or a Z, which turns at both ends of the side that they share. So draw the right and "
        "left of r3c3 and the right of r3c4, and cross off the left of r2c4 and the left of r4c4."
    )


def test_a_corner_step_goes_along_its_diagonal_clue_by_clue():
    first, *_ = steps_by("Counting at corners", *DIAGONAL)
    assert first.reason == (
        "The 3 at r2c2 takes at least one of its right and bottom. Across the dot, the loop then "
        "takes at most one of the top and left of r3c3. The 2 at r3c3 then takes at least one of "
        "its right and bottom. Across the dot, the loop then takes at most one of the top and "
        "left of r4c4. The 2 at r4c4 then takes at least one of its right and bottom. Across the "
        "dot, the loop then takes at most one of the top and left of r5c5. The 2 at r5c5 then "
        "takes at least one of its right and bottom. Across the dot, the loop then takes at most "
        "one of the top and left of r6c6. The 3 at r6c6 must get the rest of its lines elsewhere."
        " So draw the right and bottom of r6c6."
    )
    assert set(first.cells) == {(n, n) for n in range(1, 6)}


@pytest.mark.parametrize(
    ("rows", "ending"),
    [
        (
            "12.22 .2.1. .12.2 .1.21 .12.3",
            "The 2 at r1c4 must then do without its left side, and needs every other open side.",
        ),
        (
            ".1..3 22... .3.22 1..33 3....",
            "The 2 at r2c1 cannot do without them, and has room for no more.",
        ),
    ],
)
def test_an_argument_that_ends_at_a_clue_accounts_for_its_other_sides(rows, ending):
    assert any(f"{ending} So " in step.reason for step in gridmill.explain(board(*rows.split())))


def test_a_square_between_two_borders_is_argued_from_both():
    first, *_ = gridmill.explain(board(".2."))
    assert (
        "what lies beyond the two opposite borders is outside the loop, so the loop takes both or "
        "neither of the top and bottom of r1c2."
    ) in first.reason


def test_a_look_ahead_spells_out_its_chain():
    first, *_ = steps_by("Looking ahead", "0.", "..")
    assert first.reason == (
        "Suppose the bottom (a) of r2c2 were crossed off. That forces crosses on the right (b), "
        "left (c) and top (d) of r2c2. Now no loop is drawn at all. So draw the bottom of r2c2."
    )
    sides = ((2, 1), (2, 2)), ((1, 2), (2, 2)), ((1, 1), (2, 1)), ((1, 1), (1, 2))
    assert first.forced == tuple(Forced(side, drawn=False) for side in sides)


def test_a_chain_is_told_in_the_order_of_its_letters():
    chains = 0
    for puzzle in gridmill.generate("slitherlink", 6, 6, count=10, seed=8, difficulty="expert"):
        for step in gridmill.explain(puzzle):
            letters = re.findall(r"\(([a-z]+)\)", step.reason)
            assert letters == list(map(link_letter, range(len(step.forced)))), step
            chains += bool(letters)
    assert chains > 30


def test_no_pattern_is_cited_where_one_count_has_come_to_suffice():
    first, second, *_ = gridmill.explain(board(".2..", "....", ".22.", ".233"))
    assert first.technique == "Two 3s side by side"
    assert second.reason == (
        "The line that reaches the bottom-right dot of r4c4 has only one way on. So draw the "
        "bottom of r4c4."
    )


@pytest.mark.parametrize("difficulty", ["medium", "hard", "expert"])
def test_every_clue_that_is_cited_is_right_and_among_the_cells(difficulty):
    for puzzle in gridmill.generate("slitherlink", 7, 9, count=15, seed=8, difficulty=difficulty):
        rows = puzzle.rows
        for step in gridmill.explain(puzzle):
            assert all(0 <= row < 9 and 0 <= column < 7 for row, column in step.cells)
            for clue, row, column in re.findall(r"(?:he (\d) at )?r(-?\d+)c(-?\d+)", step.reason):
                row, column = int(row) - 1, int(column) - 1
                assert 0 <= row < 9 and 0 <= column < 7, step
                if clue:
                    assert clue == str(rows[row][column]) and (row, column) in step.cells, step


def test_what_is_said_of_inside_and_outside_is_true_of_the_solution():
    said = 0
    for puzzle in gridmill.generate("slitherlink", 8, 7, count=30, seed=9, difficulty="expert"):
        [ring] = puzzle.solution
        walls = {(min(a[0], b[0]), a[1]) for a, b in pairwise(ring) if a[1] == b[1]}

        def is_inside(row, column, walls=walls):
            return sum((row, left) in walls for left in range(column + 1)) % 2 == 1

        for step in gridmill.explain(puzzle):
            assert bool(step.shading) == (step.rung == "colour"), step
            for shaded in step.shading:
                if shaded.shade in ("inside", "outside"):
                    assert is_inside(*shaded.cell) == (shaded.shade == "inside"), step
            for *names, sides in re.findall(r"r(.)c(.) and r(.)c(.) are on (\w+)", step.reason):
                a, b, c, d = (int(name) - 1 for name in names)
                assert (is_inside(a, b) != is_inside(c, d)) == (sides == "opposite"), step
                said += 1
    assert said > 30
