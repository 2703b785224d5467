"""The words, limits and versions that every part of Gridmill shares."""

from typing import Final, Literal, get_args

FORMAT_VERSION: Final = 1
# That of a record with a shape, so that no older reader takes its board for a plain one.
SHAPED_FORMAT_VERSION: Final = 2
# Raise this whenever a seed would produce other puzzles.
ENGINE_VERSION: Final = 4
# Raise this whenever a board would get another rung, difficulty or score.
GRADES_VERSION: Final = 2

MAX_SIDE: Final = 64
MAX_SEED: Final = 2**63 - 1
DEFAULT_CAP: Final = 300_000
MAX_CAP: Final = 10**9

Difficulty = Literal["easy", "medium", "hard", "expert"]
Verdict = Literal["unique", "multiple", "none", "capped"]
Outcome = Literal[
    "accepted", "duplicate", "off_target", "needs_guess", "multiple", "none", "capped", "failed"
]
Stage = Literal["draw", "ladder", "proof", "grade", "measure"]

DIFFICULTIES: Final[tuple[Difficulty, ...]] = get_args(Difficulty)
OUTCOMES: Final[tuple[Outcome, ...]] = get_args(Outcome)
STAGES: Final[tuple[Stage, ...]] = get_args(Stage)

# The name under which the uniqueness search is listed beside the rungs' ladder costs.
PROOF: Final = "proof"

Point = tuple[int, int]
Segment = tuple[Point, Point]
Rows = tuple[tuple[int | None, ...], ...]
Solution = tuple[tuple[Point, ...], ...]
# What a kind measures of a finished puzzle, by name, so that stock can be picked by its options.
Traits = dict[str, int]
# The trait of every puzzle that is not a plain rectangle. Summaries keep such stock apart.
SHAPED: Final = "shaped"
