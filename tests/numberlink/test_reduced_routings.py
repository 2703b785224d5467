"""What the proof leaves out: all that can be pulled tighter, and nothing else."""

import random

import pytest

from gridmill import Board, InputError, Shape, check
from gridmill.kinds.numberlink import kernels
from gridmill.kinds.numberlink.experiments import sample_partition
from gridmill.kinds.numberlink.solve import judging, proof
from gridmill.kinds.numberlink.solve.scouting import kept_routings
from gridmill.model.geometry import fitted
from tests.support.shaped_boards import random_shape


@pytest.fixture(scope="module")
def state():
    return kernels.ready_state()


def first_reduced_routing(state, board, guide):
    """The search tries the guide first, so it gives that back unless it is left out."""
    graph = judging.set_board(state, board)
    judging.guide_by(state, graph, guide, stretch=False)
    state["solution_size"][:] = 0
    proof.count_routings(state, reduced_only=True, must_fill=False, guided=True, cap=500)
    return next(iter(kept_routings(state)), None)


@pytest.mark.parametrize("across", [False, True])
@pytest.mark.parametrize("depth", [-3, -1, 1, 3])
def test_a_u_turn_round_nothing_is_left_out_whichever_way_it_points(state, depth, across):
    def node(row, column):
        return 7 * column + row if across else 7 * row + column

    leg = range(3, 3 + depth, depth // abs(depth))
    u_turn = [(row, 1) for row in leg] + [(3 + depth, column) for column in range(1, 6)]
    u_turn += [(row, 5) for row in reversed(leg)]
    straight = [node(3, column) for column in range(1, 6)]
    cells = [1 if at in (straight[0], straight[-1]) else None for at in range(49)]
    board = Board("numberlink", [cells[start : start + 7] for start in range(0, 49, 7)])
    assert first_reduced_routing(state, board, [[node(*cell) for cell in u_turn]]) == [straight]


@pytest.mark.parametrize(("depth", "pegs"), [(1, 1), (4, 1), (9, 2), (31, 1), (31, 2)])
def test_sags_are_kept_however_deep_they_hang(depth, pegs):
    width = 2 * depth + pegs
    rows = [[None] * width for _ in range(2 * depth + 2)]
    for sag in range(depth):
        rows[0][sag] = rows[0][-1 - sag] = 1 + sag
        # Long pairs along the bottom make that the way down.
        rows[-1 - sag][0] = rows[-1 - sag][-1] = 100 + sag
    for peg in range(pegs):
        rows[0][depth + peg] = rows[1][depth + peg] = 200 + peg
    assert check(Board("numberlink", rows), rule="both").verdict == "unique"


@pytest.mark.parametrize("features", ["", "walls", "holes", "warps", "holes walls warps"])
def test_a_full_routing_with_no_path_beside_itself_is_always_kept(state, features):
    """No cell is empty there, so nothing could be pulled tighter."""
    draw, kept = random.Random(1), 0
    for index in range(300):
        width, height = draw.randint(5, 12), draw.randint(5, 12)
        try:
            record = random_shape(draw, width, height, features.split() or ["none"])
            shape = fitted(Shape.read(record), width, height)
        except InputError:
            continue
        pairs = width * height // draw.randint(8, 14)
        paths = sample_partition(
            width, height, (pairs, 2 * pairs), taut=True, seed=1, index=index, shape=shape
        )
        if not paths:
            continue
        ends = {path[end]: number for number, path in enumerate(paths, 1) for end in (0, -1)}
        rows = [[ends.get((row, column)) for column in range(width)] for row in range(height)]
        guide = [[row * width + column for row, column in path] for path in paths]
        assert first_reduced_routing(state, Board("numberlink", rows, shape), guide) == guide
        kept += 1
    assert kept >= 100
