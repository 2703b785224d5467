from collections import Counter
from dataclasses import replace

import pytest

import gridmill
from gridmill import Board
from gridmill.kinds.numberlink import experiments
from gridmill.kinds.numberlink.board import board_of_partition
from tests.support.plain_numberlink import Contradiction, PlainBoard, grid, segments_of
from tests.support.random_numberlinks import random_boards


def is_taut(drawn, plain):
    piece, _ = plain.pieces(dict.fromkeys(drawn, True))
    return all(segment in drawn for segment in plain.segments if segment <= piece[min(segment)])


def plain_open_segments(plain, rung):
    try:
        return len(plain.segments) - len(plain.deduce({}, rung))
    except Contradiction:
        return None


@pytest.mark.parametrize("rung", ["deg", "chain", "probe"])
def test_each_rung_decides_exactly_what_its_definition_does(rung):
    for board in random_boards(seed=4, count=150, longest_side=5):
        expected = plain_open_segments(PlainBoard(board.rows), rung)
        assert experiments.open_segments(board, rung) == expected, board


@pytest.mark.parametrize("rung", ["deg", "chain", "reach", "probe"])
def test_ladder_cost_is_that_of_the_definition(rung):
    for puzzle in gridmill.generate("numberlink", 5, 5, count=12, seed=5, rule="fill", pairs=4):
        solutions, branches = PlainBoard(puzzle.rows).cost(rung)
        assert solutions == [segments_of(puzzle.solution)]
        assert experiments.cost_as_it_lies(puzzle.board, rung) == (rung, branches, False)


@pytest.mark.parametrize("style", ["pure", "classic"])
def test_no_rung_contradicts_a_solution_that_its_style_allows(style):
    seen = Counter()
    for board in random_boards(seed=6, count=600, longest_side=5):
        plain = PlainBoard(board.rows)
        solutions = plain.cost("reach")[0]
        allowed = [drawn for drawn in solutions if style == "pure" or is_taut(drawn, plain)]
        seen["ambiguous"] += bool(allowed) and len(solutions) > 1
        for step in gridmill.explain(board, style=style) if allowed else ():
            seen[step.rung] += 1
            for drawn in allowed:
                assert drawn >= set(map(frozenset, step.drawn))
                assert drawn.isdisjoint(map(frozenset, step.crossed))
    assert min(seen[key] for key in ("ambiguous", "deg", "chain", "probe")) >= 3


@pytest.mark.parametrize("style", ["pure", "classic"])
def test_no_rung_contradicts_the_partition_of_a_larger_board(style):
    for index in range(40):
        taut = style == "classic" or index % 2
        paths = experiments.sample_partition(10, 9, (9, 16), taut, 7, index)
        drawn = segments_of(paths)
        for step in gridmill.explain(board_of_partition(paths), style=style):
            assert drawn >= set(map(frozenset, step.drawn))
            assert drawn.isdisjoint(map(frozenset, step.crossed))


def test_deg_alone_decides_a_board_wrongly_and_that_is_no_solution():
    board = Board("numberlink", grid("1212"))
    assert experiments.open_segments(board, "deg") == 0
    assert experiments.open_segments(board, "chain") is None
    assert gridmill.check(board).verdict == "none"


def test_a_grade_names_the_lowest_rung_that_finishes():
    rungs = Counter()
    for board in random_boards(seed=8, count=400, longest_side=5):
        if not (grade := gridmill.check(board, style="pure").grade):
            continue
        plain = PlainBoard(board.rows)
        finishing = (r for r in ("deg", "chain", "probe") if plain_open_segments(plain, r) == 0)
        lowest = next(finishing, None)
        assert grade.rung == lowest
        rungs[lowest] += 1
    assert rungs["deg"] and rungs["chain"] and rungs["probe"]


def test_a_board_that_needs_the_convention_is_graded_classic():
    puzzles = gridmill.generate("numberlink", 10, 10, count=30, seed=9, style="classic", pairs=8)
    board = next(p.board for p in puzzles if experiments.open_segments(p.board, "probe"))
    assert gridmill.grade(board).style == "classic"
    assert gridmill.grade(board, style="pure") == replace(
        gridmill.grade(board), style="pure", rung=None
    )


def test_a_board_that_cannot_be_filled_is_argued_without_the_fill_rule():
    board = Board("numberlink", grid("1.1."))
    steps = gridmill.explain(board)
    assert {line for step in steps for line in step.drawn} == {((0, 0), (0, 1)), ((0, 1), (0, 2))}
    assert gridmill.grade(board, rule="free").rung == "deg"
