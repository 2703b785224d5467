"""What the cap costs: the boards that hit it, and what a lower one would save and lose."""

from collections.abc import Iterator
from typing import NamedTuple

import orjson
from sqlalchemy import Connection

from gridmill.model.record import board_record
from gridmill.model.terms import PROOF
from gridmill.model.variant import VARIANT_KEYS
from gridmill.recipes import describe
from gridmill_db import recipes, totals
from gridmill_db.totals import BRANCH_BOUNDS
from gridmill_monitoring.ledger import Tally

# A cap that makes a puzzle less than this much cheaper is not worth a change of recipe.
WORTHWHILE_SAVING = 0.05


class LowerCap(NamedTuple):
    """The same candidates, had their proofs been stopped at `cap`."""

    cap: int
    seconds_saved: float
    puzzles_lost: int
    # CPU per puzzle as a multiple of today's, or None if no puzzle would be left.
    relative_cost: float | None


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


def capped_lines(connection: Connection, recipe_id: int) -> Iterator[bytes]:
    """A recipe's latest capped boards, as lines that `check` reads under the recipe's variant."""
    recipe = recipes.get(connection, recipe_id)
    variant = {key: recipe.options.get(key) for key in sorted(VARIANT_KEYS)}
    for board in totals.capped(connection, recipe_id):
        record = board_record(board, name=describe(recipe)) | variant
        yield orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE)
