"""What reading a file gives back: boards, and refusals in place of those that cannot be read."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from gridmill.model.board import Board
from gridmill.model.errors import InputError
from gridmill.model.terms import Rule, Solution, Style


@dataclass(slots=True)
class Entry:
    """A board, where it stands, and whatever its file says about it."""

    board: Board
    line: int | None = None
    source: str = ""
    name: str | None = None
    rule: Rule | None = None
    style: Style | None = None
    # The solution and id that the file claims. Nothing has checked them.
    solution: Solution | None = None
    id: str | None = None
    # The letter that each number stands for, in a grid of letters.
    letters: Mapping[int, str] = field(default_factory=dict)
    # A choice that the reader made, and that the user should hear of.
    note: str | None = None

    @property
    def place(self) -> str:
        return _place(self.source, self.line)


class Refusal(InputError):
    """Why a board, or the rest of a file, cannot be read. Its text names the place and cause."""

    def __init__(self, cause: str, line: int | None = None, source: str = "") -> None:
        super().__init__(cause, line, source)
        self.cause = cause
        self.line = line
        self.source = source

    def __str__(self) -> str:
        return f"{_place(self.source, self.line)}: {self.cause}"


def refusal_at(line: int | None, error: InputError) -> Refusal:
    """The error as a refusal, at this line unless it names its own."""
    return error if isinstance(error, Refusal) else Refusal(str(error), line)


def quoted(text: object) -> str:
    """A piece of the user's file, short enough for a message."""
    shown = repr(text)
    return shown if len(shown) <= 42 else f"{shown[:40]}…"


def _place(source: str, line: int | None) -> str:
    return source if line is None else f"{source}, line {line}"
