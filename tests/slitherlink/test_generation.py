"""Generated puzzles: proved, on their tier, lean, and good to look at."""

import hashlib
from collections import Counter
from functools import cache
from itertools import product
from statistics import mean
from unittest.mock import Mock

import pytest

import gridmill
from gridmill import audit
from gridmill.candidates import make_candidates
from gridmill.kinds.slitherlink.rungs import LADDER, LOOP, PROBE
from gridmill.kinds.slitherlink.solve import judging
from gridmill.model.symmetry import images
from gridmill.model.terms import DIFFICULTIES, ENGINE_VERSION, GRADES_VERSION
from gridmill.recipes import parse_recipe
from tests.support.loops import clues_of, finishes
from tests.support.replay import segments


@cache
def made(width, height, count, difficulty=None, **options):
    options |= {"count": count, "seed": 11, "difficulty": difficulty}
    return list(gridmill.generate("slitherlink", width, height, **options))


def clued(puzzle):
    squares = product(range(puzzle.height), range(puzzle.width))
    rows = puzzle.rows
    return {(row, column) for row, column in squares if rows[row][column] is not None}


def without(rows, *squares):
    return [
        [None if (r, c) in squares else v for c, v in enumerate(row)] for r, row in enumerate(rows)
    ]


def assert_on_target(puzzle, difficulty):
    assert audit.fault_in(puzzle.board, puzzle.solution) is None
    assert puzzle.difficulty == difficulty
    rung = LADDER.names.index(puzzle.rung)
    assert finishes(puzzle.rows, rung)
    assert rung == 0 or not finishes(puzzle.rows, rung - 1)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize(
    ("width", "height", "count"), [(5, 5, 20), (6, 9, 10), (10, 10, 10), (30, 5, 2), (30, 30, 1)]
)
def test_puzzles_are_unique_and_need_their_rung(width, height, count, difficulty):
    for puzzle in made(width, height, count, difficulty):
        assert_on_target(puzzle, difficulty)
        assert audit.solve(puzzle.board) == ("unique", (puzzle.solution,))
        report = gridmill.check(puzzle.board)
        assert (report.id, report.branches) == (puzzle.id, 0)
        assert (report.grade.rung, report.grade.score) == (puzzle.rung, puzzle.score)


@pytest.mark.parametrize("side", [50, 64])
def test_easy_goes_up_to_the_largest_boards(side):
    for puzzle in made(side, side, 2, "easy"):
        assert_on_target(puzzle, "easy")


def needs_each(puzzle, groups):
    """Clues are removed under the puzzle's rung or a higher one, and at least under `loop`."""
    rung = max(LADDER.names.index(puzzle.rung), LOOP)
    # Removal tries only the probes that plain steps refute.
    rung -= rung == PROBE
    return not any(finishes(without(puzzle.rows, *group), rung) for group in groups)


@pytest.mark.parametrize(
    ("width", "height", "symmetry"),
    [(6, 9, None), (6, 9, "half-turn"), (7, 6, "mirror"), (7, 7, "quarter-turn")],
)
def test_with_no_band_to_meet_every_clue_is_needed(width, height, symmetry):
    for puzzle in made(width, height, 20, symmetry=symmetry):
        groups = {frozenset(images(square, width, height, symmetry)) for square in clued(puzzle)}
        assert needs_each(puzzle, groups)


MOVES = {
    "half-turn": lambda rows: [row[::-1] for row in rows[::-1]],
    "quarter-turn": lambda rows: list(zip(*rows[::-1], strict=True)),
    "mirror": lambda rows: [row[::-1] for row in rows],
}


def has_symmetric_clues(puzzle, symmetry):
    blanks = [tuple(clue is None for clue in row) for row in puzzle.rows]
    return MOVES[symmetry](blanks) == blanks


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize(
    ("width", "height", "symmetry"),
    [
        *((*size, symmetry) for size in [(7, 7), (6, 9)] for symmetry in ["half-turn", "mirror"]),
        (7, 7, "quarter-turn"),
        (8, 8, "quarter-turn"),
    ],
)
def test_symmetric_clues(width, height, symmetry, difficulty):
    for puzzle in made(width, height, 3, difficulty, symmetry=symmetry):
        assert_on_target(puzzle, difficulty)
        assert has_symmetric_clues(puzzle, symmetry)
        assert audit.solve(puzzle.board) == ("unique", (puzzle.solution,))


@pytest.mark.parametrize("symmetry", ["quarter-turn", "mirror"])
def test_clues_are_put_back_in_their_symmetry(symmetry):
    for puzzle in made(9, 9, 5, "easy", symmetry=symmetry, min_clues=0.75):
        assert has_symmetric_clues(puzzle, symmetry)
        assert 61 <= len(clued(puzzle)) <= 64


def test_symmetric_is_the_half_turn():
    assert made(6, 9, 20, symmetric=True) == made(6, 9, 20, symmetry="half-turn")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"symmetry": "quarter-turn"}, "as high as it is wide"),
        ({"symmetry": "mirror", "symmetric": True}, "cannot go with mirror"),
    ],
)
def test_a_symmetry_that_cannot_be_is_refused(options, words):
    with pytest.raises(gridmill.InputError, match=words):
        made(6, 9, 1, **options)


