"""All that the kernels do, at every extreme of size. `make bounds` runs it with bounds checks on.

Each case passes unless a kernel raises IndexError. The first shows that one would.
"""

import random
from collections import Counter

import pytest

import gridmill
from gridmill import Board
from gridmill.candidates import ladder_costs, make_candidates
from gridmill.kinds.numberlink import experiments, kernels
from gridmill.kinds.numberlink.board import board_of_partition
from gridmill.kinds.numberlink.solve import grading, judging
from gridmill.kinds.numberlink.variants import RULES, STYLES
from gridmill.model.terms import DEFAULT_CAP, DIFFICULTIES, MAX_SIDE
from gridmill.recipes import parse_recipe
from tests.support.loops import board as slitherlink
from tests.support.loops import spoiled
from tests.support.random_numberlinks import random_shaped_boards

TIERS = (None, *DIFFICULTIES)
SMALL_SIZES = [(2, 2), (3, 2), (2, 5), (3, 3), (5, 5), (7, 7), (6, 11), (12, 10)]
NARROW_SIZES = [(MAX_SIDE, 2), (3, MAX_SIDE)]
ANY_SIZES = [(1, 1), (2, 1), (1, 7), (MAX_SIDE, 1), (1, MAX_SIDE), *SMALL_SIZES, *NARROW_SIZES]


@pytest.mark.parametrize("clue", [-2, 2 * MAX_SIDE**2], ids=["negative", "past the end"])
def test_the_checks_are_on(clue):
    s = kernels.ready_state()
    judging.set_board(s, Board("numberlink", [[1, 1]]))
    # Renumbering looks each clue up in an array.
    s["cells"][0] = clue
    with pytest.raises(IndexError):
        grading.canonicalise_board(s)


