"""The `corner` rung: "at least one" and "at most one" of the two sides that meet at a corner.

Those two sides belong to a square and to a dot alike, so whatever one of them finds out, the
other may use. A clue or dot weighs one corner at a time, which may decide its sides, or bound
its opposite corner. That is how claims travel along diagonals.
"""

from typing import Final

from gridmill.engine.facts import NOWHERE, because, clash, set_segment
from gridmill.engine.jit import inlined, kernel
from gridmill.engine.sites import CROSSED_SHIFT
from gridmill.engine.state import CROSSED, DRAWN, State, is_segment
from gridmill.kinds.slitherlink.solve.claim_tables import (
    AT_LEAST_ONE,
    AT_MOST_ONE,
    CORNERS,
    OF_A_PAIR,
    OPPOSITE,
    SAYINGS,
)
from gridmill.kinds.slitherlink.solve.state import BY_CORNER

_BOUNDS: Final = 1 << AT_LEAST_ONE | 1 << AT_MOST_ONE
_ANY_BOUND: Final = sum(_BOUNDS << SAYINGS * corner for corner in range(CORNERS))


@inlined
def told_of(s: State, site: int, pair: int) -> int:
    """What a site has been told of one pair, a bit for each saying."""
    sayings: int = s.told[site] >> SAYINGS * pair & OF_A_PAIR
    return sayings


@inlined
def possible_at(s: State, site: int, pair: int) -> int:
    """The drawings that fit a site and one pair. A blank square has none: it takes no part."""
    possible: int = s.fitting[s.site[site]] & s.allowed[pair << SAYINGS | told_of(s, site, pair)]
    return possible


@inlined
def diagonal(s: State, corner: int) -> int:
    step: int = s.toward[corner] + s.toward[corner + 1 & 3]
    return step


@inlined
def tell(s: State, site: int, pair: int, said: int, source: int) -> None:
    """Tell a site something of a pair of its sides, and make a note if that is news to it."""
    if possible_at(s, site, pair) & ~s.allowed[pair << SAYINGS | 1 << said]:
        note, claim = s.note_count, SAYINGS * pair + said
        s.note_site[note], s.note_claim[note] = site, claim
        s.note_source[note], s.note_time[note] = source, s.top
        s.note_count = note + 1
        s.told[site] |= 1 << claim


@kernel
def carry_corners(s: State) -> bool:
    """Pass on all that the facts followed up so far say about corners. False on a clash."""
    while s.corner_head < s.head:
        at = s.trail[s.corner_head]
        s.corner_head += 1
        for direction in range(4):
            # A new clue has yet to hear from its dots.
            step = s.toward[direction] if is_segment(at) else diagonal(s, direction)
            if not _review(s, at + step):
                return False
        if not is_segment(at) and not _review(s, at):
            return False
    while s.corner_note_head < s.note_count:
        note = s.corner_note_head
        s.corner_note_head += 1
        if not _weigh(s, s.note_site[note], s.note_claim[note] // SAYINGS):
            return False
    return True


@inlined
def _review(s: State, site: int) -> bool:
    told, pair = s.told[site], 0
    while told:
        if told & OF_A_PAIR and not _weigh(s, site, pair):
            return False
        told, pair = told >> SAYINGS, pair + 1
    fitting = s.fitting[s.site[site]]
    claims = s.claims[fitting] & _ANY_BOUND
    return claims == 0 or _conclude(s, site, fitting, claims)


@inlined
def _weigh(s: State, site: int, pair: int) -> bool:
    possible = possible_at(s, site, pair)
    claims = s.claims[possible] & _ANY_BOUND & _BOUNDS << SAYINGS * (pair ^ OPPOSITE)
    quiet = possible != 0 and claims | s.agreed[possible] & ~s.site[site] == 0
    return quiet or _conclude(s, site, possible, claims)


@kernel
def _conclude(s: State, site: int, possible: int, claims: int) -> bool:
    """Decide the sides on which the possible drawings agree, and pass on some bounds."""
    if possible == 0:
        return clash(s, NOWHERE, because(BY_CORNER, site))
    forced = s.agreed[possible] & ~s.site[site]
    for direction in range(4 if forced else 0):
        if forced >> direction & (1 | 1 << CROSSED_SHIFT):
            value = DRAWN if forced >> direction & 1 else CROSSED
            set_segment(s, site + s.toward[direction], value, because(BY_CORNER, site))
    for corner in range(CORNERS if claims else 0):
        for said in (AT_LEAST_ONE, AT_MOST_ONE):
            if claims >> SAYINGS * corner + said & 1:
                tell(s, site + diagonal(s, corner), corner ^ OPPOSITE, said, site)
                tell(s, site, corner, said, site)
    return True


@inlined
def rewind_corners(s: State, mark: int) -> None:
    while s.note_count > 0 and s.note_time[s.note_count - 1] > mark:
        s.note_count -= 1
        s.told[s.note_site[s.note_count]] ^= 1 << s.note_claim[s.note_count]
    s.corner_head = min(s.corner_head, mark)
    s.corner_note_head = min(s.corner_note_head, s.note_count)
