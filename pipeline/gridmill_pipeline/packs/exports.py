"""A recorded pack as the output formats take it."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from gridmill.model.errors import ShortfallError
from gridmill.model.puzzle import Puzzle
from gridmill.packs.section import Section
from gridmill_db import bank, packs
from gridmill_db.database import Database
from gridmill_db.packs import Pack
from gridmill_pipeline.packs.draws import fulfils
from gridmill_pipeline.packs.pack_requests import Plan, choices_of

PUZZLES_PER_READ = 1000


def sections_of(database: Database, pack: Pack) -> list[Section]:
    """A calendar has a section for each month."""
    sections, first = [], 0
    for choice in choices_of(pack):
        if choice.start:
            days = [choice.day(position) for position in range(choice.count)]
            months = [list(run) for _, run in groupby(days, lambda day: day.month)]
            runs = [(len(month), f"{month[0]:%B %Y}") for month in months]
        else:
            runs = [(choice.count, choice.title)]
        for count, title in runs:
            puzzles = partial(_stream, database, pack, first, first + count)
            sections.append(Section(puzzles, title, choice.start and choice.day(first)))
            first += count
    return sections


def retitle(database: Database, pack: Pack, plan: Plan) -> Pack:
    """Remember the plan's edition and, if its sections are the pack's, their titles."""
    with database.write() as connection:
        bank.lock(connection)
        # Another command may have extended the calendar since.
        latest = packs.find(connection, pack.name)
        if latest is None or latest.id != pack.id:
            raise _deleted(pack)
        sections = latest.sections
        if fulfils(latest, plan.sections):
            titled = zip(sections, plan.sections, strict=True)
            sections = [section | {"title": choice.title} for section, choice in titled]
        return packs.save(connection, latest._replace(edition=plan.edition, sections=sections))


def _stream(database: Database, pack: Pack, start: int, stop: int) -> Iterator[Puzzle]:
    for first in range(start, stop, PUZZLES_PER_READ):
        last = min(first + PUZZLES_PER_READ, stop)
        with database.read() as connection:
            puzzles = packs.puzzles(connection, pack, first, last)
        if len(puzzles) < last - first:
            raise _deleted(pack)
        yield from puzzles


def _deleted(pack: Pack) -> ShortfallError:
    return ShortfallError(f"the pack {pack.name!r} was deleted meanwhile")
