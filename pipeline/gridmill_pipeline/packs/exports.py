"""A recorded pack as the output formats take it."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from gridmill.model.puzzle import Puzzle
from gridmill.packs.section import Section
from gridmill_db import packs
from gridmill_db.database import Database
from gridmill_db.packs import Pack
from gridmill_pipeline.packs.catalogue import deleted_meanwhile
from gridmill_pipeline.packs.sections import requests_of

PUZZLES_PER_READ = 1000


def sections_of(database: Database, pack: Pack) -> list[Section]:
    """A calendar has a section for each month."""
    sections, first = [], 0
    for asked in requests_of(pack):
        if asked.start:
            days = [asked.day(position) for position in range(asked.count)]
            months = [list(run) for _, run in groupby(days, lambda day: day.month)]
            runs = [(len(month), f"{month[0]:%B %Y}") for month in months]
        else:
            runs = [(asked.count, asked.title)]
        for count, title in runs:
            puzzles = partial(_stream, database, pack, first, first + count)
            sections.append(Section(puzzles, title, asked.start and asked.day(first)))
            first += count
    return sections


def _stream(database: Database, pack: Pack, start: int, stop: int) -> Iterator[Puzzle]:
    for first in range(start, stop, PUZZLES_PER_READ):
        last = min(first + PUZZLES_PER_READ, stop)
        with database.read() as connection:
            puzzles = packs.puzzles(connection, pack, first, last)
        if len(puzzles) < last - first:
            raise deleted_meanwhile(pack)
        yield from puzzles
