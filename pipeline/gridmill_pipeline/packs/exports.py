"""A recorded pack as the output formats take it."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from gridmill.model.puzzle import Puzzle
from gridmill.packs.entries import title_of
from gridmill.packs.section import Section
from gridmill_db import packs
from gridmill_db.database import Database
from gridmill_db.packs import Pack
from gridmill_pipeline.packs.excerpts import date_of
from gridmill_pipeline.packs.sections import requests_of

PUZZLES_PER_READ = 1000


def sections_of(database: Database, pack: Pack, only: range | None = None) -> list[Section]:
    """A calendar has a section for each month.

    With `only`, each section has just its puzzles at those positions, but its title in the whole.
    """
    sections = []
    for positions, title in _runs(pack):
        kept = positions
        if only is not None and len(only) < pack.size:
            title = title_of(Section(partial(_stream, database, pack, positions), title))
            kept = range(max(positions.start, only.start), min(positions.stop, only.stop))
        first_date = date_of(pack, kept.start) if kept else None
        puzzles = partial(_stream, database, pack, kept)
        sections.append(Section(puzzles, title, first_date, kept.start + 1))
    return sections


def _runs(pack: Pack) -> Iterator[tuple[range, str]]:
    first = 0
    for asked in requests_of(pack):
        if asked.start:
            days = [asked.day(position) for position in range(asked.count)]
            months = [list(run) for _, run in groupby(days, lambda day: day.month)]
            runs = [(len(month), f"{month[0]:%B %Y}") for month in months]
        else:
            runs = [(asked.count, asked.title)]
        for count, title in runs:
            yield range(first, first + count), title
            first += count


def _stream(database: Database, pack: Pack, positions: range) -> Iterator[Puzzle]:
    for first in positions[::PUZZLES_PER_READ]:
        last = min(first + PUZZLES_PER_READ, positions.stop)
        with database.read() as connection:
            puzzles = packs.puzzles(connection, pack, first, last)
        if len(puzzles) < last - first:
            raise packs.deleted_meanwhile(pack)
        yield from puzzles
