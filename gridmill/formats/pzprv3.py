"""The files that puzz.link saves: version, kind, height, width, clues, and then an answer."""

import re
from collections.abc import Iterator
from itertools import islice
from string import ascii_letters

from gridmill.formats import links
from gridmill.formats.found import FoundBoard
from gridmill.formats.line import Line, Role
from gridmill.formats.line_reader import LineReader
from gridmill.model.board import Board
from gridmill.model.errors import InputError
from gridmill.model.terms import MAX_SIDE
from gridmill.notation.links import side_of
from gridmill.notation.refusal import Refusal, quoted, refusal_at

_LETTERS = {letter: str(number) for number, letter in enumerate(ascii_letters.swapcase(), 1)}
_ANSWER = re.compile(r"[-+0-9. ]+")


def read_pzprv3(reader: LineReader) -> FoundBoard | Refusal:
    """Consume one saved puzzle, with its answer and the editor's notes."""
    first = next(iter(reader))
    if "/" in first.raw:
        # Old versions write slashes in place of line ends.
        lines = iter([Line(first.number, text) for text in first.raw.split("/", 5 + MAX_SIDE)[1:]])
    else:
        lines = _lines(reader)
    try:
        found: FoundBoard | Refusal = _read(first, lines)
    except InputError as error:
        found = refusal_at(first.number, error)
    _skip_the_rest(reader)
    return found


def _lines(reader: LineReader) -> Iterator[Line]:
    while (line := reader.peek()) and line.role is not Role.FORMAT:
        reader.skip()
        if line.text:
            yield line


def _read(first: Line, lines: Iterator[Line]) -> FoundBoard:
    head = [line.text for line in islice(lines, 3)]
    if len(head) < 3 or not re.fullmatch(r"[0-9]+ [0-9]+", f"{head[1]} {head[2]}"):
        raise InputError("a pzprv3 file goes on with the kind, the height and the width")
    kind, genre = links.genre_named(head[0])
    height, width = side_of(head[1]), side_of(head[2])
    variant = genre.variant
    if genre.read_flag_line:
        variant = genre.read_flag_line("".join(line.text for line in islice(lines, 1)))
    rows = [_clues(line, width, genre.lettered) for line in islice(lines, height)]
    if len(rows) < height:
        raise InputError(f"the file ends after {len(rows)} of its {height} rows")
    return FoundBoard(Board(kind.name, rows), first.number, variant=variant)


def _clues(line: Line, width: int, lettered: bool) -> list[int | None]:
    cells = [_LETTERS.get(cell, cell) if lettered else cell for cell in line.text.split()]
    if len(cells) != width:
        raise Refusal(f"the row has {len(cells)} cells, but the width is {width}", line.number)
    for cell in cells:
        if cell == "-":
            raise Refusal(links.QUESTION_MARK, line.number)
        if not re.fullmatch(r"\.|[0-9]{1,9}", cell):
            raise Refusal(f"{quoted(cell)} is neither a clue nor a blank", line.number)
    return [None if cell == "." else int(cell) for cell in cells]


def _skip_the_rest(reader: LineReader) -> None:
    while line := reader.peek():
        below = reader.peek(1)
        gap_in_answer = not line.text and below and re.fullmatch(r"(-?[01] )+-?[01]", below.text)
        if re.match(r"(info|history):\s*\{", line.text):
            next((note for note in reader if note.raw.rstrip() == "}"), None)
        elif _ANSWER.fullmatch(line.text) or gap_in_answer:
            reader.skip()
        else:
            return
