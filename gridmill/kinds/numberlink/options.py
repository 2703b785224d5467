"""The recipe options of Numberlink."""

import re
from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from gridmill.kinds.numberlink.tiers import TIERS
from gridmill.kinds.numberlink.variants import Style
from gridmill.model.options import Options, TextForm


class NumberlinkOptions(Options):
    TIERS = TIERS

    style: Style = Field(
        default="pure", description="With classic, a solver knows that no path runs beside itself."
    )
    rule: Literal["both", "fill"] = Field(
        default="both", description="With both, a puzzle is unique even if cells may stay empty."
    )
    pairs: Annotated[tuple[int, int] | None, TextForm("N|N-M")] = Field(
        default=None, description="The number of pairs. By default it follows the size and style."
    )
    min_length: int = Field(default=3, ge=2, strict=True, description="The fewest cells on a path.")

    @field_validator("pairs", mode="before")
    @classmethod
    def _read_range(cls, value: object) -> object:
        if not isinstance(value, int | str):
            return value
        found = re.fullmatch(r"\s*(\d{1,9})\s*(?:[-–]\s*(\d{1,9})\s*)?", str(value))
        if not found:
            raise ValueError("give a count such as 6, or a range such as 6-9")
        return int(found[1]), int(found[2] or found[1])

    @model_validator(mode="after")
    def _fit_the_board(self) -> Self:
        least, most = self.pairs or (1, 1)
        if not 1 <= least <= most:
            raise ValueError(f"pairs = {least}-{most}: the range must rise, from 1 or more")
        if least * self.min_length > self.cells:
            raise ValueError(
                f"a {self.width}x{self.height} board has no room for {least} pairs "
                f"with min_length = {self.min_length}"
            )
        return self
