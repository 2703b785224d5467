"""Curves over stock whose scores are known. test_ordering_commands.py makes real puzzles."""

from collections import Counter
from itertools import pairwise

import pytest

from gridmill import InputError, ShortfallError
from gridmill_pipeline.packs.requests import parse_pack_file, parse_pack_request
from gridmill_pipeline.toml_files import read_toml
from tests.support.programs import ROOT
from tests.support.stock import OutOfStock, Workshop, deposit, draw, in_stock, scored

LINKS = {"kind": "numberlink"}


def curve(database, restocker=None, **keys):
    warnings = []
    listed = draw(database, "c", LINKS | keys, warn=warnings.append, restocker=restocker)
    scores, sides = zip(*((e.puzzle.score, e.puzzle.width) for e in listed), strict=True)
    assert (list(scores), list(sides)) == (sorted(scores), sorted(sides))
    return scores, Counter(sides), warnings


def largest_step_in_means(scores):
    return max(b - a for a, b in pairwise(scores)) * (len(scores) - 1) / (scores[-1] - scores[0])


def test_lopsided_stock_is_spread_evenly_from_end_to_end(database):
    crowd = [scored(3 + number / 10_000, number=number) for number in range(500)]
    deposit(database, crowd + [scored(hundredths / 100) for hundredths in range(100, 700)])
    scores, _, warnings = curve(database, size=7, score="2-6", count=9)
    assert scores == pytest.approx([2, 2.5, 3, 3.5, 4, 4.5, 5, 5.5, 6], abs=0.025)
    assert (warnings, in_stock(database)) == ([], 1100 - 9)


def test_sizes_share_one_curve_equally(database):
    scores, sides, warnings = curve(
        database, Workshop(database), size=[5, 6, 9], score="1-4", count=150
    )
    assert (sides, warnings) == ({5: 50, 6: 50, 9: 50}, [])
    assert 1 <= scores[0] < 1.02 and 3.98 < scores[-1] <= 4
    assert largest_step_in_means(scores) < 3


@pytest.mark.parametrize("gap", [(1.5, 1.7), (2.3, 2.45), (2.55, 2.7)])
def test_the_next_size_fills_a_gap(database, gap):
    side_with_gap = 5 if gap[0] < 2.5 else 6
    shop = Workshop(
        database, lambda side, score: side != side_with_gap or not gap[0] < score < gap[1]
    )
    scores, sides, [warning] = curve(database, shop, size=[5, 6], score="1-4", count=120)
    assert largest_step_in_means(scores) < 3
    assert f"{sides[5]} at 5x5, {sides[6]} at 6x6" in warning


def test_a_gap_that_no_size_fills_is_one_step_and_is_named(database):
    shop = Workshop(database, lambda _, score: not 2 < score < 2.3)
    scores, _, [warning] = curve(database, shop, size=7, score="1-4", count=100)
    [(at, low, high)] = [(n, a, b) for n, (a, b) in enumerate(pairwise(scores), 1) if b - a > 0.09]
    assert f"between {low:g} and {high:g}, so the step after number {at} is" in warning


def test_a_range_that_starts_in_a_gap_still_has_its_smallest_size(database):
    shop = Workshop(database, lambda side, score: side > 5 or score > 1.2)
    scores, sides, _ = curve(database, shop, size=[5, 6], score="1-4", count=100)
    assert scores[0] > 1.2 and sides[5] > 1


def test_a_range_out_of_reach_is_given_up_before_its_middle_is_made(database):
    with pytest.raises(OutOfStock):
        curve(
            database, Workshop(database, lambda _, score: score < 6), size=7, score="1-9", count=99
        )
    assert in_stock(database) <= 1


@pytest.mark.parametrize("tier", [None, "easy", "hard", "expert"])
def test_a_list_of_sizes_rises_with_no_range_given(database, tier):
    keys = {"size": "5,10,20", "count": 30} | ({"difficulty": tier} if tier else {})
    _, sides, _ = curve(database, Workshop(database), **keys)
    assert sides.keys() == {5, 10, 20}
    tiers = {entry.puzzle.difficulty for entry in draw(database, "c", LINKS | keys)}
    assert tiers == {tier} if tier else {"easy", "expert"} <= tiers


def test_submitted_boards_are_spread_as_well_as_they_can_be(database):
    deposit(database, list(map(scored, (1, 1.1, 1.2, 1.3, 2.6, 3.9, 4.2, 5))), "submitted")
    scores, _, _ = curve(database, submitted=True, score="1-4", count=3)
    assert scores == (1, 2.6, 3.9)
    with pytest.raises(ShortfallError, match="only 3 unused submitted boards match, not 4"):
        draw(database, "more", {"submitted": True, "score": "1-4", "count": 4})


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"size": [7, 5]}, "5x5 comes after 7x7"),
        ({"size": []}, "from 1 to 100"),
        ({"size": [5, 65]}, "width = 65"),
        ({"size": [5, 6, 7], "count": 2}, "too few for 3 sizes"),
        ({"size": [5, 6], "width": 5}, "either size, or width"),
        ({"size": [5, 6], "start": "2030-01-01"}, "give its days their own"),
        ({"size": [5, 9], "pairs": 9}, "5x5 board has no room for 9 pairs"),
        ({"size": [5, 15], "score": "1-3", "difficulty": "hard"}, "no hard puzzle scores 1 to 3"),
    ],
)
def test_a_curve_that_cannot_be_is_refused_at_once(keys, cause):
    with pytest.raises(InputError, match=cause):
        parse_pack_request("c", LINKS | {"count": 10} | keys, None, None)


def test_a_gap_moves_no_place_to_a_size_whose_tier_lacks_its_score(database):
    shop = Workshop(database, lambda side, score: not 2.05 < score < 2.25)
    _, sides, _ = curve(database, shop, size=[5, 7], difficulty="medium", score="1-4", count=60)
    assert sides == {5: 30, 7: 30}


def test_sizes_keep_equal_shares_if_no_range_is_given(database):
    shop = Workshop(database, lambda side, score: side > 5 or not 1.1 < score < 1.3)
    assert curve(database, shop, size=[5, 6], count=100)[1:] == ({5: 50, 6: 50}, [])


@pytest.mark.parametrize(("keys", "pairs"), [({}, {None, (4, 10)}), ({"pairs": 2}, {(2, 2)})])
def test_other_pair_counts_are_tried_for_a_gap_unless_the_count_was_given(database, keys, pairs):
    shop = Workshop(database, lambda _, score: not 2 < score < 2.3)
    curve(database, shop, size=7, score="1-4", count=100, **keys)
    assert {one.options["pairs"] and tuple(one.options["pairs"]) for one in shop.asked} == pairs


def test_the_example_is_one_curve(database):
    [section] = parse_pack_file(read_toml(ROOT / "config/levels.toml")).sections
    scores, sides, warnings = curve(database, Workshop(database), **section.stored())
    assert (sides, warnings) == (dict.fromkeys(range(5, 15), 150), [])
    assert largest_step_in_means(scores) < 3


def test_a_range_above_any_score_is_only_out_of_stock(database):
    with pytest.raises(OutOfStock):
        curve(database, size=7, score="100-101", count=2)
