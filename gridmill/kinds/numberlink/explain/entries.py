"""The entries with which a narrator follows the person's solve."""

from gridmill.engine import retracing
from gridmill.engine.jit import entry
from gridmill.engine.propagation import NO_HORIZON, propagate
from gridmill.engine.state import State
from gridmill.kinds.numberlink.rungs import CHAIN
from gridmill.kinds.numberlink.solve.ladder import set_up


@entry
def start(s: State, must_fill: bool, taut: bool) -> bool:
    return set_up(s, CHAIN, must_fill, taut)


@entry
def follow_up(s: State) -> bool:
    """Take every plain step. False on a clash."""
    return propagate(s, NO_HORIZON)


@entry
def suppose(s: State) -> int:
    return retracing.suppose(s)


@entry
def deny(s: State) -> None:
    retracing.deny(s)
