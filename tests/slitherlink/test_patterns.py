"""Each pattern holds in every drawing that fits it, and the kernels apply just the table."""

import random
from itertools import product
from textwrap import dedent

import pytest

import gridmill
from gridmill import Board
from gridmill.kinds.slitherlink.patterns import PATTERNS, all_forms, form_of
from gridmill.kinds.slitherlink.rungs import PATTERN
from tests.support.loops import board, clues_of, decided_by, every_loop
from tests.support.programs import ROOT

each_pattern = pytest.mark.parametrize("pattern", PATTERNS, ids=lambda pattern: pattern.name)


def sides(row, column):
    return (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)


def drawings(clues, marks):
    """Every way to draw the segments at the clues' dots, with two or none at each of those dots.

    A loop on any board is one of these, as far as those segments go.
    """
    dots = {(r + down, c + across) for r, c in clues for down in (-1, 1) for across in (-1, 1)}
    sites = [
        *((square, [clue]) for square, clue in clues.items()),
        *((dot, [0, 2]) for dot in dots),
    ]
    found = [marks]
    for site, allowed in sorted(sites):
        found = [
            drawing | dict(zip(sides(*site), way, strict=True))
            for drawing in found
            for way in product(*([drawing[s]] if s in drawing else [0, 1] for s in sides(*site)))
            if sum(way) in allowed
        ]
    return found


def counterexamples(form):
    fitting = drawings(form.clues, form.needs)
    assert fitting
    return [drawing for drawing in fitting if not form.follows.items() <= drawing.items()]


@each_pattern
def test_it_holds_in_every_drawing_but_for_its_own_ring(pattern):
    forms = [form for form in all_forms() if form.pattern == pattern]
    assert len(forms) in (2, 4, 8)
    for form in forms:
        lines = [{s for s in drawing if drawing[s]} for drawing in counterexamples(form)]
        around = [side for square in form.clues for side in sides(*square)]
        own_ring = {side for side in around if around.count(side) == 1}
        assert lines == ([own_ring] if pattern.spares_own_ring else [])


@each_pattern
def test_it_needs_all_that_it_asks_for(pattern):
    form = form_of(pattern)
    for needed in form.needs:
        fewer = {place: drawn for place, drawn in form.needs.items() if place != needed}
        assert counterexamples(form._replace(needs=fewer))


@pytest.mark.parametrize(
    ("lines", "applies"),
    [
        (["....", ".33.", "...."], False),
        (["01..", "1331", "..10"], False),
        (["....", ".33.", "...1"], True),
        (["....", ".332", "...."], True),
    ],
)
def test_two_threes_draw_their_middle_unless_their_ring_is_a_solution(lines, applies):
    decided = decided_by(board(*lines).rows, PATTERN)
    assert bool(decided.get(((1, 2), (2, 2)))) == applies


def test_no_pattern_assumes_that_the_solution_is_unique():
    """With few clues most boards have many solutions, and a step must hold in them all."""
    rng, loops, used = random.Random(3), every_loop(4, 3), set()
    full = [clues_of(loop, 4, 3) for loop in loops]
    for loop in loops:
        rows = clues_of(loop, 4, 3, rng, 0.3)
        given = [
            (r, c, v) for r, row in enumerate(rows) for c, v in enumerate(row) if v is not None
        ]
        solutions = [
            other
            for other, clues in zip(loops, full, strict=True)
            if all(clues[r][c] == v for r, c, v in given)
        ]
        for segment, drawn in decided_by(rows, PATTERN).items():
            assert all((segment in solution) == drawn for solution in solutions), rows
        if len(solutions) > 1:
            used |= {step.technique for step in gridmill.explain(Board("slitherlink", rows))[:3]}
    assert len(used & {pattern.name for pattern in PATTERNS}) >= 8


def test_every_pattern_turns_up_in_easy_puzzles():
    puzzles = gridmill.generate("slitherlink", 12, 12, count=80, seed=4, score="2-3.4")
    used = {step.technique for puzzle in puzzles for step in gridmill.explain(puzzle)}
    assert used >= {pattern.name for pattern in PATTERNS}


@each_pattern
def test_the_manual_shows_the_tables_own_picture(pattern):
    page = (ROOT / "docs/patterns.md").read_text()
    assert f"## {pattern.name}\n\n```{dedent(pattern.picture)}```\n" in page
