"""The protocol that a puzzle kind implements, and the kinds by name."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Final, Protocol

from gridmill.model.errors import InputError
from gridmill.model.terms import Rows, Rule, Style

if TYPE_CHECKING:
    from gridmill.drawing.marks import Drawing
    from gridmill.model.options import Spec
    from gridmill.model.results import Candidate, Grade, Proof, Search, Step

KIND_NAMES: Final = ("numberlink", "slitherlink")


class Solver(Protocol):
    """The compiled half of a kind. It owns working memory, so it serves one thread."""

    def candidates(self, spec: Spec, seed: int, indexes: Iterable[int]) -> Iterator[Candidate]:
        """Make and judge the candidate at each index."""

    def prove(self, rows: Rows, rule: Rule, cap: int) -> Proof:
        """Run the uniqueness search."""

    def grade(self, rows: Rows, style: Style | None, solution: bytes) -> Grade:
        """Grade a unique board. The packed solution is used only where no rung finishes it."""

    def ladder_costs(self, rows: Rows, cap: int) -> list[Search]:
        """The branch points that a search needs with each rung."""

    def explain(self, rows: Rows, style: Style) -> list[Step]:
        """The ladder's deductions, easiest first, as far as they go."""

    def identify(self, rows: Rows) -> str:
        """The id of the board's canonical form."""


class Kind(Protocol):
    """A kind of puzzle. Only `solver` loads Numba."""

    name: str
    spec_type: type[Spec]
    rungs: tuple[str, ...]
    # The rule that a board is checked under when nothing says otherwise.
    default_rule: Rule
    drawing: Drawing

    def validate(self, rows: Rows) -> None:
        """Raise InputError unless the rectangle of clues is a well-formed board."""

    def measure_every(self, spec: Spec) -> int:
        """The gap between sampled indexes that keeps measurements near 5% of a job's CPU."""

    def solver(self) -> Solver:
        """A new solver."""


def kind_named(name: object) -> Kind:
    if name not in KIND_NAMES:
        raise InputError(f"unknown kind {name!r:.40}: use {' or '.join(KIND_NAMES)}")
    return _load(str(name))


@cache
def _load(name: str) -> Kind:
    kind: Kind = import_module(f"gridmill.kinds.{name}.kind").KIND
    return kind
