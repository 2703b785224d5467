"""The entries with which `steps.py` moves through a solve, one rung at a time."""

from gridmill.engine import narration
from gridmill.engine.jit import entry
from gridmill.engine.propagation import NO_HORIZON, propagate
from gridmill.engine.state import State
from gridmill.kinds.slitherlink.rungs import LOOP


@entry
def follow_up(s: State) -> bool:
    """Deduce all that the rung in use can. False on a clash."""
    return propagate(s, NO_HORIZON)


@entry
def suppose(s: State, segment: int, value: int, rung: int) -> int:
    s.rung = rung
    return narration.suppose(s, segment, value)


@entry
def deny(s: State, segment: int, value: int) -> None:
    narration.deny(s, segment, value)
    s.rung = LOOP
