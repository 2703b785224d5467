"""What one place in a pack needs, and the scores that would suit it best."""

from typing import NamedTuple

from gridmill.model.recipe import Recipe
from gridmill.model.tiers import Band
from gridmill.recipes import options_of

# An aim is given up after so many candidates in a row have brought it nothing.
MISSES_BEFORE_NEXT_AIM, MISSES_BEFORE_LAST_RESORT = 40, 1500


class Aim(NamedTuple):
    """A band of scores that would suit, and the recipe that is to make puzzles for it."""

    recipe: Recipe
    band: Band
    max_misses: int


class Need(NamedTuple):
    """The puzzle must match `recipe`, which has no `score`, and lie in `band`.

    With no `target`, the oldest such puzzle is taken. Otherwise it comes from the first of the
    `aims` that can be met or, as a last resort, is the nearest to the target.
    """

    recipe: Recipe
    band: Band = Band()
    target: float | None = None
    aims: tuple[Aim, ...] = ()
    # At an end of a curve, where a range that cannot be made at all shows soonest.
    is_end: bool = False


def aims_for(
    recipe: Recipe, close: Band, wide: Band, max_misses: int = MISSES_BEFORE_NEXT_AIM
) -> tuple[Aim, ...]:
    """The close band if it can be had, then the wide one, and then that with a looser recipe."""
    looser = recipe if recipe.submitted else recipe.changed(**options_of(recipe).loosened())
    usual = (Aim(recipe, band, max_misses) for band in dict.fromkeys((close, wide)))
    return (*usual, Aim(looser, wide, MISSES_BEFORE_LAST_RESORT))
