"""A recipe: the one way to say which puzzles, be it to make, count or draw them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from gridmill.model.board import Board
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
    def cap(self) -> int:
        return int(self.options["cap"])

    @property
    def variant(self) -> Variant:
        return given(**{key: self.options.get(key) for key in VARIANT_KEYS})

    def changed(self, **options: object) -> Self:
        return type(self)({**self.options, **options}, self.submitted)

    def unpack_board(self, packed: bytes) -> Board:
        return Board.unpack(self.kind, self.width, packed)
