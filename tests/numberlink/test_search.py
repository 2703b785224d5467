from collections import Counter

import pytest

import gridmill
from gridmill import Board, audit
from gridmill.candidates import ladder_costs
from gridmill.engine import backtracking, search
from gridmill.kinds.numberlink import experiments, kernels
from gridmill.kinds.numberlink.board import board_of_partition
from gridmill.kinds.numberlink.rungs import PROBE
from gridmill.kinds.numberlink.solve import grading, judging
from tests.support.plain_numberlink import grid
from tests.support.random_numberlinks import random_boards


@pytest.mark.parametrize("rule", ["fill", "free", "both"])
def test_the_sat_solver_agrees(rule):
    verdicts = Counter()
    for board in random_boards(seed=1, count=1_000, longest_side=7):
        report = gridmill.check(board, rule=rule)
        assert report.verdict == audit.solve(board, {"rule": rule}).verdict, board
        solutions = set(report.solutions)
        assert len(solutions) == {"none": 0, "unique": 1, "multiple": 2}[report.verdict]
        shown_under = "free" if (rule, report.verdict) == ("both", "multiple") else rule
        assert not any(audit.fault_in(board, paths, {"rule": shown_under}) for paths in solutions)
        verdicts[report.verdict] += 1
    assert min(verdicts[verdict] for verdict in ("none", "unique", "multiple")) >= 25


def test_the_sat_solver_agrees_where_the_search_restarts_and_forgets():
    verdicts, longest = Counter(), 0
    for index in range(30):
        paths = experiments.sample_partition(13, 13, (15, 15), taut=True, seed=2, index=index)
        board = board_of_partition(paths)
        report = gridmill.check(board, rule="both")
        assert report.verdict == audit.solve(board, {"rule": "both"}).verdict
        verdicts[report.verdict] += 1
        longest = max(longest, report.branches)
    assert verdicts["unique"] and verdicts["multiple"]
    assert longest > 2_000


def test_no_cap_gives_a_wrong_verdict():
    capped = 0
    for board in random_boards(seed=3, count=60, longest_side=7):
        for rule in ("fill", "both"):
            full = gridmill.check(board, rule=rule)
            assert gridmill.check(board, rule=rule, cap=full.branches).verdict == full.verdict
            for cap in {0, full.branches // 2, full.branches - 1} & set(range(full.branches)):
                report = gridmill.check(board, rule=rule, cap=cap)
                assert (report.verdict, report.branches, report.grade) == ("capped", cap, None)
                capped += 1
    assert capped > 50


def test_the_work_limit_ends_a_search_that_hardly_branches():
    paths = experiments.sample_partition(40, 40, (150, 150), taut=True, seed=1, index=0)
    state = kernels.ready_state()
    judging.set_board(state, board_of_partition(paths))
    assert grading.ladder_cost(state, PROBE, must_fill=True, enough=2, cap=100) == search.HIT_CAP
    assert state["branches"] < 100
    assert state["work"] < 1.1 * (search.FREE_WORK + 100 * backtracking.WORK_PER_PLAIN_BRANCH)


@pytest.mark.parametrize(
    ("text", "fill", "free", "both"),
    [
        ("1.1 2.2", "unique", "unique", "unique"),
        ("1212", "none", "none", "none"),
        ("1.1.", "none", "unique", "none"),
        ("11 ..", "unique", "multiple", "multiple"),
        ("1.. ... ..1", "multiple", "multiple", "multiple"),
        ("12.. 12..", "unique", "multiple", "multiple"),
        # Only a detached ring could fill the block on the right.
        ("1122.. 3344..", "none", "unique", "none"),
    ],
)
def test_the_three_rules(text, fill, free, both):
    board = Board("numberlink", grid(text))
    verdicts = [gridmill.check(board, rule=rule).verdict for rule in ("fill", "free", "both")]
    assert verdicts == [fill, free, both]


def test_a_verdict_of_none_says_why():
    def reason(text, rule):
        return gridmill.check(Board("numberlink", grid(text)), rule=rule).reason

    assert "only if cells may stay empty" in reason("1.1.", "fill")
    assert "only if cells may stay empty" in reason("1.1.", "both")
    assert "1 - 0 = 1, but dark cells less light cells is 2 - 2 = 0" in reason("1.1.", "fill")
    assert reason("1212", "fill") == "has no solution: the paths cannot all pass"


def test_paths_come_in_the_order_of_the_users_numbers():
    report = gridmill.check(Board("numberlink", [[900, None, 900], [7, None, 7]]))
    assert report.solutions == ((((1, 0), (1, 1), (1, 2)), ((0, 0), (0, 1), (0, 2))),)


def test_the_largest_and_fullest_board():
    rows = [[row * 32 + column // 2 + 1 for column in range(64)] for row in range(64)]
    board = Board("numberlink", rows)
    report = gridmill.check(board, rule="both")
    assert (report.verdict, report.grade.rung) == ("unique", "chain")
    assert [cost.branches for cost in ladder_costs(board, 50)] == [50, 0, 0, 0]
