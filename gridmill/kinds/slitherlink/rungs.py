"""Slitherlink's rungs. A board's tier is that of the lowest rung that finishes it."""

from typing import Final

from gridmill.engine.rungs import Ladder

LADDER: Final = Ladder()

COUNT: Final = LADDER.add("count", "easy")
LOOP: Final = LADDER.add("loop", "easy")
CORNER: Final = LADDER.add("corner", "medium")
COLOUR: Final = LADDER.add("colour", "hard")
PROBE: Final = LADDER.add("probe", "expert")

NO_RUNG: Final = len(LADDER.names)
