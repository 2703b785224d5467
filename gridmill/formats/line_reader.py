"""A text file as numbered lines, read within the limits and with a view ahead."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Final, TextIO

from gridmill.formats.line import Line
from gridmill.notation.refusal import Refusal

MAX_FILE_BYTES: Final = 256 * 2**20
# The record of the largest board, with its solution, takes a tenth of this.
MAX_LINE: Final = 2**20
TOO_LARGE: Final = f"the input is larger than {MAX_FILE_BYTES // 2**20} MB"


class LineReader:
    """Iterating yields lines. One that is longer than MAX_LINE comes in several pieces."""

    def __init__(self, file: TextIO) -> None:
        self._file = file
        self._ahead: deque[Line] = deque()
        self._number = 1
        self._size = 0

    def __iter__(self) -> Iterator[Line]:
        while self.peek():
            yield self._ahead.popleft()

    def peek(self, distance: int = 0) -> Line | None:
        while len(self._ahead) <= distance:
            text = self._file.readline(MAX_LINE)
            if not text:
                return None
            # A pipe has no size to look at beforehand.
            self._size += len(text)
            if self._size > MAX_FILE_BYTES:
                raise Refusal(TOO_LARGE)
            if "\0" in text:
                raise Refusal("this is UTF-16 or not text at all; save it as UTF-8 text")
            self._ahead.append(Line(self._number, text))
            self._number += text.endswith("\n")
        return self._ahead[distance]

    def peek_while(self, holds: Callable[[Line], bool], most: int) -> list[Line]:
        """The next lines, up to the first of which something does not hold. None is consumed."""
        lines: list[Line] = []
        while len(lines) < most and (line := self.peek(len(lines))) and holds(line):
            lines.append(line)
        return lines

    def distance_to(self, line: Line) -> int:
        """How far ahead a line is that has been peeked at."""
        return self._ahead.index(line)

    def skip(self, count: int = 1) -> None:
        for _ in range(count):
            self._ahead.popleft()


def require_whole(line: Line) -> None:
    if len(line.raw) >= MAX_LINE:
        raise Refusal(f"the line is over {MAX_LINE:,} characters long", line.number)
