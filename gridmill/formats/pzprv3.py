"""The files that puzz.link saves: version, kind, height, width, clues, and then an answer."""

import re
from collections.abc import Iterator
from itertools import islice
from string import ascii_letters

from gridmill.formats import links
from gridmill.formats.entry import Entry, Refusal, quoted, refusal_at
from gridmill.formats.line import Line, Role
from gridmill.formats.source import Source
from gridmill.model.board import Board
from gridmill.model.errors import InputError
from gridmill.model.terms import MAX_SIDE

_LETTERS = {letter: str(number) for number, letter in enumerate(ascii_letters.swapcase(), 1)}
_ANSWER = re.compile(r"[-+0-9. ]+")


def read_pzprv3(source: Source) -> Entry | Refusal:
    """Consume one saved puzzle, with its answer and the editor's notes."""
    first = next(iter(source))
    if "/" in first.raw:
        # Old versions write slashes in place of line ends.
        lines = iter([Line(first.number, text) for text in first.raw.split("/", 5 + MAX_SIDE)[1:]])
    else:
        lines = _lines(source)
    try:
        found: Entry | Refusal = _read(first, lines)
    except InputError as error:
        found = refusal_at(first.number, error)
    _skip_the_rest(source)
    return found


def _lines(source: Source) -> Iterator[Line]:
    while (line := source.peek()) and line.role is not Role.FORMAT:
        source.skip()
        if line.text:
            yield line


def _read(first: Line, lines: Iterator[Line]) -> Entry:
    head = [line.text for line in islice(lines, 3)]
    if len(head) < 3 or not re.fullmatch(r"[0-9]+ [0-9]+", f"{head[1]} {head[2]}"):
        raise InputError("a pzprv3 file goes on with the kind, the height and the width")
    kind, rule = links.genre_named(head[0])
    height, width = links.side_of(head[1]), links.side_of(head[2])
    lettered = head[0] == "arukone"
    if lettered and [line.text for line in islice(lines, 1)] != ["passallcell"]:
        rule = "free"
    rows = [_clues(line, width, lettered) for line in islice(lines, height)]
    if len(rows) < height:
        raise InputError(f"the file ends after {len(rows)} of its {height} rows")
    return Entry(Board(kind, rows), first.number, rule=rule)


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


def _skip_the_rest(source: Source) -> None:
    while line := source.peek():
        below = source.peek(1)
        gap_in_answer = not line.text and below and re.fullmatch(r"(-?[01] )+-?[01]", below.text)
        if re.match(r"(info|history):\s*\{", line.text):
            next((note for note in source if note.raw.rstrip() == "}"), None)
        elif _ANSWER.fullmatch(line.text) or gap_in_answer:
            source.skip()
        else:
            return
