"""Numberlink's working memory. A point's label is the number whose line it is known to be on."""

from typing import Final

from gridmill.engine.facts import FIRST_OWN_CAUSE
from gridmill.engine.jit import inlined
from gridmill.engine.sites import counts
from gridmill.engine.state import MAX_CELLS, MAX_POINTS, POSITIONS, SIDE_COLUMNS, State, state_type
from gridmill.model.packing import POINT_ROW
from gridmill.model.terms import MAX_SIDE

BY_LINE: Final = FIRST_OWN_CAUSE  # a number runs along its line; detail: the segment
BY_MISMATCH: Final = FIRST_OWN_CAUSE + 1  # two different numbers may not be joined
BY_TOUCH: Final = FIRST_OWN_CAUSE + 2  # touching cells of one number are joined (`classic`)
BY_REACH: Final = FIRST_OWN_CAUSE + 3  # detail: a cell that is cut off
BY_FALL: Final = FIRST_OWN_CAUSE + 4  # a corner needs a footing (corner_pruning.py); detail: which
BY_SAG: Final = FIRST_OWN_CAUSE + 5  # a sag needs a peg (sag_pruning.py); detail: its run

AT_NUMBER: Final = counts(1)
AT_FILLED_CELL: Final = counts(2)
AT_FREE_CELL: Final = counts(0, 2)
# A path that takes all sides of a face but one runs beside itself.
IN_TAUT_BLOCK: Final = counts(0, 1, 2)
IN_TAUT_TRIANGLE: Final = counts(0, 1)

SQUARE_DEGREE: Final = 4
# Room for the three sorts of corner that may fall (corner_pruning.py), as a power of two.
SLANTS: Final = 4

# What lies beyond the border, a wall, or a path's end.
NO_NODE: Final = MAX_POINTS

MOST_MOVES: Final = 64
# How far a number keeps others company (smoothing.py).
COMPANY_MARGIN: Final = 2

STATE: Final = state_type(
    # What the person solving may assume.
    ("must_fill", "i8"),
    ("taut", "i8"),  # no path runs beside itself
    # The shape as given, by node (nodes.py).
    ("graph_serial_number", "i8"),
    ("nodes", "u2", MAX_POINTS),  # those that are no holes
    ("neighbour", "u2", (MAX_POINTS, SIDE_COLUMNS)),
    ("packed_cell", "i2", MAX_POINTS),
    # Its canonical form (readings.py), and the graph of that (points.py).
    ("own_side", "i8", SIDE_COLUMNS),
    ("canon_row", "i2", MAX_POINTS),
    ("canon_column", "i2", MAX_POINTS),
    ("point_of", "u2", MAX_POINTS + 1),  # from a node, in the first reading
    ("face_count", "i8"),
    # The numbers.
    ("pair_count", "i8"),
    ("ends", "i2", MAX_CELLS + 2),  # the points of number n, at 2n and 2n + 1
    # Reduced routings (corner_pruning.py), mostly by slant.
    ("reduced_only", "i8"),
    ("slant_count", "i8"),  # none unless corners fall
    ("leg", "i8", SLANTS),
    ("arm", "i8", SLANTS),
    ("corner_sides", "i8", SLANTS),
    ("footing", "u2", SLANTS * POSITIONS),
    ("drawn_for", "u2", (POSITIONS, SLANTS)),  # the corner that a segment helps to make
    ("crossed_for", "u2", (POSITIONS, SLANTS)),  # and the one whose footing it helps to make
    # Their sags (sag_pruning.py).
    ("sag_leg", "i8"),  # the side that is up
    ("below_peg", "i2", POSITIONS),  # by how many rows a point is; 0 for a peg
    ("run_if_drawn", "u2", POSITIONS),  # by segment, a point of the run that it bears on
    ("run_if_crossed", "u2", POSITIONS),
    # The `reach` test.
    ("region", "i2", POSITIONS),
    ("region_visitor", "i2", MAX_POINTS + 1),
    ("flood", "u2", MAX_POINTS + 1),
    # While a solution is packed: the point at which each of the user's numbers starts.
    ("path_start", "i2", MAX_CELLS),
    ("routings", "u2", (2, 2 * MAX_CELLS)),  # `solutions` as nodes
    # A partition, by node and by path. Paths are numbered from 1.
    ("path_count", "i8"),
    ("owner", "i2", MAX_POINTS + 1),
    ("link", "i2", (MAX_POINTS + 1, 2)),
    ("path_end", "i2", (MAX_POINTS + 1, 2)),
    ("path_length", "i2", MAX_POINTS + 1),
    ("company", "i2", (MAX_SIDE + 2 * COMPANY_MARGIN) * POINT_ROW),
    ("enough_company", "i8"),
    # Rerouting. A field that ends in `_in` holds the last trial or flood in which that was so.
    ("trial", "i8"),
    ("flood_count", "i8"),
    ("lifted_count", "i8"),
    ("lifted", "i2", MAX_POINTS),
    ("lifted_in", "i8", MAX_POINTS + 1),
    ("free_in", "i8", MAX_POINTS + 1),
    ("flooded_in", "i8", MAX_POINTS + 1),
    ("came_from", "u2", MAX_POINTS + 1),
    # Nodes that must share a path (ties.py).
    ("tie_count", "i8"),
    ("ties_at", "u1", MAX_POINTS),
    ("tied", "u2", (MAX_POINTS, SIDE_COLUMNS)),
    ("walk_count", "i8"),
    ("last_walk", "i8", MAX_POINTS),
    # Repair: the cells at fault, and the moves that would take back the last shake.
    ("blamed", "u1", MAX_POINTS + 1),
    ("shake_radius", "i8"),
    ("move_count", "i8"),
    ("move_end", "i2", MOST_MOVES),
    ("move_cell", "i2", MOST_MOVES),
    ("move_side", "i2", MOST_MOVES),
)


@inlined
def next_node(s: State, node: int, previous: int) -> int:
    """The other of a node's two links."""
    onward: int = s.link[node, 0] + s.link[node, 1] - previous
    return onward
