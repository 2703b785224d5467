"""The working memory that all kinds share, as the fields of one NumPy record.

A board lies on a lattice that gives each point, segment and square a position of its own:

    + - + - +      +    a point: a cell that paths run through, or a dot at a corner
    | # | # |      - |  a segment
    + - + - +      #    a square: a 2x2 block of cells, or the place of a clue

Rows are an odd number of positions long, so segments are the odd positions. Points and squares
are *sites*. The four neighbours of a site are its segments, and those of a segment are sites.
A margin of crossed segments surrounds the board.

A *fact* is a position with a value: a segment drawn or crossed, or a site with a label.
"""

from typing import Any, Final

import numpy as np

from gridmill.engine.jit import inlined, kernel
from gridmill.engine.sites import ANY_COUNT, CROSSED_SHIFT, FORCED, GROUNDS, RULE_SHIFT, SIDES
from gridmill.model.terms import MAX_SIDE

# To the type checker, a record's fields are anything.
State = Any

MAX_CELLS: Final = MAX_SIDE * MAX_SIDE
MAX_POINTS: Final = (MAX_SIDE + 1) ** 2
MAX_SEGMENTS: Final = 2 * MAX_POINTS
LATTICE: Final = (2 * (MAX_SIDE + 1) + 3) ** 2
NOGOOD_WORDS: Final = 2**21
LISTS_PER_POSITION: Final = 8

OPEN: Final = 0
DRAWN: Final = 1
CROSSED: Final = 2

UP: Final = 0
RIGHT: Final = 1
DOWN: Final = 2
LEFT: Final = 3

ENGINE_FIELDS: Final[list[tuple[Any, ...]]] = [
    # The board as given, and its canonical form (symmetry.py).
    ("width", "i8"),
    ("height", "i8"),
    ("canon_width", "i8"),
    ("canon_height", "i8"),
    ("symmetry", "i8"),
    # The lattice.
    ("stride", "i8"),
    ("area", "i8"),
    ("segment_count", "i8"),
    ("toward", "i8", 4),  # the change of position for each direction
    # Propagation: facts below `head` on the trail have been followed up.
    ("rung", "i8"),
    ("head", "i8"),
    ("top", "i8"),
    ("depth", "i8"),
    ("clash_at", "i8"),
    ("clash_cause", "i8"),
    ("join_count", "i8"),
    ("work", "i8"),  # facts set, nogoods visited and cells flooded
    # Searching.
    ("branches", "i8"),
    ("branch_limit", "i8"),
    ("work_limit", "i8"),
    ("why_count", "i8"),
    ("nogood_end", "i8"),
    ("nogood_budget", "i8"),
    ("conflicts", "i8"),
    ("preferences_fixed", "i8"),  # else the values before each clash become `preferred`
    ("contrary_from", "i8"),
    ("bump", "f4"),
    # Probing and scoring.
    ("probe_pass", "i8"),
    ("refuted_segment", "i8"),  # the easiest probe: its choice, the rung that refutes it, how soon
    ("refuted_value", "i8"),
    ("refuting_rung", "i8"),
    ("shortest", "i8"),
    ("effort", "f8"),
    ("stuck", "i8"),  # whether the person found no way in, or had to guess
    ("random", "u8"),
    ("cells", "i2", MAX_CELLS),
    ("canon", "i2", MAX_CELLS),
    ("canon_source", "i2", MAX_CELLS),  # where each canonical cell is in `cells`
    ("reading", "i2", MAX_CELLS),  # the turn or mirror being compared with `canon`
    ("renumbered", "i2", MAX_CELLS),
    ("solutions", "i2", (2, 2 * MAX_CELLS)),  # up to two, packed
    ("solution_size", "i8", 2),
    ("segments", "u2", MAX_SEGMENTS),  # in row order
    ("forced", "u1", len(FORCED)),
    ("grounds", "u1", len(GROUNDS)),
    # By position.
    ("value", "i2", LATTICE),
    ("site", "u2", LATTICE),  # a site's rule and the state of its sides (sites.py)
    ("along", "i2", LATTICE),  # from a segment to either of its points
    ("mate", "i2", LATTICE),  # from one end of a piece to the other
    ("order", "i2", LATTICE),  # a fact's place on the trail
    ("level", "i2", LATTICE),  # the depth of search at which it was set
    ("cause", "i4", LATTICE),
    ("preferred", "u1", LATTICE),  # the value that the search tries first
    ("activity", "f4", LATTICE),
    ("seen", "u1", LATTICE),
    # By position and value.
    ("survived", "i8", 2 * LATTICE),  # the last pass in which a probe showed it harmless
    ("watchers", "i4", LISTS_PER_POSITION * LATTICE),
    # Stacks and lists.
    ("trail", "u2", LATTICE),
    ("level_start", "i2", MAX_SEGMENTS),
    ("branch_index", "i2", MAX_SEGMENTS),
    ("join_segment", "i2", MAX_SEGMENTS),
    ("join_first", "i2", MAX_SEGMENTS),  # the far ends of the two pieces that it joined
    ("join_second", "i2", MAX_SEGMENTS),
    ("probe_lengths", "i2", MAX_SEGMENTS),
    ("why", "i2", 2 * LATTICE),
    ("learned", "i2", LATTICE),
    ("nogoods", "i4", NOGOOD_WORDS),
]


