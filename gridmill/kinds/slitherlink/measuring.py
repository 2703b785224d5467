"""How long a puzzle's ladder costs take to measure. The fit is good to a factor of about two."""

from statistics import fmean
from typing import Final, NamedTuple

from gridmill.kinds.slitherlink.options import SlitherlinkOptions
from gridmill.model.recipe import Recipe
from gridmill.model.terms import DIFFICULTIES, Difficulty


class _Microseconds(NamedTuple):
    """Fitted from 5x5 to 30x30."""

    at_10x10: float  # It grows with the cell count to the fourth, until it is capped.
    capped_branch: float


_BY_TIER: Final[dict[Difficulty, _Microseconds]] = {
    "easy": _Microseconds(4_000, 0.3),
    "medium": _Microseconds(20_000, 0.7),
    "hard": _Microseconds(30_000, 0.9),
    "expert": _Microseconds(70_000, 1.2),
}


def measuring_seconds(recipe: Recipe) -> float:
    """The mean of the tiers that the recipe allows."""
    options = SlitherlinkOptions.of(recipe)
    cells = options.cells
    lowest, highest = (
        DIFFICULTIES.index(options.TIERS.tier_of(end, cells)) for end in options.band
    )
    fits = (_BY_TIER[tier] for tier in DIFFICULTIES[lowest : highest + 1])
    searching = fmean(
        min(fit.at_10x10 * (cells / 100) ** 4, fit.capped_branch * options.cap) for fit in fits
    )
    return (4 * cells + searching) / 1e6
