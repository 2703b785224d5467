"""The `corner` rung: "at least one" and "at most one" of the two sides that meet at a corner.

Those two sides belong to a square and to a dot alike, so whatever one of them finds out, the
other may use. A clue or dot weighs one corner at a time, which may decide its sides, or bound
its opposite corner. That is how claims travel along diagonals.
"""

from typing import Final

from gridmill.engine.facts import NOWHERE, because, clash, set_segment
from gridmill.engine.jit import inlined, kernel, lowest_bit
from gridmill.engine.state import CROSSED, DRAWN, State, decided_sides, has_bit, is_segment, turned
from gridmill.kinds.slitherlink.solve.claim_tables import (
    ALL_CONSTRAINTS,
    AT_LEAST_ONE,
    AT_MOST_ONE,
    CONSTRAINTS,
    CORNERS,
    OPPOSITE,
)
from gridmill.kinds.slitherlink.solve.state import BY_CORNER

_BOUNDS: Final = (1 << AT_LEAST_ONE) | (1 << AT_MOST_ONE)
_ANY_BOUND: Final = sum(_BOUNDS << (CONSTRAINTS * corner) for corner in range(CORNERS))


@inlined
def on_pair(claims: int, pair: int) -> int:
    """Out of a set of claims, the constraints on one pair, a bit each."""
    return (claims >> (CONSTRAINTS * pair)) & ALL_CONSTRAINTS


@inlined
def first_pair(claims: int) -> tuple[int, int]:
    """The first pair that some claims are about, and the claims about later ones."""
    pair = lowest_bit(claims) // CONSTRAINTS
    return pair, claims & ~(ALL_CONSTRAINTS << (CONSTRAINTS * pair))


@inlined
def _allowed(s: State, pair: int, constraints: int) -> int:
    """The drawings that obey some constraints on a pair."""
    drawings: int = s.allowed[(pair << CONSTRAINTS) | constraints]
    return drawings


@inlined
def possible_at(s: State, site: int, pair: int) -> int:
    """The drawings that fit a site and one pair. A blank square has none: it takes no part."""
    fitting: int = s.fitting[s.site[site]]
    return fitting & _allowed(s, pair, on_pair(s.pair_constraints[site], pair))


@inlined
def diagonal(s: State, corner: int) -> int:
    """From a square to the dot at one of its corners, or from a dot to a square."""
    offset: int = s.toward[corner] + s.toward[turned(corner, 1)]
    return offset


@inlined
def constrain(s: State, site: int, pair: int, constraint: int) -> None:
    """Constrain a pair of a site's sides, and make a note, unless that rules nothing out."""
    if possible_at(s, site, pair) & ~_allowed(s, pair, 1 << constraint):
        note, claim = s.note_count, CONSTRAINTS * pair + constraint
        s.note_site[note], s.note_claim[note] = site, claim
        s.note_time[note] = s.top
        s.note_count = note + 1
        s.pair_constraints[site] |= 1 << claim


@kernel
def carry_corners(s: State) -> bool:
    """Pass on all that the facts followed up so far say about corners. False on a clash."""
    while s.corner_head < s.head:
        at = s.trail[s.corner_head]
        s.corner_head += 1
        for direction in range(4):
            # A new clue has yet to hear from its dots.
            offset = s.toward[direction] if is_segment(at) else diagonal(s, direction)
            if not _review(s, at + offset):
                return False
        if not is_segment(at) and not _review(s, at):
            return False
    while s.corner_note_head < s.note_count:
        note = s.corner_note_head
        s.corner_note_head += 1
        if not _weigh(s, s.note_site[note], s.note_claim[note] // CONSTRAINTS):
            return False
    return True


@inlined
def _review(s: State, site: int) -> bool:
    """Weigh each of a site's constrained pairs, and then the site by itself."""
    left = int(s.pair_constraints[site])
    while left:
        pair, left = first_pair(left)
        if not _weigh(s, site, pair):
            return False
    fitting = s.fitting[s.site[site]]
    claims = s.claims[fitting] & _ANY_BOUND
    return claims == 0 or _conclude(s, site, fitting, claims)


@inlined
def _weigh(s: State, site: int, pair: int) -> bool:
    """See what one pair's constraints mean for the site's sides and for its opposite corner."""
    possible = possible_at(s, site, pair)
    opposite_bounds = _BOUNDS << (CONSTRAINTS * (pair ^ OPPOSITE))
    claims = s.claims[possible] & _ANY_BOUND & opposite_bounds
    nothing_follows = possible != 0 and (claims | _newly_forced(s, site, possible)) == 0
    return nothing_follows or _conclude(s, site, possible, claims)


@inlined
def _newly_forced(s: State, site: int, possible: int) -> int:
    """The open sides on which the possible drawings agree, laid out as in a site's word."""
    forced: int = s.agreed[possible] & ~s.site[site]
    return forced


@kernel
def _conclude(s: State, site: int, possible: int, claims: int) -> bool:
    """Decide the sides on which the possible drawings agree, and pass on some bounds."""
    if possible == 0:
        return clash(s, NOWHERE, because(BY_CORNER, site))
    forced = _newly_forced(s, site, possible)
    sides = decided_sides(forced)
    while sides:
        direction = lowest_bit(sides)
        sides &= sides - 1
        value = DRAWN if has_bit(forced, direction) else CROSSED
        set_segment(s, site + s.toward[direction], value, because(BY_CORNER, site))
    while claims:
        corner, bound = divmod(lowest_bit(claims), CONSTRAINTS)
        claims &= claims - 1
        constrain(s, site + diagonal(s, corner), corner ^ OPPOSITE, bound)
        constrain(s, site, corner, bound)
    return True


@inlined
def rewind_corners(s: State, mark: int) -> None:
    while s.note_count > 0 and s.note_time[s.note_count - 1] > mark:
        s.note_count -= 1
        s.pair_constraints[s.note_site[s.note_count]] ^= 1 << s.note_claim[s.note_count]
    s.corner_head = min(s.corner_head, mark)
    s.corner_note_head = min(s.corner_note_head, s.note_count)
