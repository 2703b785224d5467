"""Filling packs from the bank. A pack is recorded whole, in one transaction, or not at all."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby
from operator import attrgetter

from sqlalchemy import Connection

from gridmill.model.errors import ShortfallError
from gridmill.model.puzzle import Puzzle
from gridmill.model.recipe import Recipe
from gridmill.model.terms import GRADES_VERSION
from gridmill.recipes import parse_recipe
from gridmill_db import bank, packs
from gridmill_db.database import Database
from gridmill_db.packs import Pack
from gridmill_pipeline.packs.catalogue import agrees
from gridmill_pipeline.packs.sections import USUAL, SectionRequest, requests_of

# Another command may take the new stock first. It cannot do so for ever.
MOST_ROUNDS = 20

Restock = Callable[[Mapping[Recipe, int]], None]
by_score = attrgetter("score")


class _ShortError(Exception):
    """Rolls back a draw that the stock cannot fill."""

    def __init__(self, missing: Mapping[Recipe, int]) -> None:
        self.missing = missing


def draw(
    database: Database,
    name: str,
    sections: Sequence[SectionRequest],
    restock: Restock,
    warn: Callable[[str], None],
) -> Pack:
    """The pack of this name: as it stands if it exists, but for a calendar that is extended.

    `restock` must add so many new puzzles of each recipe to the bank, or raise.
    """
    for _ in range(MOST_ROUNDS):
        try:
            with database.write() as connection:
                pack, drawn = _draw(connection, name, sections)
        except _ShortError as short:
            missing = short.missing
        else:
            if stale := sum(puzzle.origin.grades < GRADES_VERSION for puzzle in drawn):
                warn(
                    f"{stale:,} of the puzzles drawn have older grades, which the pack keeps. "
                    "Run `gridmill regrade` before you draw another"
                )
            return pack
        restock(missing)
    raise ShortfallError(f"other commands kept taking the stock made for the pack {name!r}")


def _draw(
    connection: Connection, name: str, sections: Sequence[SectionRequest]
) -> tuple[Pack, list[Puzzle]]:
    """The pack, and the puzzles that are new in it."""
    bank.lock(connection)
    pack = packs.find(connection, name)
    if pack is None:
        pack = packs.add(connection, name)
    else:
        have, want = requests_of(pack)[0], sections[0]
        if not (have.start and want.start and want.count > have.count and agrees(have, want)):
            return pack, []
        sections = [have.model_copy(update={"count": want.count})]
    if sections[0].start:
        drawn = _draw_days(connection, sections[0], pack.size)
    else:
        needs = [(section.recipe, section.count) for section in sections]
        drawn = [p for run in _take(connection, needs) for p in sorted(run, key=by_score)]
    packs.append(connection, pack, drawn)
    return packs.save(connection, pack._replace(sections=[one.stored() for one in sections])), drawn


def _draw_days(connection: Connection, calendar: SectionRequest, first: int) -> list[Puzzle]:
    """A puzzle for each new day. Within a week, days of one recipe get theirs by rising score."""
    days = range(first, calendar.count)
    needs = Counter(map(calendar.recipe_on, days))
    stock = dict(zip(needs, map(iter, _take(connection, list(needs.items()))), strict=True))
    drawn = []
    for (_, recipe), run in groupby(
        days, lambda day: (calendar.day(day).isocalendar().week, calendar.recipe_on(day))
    ):
        drawn += sorted([next(stock[recipe]) for _ in run], key=by_score)
    return drawn


def _take(connection: Connection, needs: Sequence[tuple[Recipe, int]]) -> list[list[Puzzle]]:
    taken: list[list[Puzzle]] = [[] for _ in needs]
    missing: Counter[Recipe] = Counter()
    # The choosiest go first, so that a section of any tier leaves the hard ones for theirs.
    choosiness = [len(bank.as_shelved(recipe).options) for recipe, _ in needs]
    for place in sorted(range(len(needs)), key=lambda place: -choosiness[place]):
        recipe, count = needs[place]
        taken[place] = bank.draw(connection, recipe, count)
        found = len(taken[place])
        if found < count and recipe.submitted:
            raise ShortfallError(
                f"only {found} unused submitted boards match, not {count}: submit more"
            )
        if found < count:
            missing[_completed(recipe, bank.find_shelves(connection, recipe))] += count - found
    if missing:
        raise _ShortError(missing)
    return taken


def _completed(recipe: Recipe, shelves: Iterable[bank.Shelf]) -> Recipe:
    """What to generate. A kind or size left open follows the fullest shelf that matches."""
    fullest = max(shelves, key=attrgetter("total"), default=None)
    like = fullest.recipe if fullest else USUAL
    return parse_recipe({key: like.options[key] for key in USUAL.options} | dict(recipe.options))
