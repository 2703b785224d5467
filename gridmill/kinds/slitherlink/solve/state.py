"""Slitherlink's working memory. A clue is a fact too: its square's label is the clue plus one."""

from typing import Final

import numpy as np

from gridmill.engine.facts import FIRST_OWN_CAUSE
from gridmill.engine.jit import inlined
from gridmill.engine.state import (
    MAX_CELLS,
    MAX_SEGMENTS,
    POSITIONS,
    State,
    state_type,
)
from gridmill.kinds.slitherlink.solve import pattern_tables
from gridmill.kinds.slitherlink.solve.claim_tables import (
    CONSTRAINTS,
    DRAWING_SETS,
    PAIRS,
    SITE_WORDS,
)
from gridmill.model.terms import MAX_SIDE

BY_SHORT_RING: Final = FIRST_OWN_CAUSE  # the ring would not be the whole answer
BY_CLOSED_LOOP: Final = FIRST_OWN_CAUSE + 1  # detail: the segment that closed the loop
BY_EMPTINESS: Final = FIRST_OWN_CAUSE + 2  # nothing at all is drawn
BY_CORNER: Final = FIRST_OWN_CAUSE + 3  # detail: the site
BY_COLOUR: Final = FIRST_OWN_CAUSE + 4
BY_PATTERN: Final = FIRST_OWN_CAUSE + 5  # detail: which, and where (matching.py)

# Each note on a pair rules out one of the three counts that it may have.
_MAX_NOTES: Final = 3 * PAIRS * ((MAX_SIDE + 1) ** 2 + MAX_CELLS)
_MAP_AREA: Final = (MAX_SIDE + 2) ** 2
# The ways in which the eight squares around one can differ from it.
SURROUNDINGS: Final = 2**8
# A patch is the clues of a layout that are chosen anew together.
PATCH_SIZE: Final = 6
PATCH_CLUE: Final = np.dtype(
    [
        ("before", "i2"),  # its value before the move, and in the best choice so far
        ("best", "i2"),
        ("first", "i2"),  # the value that is tried first, and how many have been tried
        ("tried", "i2"),
        ("mark", "i2"),  # the length of the trail without it
        ("least_cost", "i8"),  # of the choices so far, up to and including this clue
    ]
)

STATE: Final = state_type(
    # The lattice (lattice.py).
    ("symmetry", "i8"),
    ("stride", "i8"),
    ("toward", "i8", 4),  # the change of position for each direction
    ("along", "i2", POSITIONS),  # from a segment to either of its dots
    # The clues.
    ("clue_count", "i8"),
    ("clue_sum", "i8"),
    # How far along the trail and the notes each rung has read.
    ("pattern_head", "i8"),
    ("corner_head", "i8"),
    ("corner_note_head", "i8"),
    ("colour_head", "i8"),
    ("colour_note_head", "i8"),
    ("note_count", "i8"),
    ("merge_count", "i8"),
    ("lines_only", "i8"),  # whether colours learn from lines and crosses alone, and not from clues
    ("square_of", "i2", MAX_CELLS),  # from a canonical cell to its position, and back
    ("cell_of", "i2", POSITIONS),
    # By the number of joins made: how many pieces there are, and the segment left open because
    # it would complete the answer.
    ("pieces", "i2", MAX_SEGMENTS),
    ("spared", "i2", MAX_SEGMENTS),
    # Tables (claim_tables.py and pattern_tables.py).
    ("fitting", "u2", SITE_WORDS),  # from a site's word to the drawings that fit it
    ("allowed", "u2", (PAIRS + 1) << CONSTRAINTS),  # from a pair and its constraints to theirs
    ("agreed", "u2", DRAWING_SETS),  # from a set of drawings to the sides that they share
    ("claims", "i4", DRAWING_SETS),  # and to the claims that they share
    *((name, table.dtype, table.shape) for name, table in pattern_tables.tables().items()),
    # Corners. A site has a set of claims, and a note records when it came by each.
    ("pair_constraints", "i4", POSITIONS),
    ("note_site", "i2", _MAX_NOTES),
    ("note_claim", "i1", _MAX_NOTES),
    ("note_time", "i2", _MAX_NOTES),  # the length of the trail
    # Colours.
    ("colour", "i2", POSITIONS),
    ("classmate", "i2", POSITIONS),  # the members of a class form a circle
    ("class_size", "i2", POSITIONS),
    ("merge_first", "i2", MAX_CELLS),  # the colours that were found to be the same
    ("merge_second", "i2", MAX_CELLS),
    ("merge_time", "i2", MAX_CELLS),
    # The person's last solve (grading.py). For each segment: its value, its place on the trail,
    # and its share of the effort of the step that decided it, unless that was a plain one.
    ("solved_value", "u1", POSITIONS),
    ("solved_order", "i2", POSITIONS),
    ("solved_effort", "f8", POSITIONS),
    ("effort_around", "f8", MAX_CELLS),  # that of a square's sides, by its place in `cells`
    # A loop as the squares inside it, in the board's own orientation, with a margin.
    ("land", "i1", _MAP_AREA),
    ("growth_probability", "i2", SURROUNDINGS),
    ("erosion_probability", "i2", SURROUNDINGS),
    ("on_board", "i1", _MAP_AREA),
    ("shore", "i2", 4 * _MAP_AREA),
    # Removing clues.
    ("group_of", "i2", MAX_CELLS),  # the first cell of a cell's group (groups.py)
    ("next_in_group", "i2", MAX_CELLS),  # or END_OF_GROUP
    ("answer", "u1", POSITIONS),  # each segment's value in the loop that the clues are taken from
    ("removal_order", "i2", MAX_CELLS),  # groups, by their first cells
    ("dropped", "i1", MAX_CELLS),
    ("essential", "i1", MAX_CELLS),  # whether a second loop was found without the group
    ("every_clue", "i2", MAX_CELLS),  # `cells` before any was dropped
    ("split_start", "i8", 16),
    ("split_end", "i8", 16),
    ("split_mark", "i8", 16),
    # Filling a layout (filling.py and patches.py).
    ("layout_size", "i8"),
    ("layout", "i2", MAX_CELLS),  # the cells that are to have a clue
    ("cost_to_beat", "i8"),
    ("patch", PATCH_CLUE, PATCH_SIZE),
)


@inlined
def is_square(s: State, site: int) -> bool:
    """Of the sites that have a rule, only clues have a label."""
    labelled: bool = s.value[site] != 0
    return labelled


@inlined
def open_segments(s: State) -> int:
    count: int = s.segment_count + s.clue_count - s.top
    return count
