"""The recipe options of Slitherlink."""

from typing import Annotated, Literal

from pydantic import Field

from gridmill.model.options import Spec


class SlitherlinkSpec(Spec):
    # Slitherlink has one rule and one style. They go by the names of the strictest.
    style: Literal["pure"] = "pure"
    rule: Literal["both"] = "both"
    # Clue positions are the same after a half turn.
    symmetric: bool = False
    # The least share of squares that keep a clue.
    min_clues: Annotated[float, Field(ge=0, le=1)] = 0.0