def work_through(board, cap=3_000):
    """Prove, grade, explain and measure a board in every way. Returns the verdicts."""
    rules, styles = (RULES, STYLES) if board.kind == "numberlink" else ([None], ["pure"])
    verdicts = [gridmill.check(board, rule=rule, cap=cap).verdict for rule in rules]
    for style in styles:
        gridmill.check(board, style=style, cap=cap)
        gridmill.explain(board, style=style)
    ladder_costs(board, cap // 10)
    return verdicts


def generate(kind, size, count, **options):
    """Work through the board of each candidate that has one, and count those boards."""
    recipe = parse_recipe({"kind": kind, "width": size[0], "height": size[1], **options})
    made = [each.puzzle or each for each in make_candidates(recipe, 1, range(count))]
    boards = [each.board for each in made if each.board]
    for board in boards:
        work_through(board)
    return len(boards)


@pytest.mark.parametrize("size", SMALL_SIZES + NARROW_SIZES, ids=str)
@pytest.mark.parametrize("style", STYLES)
def test_numberlink_recipes(style, size):
    recipes = [{"difficulty": tier} for tier in TIERS] + [{"rule": "fill"}, {"min_length": 2}]
    assert sum(generate("numberlink", size, 4, style=style, **recipe) for recipe in recipes)


@pytest.mark.parametrize("size", SMALL_SIZES + NARROW_SIZES, ids=str)
@pytest.mark.parametrize("options", [{}, {"symmetric": True, "min_clues": 0.5}], ids=str)
def test_slitherlink_recipes(options, size):
    assert sum(generate("slitherlink", size, 4, difficulty=tier, **options) for tier in TIERS)


@pytest.mark.parametrize("symmetry", ["quarter-turn", "mirror"])
@pytest.mark.parametrize("side", [2, 3, 8, 11])
def test_slitherlink_symmetries(side, symmetry):
    options = {"symmetry": symmetry, "min_clues": 0.5}
    assert sum(generate("slitherlink", (side, side), 4, difficulty=t, **options) for t in TIERS)


def random_layout(size, share):
    rng = random.Random(4)
    rows = [rng.choices("?.", (share, 1 - share), k=size[0]) for _ in range(size[1])]
    rows[-1][-1] = "?"
    return list(map("".join, rows))


@pytest.mark.parametrize("size", SMALL_SIZES + NARROW_SIZES, ids=str)
@pytest.mark.parametrize("share", [0, 0.5, 1])
def test_slitherlink_layouts(share, size):
    layout = random_layout(size, share)
    assert sum(generate("slitherlink", size, 1, difficulty=t, clues_at=layout) for t in TIERS)


@pytest.mark.parametrize("share", [0.002, 0.85, 1])
def test_the_largest_slitherlink_layouts(share):
    size = MAX_SIDE, MAX_SIDE
    assert generate("slitherlink", size, 1, clues_at=random_layout(size, share))


@pytest.mark.parametrize(
    ("kind", "side", "options"),
    [
        ("numberlink", 20, {"style": "classic"}),
        ("numberlink", MAX_SIDE, {"pairs": 900}),
        ("numberlink", MAX_SIDE, {"pairs": 900, "style": "classic"}),
        ("slitherlink", 30, {"difficulty": "expert"}),
        ("slitherlink", MAX_SIDE, {"difficulty": "easy", "symmetric": True, "min_clues": 0.6}),
        ("slitherlink", MAX_SIDE, {"difficulty": "medium"}),
        ("slitherlink", MAX_SIDE, {"difficulty": "hard"}),
    ],
    ids=str,
)
def test_large_recipes(kind, side, options):
    assert generate(kind, (side, side), 1, **options)


@pytest.mark.parametrize("size", [(5, 5), (6, 11), (12, 10), (MAX_SIDE, 4)], ids=str)
@pytest.mark.parametrize(
    "options",
    [
        {"holes": "0-4", "walls": "0-3", "bridges": "0-2", "warps": "0-3"},
        {"grid": "hex", "holes": 2, "walls": 2},
    ],
    ids=str,
)
def test_shaped_recipes(options, size):
    recipes = [{"style": style, "difficulty": tier} for style in STYLES for tier in TIERS]
    assert sum(generate("numberlink", size, 2, **options, **recipe) for recipe in recipes)


def test_shaped_boards_that_are_no_puzzles():
    seen = Counter(v for board in random_shaped_boards(1, 300, 9) for v in work_through(board, 100))
    assert set(seen) == {"none", "unique", "multiple", "capped"}


def test_the_largest_shapes():
    last = MAX_SIDE - 1
    rows = scattered_pairs(MAX_SIDE, MAX_SIDE, 600, random.Random(4)).rows
    work_through(Board("numberlink", rows, {"grid": "hex"}), cap=1_000)
    assert generate("numberlink", (MAX_SIDE, MAX_SIDE), 1, grid="hex", pairs=1_000)
    rows = [[1, 1, *[None] * (last - 1)], *[[None] * MAX_SIDE] * last]
    warps = [ends for n in range(MAX_SIDE) for ends in (((n, 0), (n, last)), ((0, n), (last, n)))]
    bridges = [divmod(cell, MAX_SIDE) for cell in range(2, MAX_SIDE**2)]
    work_through(Board("numberlink", rows, {"warps": warps, "bridges": bridges}), cap=1_000)


def scattered_pairs(width, height, pairs, rng):
    cells = [None] * (width * height)
    for index, cell in enumerate(rng.sample(range(len(cells)), 2 * pairs)):
        cells[cell] = index // 2 + 1
    return Board("numberlink", [cells[row * width :][:width] for row in range(height)])


def test_numberlink_boards_that_are_no_puzzles():
    rng, seen = random.Random(1), Counter()
    for width, height in ANY_SIZES[1:] * 10:
        pairs = rng.randint(1, max(1, width * height // 8))
        seen.update(work_through(scattered_pairs(width, height, pairs, rng), cap=300))
    assert set(seen) == {"none", "unique", "multiple", "capped"}


def test_slitherlink_boards_that_are_no_puzzles():
    rng, seen = random.Random(2), Counter()
    for width, height in ANY_SIZES * 10:
        rows = spoiled([[None] * width] * height, rng, 0, rng.random() ** 2)
        seen.update(work_through(Board("slitherlink", rows), cap=100))
    for puzzle in gridmill.generate("slitherlink", 9, 8, count=100, seed=2):
        seen.update(work_through(Board("slitherlink", spoiled(puzzle.rows, rng, 0.03, 0.01))))
    assert set(seen) == {"none", "unique", "multiple", "capped"}


def test_a_slitherlink_board_beyond_the_ladder():
    lines = ".1...3.3 .2...... .1.322.1 ..2.1... 3.2.32.. ..1.1... .30.2.21 ...3...."
    assert gridmill.grade(slitherlink(*lines.split())).rung is None


@pytest.mark.parametrize("clue", [None, 0, 1, 3, 4])
def test_the_largest_slitherlink_with_one_clue_throughout(clue):
    work_through(Board("slitherlink", [[clue] * MAX_SIDE] * MAX_SIDE), cap=10_000)


def test_a_slitherlink_of_twos_throughout():
    largest = Board("slitherlink", [[2] * MAX_SIDE] * MAX_SIDE)
    gridmill.check(largest, cap=10_000)
    ladder_costs(largest, 1_000)
    # At the largest size, its edge-to-edge arguments take too long to find.
    work_through(Board("slitherlink", [[2] * 20] * 20), cap=10_000)


def test_the_fullest_numberlink():
    side = MAX_SIDE
    rows = [[(row * side + column) // 2 + 1 for column in range(side)] for row in range(side)]
    assert work_through(Board("numberlink", rows)) == ["unique"] * 3


@pytest.mark.parametrize("pairs", [1, 20])
def test_the_emptiest_numberlinks(pairs):
    work_through(scattered_pairs(MAX_SIDE, MAX_SIDE, pairs, random.Random(3)), cap=10_000)


def test_a_search_that_learns_until_the_cap():
    paths = experiments.sample_partition(40, 40, (100, 100), taut=True, seed=1, index=0)
    # `check` would scout a second routing first.
    state = kernels.ready_state()
    graph = judging.set_board(state, board_of_partition(paths))
    assert judging.search(state, graph, "free", DEFAULT_CAP)[0] == "capped"
