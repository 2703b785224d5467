"""The SAT solver against plain enumeration, and the check of a solution against spoilt ones."""

import random
from itertools import pairwise, product

import pytest

from gridmill import Board, audit
from gridmill.kinds.numberlink import formula

_ = None


def neighbours(point, height, width):
    row, column = point
    around = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
    return [(r, c) for r, c in around if 0 <= r < height and 0 <= c < width]


def all_routings(rows):
    height, width = len(rows), len(rows[0])
    ends = {}
    for row, column in product(range(height), range(width)):
        if rows[row][column]:
            ends.setdefault(rows[row][column], []).append((row, column))

    def extend(done, path, used):
        number = len(done) + 1
        for cell in neighbours(path[-1], height, width):
            if cell == ends[number][1]:
                paths = (*done, (*path, cell))
                yield from (
                    extend(paths, (ends[number + 1][0],), used) if number < len(ends) else [paths]
                )
            elif cell not in used and rows[cell[0]][cell[1]] is None:
                yield from extend(done, (*path, cell), used | {cell})

    return list(extend((), (ends[1][0],), frozenset()))


def all_rings(height, width):
    def extend(path):
        for dot in neighbours(path[-1], height + 1, width + 1):
            if dot == path[0] and len(path) > 2 and path[1] < path[-1]:
                yield (*path, dot)
            elif dot > path[0] and dot not in path:
                yield from extend((*path, dot))

    return [ring for dot in product(range(height), range(width)) for ring in extend((dot,))]


def sides_drawn(ring, row, column):
    corners = {(row + down, column + across) for down in (0, 1) for across in (0, 1)}
    return sum(one in corners and other in corners for one, other in pairwise(ring))


def verdict_of(solutions):
    return ("none", "unique", "multiple")[min(len(solutions), 2)]


@pytest.mark.parametrize("number_variables", [100_000, 0])
def test_numberlink_agrees_with_enumeration(number_variables, monkeypatch):
    monkeypatch.setattr(formula, "MAX_NUMBER_VARIABLES", number_variables)
    rng = random.Random(1)
    seen = set()
    for _board in range(250):
        height, width = rng.choice([(1, 6), (2, 3), (2, 5), (3, 3), (3, 4), (4, 4)])
        cells = [*range(1, rng.randint(2, 4))] * 2
        cells += [None] * (height * width - len(cells))
        rng.shuffle(cells)
        board = Board("numberlink", [cells[at : at + width] for at in range(0, len(cells), width)])
        free = all_routings(board.rows)
        fill = [paths for paths in free if sum(map(len, paths)) == height * width]
        for rule, expected in [
            ("free", free),
            ("fill", fill),
            ("both", free if free[1:] else fill),
        ]:
            answer = audit.solve(board, {"rule": rule})
            assert answer.verdict == verdict_of(expected), (board, rule)
            assert len(set(answer.solutions) & set(expected)) == min(len(expected), 2)
            seen.add((rule, answer.verdict))
        for paths in free[:5]:
            assert audit.fault_in(board, paths, {"rule": "free"}) is None
            assert (audit.fault_in(board, paths, {"rule": "fill"}) is None) == (paths in fill)
    assert len(seen) == 9


def test_slitherlink_agrees_with_enumeration():
    rings = all_rings(3, 3)
    assert len(rings) == 213
    squares = list(product(range(3), repeat=2))
    counts = {ring: {square: sides_drawn(ring, *square) for square in squares} for ring in rings}
    rng = random.Random(2)
    seen = set()
    for _board in range(200):
        clues = dict(rng.sample(list(counts[rng.choice(rings)].items()), rng.randint(0, 9)))
        if rng.random() < 0.3:
            clues[rng.choice(squares)] = rng.randint(0, 4)
        board = Board("slitherlink", [[clues.get((r, c)) for c in range(3)] for r in range(3)])
        expected = [(ring,) for ring in rings if clues.items() <= counts[ring].items()]
        answer = audit.solve(board)
        assert answer.verdict == verdict_of(expected), board
        assert len(set(answer.solutions) & set(expected)) == min(len(expected), 2)
        ring = rng.choice(rings)
        assert (audit.fault_in(board, (ring,)) is None) == ((ring,) in expected)
        seen.add(answer.verdict)
    assert seen == {"none", "unique", "multiple"}


@pytest.mark.parametrize("rows", [[[4, _, 4]], [[0, 0], [0, 0]]])
def test_two_rings_and_the_empty_drawing_are_no_solution(rows):
    assert audit.solve(Board("slitherlink", rows)).verdict == "none"


def test_many_pairs_keep_their_numbers_apart():
    straight = [[number, _, number] for number in range(1, 13)]
    assert audit.solve(Board("numberlink", straight), {"rule": "both"}).verdict == "unique"
    straight[0][2], straight[11][2] = 12, 1
    assert audit.solve(Board("numberlink", straight), {"rule": "free"}).verdict == "none"


@pytest.mark.parametrize("board", [Board("numberlink", [[1, _, 1]]), Board("slitherlink", [[4]])])
def test_a_spent_budget_is_undecided_and_never_unique(board):
    assert audit.solve(board, budget=1) == ("undecided", ())
    assert audit.solve(board).verdict == "unique"


@pytest.mark.parametrize(
    ("paths", "fault"),
    [
        ([[(0, 0), (0, 2)]], "jumps"),
        ([[(0, 0), (-1, 0)]], "leaves the board"),
        ([[(0, 0), (0, 1)]], "does not join"),
        ([[]], "does not join"),
        ([[(0, 0), (0, 1), (0, 2)]], "no path joins the number 2"),
        ([[(0, 0), (0, 1), (0, 2)], [(1, 0), (1, 1), (0, 1), (1, 1), (1, 2)]], "already used"),
    ],
)
def test_a_spoilt_routing_is_named(paths, fault):
    assert fault in audit.fault_in(Board("numberlink", [[1, _, 1], [2, _, 2]]), paths)


@pytest.mark.parametrize(
    ("paths", "fault"),
    [
        ([], "not one loop"),
        ([[(0, 0), (0, 1), (0, 0)]], "not closed"),
        ([[(0, 0), (0, 1), (1, 1), (0, 1), (0, 0)]], "twice"),
        ([[(0, 0), (0, 1), (1, 1), (1, 0), (0, 0)]], "row 1, column 1"),
    ],
)
def test_a_spoilt_loop_is_named(paths, fault):
    assert fault in audit.fault_in(Board("slitherlink", [[3, _]]), paths)
