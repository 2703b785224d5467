"""A recipe: the one way to say which puzzles, be it to make, count or draw them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from gridmill.model.board import Board
from gridmill.model.tiers import Band
from gridmill.model.validation import given
from gridmill.model.variant import VARIANT_KEYS, Variant


@dataclass(frozen=True, slots=True)
class Recipe:
    """Options by name, as JSON holds them. One that is absent or None is open, and matches any.

    Puzzles are made from a *complete* recipe, which has every option of its kind. Only then are
    the attributes sure to be there.
    """

    options: Mapping[str, Any] = field(default_factory=dict)
    # Users' own boards, in place of generated ones.
    submitted: bool = False

    def __hash__(self) -> int:
        return hash(tuple(map(self.options.get, ("kind", "width", "height", "difficulty"))))

    @property
    def kind(self) -> str:
        return str(self.options["kind"])

    @property
    def width(self) -> int:
        return int(self.options["width"])

    @property
    def height(self) -> int:
        return int(self.options["height"])

    @property
    def has_kind_and_size(self) -> bool:
        return "kind" in self.options and "width" in self.options

    @property
    def cap(self) -> int:
        return int(self.options["cap"])

    @property
    def variant(self) -> Variant:
        return given(**{key: self.options.get(key) for key in VARIANT_KEYS})

    @property
    def scores(self) -> Band:
        """What `score` allows."""
        return Band(*self.options.get("score") or ())

    def without(self, *names: str) -> Self:
        options = {name: value for name, value in self.options.items() if name not in names}
        return type(self)(options, self.submitted)

    def changed(self, **options: object) -> Self:
        return type(self)({**self.options, **options}, self.submitted)

    def unpack_board(self, packed: bytes) -> Board:
        return Board.unpack(self.kind, self.width, packed)
