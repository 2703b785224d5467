from collections import Counter
from statistics import mean, median

import pytest

import gridmill
from gridmill import audit
from gridmill.candidates import make_candidates
from gridmill.kinds.numberlink.variants import STYLES
from gridmill.model.terms import DIFFICULTIES
from gridmill.recipes import options_of, parse_recipe
from tests.support.look import Look, look_of


def generate(width, height, count, **options):
    return list(gridmill.generate("numberlink", width, height, count=count, seed=1, **options))


def candidates(count, **options):
    recipe = parse_recipe({"kind": "numberlink", **options})
    return list(make_candidates(recipe, 1, range(count)))


def assert_confirmed(puzzle):
    answer = audit.solve(puzzle.board, {"rule": puzzle.rule})
    assert (answer.verdict, answer.solutions) == ("unique", (puzzle.solution,))
    report = gridmill.check(puzzle.board, rule=puzzle.rule, style=puzzle.style)
    assert report.id == puzzle.id
    assert report.grade == gridmill.Grade(
        puzzle.style, puzzle.rung, puzzle.difficulty, puzzle.score
    )
    assert puzzle.rung is not None


@pytest.mark.parametrize("rule", ["both", "fill"])
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("size", [(5, 5), (6, 9), (7, 7), (11, 5), (10, 10), (9, 12), (12, 12)])
def test_the_sat_solver_confirms_generated_puzzles(size, style, rule):
    for puzzle in generate(*size, 4, style=style, rule=rule):
        assert (puzzle.width, puzzle.height, puzzle.style, puzzle.rule) == (*size, style, rule)
        assert_confirmed(puzzle)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("side", [5, 6, 8, 9, 11, 12, 15])
def test_every_tier_can_be_ordered(side, style):
    for tier in DIFFICULTIES:
        [puzzle] = generate(side, side, 1, style=style, difficulty=tier)
        assert puzzle.difficulty == tier
        assert_confirmed(puzzle)


@pytest.mark.parametrize(("side", "published"), [(7, 6), (10, 10), (15, 16)])
def test_boards_are_worth_solving_by_default(side, published):
    puzzles = generate(side, side, 10, style="classic")
    assert abs(mean(len(puzzle.solution) for puzzle in puzzles) - published) <= 2
    for path in (path for puzzle in puzzles for path in puzzle.solution):
        (first_row, first_column), (last_row, last_column) = path[0], path[-1]
        assert len(path) >= 3
        assert abs(first_row - last_row) + abs(first_column - last_column) > 1


@pytest.mark.parametrize(
    ("side", "pairs", "published", "score"),
    [
        (10, 11, Look(27, 26, 10, 22), 4.1),
        (10, 6, Look(49, 22, 4.3, 32), 6.6),
        (12, 7, Look(76, 31, 5.2, 42), 7.65),
        (15, 16, Look(84, 53, 14, 39), 7.6),
    ],
)
def test_boards_look_like_published_ones_and_are_as_hard(side, pairs, published, score):
    puzzles = generate(side, side, 100, style="classic", pairs=pairs)
    ours = Look(*map(mean, zip(*(look_of(puzzle.solution) for puzzle in puzzles), strict=True)))
    assert ours.neighbours == pytest.approx(published.neighbours, rel=0.25)
    assert ours._replace(neighbours=0) == pytest.approx(published._replace(neighbours=0), rel=0.12)
    assert median(puzzle.score for puzzle in puzzles) >= score - 0.5


def test_numbers_do_not_crowd_into_solid_blocks_on_a_large_board():
    puzzles = generate(30, 30, 3, style="classic", pairs=60)
    assert mean(look_of(puzzle.solution).neighbours for puzzle in puzzles) < 1.25 * 60


@pytest.mark.parametrize(
    ("options", "pairs"),
    [
        ({}, (20, 22)),
        ({"difficulty": "expert"}, (20, 22)),
        ({"score": "9-10"}, (20, 22)),
        ({"score": "8-99"}, (20, 22)),
        ({"difficulty": "easy"}, (32, 34)),
        ({"difficulty": "medium"}, (32, 34)),
        ({"difficulty": "hard"}, (32, 34)),
        ({"score": "8-9.5"}, (32, 34)),
        ({"rule": "fill"}, (32, 34)),
        ({"walls": 4}, (32, 34)),
    ],
)
def test_a_large_board_has_as_few_pairs_as_published_ones_if_its_order_allows(options, pairs):
    [puzzle] = generate(20, 20, 1, style="classic", **options)
    assert pairs[0] <= len(puzzle.solution) <= pairs[1]


def test_a_curve_over_all_tiers_is_loosened_from_the_pairs_that_reach_them_all():
    recipe = parse_recipe({"kind": "numberlink", "size": 20, "style": "classic"})
    assert options_of(recipe).loosened() == {"pairs": (30, 37)}


def test_a_recipe_sets_the_pairs_and_the_shortest_path():
    assert {len(p.solution) for p in generate(8, 8, 40, pairs="8-10")} == {8, 9, 10}
    lengths = [len(path) for p in generate(8, 8, 20, min_length=5) for path in p.solution]
    assert min(lengths) == 5
    lengths = [len(path) for p in generate(6, 6, 20, min_length=2, pairs=9) for path in p.solution]
    assert min(lengths) == 2


def test_a_candidate_depends_on_its_index_alone():
    recipe = parse_recipe({"kind": "numberlink", "width": 9, "height": 8, "difficulty": "hard"})
    forwards = [(c.puzzle, c.searches) for c in make_candidates(recipe, 3, range(20))]
    generate(12, 5, 3, style="classic")
    backwards = [(c.puzzle, c.searches) for c in make_candidates(recipe, 3, reversed(range(20)))]
    assert forwards == backwards[::-1]


def test_a_capped_candidate_is_never_accepted():
    made = candidates(100, width=8, height=8, style="classic", cap=40)
    outcomes = Counter(candidate.outcome for candidate in made)
    assert outcomes["capped"] and outcomes["accepted"]
    for candidate in made:
        hit = any(search.capped for search in candidate.searches)
        assert hit == (candidate.outcome == "capped")
        assert (candidate.puzzle is not None) == (candidate.outcome == "accepted")
        assert all(search.branches <= 40 for search in candidate.searches)


def test_a_lost_candidate_names_its_real_fault():
    lost = Counter()
    for options in ({"pairs": 5}, {"pairs": 4, "style": "classic"}, {"pairs": 1}):
        for candidate in candidates(20, width=9, height=9, **options):
            lost[candidate.outcome] += 1
            if candidate.outcome == "needs_guess" and "style" not in options:
                steps = gridmill.explain(candidate.board)
                assert sum(len(step.drawn) + len(step.crossed) for step in steps) < 2 * 9 * 8
    assert lost["needs_guess"] and lost["multiple"] and lost["off_target"]
