"""Numberlink's rungs. Among the boards that need probes, `tiers.py` goes by their effort."""

from typing import Final

from gridmill.engine.rungs import Ladder

LADDER: Final = Ladder()

DEG: Final = LADDER.add("deg", "easy")
CHAIN: Final = LADDER.add("chain", "easy")
# It decides no segment by itself, and so serves only within a probe.
REACH: Final = LADDER.add("reach", "medium")
PROBE: Final = LADDER.add("probe", "medium")
