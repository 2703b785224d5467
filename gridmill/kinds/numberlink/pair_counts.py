"""The pair counts that suit a size and style."""

from bisect import bisect_left
from typing import Final

from gridmill.kinds.numberlink.variants import Style

_CELLS: Final = tuple(side * side for side in (2, 5, 7, 10, 12, 15, 20, 30, 40, 64))
# As few as let every tier be made at a reasonable cost, on any shape.
_USUAL: Final[dict[Style, tuple[int, ...]]] = {
    "pure": (1, 4, 6, 10, 14, 21, 40, 100, 218, 640),
    "classic": (1, 4, 6, 9, 11, 16, 32, 90, 202, 600),
}
# Up to 30x30, about as few as published boards have. Beyond it, as few as are reasonable in cost.
_AS_PUBLISHED: Final = (1, 4, 6, 9, 11, 16, 20, 52, 140, 560)


def usual_pairs(cells: int, style: Style) -> tuple[int, int]:
    return _range_at(cells, _USUAL[style])


def published_pairs(cells: int) -> tuple[int, int]:
    """For plain `classic` boards. From 16x16 up these are fewer, and mostly score as `expert`."""
    return _range_at(cells, _AS_PUBLISHED)


def _range_at(cells: int, fewest: tuple[int, ...]) -> tuple[int, int]:
    above = bisect_left(_CELLS, cells, lo=1, hi=len(_CELLS) - 1)
    (small, large), (few, many) = _CELLS[above - 1 :][:2], fewest[above - 1 :][:2]
    least = few + round((many - few) * (cells - small) / (large - small))
    return least, least + 1 + least // 20
