"""What judging, grading and explaining a board give back."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gridmill.model.board import Board
from gridmill.model.puzzle import Puzzle
from gridmill.model.terms import (
    FORMAT_VERSION,
    Difficulty,
    Outcome,
    Point,
    Rule,
    Segment,
    Solution,
    Stage,
    Style,
    Verdict,
)


class Proof(NamedTuple):
    """The uniqueness search's answer: one solution if `unique`, two if `multiple`."""

    verdict: Verdict
    branches: int
    solutions: tuple[Solution, ...]
    reason: str


@dataclass(frozen=True, slots=True)
class Grade:
    """How hard a board is. `rung` is None when no rung finishes it."""

    style: Style
    rung: str | None
    difficulty: Difficulty
    score: float


class Search(NamedTuple):
    """The cost of one search: the proof, or a rung's ladder cost. If capped, a lower bound."""

    rung: str
    branches: int
    capped: bool


@dataclass(slots=True)
class Candidate:
    """The fate of one candidate.

    An accepted one has a `puzzle`; one that is `capped` or `needs_guess` has its `board`.
    """

    outcome: Outcome
    puzzle: Puzzle | None = None
    board: Board | None = None
    searches: list[Search] = field(default_factory=list)
    cpu_seconds: dict[Stage, float] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Report:
    """A checked board. `reason` gives the verdict in plain words; only `unique` has a grade."""

    board: Board
    id: str
    rule: Rule
    verdict: Verdict
    branches: int
    solutions: tuple[Solution, ...]
    reason: str
    grade: Grade | None

    def record(self) -> dict[str, Any]:
        """The report as one line of `check --json` holds it."""
        grade = self.grade
        record = {
            "format": FORMAT_VERSION,
            "id": self.id,
            "kind": self.board.kind,
            "width": self.board.width,
            "height": self.board.height,
            "rows": self.board.rows,
            "solution": self.solutions[0] if self.solutions else None,
            "rule": self.rule,
            "style": grade and grade.style,
            "rung": grade and grade.rung,
            "difficulty": grade and grade.difficulty,
            "score": grade and grade.score,
            "verdict": self.verdict,
            "branches": self.branches,
            "reason": self.reason,
        }
        if self.verdict == "multiple":
            record["second_solution"] = self.solutions[1]
        return record


@dataclass(frozen=True, slots=True)
class Step:
    """One deduction: the segments that it draws and crosses off, and why.

    Points are those of a solution: cells in Numberlink, dots in Slitherlink. `cells` are the
    cells or squares to look at.
    """

    rung: str
    reason: str
    drawn: tuple[Segment, ...]
    crossed: tuple[Segment, ...]
    cells: tuple[Point, ...]
