"""Numberlink's rungs."""

from typing import Final

from gridmill.engine.rungs import Ladder

LADDER: Final = Ladder()

DEG: Final = LADDER.add("deg")
CHAIN: Final = LADDER.add("chain")
# It decides no segment by itself, and so serves only within a probe.
REACH: Final = LADDER.add("reach")
PROBE: Final = LADDER.add("probe")

NO_RUNG: Final = len(LADDER.names)
# A person takes the steps of these at sight, and so never looks ahead on a board that they finish.
DIRECT_RUNGS: Final = LADDER.names[: CHAIN + 1]
