"""Each rung is sound, and decides exactly what its definition says."""

import random

import pytest

import gridmill
from gridmill.candidates import ladder_costs
from gridmill.kinds.slitherlink.rungs import COLOUR, CORNER, COUNT, LADDER, LOOP, PATTERN, PROBE
from gridmill.model.terms import DIFFICULTIES
from tests.support.loops import DIAGONAL, board, clues_of, decided_by, every_loop, spoiled
from tests.support.plain_slitherlink import ExactLadder

# How many loops each grid has.
LOOPS = {(1, 1): 1, (2, 1): 3, (3, 1): 6, (4, 1): 10, (2, 2): 13, (3, 2): 40, (4, 2): 108}
LOOPS |= {(3, 3): 213, (4, 3): 1049, (4, 4): 9349}
LOOPS |= {(height, width): count for (width, height), count in LOOPS.items()}


@pytest.mark.parametrize(("width", "height"), LOOPS)
def test_no_rung_contradicts_a_real_solution(width, height):
    rng = random.Random(1)
    assert len(every_loop(width, height)) == LOOPS[width, height]
    for loop in every_loop(width, height):
        for share in (1, rng.random()) if width * height < 16 else (rng.uniform(0.3, 1.2),):
            rows = clues_of(loop, width, height, rng, share)
            for rung in range(len(LADDER.names)):
                decided = decided_by(rows, rung)
                assert decided is not None, (rows, rung)
                assert all((s in loop) == drawn for s, drawn in decided.items()), (rows, rung)


def plainly_decided_by(rows, rung):
    ladder = ExactLadder(rows, "pure")
    ladder.rungs = dict(list(ladder.rungs.items())[: rung + 1])
    known = {}
    while not ladder.refutes(known):
        trials = ((s, drawn) for s in sorted(ladder.segments - known.keys()) for drawn in (0, 1))
        refuted = (t for t in trials if rung == PROBE and ladder.refutes(known | dict([t])))
        segment, drawn = next(refuted, (None, None))
        if segment is None:
            return known
        known[segment] = not drawn
    return None


@pytest.mark.parametrize(
    ("rung", "width", "height", "count"),
    [
        (COUNT, 6, 5, 60),
        (LOOP, 6, 5, 60),
        (PATTERN, 6, 5, 30),
        (CORNER, 6, 5, 25),
        (COLOUR, 6, 5, 25),
        (PROBE, 4, 3, 6),
    ],
)
def test_a_rung_agrees_with_its_plain_twin(rung, width, height, count):
    rng = random.Random(rung)
    for puzzle in gridmill.generate("slitherlink", width, height, count=count, seed=rung):
        # The person need not notice that a board has no solution, so `probe` gets no wrong clue.
        for rows in (puzzle.rows, spoiled(puzzle.rows, rng, 0.1, 0.05 * (rung < PROBE))):
            assert decided_by(rows, rung) == plainly_decided_by(rows, rung), rows


def test_loop_agrees_with_its_plain_twin_where_a_ring_may_be_the_answer():
    rng = random.Random(2)
    for loop in every_loop(4, 3):
        rows = clues_of(loop, 4, 3, rng, 0.7)
        assert decided_by(rows, LOOP) == plainly_decided_by(rows, LOOP), rows


def test_a_ring_that_may_be_the_answer_is_neither_closed_nor_forbidden():
    # The clues force three sides of the third square, and its fourth would meet them all.
    rows = board("01..").rows
    assert decided_by(rows, LOOP)[(0, 2), (1, 2)]
    assert ((0, 3), (1, 3)) not in decided_by(rows, LOOP)
    assert decided_by(board("01..3").rows, LOOP)[(0, 3), (1, 3)] is False
    assert ((0, 3), (1, 3)) not in decided_by(board("01..3").rows, COUNT)


def test_corner_carries_along_a_diagonal():
    rows = board(*DIAGONAL).rows
    assert decided_by(rows, PATTERN) == {}
    drawn = {segment for segment, drawn in decided_by(rows, CORNER).items() if drawn}
    assert drawn == {((1, 1), (1, 2)), ((1, 1), (2, 1)), ((5, 6), (6, 6)), ((6, 5), (6, 6))}


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_ladder_cost_is_nil_from_the_rung_that_finishes(difficulty):
    names = list(LADDER.names)
    for puzzle in gridmill.generate("slitherlink", 6, 6, count=10, seed=3, difficulty=difficulty):
        costs = ladder_costs(puzzle.board, 300_000)
        assert [cost.rung for cost in costs] == names
        assert not any(cost.capped for cost in costs)
        needed = names.index(puzzle.rung)
        assert [cost.branches > 0 for cost in costs] == [
            rung < needed for rung in range(len(names))
        ]


def test_a_ladder_cost_stops_at_the_cap():
    (puzzle,) = gridmill.generate("slitherlink", 15, 15, count=1, seed=3, difficulty="expert")
    count, *_, probe = ladder_costs(puzzle.board, 50)
    assert (count, probe) == (("count", 50, True), ("probe", 0, False))
