"""Filling packs from the bank. A pack is recorded whole, in one transaction, or not at all."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any

from sqlalchemy import Connection

from gridmill import mill
from gridmill.kinds import KIND_NAMES
from gridmill.model.errors import InputError, ShortfallError
from gridmill.model.options import Spec
from gridmill.model.puzzle import Puzzle
from gridmill_db import bank, packs
from gridmill_db.bank import Wanted
from gridmill_db.database import Database
from gridmill_db.jobs import Job
from gridmill_db.packs import Pack
from gridmill_pipeline.packs.pack_requests import USUAL_SIDE, Choice, choices_of

# Another command may take the new stock first. It cannot do so for ever.
MOST_ROUNDS = 20

Restock = Callable[[Mapping[Spec, int]], None]
by_score = attrgetter("score")


class _ShortError(Exception):
    """Rolls back a draw that the stock cannot fill."""

    def __init__(self, missing: Mapping[Spec, int]) -> None:
        self.missing = missing


def draw(database: Database, name: str, choices: Sequence[Choice], restock: Restock) -> Pack:
    """The pack of this name: as it stands if it exists, but for a calendar that is extended.

    `restock` must add so many new puzzles of each spec to the bank, or raise.
    """
    for _ in range(MOST_ROUNDS):
        try:
            with database.write() as connection:
                return _draw(connection, name, choices)
        except _ShortError as short:
            missing = short.missing
        restock(missing)
    raise ShortfallError(f"other commands kept taking the stock made for the pack {name!r}")


def keep_job(connection: Connection, name: str, job: Job, issued: Sequence[Puzzle]) -> list[Puzzle]:
    """Make a job's puzzles a pack, and return them, less any that another pack has.

    The same job again, with a larger count, adds to its pack.
    """
    bank.lock(connection)
    pack = require_free(connection, name, job.id)
    held = packs.puzzles(connection, pack, 0, pack.size) if pack else []
    if fresh := bank.reserve(connection, [puzzle.id for puzzle in issued]):
        pack = packs.clear(connection, pack) if pack else packs.add(connection, name, job.id)
        held = sorted(held + [puzzle for puzzle in issued if puzzle.id in fresh], key=by_score)
        packs.append(connection, pack, held)
        packs.save(connection, pack._replace(sections=[_common_choice(held).stored()]))
    ids = {puzzle.id for puzzle in held}
    return [puzzle for puzzle in issued if puzzle.id in ids]


def _common_choice(puzzles: Sequence[Puzzle]) -> Choice:
    """The narrowest choice that all these puzzles match."""
    values = {key: set(map(attrgetter(key), puzzles)) for key in Wanted._fields if key != "source"}
    shared = {key: found.pop() for key, found in values.items() if len(found) == 1}
    return Choice(count=len(puzzles), **shared)


def require_free(connection: Connection, name: str, job_id: int) -> Pack | None:
    """The job's own pack of this name, if any. Another's is an error."""
    pack = packs.find(connection, name)
    if pack and pack.job_id != job_id:
        raise InputError(f"the pack {name!r} already holds other puzzles: choose another name")
    return pack


def describe(pack: Pack) -> str:
    return ", ".join(choice.describe() for choice in choices_of(pack))


def fulfils(pack: Pack, choices: Sequence[Choice]) -> bool:
    """Whether the pack was drawn as these choices say, whatever its titles."""
    held = choices_of(pack)
    return len(held) == len(choices) and all(
        have.count == want.count and _agrees(have, want)
        for have, want in zip(held, choices, strict=True)
    )


def _agrees(have: Choice, want: Choice) -> bool:
    defaults: dict[str, Any] = {} if have.submitted else {"style": "pure", "rule": "both"}
    stored = defaults | have.stored()
    asked = want.stored().items()
    return all(stored.get(key) == value for key, value in asked if key not in ("title", "count"))


def _draw(connection: Connection, name: str, choices: Sequence[Choice]) -> Pack:
    bank.lock(connection)
    pack = packs.find(connection, name)
    if pack is None:
        pack = packs.add(connection, name)
    else:
        have, want = choices_of(pack)[0], choices[0]
        if not (have.start and want.start and want.count > have.count and _agrees(have, want)):
            return pack
        choices = [have.model_copy(update={"count": want.count})]
    if choices[0].start:
        drawn = _draw_days(connection, choices[0], pack.size)
    else:
        needs = [(_wanted(choice, choice.difficulty), choice.count) for choice in choices]
        drawn = [p for run in _take(connection, needs) for p in sorted(run, key=by_score)]
    packs.append(connection, pack, drawn)
    return packs.save(connection, pack._replace(sections=[choice.stored() for choice in choices]))


def _draw_days(connection: Connection, calendar: Choice, first: int) -> list[Puzzle]:
    """A puzzle for each new day. Within a week, days of one tier get theirs by rising score."""
    days = range(first, calendar.count)
    tiers = Counter(map(calendar.tier_on, days))
    needs = [(_wanted(calendar, tier), count) for tier, count in tiers.items()]
    stock = dict(zip(tiers, map(iter, _take(connection, needs)), strict=True))
    drawn = []
    for (_, tier), run in groupby(
        days, lambda day: (calendar.day(day).isocalendar().week, calendar.tier_on(day))
    ):
        drawn += sorted([next(stock[tier]) for _ in run], key=by_score)
    return drawn


def _take(connection: Connection, needs: Sequence[tuple[Wanted, int]]) -> list[list[Puzzle]]:
    taken: list[list[Puzzle]] = [[] for _ in needs]
    missing: Counter[Spec] = Counter()
    # The choosiest go first, so that a section of any tier leaves the hard ones for theirs.
    for place in sorted(range(len(needs)), key=lambda place: needs[place][0].count(None)):
        wanted, count = needs[place]
        taken[place] = bank.draw(connection, wanted, count)
        found = len(taken[place])
        if found < count and wanted.source == "submitted":
            raise ShortfallError(
                f"only {found} unused submitted boards match, not {count}: submit more"
            )
        if found < count:
            missing[_spec(wanted, bank.find_shelves(connection, wanted))] += count - found
    if missing:
        raise _ShortError(missing)
    return taken


def _wanted(choice: Choice, difficulty: str | None) -> Wanted:
    wanted = Wanted(choice.kind, choice.width, choice.height, difficulty)
    if choice.submitted:
        return wanted._replace(style=choice.style, rule=choice.rule, source="submitted")
    return wanted._replace(style=choice.style or wanted.style, rule=choice.rule or wanted.rule)


def _spec(wanted: Wanted, shelves: Iterable[bank.Shelf]) -> Spec:
    """What to generate. A kind or size left open follows the fullest shelf that matches."""
    like = max(shelves, key=attrgetter("total"), default=None)
    options: dict[str, object] = {"kind": KIND_NAMES[0], "width": USUAL_SIDE, "height": USUAL_SIDE}
    if like:
        options = {key: getattr(like, key) for key in options}
    asked = wanted._replace(source=None)._asdict()
    return mill.parse_spec(options | {key: value for key, value in asked.items() if value})
