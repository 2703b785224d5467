"""The entries with which a narrator follows the person's solve."""

from gridmill.engine import retracing
from gridmill.engine.jit import entry
from gridmill.engine.propagation import NO_HORIZON, propagate
from gridmill.engine.state import State


@entry
def follow_up(s: State) -> bool:
    """Deduce all that the rung in use can. False on a clash."""
    return propagate(s, NO_HORIZON)


@entry
def suppose(s: State) -> int:
    return retracing.suppose(s)


@entry
def deny(s: State) -> None:
    retracing.deny(s)
