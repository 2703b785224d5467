"""Routings that are found without a proof: on large boards, and to spare a candidate its search."""

import json
from collections import Counter

import pytest

from gridmill import Board, audit, check, verify
from gridmill.candidates import make_candidates
from gridmill.formats import grid_text
from gridmill.kinds.numberlink import experiments, kernels
from gridmill.kinds.numberlink.board import board_of_partition
from gridmill.kinds.numberlink.generate import making
from gridmill.kinds.numberlink.solve import deciding, judging
from gridmill.kinds.numberlink.solve.scouting import scout
from gridmill.recipes import parse_recipe
from tests.support.publishing import generated
from tests.support.random_numberlinks import random_boards, random_shaped_boards


def large_board(index):
    paths = experiments.sample_partition(24, 24, (34, 34), taut=True, seed=1, index=index)
    return board_of_partition(paths)


@pytest.mark.parametrize("rule", ["fill", "free", "both"])
def test_scouting_changes_no_verdict_and_shows_only_true_solutions(monkeypatch, rule):
    boards = [*random_boards(seed=4, count=400, longest_side=7)]
    boards += random_shaped_boards(seed=4, count=300, longest_side=6)
    expected = [check(board, rule=rule).verdict for board in boards]
    monkeypatch.setattr(deciding, "_LEAST_SCOUTED_CELLS", 0)
    for board, verdict in zip(boards, expected, strict=True):
        report = check(board, rule=rule)
        assert report.verdict == verdict, board
        assert len(set(report.solutions)) == {"none": 0, "unique": 1, "multiple": 2}[verdict]
        shown_under = "free" if (rule, verdict) == ("both", "multiple") else rule
        assert not any(
            audit.fault_in(board, one, {"rule": shown_under}) for one in report.solutions
        )
    assert min(Counter(expected).values()) >= 20


def test_a_capped_board_comes_with_a_solution_but_is_never_unique(gridmill):
    puzzles = generated("numberlink", 15, 15, 6, style="classic", pairs=15)
    puzzle = max(puzzles, key=lambda one: check(one.board, rule="free").branches)
    (gridmill.folder / "b.txt").write_text(grid_text(puzzle.board))
    command = "check", "b.txt", "--rule", "free", "--cap", 2_000
    record = json.loads(gridmill(*command, "--json", status=1).stdout)
    assert (record["verdict"], record["solution"], record["branches"]) == ("capped", None, 2_000)
    assert record["first_solution"] == json.loads(json.dumps(puzzle.solution))
    assert "may not be the only one" in gridmill(*command, status=1).stdout


def test_a_verdict_does_not_depend_on_the_boards_before_it():
    first, _, again = (check(large_board(n), rule="free", cap=8_000) for n in (1, 2, 1))
    assert first == again
    assert first.verdict == "multiple"


@pytest.mark.parametrize("rule", ["free", "fill"])
def test_a_nearly_empty_board_of_the_largest_size_has_several_solutions(rule):
    rows = [[None] * 64 for _ in range(64)]
    rows[3][4] = rows[40][50] = 1
    rows[10][60] = rows[55][8] = 2
    assert check(Board("numberlink", rows), rule=rule).verdict == "multiple"


def test_rerouting_finds_most_second_routings_and_only_true_ones():
    state, found = kernels.ready_state(), Counter()
    for index in range(300):
        paths = experiments.sample_partition(9, 9, (7, 8), taut=True, seed=1, index=index)
        board = board_of_partition(paths)
        routings, _ = scout(state, judging.set_board(state, board), cap=40_000)
        for routing in routings:
            solution = [[divmod(node, 9) for node in path] for path in routing]
            assert verify(board, solution, rule="free"), board
        found[check(board, rule="free").verdict, len(set(map(str, routings)))] += 1
    assert set(found) <= {("unique", 1), ("multiple", 1), ("multiple", 2)}
    assert found["unique", 1] >= 10
    assert found["multiple", 2] > 20 * found["multiple", 1]


def test_rerouting_spares_a_sparse_recipe_most_of_its_searches(monkeypatch):
    def searches():
        made = list(make_candidates(recipe, 1, range(60)))
        assert sum(candidate.outcome == "accepted" for candidate in made) >= 55
        return sum(len(candidate.searches) for candidate in made)

    recipe = parse_recipe({"kind": "numberlink", "size": 10, "pairs": 6, "style": "classic"})
    spared = searches()
    monkeypatch.setattr(making, "_MOST_REROUTINGS", 0)
    assert searches() > 4 * spared
