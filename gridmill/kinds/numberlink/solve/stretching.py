"""Stretching a routing over its empty cells. The result is only the search's first choice.

Within a 2x2 block, a line may bulge over two empty cells, or a corner flip into one.
"""

import random
from collections import defaultdict
from itertools import pairwise
from typing import Final

from gridmill.model.terms import Point, Solution

Links = defaultdict[Point, set[Point]]

_MOST_MOVES_PER_BLOCK: Final = 100
# A bulge is sometimes pulled back in, so that lone empty cells can find each other.
_SHRINK_CHANCE: Final = 0.05


def links_of(routing: Solution) -> Links:
    """Each cell's neighbours on its path."""
    links: Links = defaultdict(set)
    for first, second in (link for path in routing for link in pairwise(path)):
        _toggle(links, first, second)
    return links


def stretch(links: Links, width: int, height: int) -> None:
    """Walk at random until no cell is empty, or for long enough."""
    empty = width * height - len(links)
    # Only `random()` gives the same numbers in every version of Python.
    chance = random.Random(0).random
    blocks = (width - 1) * (height - 1)
    for _ in range(blocks * min(blocks // 2, _MOST_MOVES_PER_BLOCK)):
        if empty == 0:
            break
        row, column = int(chance() * (height - 1)), int(chance() * (width - 1))
        first_corner = int(chance() * 4)
        block = [(row, column), (row, column + 1), (row + 1, column + 1), (row + 1, column)]
        a, b, c, d = block[first_corner:] + block[:first_corner]
        bulges = b in links[a] and not links[c] and not links[d]
        flips = links[b] == {a, c} and not links[d]
        shrinks = links[b] == {a, c} and links[c] == {b, d} and chance() < _SHRINK_CHANCE
        if bulges or flips or shrinks:
            for first, second in pairwise((a, b, c, d, a)):
                _toggle(links, first, second)
            empty += 2 * (shrinks - bulges)


def _toggle(links: Links, first: Point, second: Point) -> None:
    links[first] ^= {second}
    links[second] ^= {first}
