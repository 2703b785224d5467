"""The difficulty tiers, and the pair counts that suit a recipe."""

import math
from bisect import bisect_left
from typing import Final

from gridmill.kinds.numberlink.options import NumberlinkOptions
from gridmill.kinds.numberlink.variants import Style
from gridmill.model.terms import DIFFICULTIES, Difficulty

# The most effort on probes, for each cell of the board, in an easy, a medium and a hard puzzle.
_TIER_LIMITS: Final[dict[Style, tuple[float, ...]]] = {
    "pure": (0, 0.3, 0.8),
    "classic": (0, 0.1, 0.2),
}

# Up to 15x15, `classic` has as few pairs as published boards. Beyond that, and in `pure`, it has
# as few as can be made at a reasonable cost.
_CELLS: Final = tuple(side * side for side in (2, 5, 7, 10, 12, 15, 20, 30, 64))
_FEWEST_PAIRS: Final[dict[Style, tuple[int, ...]]] = {
    "pure": (1, 4, 6, 10, 14, 21, 40, 100, 640),
    "classic": (1, 4, 6, 9, 11, 16, 32, 90, 600),
}


def tier_of(probe_effort: float, style: Style, cells: int) -> Difficulty:
    return DIFFICULTIES[bisect_left(_TIER_LIMITS[style], probe_effort / cells)]


def distance_from(tier: Difficulty, probe_effort: float, style: Style, cells: int) -> float:
    """How far an effort lies outside a tier."""
    limits = (-math.inf, *_TIER_LIMITS[style], math.inf)
    least, most = limits[DIFFICULTIES.index(tier) :][:2]
    return max(least - probe_effort / cells, probe_effort / cells - most)


def pair_range(options: NumberlinkOptions) -> tuple[int, int]:
    """The recipe's own range, or else the usual one for its size and style."""
    if options.pairs:
        return options.pairs
    cells = options.width * options.height
    above = bisect_left(_CELLS, cells, lo=1)
    (small, large), (few, many) = (
        _CELLS[above - 1 :][:2],
        _FEWEST_PAIRS[options.style][above - 1 :][:2],
    )
    least = few + round((many - few) * (cells - small) / (large - small))
    room = cells // options.min_length
    return min(least, room), min(least + 1 + least // 20, room)
