"""A curve: a section whose scores rise in even steps, through one size or several."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from gridmill.model.puzzle import Puzzle
from gridmill.model.recipe import Recipe
from gridmill.model.tiers import Band
from gridmill.recipes import options_of
from gridmill_pipeline.packs.effort import Effort
from gridmill_pipeline.packs.needs import Aim, Need, aims_for

# If each puzzle is within this many steps of its target, no step is three times the mean.
WIDE_STEPS = 0.9
# In points of score: as near as is worth aiming, and as far as a last resort may lie.
CLOSE, FARTHEST = 0.025, 0.3
# A step that is worth a warning is over this many times the mean, and over so many points.
UNEVEN_STEPS, UNEVEN_POINTS = 3, 0.01


class _Place(NamedTuple):
    target: float
    step: float
    # The index of its size, if all sizes have equal shares.
    size: int


def needs_of(recipes: Sequence[Recipe], count: int, effort: Effort) -> list[Need]:
    """There is a recipe for each size, smallest first."""
    places = _places(recipes, count)
    bare = [recipe.without("score") for recipe in recipes]
    allowed = [_allowed(recipe) for recipe in recipes]
    # Only a range that was asked for is worth unequal shares.
    may_move = "score" in recipes[0].options
    offered = [_sizes_for(place, allowed) if may_move else [place.size] for place in places]
    aims = [
        {size: _aims(bare[size], place) for size in own}
        for place, own in zip(places, offered, strict=True)
    ]
    in_reach = [{size: not effort.has_given_up(own[size][-1]) for size in own} for own in aims]
    sizes = _choose_sizes(places, in_reach)
    stretches = _stretches(places, sizes)
    return [
        Need(
            bare[size],
            _last_resort(bare[size], place).within(stretches[size]).within(allowed[size]),
            place.target,
            aims[index][size],
            is_end=index in (0, count - 1),
        )
        for index, (place, size) in enumerate(zip(places, sizes, strict=True))
    ]


def unevenness(puzzles: Sequence[Puzzle], first_number: int) -> str | None:
    """The largest step in words, if it stands out."""
    steps = [higher.score - lower.score for lower, higher in pairwise(puzzles)]
    mean = sum(steps) / max(1, len(steps))
    if (largest := max(steps, default=0)) <= max(UNEVEN_STEPS * mean, UNEVEN_POINTS):
        return None
    at = steps.index(largest)
    return (
        f"no puzzle was found that scores between {puzzles[at].score:g} and "
        f"{puzzles[at + 1].score:g}, so the step after number {first_number + at} is "
        f"{largest / mean:.1f} times the mean. Larger boards have more scores"
    )


def uneven_shares(puzzles: Sequence[Puzzle], recipes: Sequence[Recipe]) -> str | None:
    """How many puzzles each size has, in words, if gaps have moved some to another size."""
    held = Counter((puzzle.width, puzzle.height) for puzzle in puzzles)
    listed = Counter((recipe.width, recipe.height) for recipe in recipes)
    if all(abs(held[size] - len(puzzles) * listed[size] / len(recipes)) < 2 for size in listed):
        return None
    shares = ", ".join(f"{count:,} at {width}x{height}" for (width, height), count in held.items())
    return f"to keep the steps even where a size lacks some scores, the shares differ: {shares}"


def _places(recipes: Sequence[Recipe], count: int) -> list[_Place]:
    """The kth of n sizes ends k/n of the way through its own span, and the next starts there."""
    shares, end = [], 0.0
    for index, recipe in enumerate(recipes, 1):
        span = options_of(recipe).span() if recipe.has_kind_and_size else recipe.scores
        start, end = max(end, span.least), span.at(index / len(recipes))
        shares.append(Band(start, end))
    if count == 1:
        return [_Place(shares[0].at(0.5), shares[0].most - shares[0].least, 0)]
    places = []
    for position in range(count):
        way = position * len(recipes) / (count - 1)
        size = min(int(way), len(recipes) - 1)
        step = (shares[size].most - shares[size].least) * len(recipes) / (count - 1)
        places.append(_Place(shares[size].at(way - size), step, size))
    return places


def _allowed(recipe: Recipe) -> Band:
    """Submitted boards may be of any kind and size, so that their tiers have no one band."""
    return options_of(recipe).band if recipe.has_kind_and_size else recipe.scores


def _sizes_for(place: _Place, allowed: Sequence[Band]) -> list[int]:
    """Its own size, and the next either way if that one's tier has room for its score."""
    near = range(max(0, place.size - 1), min(place.size + 2, len(allowed)))
    return [
        size for size in near if size == place.size or not allowed[size].distance_to(place.target)
    ]


def _aims(recipe: Recipe, place: _Place) -> tuple[Aim, ...]:
    close, wide = (min(WIDE_STEPS * place.step, most) for most in (CLOSE, FARTHEST))
    return aims_for(recipe, Band.around(place.target, close), Band.around(place.target, wide))


def _choose_sizes(places: Sequence[_Place], in_reach: Sequence[Mapping[int, bool]]) -> list[int]:
    """A size for each place: every size in turn, with the fewest places out of its reach.

    Small boards have gaps in their scores, which the next size may fill. Beyond that, as few
    places as possible leave their own size. This finds the cheapest way, place by place.
    """
    # Moving a place costs 1, and a gap more than moving them all.
    gap = len(places)
    costs, changes = {0: 0}, []
    for position, place in enumerate(places):
        arrivals, changed_to = dict(costs), set()
        for size, cost in costs.items() if position else ():
            # A size should end on a score that it has, since its last resorts gather there.
            cost += 0 if in_reach[position - 1][size] else gap**2
            if cost < arrivals.get(size + 1, math.inf):
                arrivals[size + 1] = cost
                changed_to.add(size + 1)
        changes.append(changed_to)
        costs = {
            size: arrivals[size] + (size != place.size) + (0 if is_in_reach else gap)
            for size, is_in_reach in in_reach[position].items()
            if size in arrivals
        }
    chosen, size = [], places[-1].size
    for changed_to in reversed(changes):
        chosen.append(size)
        size -= size in changed_to
    return chosen[::-1]


def _stretches(places: Sequence[_Place], sizes: Sequence[int]) -> list[Band]:
    """The scores that each size keeps to, so that none outscores a larger one."""
    borders = [
        (places[position - 1].target + places[position].target) / 2
        for position in range(1, len(places))
        if sizes[position] != sizes[position - 1]
    ]
    return [Band.between(*ends) for ends in pairwise([0.0, *borders, math.inf])]


def _last_resort(recipe: Recipe, place: _Place) -> Band:
    if recipe.submitted:
        return Band()
    # In whole tenths, so that neighbours share a job.
    middle = round(place.target, 1)
    return Band.between(middle - FARTHEST, middle + FARTHEST)
