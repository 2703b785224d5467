"""The rungs by name, the difficulty tiers, and the pair counts that suit a recipe."""

import math
from bisect import bisect_left
from typing import Final

from gridmill.numberlink.spec import NumberlinkSpec
from gridmill.terms import DIFFICULTIES, Difficulty, Style

RUNGS: Final = ("deg", "chain", "reach", "probe")

# The most effort on probes, for each cell of the board, in an easy, a medium and a hard puzzle.
_TIER_LIMITS: Final[dict[Style, tuple[float, ...]]] = {
    "pure": (0, 0.3, 0.8),
    "classic": (0, 0.1, 0.2),
}


def tier_of(probe_effort: float, style: Style, cells: int) -> Difficulty:
    return DIFFICULTIES[bisect_left(_TIER_LIMITS[style], probe_effort / cells)]


def distance_from(tier: Difficulty, probe_effort: float, style: Style, cells: int) -> float:
    """How far an effort lies outside a tier."""
    limits = (-math.inf, *_TIER_LIMITS[style], math.inf)
    least, most = limits[DIFFICULTIES.index(tier) :][:2]
    return max(least - probe_effort / cells, probe_effort / cells - most)


def pair_range(spec: NumberlinkSpec) -> tuple[int, int]:
    """The recipe's own range, or else about as few pairs as published boards of that size have."""
    if spec.pairs:
        return spec.pairs
    cells = spec.width * spec.height
    side = math.isqrt(cells)
    least = max(side - 1, cells // (9 if spec.style == "pure" else 12))
    most = least + 1 + least // 10
    room = cells // spec.min_length
    return max(1, min(least, room)), min(most, room)
