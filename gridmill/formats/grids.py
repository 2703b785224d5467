"""A plain grid: which lines of its block it takes, and what the user should hear of that."""

from itertools import takewhile
from typing import Final

from gridmill.formats import lookalikes
from gridmill.formats.blocks import MAX_BLOCK, TOO_TALL, Block, block_at, cells_of, is_optional
from gridmill.formats.cells import OTHER_BLANKS, letters_among, usual_spelling
from gridmill.formats.clues import is_board, read_rows
from gridmill.formats.found import FoundBoard
from gridmill.formats.gaps import rejoined
from gridmill.formats.heading import Heading, sizes_from
from gridmill.formats.line import Role
from gridmill.formats.line_reader import LineReader
from gridmill.formats.near_misses import near_misses
from gridmill.model.terms import MAX_SIDE
from gridmill.notation.refusal import Refusal, quoted

# More words of one length, each under the other, are a grid with no blanks.
_MOST_ALIKE_TITLES: Final = 2


def read_grid(
    reader: LineReader, heading: Heading, kind: str | None
) -> FoundBoard | Refusal | None:
    """Consume the grid that starts at the next line. With none there, it consumes nothing."""
    if not (block := block_at(reader, 0, heading)):
        return None
    kind = heading.kind(kind)
    block, doubt, is_refused = rejoined(reader, block, heading, kind)
    rows, found = _best_part(block, heading, kind)
    if _is_above_the_grid(block, rows, found, heading, kind):
        return None
    end = reader.distance_to(rows[-1]) + 1
    nearby = [heading.last_line, *map(reader.peek, range(end + 2))]
    reader.skip(end)
    is_alone = not heading.follows_board and _is_at_the_end(reader)
    try:
        heading.check(rows[0].number)
        heading.require_squares(rows[0].number)
        if is_refused:
            raise Refusal(str(doubt), rows[0].number)
        # Blanks beside a board are room for its answer, or a piece of a drawing.
        if _has_no_clue(rows) and not is_alone and "kind" not in heading.labels:
            raise Refusal("this block has no clue, so it is not a board", rows[0].number)
        suspicion = lookalikes.suspicion_of(rows, found, is_sized=bool(heading.numbers))
        if isinstance(found, Refusal):
            raise found
        if rows[0].size and not heading.numbers and _is_size_of_rest(rows, kind):
            doubt = f"{quoted(rows[0].text)} may be the size or a row; state it as in size=2x3"
            if len(rows[0].size) > 1:
                raise Refusal(doubt, rows[0].number)
    except Refusal as refusal:
        return refusal
    is_sized = heading.gives(found.board.width, found.board.height)
    choices = near_misses(rows, nearby, is_sized=is_sized, is_alone=is_alone)
    notes = heading.note, found.note, doubt, suspicion, *choices
    found.note = "; ".join(filter(None, notes)) or None
    return heading.describe(found)


def _best_part(
    block: Block, heading: Heading, kind: str | None
) -> tuple[Block, FoundBoard | Refusal]:
    """The whole block, or as much as is a board above some line that may be a title."""
    cuts = [at for at, line in enumerate(block) if at and is_optional(line) and not line.size]
    refusals = []
    for end in dict.fromkeys((len(block), *cuts[-1:], *cuts[:1])):
        try:
            if sum(any(row.cells) for row in block[:end]) > MAX_SIDE + 1:
                raise Refusal(TOO_TALL, block[0].number)
            heading.require_related(block[:end])
            return block[:end], read_rows(block[:end], kind, heading.sizes)
        except Refusal as refusal:
            refusals.append(refusal)
    return block, refusals[0]


def _is_above_the_grid(
    block: Block, rows: Block, found: FoundBoard | Refusal, heading: Heading, kind: str | None
) -> bool:
    """Whether the first line is no row after all, since the grid is better off without it."""
    first = block[0]
    if isinstance(found, FoundBoard) and (len(rows) > 1 or len(block) == 1):
        return False
    if first.role is Role.SIZE:
        return not heading.numbers and _is_size_of_rest(block, kind)
    roles = [row.role for row in takewhile(first.is_spelled_like, block)]
    if set(roles) <= {Role.TITLE, Role.COMMENT} and roles.count(Role.TITLE) <= _MOST_ALIKE_TITLES:
        return is_optional(first) or (first.role is Role.COMMENT and first.has_only_cells)
    letters, below = letters_among(first.cells), set(cells_of(block[1:]))
    is_stranger = 2 * sum(letter in below for letter in letters) < max(len(letters), 1)
    return is_optional(first) and (is_stranger or is_board(block[1:], kind, heading.sizes))


def _is_size_of_rest(rows: Block, kind: str | None) -> bool:
    first, rest = rows[0], rows[1:]
    return bool(rest) and is_board(rest, kind, sizes_from(first.size, first))


def _is_at_the_end(reader: LineReader) -> bool:
    idle = reader.peek_while(lambda line: line.role in (Role.EMPTY, Role.COMMENT), MAX_BLOCK)
    return len(idle) == MAX_BLOCK or not reader.peek(len(idle))


def _has_no_clue(rows: Block) -> bool:
    cells = set(map(usual_spelling, set(cells_of(rows)))) - OTHER_BLANKS
    return all(row.has_only_cells for row in rows) and not any(map(str.isalnum, cells))
