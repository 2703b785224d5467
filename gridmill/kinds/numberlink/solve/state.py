"""Numberlink's working memory. A point's label is the number whose line it is known to be on."""

from typing import Final

from gridmill.engine.facts import FIRST_OWN_CAUSE
from gridmill.engine.sites import counts
from gridmill.engine.state import LATTICE, MAX_CELLS, state_type

BY_LINE: Final = FIRST_OWN_CAUSE  # a number runs along its line; detail: the segment
BY_MISMATCH: Final = FIRST_OWN_CAUSE + 1  # two different numbers may not be joined
BY_TOUCH: Final = FIRST_OWN_CAUSE + 2  # touching cells of one number are joined (`classic`)
BY_REACH: Final = FIRST_OWN_CAUSE + 3  # detail: a cell that is cut off
BY_FALL: Final = FIRST_OWN_CAUSE + 4  # a corner needs a footing (corner_pruning.py); detail: which

AT_NUMBER: Final = counts(1)
AT_FILLED_CELL: Final = counts(2)
AT_FREE_CELL: Final = counts(0, 2)
IN_TAUT_BLOCK: Final = counts(0, 1, 2)

# In a partition, this stands for no cell: beyond the border, or beyond a path's end.
NO_CELL: Final = MAX_CELLS

MOST_MOVES: Final = 64

STATE: Final = state_type(
    # What the person solving may assume.
    ("must_fill", "i8"),
    ("taut", "i8"),  # no path runs beside itself
    # The board.
    ("pair_count", "i8"),
    ("ends", "i2", MAX_CELLS + 2),  # the points of number n, at 2n and 2n + 1
    ("cell_at", "i2", LATTICE),  # from a point to its place in `cells`
    # Reduced routings: the offset by which corners fall, or 0 if they do not; the rest by slant.
    ("down", "i8"),
    ("across", "i8", 2),
    ("corner_sides", "i8", 2),
    ("footing", "i2", 2 * LATTICE),
    # The `reach` test.
    ("region", "i2", LATTICE),
    ("region_visitor", "i2", MAX_CELLS + 1),
    ("flood", "i2", MAX_CELLS),
    # While a solution is packed: the point at which each of the user's numbers starts.
    ("path_start", "i2", MAX_CELLS),
    # A partition, by cell and by path. Paths are numbered from 1.
    ("path_count", "i8"),
    ("neighbour", "i2", (MAX_CELLS, 4)),
    ("owner", "i2", MAX_CELLS + 1),
    ("link", "i2", (MAX_CELLS + 1, 2)),
    ("path_end", "i2", (MAX_CELLS + 1, 2)),
    ("path_length", "i2", MAX_CELLS + 1),
    # Repair: the cells at fault, and the moves that would take back the last shake.
    ("blamed", "u1", MAX_CELLS + 1),
    ("shake_radius", "i8"),
    ("move_count", "i8"),
    ("move_end", "i2", MOST_MOVES),
    ("move_cell", "i2", MOST_MOVES),
    ("move_side", "i2", MOST_MOVES),
)
