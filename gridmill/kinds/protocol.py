"""What a kind of puzzle supplies. All that the rest of Gridmill knows of a kind is here."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from gridmill.drawing.look import Drawing
from gridmill.drawing.sketch import Scene, Sketch
from gridmill.drawing.tips import Tip
from gridmill.model.board import Board
from gridmill.model.grade import Grade
from gridmill.model.options import Options
from gridmill.model.recipe import Recipe
from gridmill.model.results import Candidate, Proof, Search
from gridmill.model.step import Step
from gridmill.model.terms import Solution, Traits
from gridmill.model.validation import given
from gridmill.model.variant import Variant, VariantOption
from gridmill.notation.grids import GridNotation
from gridmill.notation.levels import LevelPacks
from gridmill.notation.links import LinkNotation
from gridmill.sat import Answer, Budget


class Solver(Protocol):
    """The half of a kind that solves. It may own working memory, so it serves one thread."""

    def candidates(self, recipe: Recipe, seed: int, indexes: Iterable[int]) -> Iterator[Candidate]:
        """Make and judge the candidate at each index, as a pure function of the arguments.

        Each reports its `cpu_seconds`, by which jobs size their batches, keep to budgets and give
        up, and its proof among its `searches`. `Puzzle.of` builds an accepted one's puzzle.
        """

    def prove(self, board: Board, variant: Variant, cap: int) -> Proof:
        """Run the uniqueness search. In a solution, a loop ends with its first point again."""

    def grade(self, board: Board, variant: Variant, solution: Solution) -> Grade:
        """Grade a unique board. No rung may use the solution. See `Grade.of`."""

    def ladder_costs(self, board: Board, cap: int) -> list[Search]:
        """The branch points that a search needs with each rung."""

    def explain(self, board: Board, variant: Variant) -> list[Step]:
        """The steps of a person who knows what the variant tells them, as far as they go."""

    def identify(self, board: Board) -> str:
        """The id of the board's canonical form, which no board of another kind may have."""


class Formula(Protocol):
    """The rules once more, for an audit. It shares no code with the solver."""

    def solve(self, board: Board, variant: Variant, budget: Budget) -> Answer:
        """The SAT solver's verdict."""

    def fault_in(self, board: Board, variant: Variant, solution: Solution) -> str | None:
        """The first rule that some paths break, or None if they are a solution."""

    def broken_convention(self, board: Board, variant: Variant, solution: Solution) -> str | None:
        """What a person solving is told to assume, and the one solution does not keep."""


class TraitReader(Protocol):
    """How the kind's own options are checked against a puzzle, whichever job made it."""

    # The options that are measured only for a job that has them, and so of no submitted board.
    ONLY_IF_ASKED: tuple[str, ...]

    def measure(self, width: int, cells: bytes, paths: bytes, asked: Recipe) -> Traits:
        """The traits of a packed board and solution. Each set of values gets a shelf.

        A trait of too many values is measured only if the job's recipe, `asked`, calls for it.
        """

    def unmet(self, traits: Traits, asked: Recipe) -> Iterator[str]:
        """The options that the traits fall short of. Only the size is sure to be there."""


class Fallback(NamedTuple):
    """A variant that assumes less than another, and the sentence that says why it is used."""

    variant: Variant
    note: str


class Wording(Protocol):
    """The kind's words in verdicts and arguments."""

    # What a place for a clue is called.
    CELL: str

    def qualify(self, verdict: str, variant: Variant) -> str:
        """The verdict, with whatever it depends on."""

    def assumptions(self, board: Board, variant: Variant, solution: Solution) -> list[str]:
        """What the steps take for granted, a sentence each."""

    def fallback(self, variant: Variant) -> Fallback | None:
        """What to argue by if the solution breaks the variant's convention."""


@dataclass(frozen=True, kw_only=True)
class Kind:
    """A kind of puzzle. Only `new_solver` loads Numba."""

    name: str
    options: type[Options]
    # Gives one spelling to options that mean the same. Any of them may be absent.
    respell: Callable[[Mapping[str, Any]], dict[str, Any]] = dict
    variants: Mapping[str, VariantOption] = field(default_factory=dict)
    rungs: tuple[str, ...]
    # Those that a person applies at sight, with no look ahead.
    direct_rungs: tuple[str, ...]
    # Raises InputError unless a rectangle of whole numbers is a well-formed board.
    validate: Callable[[Board], None]
    # For a kind whose clues follow from a solution.
    board_of_solution: Callable[[Solution], Board] | None = None
    traits: TraitReader
    grids: GridNotation
    links: LinkNotation
    level_packs: LevelPacks | None = None
    drawing: Drawing
    # One for each technique that steps can have, in a variant and with some features of shape.
    tips: Callable[[Variant, Collection[str]], Iterable[Tip]]
    sketch: Callable[[Scene], Sketch]
    wording: Wording
    formula: Formula
    # Roughly the CPU that `ladder_costs` takes on a puzzle of the recipe, at the recipe's cap.
    measuring_seconds: Callable[[Recipe], float]
    new_solver: Callable[[], Solver]

    @property
    def title(self) -> str:
        return self.name.capitalize()

    def with_defaults(self, variant: Variant) -> Variant:
        defaults = {key: option.default for key, option in self.variants.items()}
        return {**given(**defaults), **variant}
