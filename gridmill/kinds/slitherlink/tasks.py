"""The way in from Python. One entry point serves every task, so the ladder is compiled once."""

from typing import Final

from gridmill.engine.facts import BY_PROBE, set_segment
from gridmill.engine.jit import entry
from gridmill.engine.narration import suppose, withdraw
from gridmill.engine.propagation import NO_HORIZON, propagate
from gridmill.engine.state import CROSSED, DRAWN, State
from gridmill.engine.symmetry import canonicalise
from gridmill.kinds.slitherlink.generate.making import make_board
from gridmill.kinds.slitherlink.solve.grading import climb, find_arguments, find_probes, ladder_cost
from gridmill.kinds.slitherlink.solve.ladder import set_up
from gridmill.kinds.slitherlink.solve.proof import count_loops
from gridmill.kinds.slitherlink.solve.state import LOOP

# Each takes the arguments of the kernel that it names.
MAKE_BOARD: Final = 0
CANONICALISE: Final = 1
CLIMB: Final = 2
COUNT_LOOPS: Final = 3
LADDER_COST: Final = 4
SET_UP: Final = 5
PROPAGATE: Final = 6
FIND_ARGUMENTS: Final = 7
FIND_PROBES: Final = 8
SUPPOSE: Final = 9  # a segment, its value, and the rung that refutes it
DENY: Final = 10  # the segment and value last supposed


def run(s: State, task: int, a: int = 0, b: int = 0, c: int = 0, d: int = 0) -> int:
    return enter(s, task, a, b, c, d)


@entry
def enter(s: State, task: int, a: int, b: int, c: int, d: int) -> int:
    if task == MAKE_BOARD:
        make_board(s, a, b, c, d)
    elif task == CANONICALISE:
        canonicalise(s, False)
    elif task == CLIMB:
        return climb(s, a != 0)
    elif task == COUNT_LOOPS:
        return count_loops(s, a, b != 0)
    elif task == LADDER_COST:
        return ladder_cost(s, a, b)
    elif task == SET_UP:
        set_up(s, a)
    elif task == PROPAGATE:
        return propagate(s, NO_HORIZON)
    elif task == FIND_ARGUMENTS:
        return find_arguments(s)
    elif task == FIND_PROBES:
        return find_probes(s, a)
    elif task == SUPPOSE:
        s.rung = c
        return suppose(s, a, b)
    elif task == DENY:
        withdraw(s)
        s.rung = LOOP
        set_segment(s, a, DRAWN + CROSSED - b, BY_PROBE)
    return 0
