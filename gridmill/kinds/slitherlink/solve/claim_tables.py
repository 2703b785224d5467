"""What can be known of a dot or a clue, as tables over the sets of its drawings.

A *drawing* says which of the four sides are drawn, so there are 16, and a set of them is a
16-bit word. A *pair* is two sides: pairs 0 to 3 meet at a corner, and 4 and 5 face each other.

        3 ┌ up ┐ 0
       left    right
        2 └down┘ 1

The two segments at a square's corner are also a corner of the dot there: `corner ^ OPPOSITE`.
A *constraint* bounds how many of a pair are drawn. A *claim* is one constraint on one pair, and
is numbered `CONSTRAINTS * pair + constraint`. A set of claims is a word with a bit for each.
"""

from functools import cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from gridmill.engine.sites import ANY_COUNT, CROSSED_SHIFT, RULE_SHIFT, SIDES, counts

DRAWING_SETS: Final = 2**16
SITE_WORDS: Final = (ANY_COUNT + 1) << RULE_SHIFT
AT_A_DOT: Final = counts(0, 2)

PAIR_SIDES: Final = ((0, 1), (1, 2), (2, 3), (3, 0), (0, 2), (1, 3))
CORNERS: Final = 4
PAIRS: Final = 6
NO_PAIR: Final = PAIRS  # it is never constrained
OPPOSITE: Final = 2

# The constraints. EQUAL and UNEQUAL are also the difference of two colours.
EQUAL: Final = 0
UNEQUAL: Final = 1
AT_LEAST_ONE: Final = 2
AT_MOST_ONE: Final = 3
CONSTRAINTS: Final = 4
ALL_CONSTRAINTS: Final = (1 << CONSTRAINTS) - 1
_DRAWN_IN_PAIR: Final = ((0, 2), (1,), (1, 2), (0, 1))


@cache
def allowed_by(pair: int, constraint: int) -> int:
    """The drawings in which a claim is true."""
    first, second = PAIR_SIDES[pair]
    drawn = _DRAWN_IN_PAIR[constraint]
    both = (1 << first) | (1 << second)
    return sum(1 << drawing for drawing in range(16) if (drawing & both).bit_count() in drawn)


@cache
def tables() -> dict[str, NDArray[np.int64]]:
    """The look-up tables, by the name of their field in the state."""
    fitting = np.zeros(SITE_WORDS, np.int64)
    agreed, claims = np.zeros((2, DRAWING_SETS), np.int64)
    known = np.arange(1 << RULE_SHIFT)
    for rule in (AT_A_DOT, *map(counts, range(5))):
        drawings = [d for d in range(16) if rule & counts(d.bit_count())]
        for drawing in drawings:
            fits = (known & ~_as_sides(drawing)) == 0
            fitting[(rule << RULE_SHIFT) | known] |= fits << drawing
        for possible, sides in _subsets(drawings):
            agreed[possible], claims[possible] = sides, _claims_of(possible, sides)
    allowed = np.full((PAIRS + 1, 1 << CONSTRAINTS), DRAWING_SETS - 1)
    for pair in range(PAIRS):
        for constraint in range(CONSTRAINTS):
            sets_with_it = (np.arange(1 << CONSTRAINTS) & (1 << constraint)) != 0
            allowed[pair, sets_with_it] &= allowed_by(pair, constraint)
    return {"fitting": fitting, "agreed": agreed, "claims": claims, "allowed": allowed.ravel()}


def _as_sides(drawing: int) -> int:
    return drawing | ((SIDES ^ drawing) << CROSSED_SHIFT)


def _subsets(drawings: list[int]) -> list[tuple[int, int]]:
    """Each set of these drawings, with the sides on which its members agree."""
    found = [(0, SIDES | (SIDES << CROSSED_SHIFT))]
    for drawing in drawings:
        found += [(word | (1 << drawing), sides & _as_sides(drawing)) for word, sides in found]
    return found[1:]


def _claims_of(possible: int, agreed: int) -> int:
    """The claims about two undecided sides that hold in every possible drawing, one bit each."""
    decided = agreed | (agreed >> CROSSED_SHIFT)
    return sum(
        1 << (CONSTRAINTS * pair + constraint)
        for pair, (first, second) in enumerate(PAIR_SIDES)
        if not decided & ((1 << first) | (1 << second))
        for constraint in range(CONSTRAINTS)
        if (possible & ~allowed_by(pair, constraint)) == 0
    )
