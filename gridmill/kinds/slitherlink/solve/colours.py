"""The `colour` rung: every square is inside or outside, and a line runs where the two meet.

Squares whose colours are known to be equal or opposite form a class. A colour is the position
of the class's first square, which is even, plus one for the opposite shade. So two squares are
in one class if their colours differ at most in that last bit.

Two sides of a clue or a dot are equal just when the squares beyond them are. That is how
classes learn from clues and dots, and teach them.
"""

from typing import Final

from gridmill.engine.facts import NOWHERE, because, clash, set_segment
from gridmill.engine.jit import inlined, kernel
from gridmill.engine.sites import SIDES
from gridmill.engine.state import (
    CROSSED,
    DRAWN,
    OPEN,
    State,
    decided_sides,
    has_bit,
    is_segment,
    turned,
)
from gridmill.kinds.slitherlink.solve.claim_tables import (
    CONSTRAINTS,
    CORNERS,
    EQUAL,
    NO_PAIR,
    OPPOSITE,
    PAIRS,
    UNEQUAL,
)
from gridmill.kinds.slitherlink.solve.corners import (
    constrain,
    diagonal,
    first_pair,
    on_pair,
    possible_at,
)
from gridmill.kinds.slitherlink.solve.lattice import sideways
from gridmill.kinds.slitherlink.solve.state import BY_COLOUR, is_square

# The colour of the margin. Its class counts as the largest, so its members never change colour.
OUTSIDE: Final = 0
OUTSIDE_SIZE: Final = 2**14

_RELATIONS: Final = (1 << EQUAL) | (1 << UNEQUAL)
_ANY_RELATION: Final = sum(_RELATIONS << (CONSTRAINTS * pair) for pair in range(PAIRS))
_AT_CORNERS: Final = (1 << (CONSTRAINTS * CORNERS)) - 1


