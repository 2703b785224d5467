"""What a batch gives back. An offset counts candidates from the batch's first."""

from dataclasses import dataclass, field
from typing import Self

import msgpack

from gridmill.model.puzzle import Puzzle
from gridmill_db import job_puzzles

# Offset, rung, branch points, capped, CPU seconds, and whether it is its candidate's longest proof.
SearchRow = tuple[int, str, int, bool, float, bool]


@dataclass
class Result:
    """Everything is kept by offset, since a job may end in the middle of a batch."""

    outcomes: list[str] = field(default_factory=list)
    # One for each `accepted`, in order.
    puzzles: list[Puzzle] = field(default_factory=list)
    searches: list[SearchRow] = field(default_factory=list)
    capped_cells: list[tuple[int, bytes]] = field(default_factory=list)
    guess_verdicts: list[tuple[int, str]] = field(default_factory=list)
    cpu_seconds: dict[str, float] = field(default_factory=dict)

    def pack(self) -> bytes:
        return msgpack.packb(vars(self))

    @classmethod
    def unpack(cls, data: bytes) -> Self:
        fields = msgpack.unpackb(data, use_list=False)
        return cls(**fields | {"puzzles": job_puzzles.from_rows(fields["puzzles"])})