def state_type(*own_fields: tuple[Any, ...]) -> np.dtype[Any]:
    """The record of a kind: the engine's fields, and its own."""
    return np.dtype([*ENGINE_FIELDS, *own_fields], align=True)


def new_state(dtype: np.dtype[Any]) -> State:
    state = np.zeros(dtype.itemsize, np.uint8).view(dtype)[0]
    state["forced"][:], state["grounds"][:] = FORCED, GROUNDS
    return state


@inlined
def is_segment(at: int) -> bool:
    return (at & 1) == 1


@inlined
def opposite(value: int) -> int:
    return DRAWN + CROSSED - value


@inlined
def turned(direction: int, quarters: int) -> int:
    """A direction after so many quarter turns clockwise."""
    return (direction + quarters) & 3


@inlined
def has_bit(word: int, place: int) -> bool:
    return ((word >> place) & 1) == 1


@inlined
def decided_sides(word: int) -> int:
    """The sides that a site's word has as drawn or as crossed, a bit each."""
    return (word | (word >> CROSSED_SHIFT)) & SIDES


@inlined
def sideways(s: State, segment: int) -> int:
    """From a segment to either of its squares, as `along` is to its points."""
    offset: int = s.stride + 1 - s.along[segment]
    return offset


@inlined
def point_at(s: State, row: int, column: int) -> int:
    position: int = (2 * row + 2) * s.stride + 2 * column + 2
    return position


@inlined
def set_rule(s: State, site: int, counts: int) -> None:
    """Say how many of a site's segments may be drawn, as a set of counts (sites.py)."""
    s.site[site] = (s.site[site] & ((1 << RULE_SHIFT) - 1)) | (counts << RULE_SHIFT)


@kernel
def lay_out(s: State, rows: int, columns: int) -> None:
    """Start afresh on a grid of points, with every segment open and no site constrained."""
    stride = s.stride = 2 * columns + 3
    s.area = stride * (2 * rows + 3)
    s.toward[UP], s.toward[RIGHT], s.toward[DOWN], s.toward[LEFT] = -stride, 1, stride, -1
    s.head = s.top = s.depth = s.join_count = s.nogood_end = 0
    for at in range(s.area):
        s.value[at] = CROSSED * (at & 1)
        s.site[at] = (ANY_COUNT << RULE_SHIFT) | (SIDES << CROSSED_SHIFT)
        s.mate[at] = at
        s.level[at], s.order[at] = 0, -1
    count = 0
    for row in range(rows):
        for column in range(columns):
            for direction in (RIGHT, DOWN):
                on_board = (column + 1 < columns) if direction == RIGHT else (row + 1 < rows)
                if on_board:
                    segment = point_at(s, row, column) + s.toward[direction]
                    s.value[segment] = OPEN
                    s.along[segment] = s.toward[direction]
                    flip_sides(s, segment, CROSSED)
                    s.segments[count] = segment
                    count += 1
    s.segment_count = count


@inlined
def flip_sides(s: State, segment: int, value: int) -> None:
    """Record a segment's value at its four sites, or take it back. For a site, do nothing."""
    bit = (segment & 1) << (CROSSED_SHIFT * (value == CROSSED))
    stride = s.stride
    s.site[segment + stride] ^= bit << UP
    s.site[segment - 1] ^= bit << RIGHT
    s.site[segment - stride] ^= bit << DOWN
    s.site[segment + 1] ^= bit << LEFT