@pytest.mark.parametrize("symmetric", [False, True])
@pytest.mark.parametrize(
    ("difficulty", "share"),
    [("easy", 0.55), ("easy", 1), ("medium", 0.7), ("hard", 0.6), ("expert", 0.6)],
)
def test_min_clues_adds_just_enough(difficulty, share, symmetric):
    for puzzle in made(10, 10, 5, difficulty, min_clues=share, symmetric=symmetric):
        assert_on_target(puzzle, difficulty)
        assert round(100 * share) <= len(clued(puzzle)) <= max(round(100 * share) + symmetric, 62)
        assert not symmetric or clued(puzzle) == {(9 - r, 9 - c) for r, c in clued(puzzle)}


@pytest.mark.parametrize(
    ("difficulty", "most"), [("easy", 53), ("medium", 46), ("hard", 46), ("expert", 46)]
)
def test_clue_share(difficulty, most):
    assert mean(len(clued(puzzle)) for puzzle in made(10, 10, 100, difficulty)) <= most


def test_a_low_band_takes_no_flood_of_clues():
    assert mean(len(clued(puzzle)) for puzzle in made(10, 10, 100, score="0.9-1.3")) <= 53


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_loops_are_long_and_leave_no_field_of_zeros(difficulty):
    for puzzle in made(10, 10, 100, difficulty) + made(30, 30, 1, difficulty):
        side = puzzle.width
        (ring,) = puzzle.solution
        assert len(ring) > 0.65 * (side + 1) ** 2
        assert {min(dot) for dot in ring} >= {0} and {max(dot) for dot in ring} >= {side}
        clues = clues_of(segments(puzzle.solution), side, side)
        for row, column in product(range(side - 2), repeat=2):
            assert any(any(line[column : column + 3]) for line in clues[row : row + 3])


def test_tiers_that_share_a_seed_do_not_share_loops():
    loops = [puzzle.paths for tier in DIFFICULTIES for puzzle in made(10, 10, 100, tier)]
    assert len(set(loops)) == len(loops)


def test_no_difficulty_gives_every_tier():
    tiers = Counter(puzzle.difficulty for puzzle in made(8, 8, 100))
    assert min(tiers[tier] for tier in DIFFICULTIES) >= 10


def test_a_board_that_scores_too_low_is_off_target():
    recipe = parse_recipe({"kind": "slitherlink", "width": 5, "height": 5, "difficulty": "hard"})
    assert {c.outcome for c in make_candidates(recipe, 1, range(100))} == {"accepted", "off_target"}


@pytest.mark.parametrize(("width", "height"), [(2, 2), (2, 3), (3, 3), (64, 2)])
def test_the_smallest_boards_give_sound_puzzles(width, height):
    recipe = parse_recipe({"kind": "slitherlink", "width": width, "height": height})
    puzzles = [c.puzzle for c in make_candidates(recipe, 1, range(20)) if c.puzzle]
    assert puzzles
    for puzzle in puzzles:
        assert audit.solve(puzzle.board) == ("unique", (puzzle.solution,))


def test_a_candidate_does_not_depend_on_those_before_it():
    recipe = parse_recipe({"kind": "slitherlink", "width": 8, "height": 6, "min_clues": 0.45})
    forwards = [candidate.puzzle for candidate in make_candidates(recipe, 2, range(40))]
    gridmill.check(made(30, 30, 1, "expert")[0].board)
    backwards = [candidate.puzzle for candidate in make_candidates(recipe, 2, range(39, -1, -1))]
    assert forwards == backwards[::-1]


def test_what_a_seed_produces_changes_only_with_the_versions():
    puzzles = [puzzle for tier in DIFFICULTIES for puzzle in made(10, 10, 10, tier)]
    puzzles += made(9, 7, 10, symmetric=True, min_clues=0.5)

    def digest(*fields):
        values = [[getattr(puzzle, field) for field in fields] for puzzle in puzzles]
        return hashlib.sha256(repr(values).encode()).hexdigest()[:12]

    assert (ENGINE_VERSION, digest("cells", "paths")) == (4, "4a4d61fe7dde")
    assert (GRADES_VERSION, digest("rung", "difficulty", "score")) == (2, "99243e887621")


@pytest.mark.parametrize("options", [{}, {"min_clues": 0.5}, {"symmetric": True}])
def test_the_proof_is_short_as_it_follows_the_solve(options):
    recipe = parse_recipe({"kind": "slitherlink", "size": "10x10", "score": "3.3-4"} | options)
    candidates = make_candidates(recipe, 1, range(60))
    assert mean(search.branches for c in candidates for search in c.searches) < 70


def test_a_large_board_is_eased_in_a_few_tries(monkeypatch):
    monkeypatch.setattr(judging, "grade", grade := Mock(wraps=judging.grade))
    recipe = parse_recipe({"kind": "slitherlink", "size": "20x20", "difficulty": "medium"})
    assert all(candidate.puzzle for candidate in make_candidates(recipe, 1, range(20)))
    assert 20 < grade.call_count < 20 * 6


def test_a_finished_ladder_is_not_enough_without_the_search():
    options = {"kind": "slitherlink", "width": 8, "height": 8, "difficulty": "hard", "cap": 80}
    made = list(make_candidates(parse_recipe(options), 1, range(60)))
    assert {"accepted", "capped"} <= {candidate.outcome for candidate in made}
    for candidate in made:
        if candidate.outcome == "accepted":
            [search] = candidate.searches
            assert 0 < search.branches <= 80 and not search.capped
        elif candidate.outcome == "capped":
            assert (candidate.puzzle, candidate.searches) == (None, [("proof", 80, True)])
            assert gridmill.check(candidate.board).verdict == "unique"
