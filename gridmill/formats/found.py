"""A board as a file gave it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from gridmill.kinds import kind_named
from gridmill.model.board import Board
from gridmill.model.terms import Solution
from gridmill.model.variant import Variant
from gridmill.notation.refusal import place_of, quoted


@dataclass(slots=True)
class FoundBoard:
    """A board, where it stands, and whatever its file says about it."""

    board: Board
    line: int | None = None
    source: str = ""
    name: str | None = None
    variant: Variant = field(default_factory=dict)
    # The solution and id that the file claims. Nothing has checked them.
    solution: Solution | None = None
    id: str | None = None
    # The letter that each number stands for, in a grid of letters.
    letters: Mapping[int, str] = field(default_factory=dict)
    # A choice that the reader made, and that the user should hear of.
    note: str | None = None

    @property
    def place(self) -> str:
        return place_of(self.source, self.line)

    def solution_fault(self) -> str | None:
        """The first rule that the claimed solution breaks, if there is one."""
        if self.solution is None:
            return None
        kind = kind_named(self.board.kind)
        return kind.formula.fault_in(self.board, kind.with_defaults(self.variant), self.solution)

    def under(self, variant: Variant) -> Self:
        """The same board, where this variant outranks what its file says."""
        return replace(self, variant={**self.variant, **variant})


def not_a_choice(key: str, value: object, choices: Iterable[str]) -> str:
    return f"{key} must be {' or '.join(choices)}, not {quoted(value)}"


def as_puzzle_id(text: str) -> str | None:
    """The id, if the text is one."""
    found = re.fullmatch(r"\s*([0-9a-fA-F]{24})\s*", text)
    return found[1].lower() if found else None
