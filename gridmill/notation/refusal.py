"""Why some input cannot be read."""

from gridmill.model.errors import InputError


class Refusal(InputError):
    """Why a board, or the rest of a file, cannot be read. Its text names the place and cause."""

    def __init__(self, cause: str, line: int | None = None, source: str = "") -> None:
        super().__init__(cause, line, source)
        self.cause = cause
        self.line = line
        self.source = source

    def __str__(self) -> str:
        return f"{place_of(self.source, self.line)}: {self.cause}"


def refusal_at(line: int | None, error: InputError) -> Refusal:
    """The error as a refusal, at this line unless it names its own."""
    return error if isinstance(error, Refusal) else Refusal(str(error), line)


def quoted(text: object) -> str:
    """A piece of the user's file, short enough for a message."""
    shown = repr(text)
    return shown if len(shown) <= 42 else f"{shown[:40]}…"


def place_of(source: str, line: int | None) -> str:
    return source if line is None else f"{source}, line {line}"
