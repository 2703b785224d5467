"""The recipe options of Numberlink."""

import re
from operator import attrgetter
from typing import Annotated, Any, Final, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from gridmill.kinds.numberlink.generate.motifs import Frame
from gridmill.kinds.numberlink.generate.placing import require_placeable
from gridmill.kinds.numberlink.pair_counts import published_pairs, usual_pairs
from gridmill.kinds.numberlink.tiers import TIERS
from gridmill.kinds.numberlink.variants import Style
from gridmill.model.geometry import fitted
from gridmill.model.options import FromFile, Options, Stencil, TextForm, is_unset
from gridmill.model.shape import FEATURES, Grid, Shape
from gridmill.model.symmetry import Symmetry
from gridmill.model.tiers import Band

# Scores bunch up at the few detours that one pair count allows. Other counts fill the gaps.
_LOOSER_BY: Final = (2, 3)
# A large board with as few pairs as published ones scores about this far into `expert`.
_INTO_EXPERT: Final = 1.0


def _read_range(value: object) -> object:
    if not isinstance(value, int | str):
        return value
    found = re.fullmatch(r"\s*(\d{1,9})\s*(?:[-–]\s*(\d{1,9})\s*)?", str(value))
    if not found:
        raise ValueError("give a count such as 6, or a range such as 6-9")
    return int(found[1]), int(found[2] or found[1])


def _rising(pairs: tuple[int, int] | None) -> tuple[int, int] | None:
    if pairs and not 1 <= pairs[0] <= pairs[1]:
        raise ValueError("the range must rise, from 1 or more")
    return pairs


def _count_or_range(counts: tuple[int, int] | None) -> tuple[int, int] | None:
    if counts and not 0 <= counts[0] <= counts[1]:
        raise ValueError("the range must rise, from 0 or more")
    return None if counts == (0, 0) else counts


_Counts = Annotated[
    tuple[int, int] | None,
    BeforeValidator(_read_range),
    AfterValidator(_count_or_range),
    TextForm("N|N-M"),
]


def _placed(features: str) -> Any:
    text = f"So many {features}, placed afresh for each puzzle."
    return Field(default=None, description=text, exclude_if=is_unset)


def _shape_of_stencil(stencil: Stencil) -> Shape:
    return Shape(holes=stencil.marked)


def _shape_record(value: object) -> object:
    return None if value is None else Shape.read(value).record() or None


class NumberlinkOptions(Options):
    TIERS = TIERS

    style: Style = Field(
        default="pure", description="With classic, a solver knows that no path runs beside itself."
    )
    rule: Literal["both", "fill"] = Field(
        default="both", description="With both, a puzzle is unique even if cells may stay empty."
    )
    pairs: Annotated[
        tuple[int, int] | None,
        BeforeValidator(_read_range),
        AfterValidator(_rising),
        TextForm("N|N-M"),
    ] = Field(
        default=None, description="The number of pairs. By default it follows the size and style."
    )
    max_pairs: int | None = Field(
        default=None,
        ge=1,
        strict=True,
        description="The most pairs at any size, such as the colours of a game.",
        exclude_if=is_unset,
    )
    min_length: int = Field(default=3, ge=2, strict=True, description="The fewest cells on a path.")
    grid: Grid | None = Field(
        default=None, description="The cells. By default square.", exclude_if=is_unset
    )
    holes: _Counts = _placed("holes")
    walls: _Counts = _placed("walls")
    bridges: _Counts = _placed("bridges")
    warps: _Counts = _placed("warps")
    symmetry: Symmetry | None = Field(
        default=None,
        description="Holes and walls stand in this symmetry. By default, in any.",
        exclude_if=is_unset,
    )
    shape: Annotated[
        dict[str, Any] | None,
        BeforeValidator(_shape_record),
        FromFile("#", _shape_of_stencil, attrgetter("shape")),
    ] = Field(
        default=None,
        description="One shape for all: a grid with # for a hole, or any board.",
        exclude_if=is_unset,
    )

    @model_validator(mode="after")
    def _have_a_possible_shape(self) -> Self:
        if self.shape and (placed := [*self.feature_counts, *["symmetry"] * bool(self.symmetry)]):
            raise ValueError(f"shape is one shape for all, so it cannot go with {placed[0]}")
        if self.fixed_shape.grid == "hex" and self.grid == "square":
            raise ValueError("grid is square, but the shape has hexagons")
        if self.feature_counts:
            require_placeable(self.frame, self.feature_counts, self.symmetry)
        elif self.symmetry:
            raise ValueError("symmetry is for what is placed, so ask for holes or walls too")
        return self

    @model_validator(mode="after")
    def _fit_the_board(self) -> Self:
        least = self.pairs[0] if self.pairs else 1
        if self.max_pairs and least > self.max_pairs:
            raise ValueError(f"pairs asks for {least} or more, but max_pairs is {self.max_pairs}")
        if least * self.min_length > self.cells:
            raise ValueError(
                f"a {self.width}x{self.height} board has no room for {least} pairs "
                f"with min_length = {self.min_length}"
            )
        return self

    @property
    def feature_counts(self) -> dict[str, tuple[int, int]]:
        """The least and the most of each feature that is to be placed."""
        return {name: (span[0], span[1]) for name in FEATURES if (span := getattr(self, name))}

    @property
    def fixed_shape(self) -> Shape:
        """What every puzzle's shape has, before anything is placed."""
        shape = Shape.read({"grid": self.grid, **(self.shape or {})})
        return fitted(shape, self.width, self.height) if self.shape else shape

    @property
    def frame(self) -> Frame:
        return Frame(self.grid or "square", self.width, self.height)

    @property
    def cells(self) -> int:
        """Those to be filled. Where features are placed, that is the middle of a range."""
        holes, bridges = (
            sum(getattr(self, name) or ()) // 2 + len((self.shape or {}).get(name, ()))
            for name in ("holes", "bridges")
        )
        return self.width * self.height - holes + bridges

    @property
    def pair_range(self) -> tuple[int, int]:
        """The recipe's own range, or else the default, within `max_pairs`."""
        return self._pair_range_for(self.band)

    def loosened(self) -> dict[str, Any]:
        if self.pairs:
            return {}
        (least, most), (fewer, more) = self._pair_range_for(self.span()), _LOOSER_BY
        return {"pairs": self._with_room(max(1, least - fewer), most + more)}

    def _pair_range_for(self, band: Band) -> tuple[int, int]:
        least, most = self.pairs or self._with_room(*self._default_pairs(band))
        limit = self.max_pairs or most
        return min(least, limit), min(most, limit)

    def _default_pairs(self, band: Band) -> tuple[int, int]:
        is_plain = not (self.feature_counts or self.fixed_shape)
        sparse_score = self.band_of("expert").least + _INTO_EXPERT
        suits_few = (band.least + band.most) / 2 >= sparse_score
        if (self.style, self.rule) == ("classic", "both") and is_plain and suits_few:
            return published_pairs(self.cells)
        return usual_pairs(self.cells, self.style)

    def _with_room(self, least: int, most: int) -> tuple[int, int]:
        room = self.cells // self.min_length
        return min(least, room), min(most, room)
