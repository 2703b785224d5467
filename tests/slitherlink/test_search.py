"""The uniqueness search, against every loop of small grids and against the SAT solver."""

import random
from collections import Counter

import pytest

import gridmill
from gridmill import Board, audit
from gridmill.kinds.slitherlink import kernels
from gridmill.kinds.slitherlink.solve import judging
from tests.support.loops import board, clues_of, every_loop, spoiled
from tests.support.replay import segments


def checked(board, **options):
    """The report, once its solutions are known to be real and distinct."""
    report = gridmill.check(board, **options)
    assert len(set(report.solutions)) == {"unique": 1, "multiple": 2}.get(report.verdict, 0)
    assert [audit.fault_in(board, solution) for solution in report.solutions] == [None] * len(
        report.solutions
    )
    return report


@pytest.mark.parametrize(("width", "height"), [(1, 1), (3, 1), (2, 2), (2, 3), (3, 3)])
def test_verdicts_agree_with_a_list_of_every_loop(width, height):
    rng = random.Random(4)
    answers = {loop: clues_of(loop, width, height) for loop in every_loop(width, height)}
    for clues in rng.choices(list(answers.values()), k=300):
        rows = spoiled(clues, rng, rng.random(), 0.1)
        fitting = [
            loop
            for loop, full in answers.items()
            if all(rows[r][c] in (None, full[r][c]) for r in range(height) for c in range(width))
        ]
        report = checked(Board("slitherlink", rows))
        assert report.verdict == ("none", "unique", "multiple")[min(len(fitting), 2)], rows


def test_verdicts_agree_with_the_sat_solver():
    rng = random.Random(5)
    seen = Counter()
    for seed in range(300):
        size = rng.randint(4, 10), rng.randint(4, 10)
        (puzzle,) = gridmill.generate("slitherlink", *size, count=1, seed=seed)
        rows = spoiled(puzzle.rows, rng, rng.choice([0, 0.04, 0.3]), rng.choice([0, 0.02]))
        report, answer = (
            checked(Board("slitherlink", rows)),
            audit.solve(Board("slitherlink", rows)),
        )
        assert report.verdict == answer.verdict, rows
        assert report.verdict != "unique" or report.solutions == answer.solutions
        seen[report.verdict] += 1
    assert min(seen[verdict] for verdict in ("none", "unique", "multiple")) >= 30


def test_the_solve_of_another_board_cannot_mislead_the_proof():
    rng, s, seen = random.Random(7), kernels.ready_state(), Counter()
    puzzles, others = (
        gridmill.generate("slitherlink", side, side, count=200, seed=7) for side in (6, 11)
    )
    for puzzle, other in zip(puzzles, others, strict=True):
        rows = spoiled(puzzle.rows, rng, rng.choice([0, 0.1]), rng.choice([0, 0.05]))
        # A spoiled board's own original is the guide most likely to hide a second loop.
        judging.set_board(s, rng.choice([puzzle, other]).board)
        judging.grade(s)
        judging.set_board(s, Board("slitherlink", rows))
        verdict, _ = judging.search(s, 100_000, ladder_first=False)
        assert verdict == audit.solve(Board("slitherlink", rows)).verdict, rows
        seen[verdict] += 1
    assert min(seen[verdict] for verdict in ("none", "unique", "multiple")) >= 20


BEYOND_THE_LADDER = [
    ".1...3.3 .2...... .1.322.1 ..2.1... 3.2.32.. ..1.1... .30.2.21 ...3....",
    ".1..23.3 .2...... .1.322.1 ..2.1... 3...32.. ..1.1... .30.2.21 ...3....",
    ".22...2. .1132... ..12..13 132...32 ..0..222 ..2.12.3 ....3..2 ..22....",
]


@pytest.mark.parametrize("lines", BEYOND_THE_LADDER)
def test_a_unique_board_that_no_rung_finishes_still_has_a_score(lines):
    hard = board(*lines.split())
    report = checked(hard)
    assert audit.solve(hard) == ("unique", report.solutions)
    assert (report.grade.rung, report.grade.difficulty) == (None, "expert")
    assert report.grade.score > 9
    assert (
        gridmill.grade(Board("slitherlink", list(zip(*hard.rows[::-1], strict=True))))
        == report.grade
    )
    assert checked(hard, cap=report.branches - 1).verdict == "capped"


def test_the_search_is_right_where_the_ladder_stalls():
    rng = random.Random(6)
    searched = Counter()
    for lines in BEYOND_THE_LADDER * 100:
        rows = [list(row) for row in board(*lines.split()).rows]
        rows[rng.randrange(8)][rng.randrange(8)] = rng.randint(1, 3)
        report = checked(Board("slitherlink", rows))
        if report.branches:
            assert audit.solve(report.board).verdict == report.verdict, rows
            searched[report.verdict] += 1
    assert min(searched["none"], searched["unique"]) >= 10


def test_two_rings_that_meet_every_clue_are_no_solution():
    for rings in (board("41014"), board("3311", "1111", "1133"), board("4.4")):
        assert checked(rings).verdict == "none"
    assert checked(board("41014")).reason == (
        "has no solution: following the clues, the left of r1c1 is on a ring that leaves out "
        "other lines"
    )


@pytest.mark.parametrize("lines", [["0"], ["000", "000"], ["0.0", ".0.", "0.0"]])
def test_the_empty_drawing_is_no_solution(lines):
    report = checked(board(*lines))
    assert report.reason == "has no solution: following the clues, no loop is drawn at all"


def test_a_four_is_the_whole_loop():
    report = checked(board("...", ".4.", "..."))
    assert report.solutions == ((((1, 1), (1, 2), (2, 2), (2, 1), (1, 1)),),)
    assert checked(board("...", ".4.", "..1")).verdict == "none"


def test_a_blank_is_not_a_zero():
    assert checked(board("33", "..")).verdict == "unique"
    assert checked(board("33", "00")).verdict == "none"
    assert checked(board(".")).verdict == "unique"


def test_the_loop_need_not_visit_every_dot():
    report = checked(board("33..", "....", "...0"))
    assert report.verdict == "multiple"
    (solution,) = checked(board("212", "101", "212")).solutions
    assert len(segments(solution)) == 12


def test_a_broken_clue_is_named_as_the_board_lies():
    reason = checked(board("...", "...", "...", ".03")).reason
    assert reason.startswith("has no solution: following the clues, ")
    assert "r4c3" in reason


def test_the_largest_blank_board_has_two_solutions():
    assert checked(Board("slitherlink", [[None] * 64] * 64)).verdict == "multiple"


def test_the_cap_never_gives_a_verdict():
    report = checked(board("...", "..."), cap=0)
    assert (report.verdict, report.branches, report.grade) == ("capped", 0, None)
    assert report.reason == "was not decided within the cap of 0 branch points"
