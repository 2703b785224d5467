"""Naming a part of a pack: by numbers, by dates, or by a puzzle's id."""

import re
from collections.abc import Sequence
from datetime import date, timedelta

from gridmill.formats.found import as_puzzle_id
from gridmill.model.errors import InputError
from gridmill.model.puzzle import Puzzle
from gridmill_db import packs
from gridmill_db.database import Database
from gridmill_db.packs import Pack
from gridmill_pipeline.packs.sections import SectionRequest, read_date, start_of

_END = r"\d{4}-\d\d-\d\d|\d{1,7}"
_RANGE = re.compile(rf"\s*(?P<first>{_END})\s*(?:(?:\.\.|[-–…])\s*(?P<last>{_END})\s*)?")


def positions_in(database: Database, pack: Pack, only: str | None) -> range:
    """The positions that `only` names, or else all."""
    if only is None:
        return range(pack.size)
    if not (puzzle_id := as_puzzle_id(only)):
        return _parse_range(only, start_of(pack), pack.size)
    with database.read() as connection:
        holder, position = packs.place_of(connection, puzzle_id) or (None, 0)
    if holder is None or holder.id != pack.id:
        raise InputError(f"the pack {pack.name!r} has no puzzle with the id {puzzle_id}")
    return range(position, position + 1)


def one_puzzle(database: Database, pack: Pack, which: str) -> tuple[int, Puzzle]:
    """The position that a number, date or id names, and the puzzle there."""
    positions = positions_in(database, pack, which)
    if len(positions) > 1:
        raise InputError(f"{which.strip()} names {len(positions):,} puzzles: give one at a time")
    with database.read() as connection:
        puzzles = packs.puzzles(connection, pack, positions.start, positions.stop)
    if not puzzles:
        raise packs.deleted_meanwhile(pack)
    return positions.start, puzzles[0]


def check_before_drawing(
    database: Database, earlier: Pack | None, sections: Sequence[SectionRequest], only: str | None
) -> None:
    """So that a command which is refused for its `only` has changed nothing."""
    if only is None:
        return
    size, start = sum(section.count for section in sections), sections[0].start
    if earlier and (as_puzzle_id(only) or not (start and size > earlier.size)):
        positions_in(database, earlier, only)
    else:
        _parse_range(only, start, size)


def _parse_range(only: str, start: date | None, size: int) -> range:
    """Positions in a pack of so many puzzles, which is a calendar if it has a start."""
    if not (found := _RANGE.fullmatch(only)):
        raise InputError(
            f"{only!r:.60} names no puzzles: write 57, 57-62, 2030-01-07, "
            "2030-01-07..2030-01-13 or a puzzle's id"
        )
    ends = found["first"], found["last"] or found["first"]
    first, last = (_position(end, start, size) for end in ends)
    if last < first:
        raise InputError(f"{only.strip()} runs backwards: give the earlier end first")
    return range(first, last + 1)


def date_of(pack: Pack, position: int) -> date | None:
    start = start_of(pack)
    return start and start + timedelta(days=position)


def name_of(pack: Pack, position: int) -> str:
    """Such as `number 57`, or a date."""
    return str(date_of(pack, position) or f"number {position + 1}")


def _position(text: str, start: date | None, size: int) -> int:
    if text.isdecimal():
        if not 1 <= int(text) <= size:
            raise InputError(f"there is no number {text}: the pack runs from 1 to {size}")
        return int(text) - 1
    if start is None:
        raise InputError(f"the pack is not a calendar, so it has no {text}: give a number")
    position = (read_date(text) - start).days
    if not 0 <= position < size:
        last = start + timedelta(days=size - 1)
        raise InputError(f"there is no {text}: the calendar runs from {start} to {last}")
    return position
