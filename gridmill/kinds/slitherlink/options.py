"""The recipe options of Slitherlink."""

import math

from pydantic import Field

from gridmill.kinds.slitherlink.tiers import TIERS
from gridmill.model.options import Options


class SlitherlinkOptions(Options):
    TIERS = TIERS

    symmetric: bool = Field(default=False, description="Clues stand in a half-turn pattern.")
    min_clues: float = Field(
        default=0.0, ge=0, le=1, description="The least share of squares with a clue."
    )


def least_clues(share: float, squares: int) -> int:
    return math.ceil(round(share * squares, 6))
