"""The probability that a square changes between land and sea, which gives loops their look.

It depends on which of the eight squares around it differ from it, one bit each, clockwise from
the top. If those form a single run, the coast is still one loop after the change. If not, the
square never changes.
"""

import math
from typing import Final

from gridmill.kinds.slitherlink.solve.state import SURROUNDINGS

CERTAIN: Final = 2**14


def flip_probabilities(length: float, bends: float, reluctance: float) -> list[int]:
    """Out of CERTAIN. They rise by these weights with the segments and bends that are gained."""
    table = []
    for around in range(SURROUNDINGS):
        differs = [(around >> (bit % 8)) & 1 for bit in range(10)]
        runs = sum(differs[bit] > differs[bit + 1] for bit in range(8))
        sides = sum(differs[0:8:2])
        corners = sum(sum(differs[bit : bit + 3]) % 2 for bit in range(0, 8, 2))
        gain = length * (4 - 2 * sides) + bends * (4 - 2 * corners) - reluctance
        keeps_one_loop = runs == 1 and 0 < sides < 4
        table.append(math.ceil(CERTAIN * min(1, math.exp(gain))) if keeps_one_loop else 0)
    return table


GROWTH_PROBABILITIES: Final = flip_probabilities(length=1.2, bends=0, reluctance=2.4)
EROSION_PROBABILITIES: Final = flip_probabilities(length=0.6, bends=0.45, reluctance=0.5)
