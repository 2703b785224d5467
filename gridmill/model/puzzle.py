"""A finished puzzle, and its record."""

from typing import Any, NamedTuple

from gridmill.model import packing
from gridmill.model.board import Board
from gridmill.model.terms import FORMAT_VERSION, Difficulty, Rows, Rule, Solution, Style


class Origin(NamedTuple):
    """The versions behind a puzzle and, if it was generated, the candidate that it came from."""

    engine: int
    grades: int
    seed: int | None = None
    index: int | None = None  # type: ignore[assignment]


class Puzzle(NamedTuple):
    """A board with its single solution and its grade.

    Clues and paths stay packed until asked for, because most puzzles are only ever stored.
    """

    id: str
    kind: str
    width: int
    height: int
    cells: bytes
    paths: bytes
    rule: Rule
    style: Style
    rung: str | None
    difficulty: Difficulty
    score: float
    origin: Origin

    @property
    def rows(self) -> Rows:
        return packing.unpack_cells(self.cells, self.width)

    @property
    def solution(self) -> Solution:
        return packing.unpack_paths(self.paths)

    @property
    def board(self) -> Board:
        return Board(self.kind, self.rows)

    def record(self) -> dict[str, Any]:
        """The puzzle as one line of `.jsonl` holds it."""
        return self._record_with(self.rows, self.solution)

    def _record_with(self, rows: object, solution: object) -> dict[str, Any]:
        return {
            "format": FORMAT_VERSION,
            "id": self.id,
            "kind": self.kind,
            "width": self.width,
            "height": self.height,
            "rows": rows,
            "solution": solution,
            "rule": self.rule,
            "style": self.style,
            "rung": self.rung,
            "difficulty": self.difficulty,
            "score": self.score,
            "origin": self.origin._asdict(),
        }
