"""How hard a board is."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

from gridmill.model.terms import Difficulty
from gridmill.model.variant import USUAL_VARIANT, Variant


@dataclass(frozen=True, slots=True)
class Grade:
    """How hard a board is. `rung` is None when no rung finishes it."""

    style: str
    rung: str | None
    difficulty: Difficulty
    score: float

    @classmethod
    def of(cls, rung: str | None, difficulty: Difficulty, score: float) -> Self:
        """The grade in a kind that has one way to solve its boards."""
        return cls(USUAL_VARIANT["style"], rung, difficulty, score)

    def keeps_its_promise(self, direct_rungs: Collection[str]) -> bool:
        """The score sees to every tier's promise but one: that `easy` needs no look ahead."""
        return self.difficulty != "easy" or self.rung in direct_rungs

    @property
    def variant(self) -> Variant:
        """What the person solving was taken to know."""
        return {"style": self.style}
