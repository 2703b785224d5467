"""Slitherlink's rungs."""

from typing import Final

from gridmill.engine.rungs import Ladder

LADDER: Final = Ladder()

COUNT: Final = LADDER.add("count")
LOOP: Final = LADDER.add("loop")
PATTERN: Final = LADDER.add("pattern")
CORNER: Final = LADDER.add("corner")
COLOUR: Final = LADDER.add("colour")
PROBE: Final = LADDER.add("probe")

NO_RUNG: Final = len(LADDER.names)
# A person takes the steps of these at sight, and so never looks ahead on a board that they finish.
DIRECT_RUNGS: Final = LADDER.names[: PATTERN + 1]
