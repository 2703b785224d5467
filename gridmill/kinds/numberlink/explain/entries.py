"""The entries with which `steps.py` moves through a solve, one probe at a time."""

from gridmill.engine import narration
from gridmill.engine.jit import entry
from gridmill.engine.propagation import NO_HORIZON, propagate
from gridmill.engine.state import State
from gridmill.kinds.numberlink.rungs import CHAIN, REACH
from gridmill.kinds.numberlink.solve.ladder import set_up


@entry
def start(s: State, must_fill: bool, taut: bool) -> bool:
    """Lay out the board, and deduce all that needs no probe. False on a clash."""
    return set_up(s, CHAIN, must_fill, taut) and propagate(s, NO_HORIZON)


@entry
def suppose(s: State, segment: int, value: int) -> int:
    s.rung = REACH
    return narration.suppose(s, segment, value)


@entry
def deny(s: State, segment: int, value: int) -> bool:
    """Deny what was supposed, and deduce what follows. False on a clash."""
    narration.deny(s, segment, value)
    s.rung = CHAIN
    return propagate(s, NO_HORIZON)
