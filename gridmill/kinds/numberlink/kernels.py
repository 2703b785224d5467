"""Numberlink's entries, and a state for them to work on."""

from typing import Final

from gridmill.engine import jit
from gridmill.engine.state import State, new_state
from gridmill.kinds.numberlink.board import KIND
from gridmill.kinds.numberlink.explain import entries
from gridmill.kinds.numberlink.generate import partitions, repair, smoothing
from gridmill.kinds.numberlink.solve import grading, person, points, proof, reach, rerouting
from gridmill.kinds.numberlink.solve.state import STATE

_ENTRIES: Final = (
    points.lay_out,
    grading.canonicalise_board,
    grading.open_after,
    grading.lowest_rung,
    grading.ladder_cost,
    person.take_step,
    person.solve,
    reach.is_in_one_piece,
    proof.count_routings,
    rerouting.find_shorter_routing,
    rerouting.route_from_nothing,
    rerouting.seed_rerouting,
    partitions.random_partition,
    smoothing.smooth,
    repair.shake,
    entries.start,
    entries.follow_up,
    entries.suppose,
    entries.deny,
)


def ready_state() -> State:
    """A new record, with every entry loaded."""
    jit.load(KIND, STATE, _ENTRIES)
    return new_state(STATE)
