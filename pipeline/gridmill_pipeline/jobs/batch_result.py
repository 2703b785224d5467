"""What a batch gives back. An offset counts candidates from the batch's first."""

from dataclasses import dataclass, field
from typing import NamedTuple, Self

from gridmill.model.board import Board
from gridmill.model.puzzle import Puzzle
from gridmill.model.recipe import Recipe
from gridmill_db import blobs
from gridmill_db.stored_puzzles import decode_run, encode_run


class SearchRow(NamedTuple):
    offset: int
    rung: str
    branches: int
    capped: bool
    cpu_seconds: float
    # Whether it is its candidate's longest proof.
    longest: bool


@dataclass
class BatchResult:
    """Everything is kept by offset, since a job may end in the middle of a batch."""

    outcomes: list[str] = field(default_factory=list)
    # One for each `accepted`, in order.
    puzzles: list[Puzzle] = field(default_factory=list)
    searches: list[SearchRow] = field(default_factory=list)
    capped_boards: list[tuple[int, Board]] = field(default_factory=list)
    guess_verdicts: list[tuple[int, str]] = field(default_factory=list)
    cpu_seconds: dict[str, float] = field(default_factory=dict)

    @property
    def puzzles_by_offset(self) -> dict[int, Puzzle]:
        offsets = (at for at, outcome in enumerate(self.outcomes) if outcome == "accepted")
        return dict(zip(offsets, self.puzzles, strict=True))

    def pack(self) -> bytes:
        stored = vars(self) | {"puzzles": encode_run(self.puzzles)}
        del stored["capped_boards"]
        stored["capped_cells"] = [(at, board.pack()) for at, board in self.capped_boards]
        return blobs.pack(stored)

    @classmethod
    def unpack(cls, data: bytes, recipe: Recipe) -> Self:
        stored = blobs.unpack(data)
        capped = [(at, recipe.unpack_board(packed)) for at, packed in stored.pop("capped_cells")]
        stored["puzzles"] = decode_run(stored["puzzles"])
        stored["searches"] = list(map(SearchRow._make, stored["searches"]))
        return cls(**stored, capped_boards=capped)
