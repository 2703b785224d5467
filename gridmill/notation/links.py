"""A board in one word: what puzz.link's URLs share, and what a kind must say to have links."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from string import ascii_lowercase
from typing import Final, NamedTuple, Protocol

from gridmill.model.board import Board
from gridmill.model.errors import InputError
from gridmill.model.terms import MAX_SIDE
from gridmill.model.variant import Variant
from gridmill.notation.refusal import quoted

# Row by row.
Clues = list[int | None]

# A link is coded through a text of its cells, in which this stands for a blank.
BLANK: Final = "."
URL_BLANKS: Final = {letter: BLANK * run for run, letter in enumerate(ascii_lowercase[6:], 1)}


@dataclass(frozen=True)
class Genre:
    """A kind, or a variant of one, as puzz.link knows it."""

    # The usual name first.
    names: tuple[str, ...]
    variant: Variant = field(default_factory=dict)
    # The flags that a URL may have before its size, and the variant that each gives instead.
    url_flags: Mapping[str, Variant] = field(default_factory=dict)
    # For a genre whose saved files have a line before the rows: the variant that it gives.
    read_flag_line: Callable[[str], Variant] | None = None
    # Whether its saved files write clues as letters.
    lettered: bool = False


class GameIds(NamedTuple):
    """The one-word IDs of some other program."""

    program: str
    # Finds a word that is meant as one, well formed or not.
    resembles: re.Pattern[str]
    pattern: re.Pattern[str]
    read: Callable[[re.Match[str]], Board]


class LinkNotation(Protocol):
    GENRES: tuple[Genre, ...]
    GAME_IDS: tuple[GameIds, ...]
    # The keys that `write` may give.
    KEYS: tuple[str, ...]

    def write(self, board: Board, variant: Variant) -> dict[str, str]:
        """The board's links, by their keys in a record."""

    def read_url_body(self, body: str, cell_count: int) -> Clues:
        """The clues in the last part of a puzz.link URL. Raises InputError."""


def url_of(genre: Genre, board: Board, body: str) -> str:
    return f"https://puzz.link/p?{genre.names[0]}/{board.width}/{board.height}/{body}"


def side_of(digits: str) -> int:
    if len(digits) > 9 or not 1 <= int(digits) <= MAX_SIDE:
        raise InputError(f"a side is given as {digits:.12}, and sides go from 1 to {MAX_SIDE}")
    return int(digits)


def require_short(body: str) -> None:
    if len(body) > 4 * MAX_SIDE**2:
        raise InputError("the link is longer than that of any board")


def meaningless(code: str) -> InputError:
    return InputError(f"{quoted(code)} has no meaning among the link's clues")


def board_of(kind: str, width: int, height: int, clues: Clues) -> Board:
    if len(clues) != width * height:
        fault = "is cut short" if len(clues) < width * height else "is too long"
        raise InputError(
            f"the link {fault}: it has {len(clues)} cells, and {width}x{height} "
            f"needs {width * height}"
        )
    return Board(kind, [clues[start : start + width] for start in range(0, len(clues), width)])
