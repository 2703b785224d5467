"""What the cap costs: the boards that hit it, and what another cap would save or gain."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import orjson
from sqlalchemy import Connection

from gridmill.model.record import board_record
from gridmill.model.terms import DEFAULT_CAP, MAX_CAP, PROOF
from gridmill.model.variant import VARIANT_KEYS
from gridmill.recipes import describe
from gridmill_db import recipes, totals
from gridmill_db.totals import BRANCH_BOUNDS
from gridmill_monitoring.ledger import Account, Tally
from gridmill_monitoring.trends import COST

# A cap that makes a puzzle less than this much cheaper is not worth a change of recipe.
WORTHWHILE_SAVING = 0.05
# Costs are compared from so many puzzles under the other cap, and as many candidates under this.
LEAST_SAMPLE = 20
_OUTCOMES_OF_A_PROOF = ("accepted", "duplicate", "multiple", "none", "capped")


class LowerCap(NamedTuple):
    """The same candidates, had their proofs been stopped at `cap`."""

    cap: int
    seconds_saved: float
    puzzles_lost: int
    # CPU per puzzle as a multiple of today's, or None if no puzzle would be left.
    relative_cost: float | None


class TriedCap(NamedTuple):
    """The same recipe as it really ran under another cap."""

    account: Account
    # CPU per puzzle as a multiple of this recipe's: 0 if this one has made no puzzle.
    relative_cost: float


class HigherCap(NamedTuple):
    cap: int
    # Of the candidates that came as far as a proof, the share that the present cap lost.
    lost_share: float


class Advice(NamedTuple):
    lower: list[LowerCap]
    tried: list[TriedCap]
    # At most one of these is set. What was measured counts for more than an estimate.
    best_tried: TriedCap | None = None
    best_lower: LowerCap | None = None
    higher: HigherCap | None = None


def advise(account: Account, accounts: Iterable[Account]) -> Advice:
    lower = lower_caps(Tally.of([account.totals]), account.recipe.cap)
    advice = Advice(lower, _tried_caps(account, accounts))
    cheapest = min(advice.tried, key=lambda tried: tried.relative_cost, default=None)
    if cheapest and cheapest.relative_cost <= 1 - WORTHWHILE_SAVING:
        return advice._replace(best_tried=cheapest)
    tried_caps = {tried.account.recipe.cap for tried in advice.tried}
    if best_lower := best([option for option in lower if option.cap not in tried_caps]):
        return advice._replace(best_lower=best_lower)
    if any(cap > account.recipe.cap for cap in tried_caps):
        return advice
    return advice._replace(higher=_higher_cap(account))


def lower_caps(tally: Tally, cap: int) -> list[LowerCap]:
    """The lower caps that would have stopped some proof, down to the first that loses all.

    The saving is a low estimate. It takes a search's time as spread evenly over its branch points,
    and leaves out the later work that a capped candidate would be spared.
    """
    proofs = tally.searches.get(PROOF, {})
    options = []
    for lower in reversed(BRANCH_BOUNDS):
        longer = [bucket for bound, bucket in proofs.items() if bound > lower and bucket.searches]
        if lower >= cap or not longer:
            continue
        saved = sum(b.seconds * (1 - lower * b.searches / b.branches) for b in longer)
        lost = sum(bucket.puzzles for bucket in longer)
        cost = None
        if lost < tally.accepted and tally.making_seconds:
            cost = (1 - saved / tally.making_seconds) / (1 - lost / tally.accepted)
        options.append(LowerCap(lower, saved, lost, cost))
        if lost and lost == tally.accepted:
            break
    return options


def best(options: list[LowerCap]) -> LowerCap | None:
    """The cap with the cheapest puzzles, if it is worth having."""
    costs = {option: option.relative_cost for option in options if option.relative_cost}
    cheapest = min(costs, key=costs.__getitem__, default=None)
    return cheapest if cheapest and costs[cheapest] <= 1 - WORTHWHILE_SAVING else None


def _tried_caps(account: Account, accounts: Iterable[Account]) -> list[TriedCap]:
    if account.recipe.submitted or account.sums.candidates < LEAST_SAMPLE:
        return []
    rest, own_cost = account.recipe.without("cap"), COST.of(account.sums)
    return [
        TriedCap(other, (COST.of(other.sums) or 0) / own_cost if own_cost else 0)
        for other in sorted(accounts, key=lambda other: other.recipe.cap)
        if other.recipe.without("cap") == rest
        and other.recipe_id != account.recipe_id
        and other.sums.accepted >= LEAST_SAMPLE
    ]


def _higher_cap(account: Account) -> HigherCap | None:
    """Nothing says how far a capped proof had yet to go, so the next cap is one to try."""
    outcomes, cap = account.sums.outcomes, account.recipe.cap
    proved = sum(outcomes[outcome] for outcome in _OUTCOMES_OF_A_PROOF)
    if cap >= MAX_CAP or not proved or outcomes["capped"] / proved < WORTHWHILE_SAVING:
        return None
    higher = DEFAULT_CAP if cap < DEFAULT_CAP else min(10 * cap, MAX_CAP)
    return HigherCap(higher, outcomes["capped"] / proved)


def capped_lines(connection: Connection, recipe_id: int) -> Iterator[bytes]:
    """A recipe's latest capped boards, as lines that `check` reads under the recipe's variant."""
    recipe = recipes.get(connection, recipe_id)
    variant = {key: recipe.options.get(key) for key in sorted(VARIANT_KEYS)}
    for board in totals.capped(connection, recipe_id):
        record = board_record(board, name=describe(recipe)) | variant
        yield orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE)
