"""The `corner` rung: "at least one" and "at most one" of the two sides that meet at a corner.

Those two sides belong to a square and to a dot alike, so whatever one of them finds out, the
other may use. Passed from clue to dot to clue, such claims travel along diagonals.
"""

from typing import Final

from gridmill.engine.facts import NOWHERE, because, clash, set_segment
from gridmill.engine.jit import inlined, kernel
from gridmill.engine.sites import CROSSED_SHIFT
from gridmill.engine.state import CROSSED, DRAWN, State, is_segment
from gridmill.slitherlink.patterns import AT_LEAST_ONE, AT_MOST_ONE, CORNERS, OPPOSITE, PAIRS
from gridmill.slitherlink.state import BY_CORNER

_EITHER_BOUND: Final = 1 << AT_LEAST_ONE * PAIRS | 1 << AT_MOST_ONE * PAIRS
_ANY_BOUND: Final = _EITHER_BOUND * ((1 << CORNERS) - 1)


@inlined
def possible_at(s: State, site: int) -> int:
    """The drawings still possible at a site. A blank square has none: it takes no part."""
    possible: int = s.allowed[site] & s.fitting[s.site[site]]
    return possible


@inlined
def diagonal(s: State, corner: int) -> int:
    step: int = s.toward[corner] + s.toward[corner + 1 & 3]
    return step


@inlined
def narrow(s: State, site: int, said: int, pair: int) -> None:
    """Hold a site to a claim, and make a note if that rules anything out."""
    claim = said * PAIRS + pair
    if possible_at(s, site) & ~s.allowed_by_claim[claim]:
        note = s.note_count
        s.note_site[note], s.note_claim[note] = site, claim
        s.note_before[note], s.note_time[note] = s.allowed[site], s.top
        s.note_count = note + 1
        s.allowed[site] &= s.allowed_by_claim[claim]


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
        s.corner_note_head += 1
        if not _review(s, s.note_site[s.corner_note_head - 1]):
            return False
    return True


@inlined
def _review(s: State, site: int) -> bool:
    fitting = s.fitting[s.site[site]]
    return (fitting & fitting - 1 == 0 and fitting & ~s.allowed[site] == 0) or _conclude(s, site)


@kernel
def _conclude(s: State, site: int) -> bool:
    """Decide the sides on which a site's drawings agree, and tell its corners' other owners."""
    possible = possible_at(s, site)
    if possible == 0:
        return clash(s, NOWHERE, because(BY_CORNER, site))
    forced = s.agreed[possible] & ~s.site[site]
    for direction in range(4 if forced else 0):
        if forced >> direction & (1 | 1 << CROSSED_SHIFT):
            value = DRAWN if forced >> direction & 1 else CROSSED
            set_segment(s, site + s.toward[direction], value, because(BY_CORNER, site))
    claims = s.claims[possible]
    for corner in range(CORNERS if claims & _ANY_BOUND else 0):
        for said in (AT_LEAST_ONE, AT_MOST_ONE):
            if claims >> said * PAIRS + corner & 1:
                narrow(s, site + diagonal(s, corner), said, corner ^ OPPOSITE)
    return True


@inlined
def rewind_corners(s: State, mark: int) -> None:
    while s.note_count > 0 and s.note_time[s.note_count - 1] > mark:
        s.note_count -= 1
        s.allowed[s.note_site[s.note_count]] = s.note_before[s.note_count]
    s.corner_head = min(s.corner_head, mark)
    s.corner_note_head = min(s.corner_note_head, s.note_count)