@kernel
def spread_colours(s: State) -> bool:
    """Draw on the facts followed up so far, and on the notes. False on a clash."""
    while s.colour_head < s.head:
        at = s.trail[s.colour_head]
        s.colour_head += 1
        if is_segment(at):
            across = sideways(s, at)
            relation = UNEQUAL if s.value[at] == DRAWN else EQUAL
            if not (
                _relate(s, at - across, at + across, relation)
                and _learn_from_clue(s, at - across)
                and _learn_from_clue(s, at + across)
            ):
                return False
        else:
            _teach_new_clue(s, at)
            if not _learn_from_clue(s, at):
                return False
    while s.colour_note_head < s.note_count:
        note = s.colour_note_head
        s.colour_note_head += 1
        if not _learn_from(s, s.note_site[note], s.note_claim[note] // CONSTRAINTS):
            return False
    return True


@inlined
def _class_of(colour: int) -> int:
    return colour & ~1


@inlined
def _is_known(relation: int) -> bool:
    """Whether the exclusive or of two colours is EQUAL or UNEQUAL, as it is within a class."""
    return relation <= UNEQUAL


@inlined
def _beyond(s: State, site: int, pair: int) -> tuple[int, int]:
    """The two squares that are equal just when a pair of a site's sides is."""
    if not is_square(s, site):
        return site + diagonal(s, turned(pair, 1)), site + diagonal(s, turned(pair, -1))
    first = pair % CORNERS
    second = turned(first, 1 if pair < CORNERS else OPPOSITE)
    return site + 2 * s.toward[first], site + 2 * s.toward[second]


@inlined
def _learn_from(s: State, site: int, pair: int) -> bool:
    claims = s.claims[possible_at(s, site, pair)] & _ANY_RELATION
    return claims == 0 or s.lines_only != 0 or _relate_around(s, site, claims)


@inlined
def _learn_from_clue(s: State, square: int) -> bool:
    if s.pair_constraints[square]:
        for pair in range(PAIRS):
            if on_pair(s.pair_constraints[square], pair) and not _learn_from(s, square, pair):
                return False
    return _learn_from(s, square, NO_PAIR)


@kernel
def _relate_around(s: State, site: int, claims: int) -> bool:
    left = claims if is_square(s, site) else claims & _AT_CORNERS
    while left:
        pair, left = first_pair(left)
        first, second = _beyond(s, site, pair)
        relation = UNEQUAL if has_bit(on_pair(claims, pair), UNEQUAL) else EQUAL
        if not _relate(s, first, second, relation):
            return False
    return True


@inlined
def _teach_new_clue(s: State, square: int) -> None:
    for pair in range(PAIRS):
        first, second = _beyond(s, square, pair)
        relation = s.colour[first] ^ s.colour[second]
        if _is_known(relation):
            constrain(s, square, pair, relation)


@inlined
def _relate(s: State, first: int, second: int, relation: int) -> bool:
    one, other = s.colour[first], s.colour[second] ^ relation
    if (one ^ other) == UNEQUAL:
        return clash(s, NOWHERE, because(BY_COLOUR, max(first, second)))
    if one != other:
        _merge(s, one, other)
    return True


@kernel
def _merge(s: State, one: int, other: int) -> None:
    """Two colours are the same. The smaller class takes the larger's."""
    if s.class_size[_class_of(one)] > s.class_size[_class_of(other)]:
        one, other = other, one
    square = start = _class_of(one)
    while True:
        _meet_neighbours(s, square, s.colour[square] ^ one ^ other)
        square = s.classmate[square]
        if square == start:
            break
    _recolour(s, one, other)
    _swap_classmates(s, one, other)
    s.class_size[_class_of(other)] += s.class_size[start]
    count = s.merge_count
    s.merge_first[count], s.merge_second[count], s.merge_time[count] = one, other, s.top
    s.merge_count = count + 1


@inlined
def _meet_neighbours(s: State, square: int, colour: int) -> None:
    """A square is about to take a colour: compare it with those nearby that have that class."""
    for direction in range(4):
        offset = s.toward[direction]
        if s.value[square + offset] == OPEN:
            relation = s.colour[square + 2 * offset] ^ colour
            if _is_known(relation):
                value = DRAWN if relation == UNEQUAL else CROSSED
                set_segment(s, square + offset, value, because(BY_COLOUR, square))
            elif is_square(s, square + 2 * offset):
                relation = s.colour[square + 4 * offset] ^ colour
                if _is_known(relation):
                    constrain(s, square + 2 * offset, CORNERS + (direction & 1), relation)
        dot = square + diagonal(s, direction)
        relation = s.colour[2 * dot - square] ^ colour
        if _is_known(relation) & (decided_sides(s.site[dot]) != SIDES):
            for corner in (turned(direction, 1), turned(direction, -1)):
                constrain(s, dot, corner, relation)
                constrain(s, dot + diagonal(s, corner), corner ^ OPPOSITE, relation)


@inlined
def _recolour(s: State, one: int, other: int) -> None:
    """Trade the two colours in the circle of the first. A second call trades them back."""
    square = start = _class_of(one)
    while True:
        s.colour[square] ^= one ^ other
        s.work += 1
        square = s.classmate[square]
        if square == start:
            return


@inlined
def _swap_classmates(s: State, one: int, other: int) -> None:
    """Join two circles, or part them again."""
    first, second = _class_of(one), _class_of(other)
    s.classmate[first], s.classmate[second] = s.classmate[second], s.classmate[first]


@inlined
def rewind_colours(s: State, mark: int) -> None:
    while s.merge_count > 0 and s.merge_time[s.merge_count - 1] > mark:
        s.merge_count -= 1
        one, other = s.merge_first[s.merge_count], s.merge_second[s.merge_count]
        _swap_classmates(s, one, other)
        _recolour(s, one, other)
        s.class_size[_class_of(other)] -= s.class_size[_class_of(one)]
    s.colour_head = min(s.colour_head, mark)
    s.colour_note_head = min(s.colour_note_head, s.note_count)
