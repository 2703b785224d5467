"""How long a puzzle's ladder costs take to measure. Where that varies, the fit errs high."""

from typing import Final

from gridmill.kinds.numberlink.options import NumberlinkOptions
from gridmill.model.recipe import Recipe

_LONG_PATH: Final = 11
_SEGMENTS_AT_9X9: Final = 2 * 9 * 9
_SEGMENTS_AT_10X10: Final = 2 * 10 * 10


def measuring_seconds(recipe: Recipe) -> float:
    """Up to 7x7 every rung's search ends by itself. Above it, more and more run into the cap."""
    options = NumberlinkOptions.of(recipe)
    uncapped = 2 ** (min(_segments(options), 240) / 6.4)
    return (options.cells + min(uncapped, _microseconds_per_branch(options) * options.cap)) / 1e6


def _microseconds_per_branch(options: NumberlinkOptions) -> float:
    """For each branch point of the cap. It rises as the upper rungs run into the cap too."""
    segments = _segments(options)
    if options.style == "pure":
        return 0.45 if segments <= _SEGMENTS_AT_10X10 else 1
    mean_length = 2 * options.cells / max(2, sum(options.pair_range))
    if segments > _SEGMENTS_AT_10X10 or mean_length > _LONG_PATH:
        return 3.5
    return 0.45 if segments <= _SEGMENTS_AT_9X9 and options.fixed_shape.grid != "hex" else 1


def _segments(options: NumberlinkOptions) -> int:
    return options.cells * (3 if options.fixed_shape.grid == "hex" else 2)
