"""Meeting needs from the stock, and having what it lacks generated."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from math import inf
from typing import Protocol, TypeVar

from sqlalchemy import Connection

from gridmill.kinds import KINDS
from gridmill.model.errors import ShortfallError
from gridmill.model.puzzle import Puzzle
from gridmill.model.recipe import Recipe
from gridmill.model.tiers import Band
from gridmill.recipes import as_selection, options_of, parse_recipe
from gridmill_db import shelves, stock
from gridmill_db.database import Database
from gridmill_db.stock import Picker
from gridmill_pipeline.packs.effort import Effort, Run
from gridmill_pipeline.packs.needs import Aim, Need

# What is generated when neither the request nor the bank suggests a kind or size.
USUAL = {"kind": next(iter(KINDS)), "width": 7, "height": 7}
# Another command may take the new stock first. It cannot do so for ever.
MOST_TOP_UPS = 20
# A recipe's range of scores must have an end.
ABOVE_ANY_SCORE = 99

T = TypeVar("T")
# For each complete recipe, its bands and the candidates to make for each.
Tries = Mapping[Recipe, Sequence[tuple[Band, int]]]


class Restocker(Protocol):
    def top_up(self, missing: Mapping[Recipe, int]) -> None:
        """Add so many new puzzles of each recipe to the bank, or raise."""

    def aim(self, tries: Tries, missing: int) -> None:
        """Make the candidates, in the hope of so many puzzles, and bank those that are new."""


class _ShortError(Exception):
    """Rolls back a draw that the stock cannot fill. While any are `aimed`, `missing` is empty."""

    def __init__(self, missing: Mapping[Recipe, int], aimed: Counter[Aim]) -> None:
        self.missing, self.aimed = missing, aimed


def commit_with_restocking(
    database: Database, action: Callable[[Connection, Effort], T], restocker: Restocker
) -> T:
    """Run a transaction that calls `fill`, again and again until the stock is enough."""
    effort, top_ups = Effort(), 0
    while True:
        try:
            with database.write() as connection:
                return action(connection, effort)
        except _ShortError as short:
            missing, aimed = short.missing, short.aimed
        if runs := effort.next_round(aimed):
            restocker.aim(_by_recipe(runs), aimed.total())
        elif not aimed:
            if (top_ups := top_ups + 1) > MOST_TOP_UPS:
                raise ShortfallError("other commands kept taking the stock made for this one")
            restocker.top_up(missing)


def fill(connection: Connection, needs: Sequence[Need], effort: Effort) -> list[Puzzle]:
    """Reserve a puzzle for each need."""
    counts = Counter(needs)
    with stock.picking(connection) as picker:
        ends = (need for need in counts if need.is_end and not need.recipe.submitted)
        if unknown := [end for end in ends if not picker.has_any(end.recipe, end.band)]:
            raise _ShortError(_to_generate(connection, dict.fromkeys(unknown, 1)), Counter())
        # The choosiest go first, so that a section of any tier leaves the hard ones for theirs.
        in_turn = sorted(counts, key=lambda need: (-_choosiness(need), need.target or 0))
        taken = {need: _take_best(picker, need, counts[need]) for need in in_turn}
        aimed: Counter[Aim] = Counter()
        for need in in_turn:
            if len(taken[need]) < counts[need] and need.target is not None:
                aim = _next_aim(need, effort)
                band = aim.band.within(need.band) if aim else need.band
                rest = counts[need] - len(taken[need])
                taken[need] += picker.take_nearest(need.recipe, rest, band, need.target)
                if aim:
                    aimed[aim] += counts[need] - len(taken[need])
    if short := counts - Counter({need: len(puzzles) for need, puzzles in taken.items()}):
        _require_submitted(counts, short)
        raise _ShortError({} if +aimed else _to_generate(connection, short), +aimed)
    queues = {need: iter(puzzles) for need, puzzles in taken.items()}
    return [next(queues[need]) for need in needs]


def with_kind_and_size(connection: Connection, recipe: Recipe) -> Recipe:
    """A kind or size that was left open follows the matching one that the bank has most of."""
    if recipe.has_kind_and_size:
        return recipe
    totals: Counter[tuple[object, ...]] = Counter()
    for shelf in shelves.matching(connection, recipe):
        totals[tuple(shelf.recipe.options[key] for key in USUAL)] += shelf.total
    like = max(totals, key=totals.__getitem__, default=USUAL.values())
    return Recipe({**dict(zip(USUAL, like, strict=True)), **recipe.options}, recipe.submitted)


def _choosiness(need: Need) -> int:
    return len(as_selection(need.recipe).options) + (need.target is not None)


def _take_best(picker: Picker, need: Need, count: int) -> list[Puzzle]:
    if need.target is None:
        return picker.take_oldest(need.recipe, count)
    if not need.aims:
        return []
    # Where the bands of neighbours overlap, taking the lowest leaves most for the next.
    return picker.take_lowest(need.recipe, count, need.aims[0].band.within(need.band))


def _next_aim(need: Need, effort: Effort) -> Aim | None:
    """What to generate for a need, short of the last resort."""
    possible = (aim for aim in need.aims if not aim.band.within(need.band).is_empty)
    left = (aim for aim in possible if not effort.has_given_up(aim))
    return None if need.recipe.submitted else next(left, None)


def _require_submitted(counts: Mapping[Need, int], short: Mapping[Need, int]) -> None:
    """Submitted boards cannot be generated."""
    if lacking := {need: count for need, count in short.items() if need.recipe.submitted}:
        wanted = sum(count for need, count in counts.items() if need.recipe.submitted)
        found, first = wanted - sum(lacking.values()), next(iter(lacking))
        recipe, band = first.recipe, first.band
        size = f" at {recipe.width}x{recipe.height}" if "width" in recipe.options else ""
        lacking_sort = "" if band == Band() else f"{size} that score {band}"
        raise ShortfallError(
            f"only {found:,} unused submitted boards match, not {wanted:,}: "
            f"submit more{lacking_sort}"
        )


def _to_generate(connection: Connection, short: Mapping[Need, int]) -> Counter[Recipe]:
    asked: Counter[tuple[Recipe, Band]] = Counter()
    for need, count in short.items():
        asked[need.recipe, need.band] += count
    missing: Counter[Recipe] = Counter()
    for (recipe, band), count in asked.items():
        whole = with_kind_and_size(connection, recipe)
        closed = band if band.most < inf else Band(band.least, ABOVE_ANY_SCORE)
        score = None if band in (Band(), options_of(whole).band) else closed
        missing[parse_recipe(whole.changed(score=score).options)] += count
    return missing


def _by_recipe(runs: Sequence[Run]) -> Tries:
    bands: dict[Recipe, list[tuple[Band, int]]] = defaultdict(list)
    for run in runs:
        bands[run.recipe].append((run.band, run.candidates))
    return {parse_recipe(recipe.options): own for recipe, own in bands.items()}
