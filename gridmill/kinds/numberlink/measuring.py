"""How often ladder costs are measured. The fits are good to a factor of about two."""

import math

from gridmill.kinds.numberlink.options import NumberlinkSpec
from gridmill.kinds.numberlink.tiers import pair_range

_MEASURED_SHARE = 0.05
_LONG_PATH = 11


def measure_every(spec: NumberlinkSpec) -> int:
    return max(
        1, round(_measuring_microseconds(spec) / _making_microseconds(spec) / _MEASURED_SHARE)
    )


def _mean_length(spec: NumberlinkSpec) -> float:
    return 2 * spec.width * spec.height / max(2, sum(pair_range(spec)))


def _making_microseconds(spec: NumberlinkSpec) -> float:
    cells = spec.width * spec.height
    steering = 1 if spec.difficulty is None else 4
    growth = 1.65 if spec.style == "pure" else 1.5
    return steering * (60 + cells**2 / 30 * math.pow(growth, min(_mean_length(spec), 16) - 8))


def _measuring_microseconds(spec: NumberlinkSpec) -> float:
    """Up to 7x7 every rung's search ends by itself. Above it, more and more run into the cap."""
    cells = spec.width * spec.height
    per_branch = 0.45 if cells <= 100 else 1 if spec.style == "pure" else 3.5
    if spec.style == "classic" and _mean_length(spec) > _LONG_PATH:
        # Here the upper rungs run into the cap too, even on a small board.
        per_branch = max(per_branch, 1.3)
    return cells + min(2 ** (min(cells, 120) / 3.2), per_branch * spec.cap)
