"""The one local rule: of a site's four segments, the number drawn is in a given set.

A site is one word, and a table says what each word forces:

    bits 8-12         bits 4-7        bits 0-3
    counts allowed    sides crossed   sides drawn      (up, right, down, left)
"""

from typing import Final

import numpy as np
from numpy.typing import NDArray

CROSSED_SHIFT: Final = 4
RULE_SHIFT: Final = 8
SIDES: Final = 0b1111
# The first side's two bits. Shifted by a direction, those of that side.
EITHER_WAY: Final = 1 | (1 << CROSSED_SHIFT)
_DECIDED_SIDES: Final = 0xFF
# In the table: every side both drawn and crossed, so no drawing is allowed.
BROKEN: Final = 0xFF


def counts(*allowed: int) -> int:
    return sum(1 << count for count in allowed)


ANY_COUNT: Final = counts(0, 1, 2, 3, 4)


def _forced_sides() -> NDArray[np.uint8]:
    """For each word, the open sides on which every allowed drawing agrees, in the same layout."""
    word = np.arange((ANY_COUNT + 1) << RULE_SHIFT)
    agreed = np.full(len(word), BROKEN)
    for drawn in range(SIDES + 1):
        drawing = drawn | ((SIDES ^ drawn) << CROSSED_SHIFT)
        fits_sides = (word & _DECIDED_SIDES & ~drawing) == 0
        fits_rule = ((word >> RULE_SHIFT) & counts(drawn.bit_count())) != 0
        agreed[fits_sides & fits_rule] &= drawing
    return np.where(agreed == BROKEN, BROKEN, agreed & ~word).astype(np.uint8)


def _grounds(forced: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """For each word, as few of its decided sides as still force all that it does, a bit each."""
    word = np.arange(len(forced))
    for direction in range(4):
        without = word & ~(EITHER_WAY << direction)
        word = np.where((forced[without] & forced) == forced, without, word)
    return ((word | (word >> CROSSED_SHIFT)) & SIDES).astype(np.uint8)


FORCED: Final = _forced_sides()
GROUNDS: Final = _grounds(FORCED)
