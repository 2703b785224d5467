"""A night as its operator reads it: what each shelf wanted and got, and what would help."""

from typing import Literal, NamedTuple

from gridmill_db.nights import Night, Turn

ShelfState = Literal["full", "filled", "open", "waiting", "spent", "short", "cancelled", "no turn"]

_NO_TURN = {
    "spent": "the budget was spent before its turn: raise `cpu_budget`",
    "short": "the night ran out of time before its turn: allow more with `--time-limit`",
    "cancelled": "the night was cancelled before its turn: `gridmill run` on its file tops it up",
}


class ShelfReport(NamedTuple):
    title: str
    wanted: int
    made: int
    turns: list[Turn]
    state: ShelfState
    # Why it got less than it wanted, and the remedy.
    reason: str | None = None


def by_shelf(night: Night) -> list[ShelfReport]:
    """In the order of their first turns. Of an open night, give `nightly.so_far`."""
    titles = dict.fromkeys([*(turn.title for turn in night.turns), *night.wanted])
    return [_report(night, title) for title in titles]


def _report(night: Night, title: str) -> ShelfReport:
    wanted, made, turns = night.wanted[title], night.made_for(title), night.turns_of(title)
    return ShelfReport(title, wanted, made, turns, *_verdict(night, turns, wanted - made))


def _verdict(night: Night, turns: list[Turn], missing: int) -> tuple[ShelfState, str | None]:
    if missing <= 0 or night.state == "filled":
        return "filled" if turns else "full", None
    if not turns:
        return ("waiting", None) if night.state == "open" else ("no turn", _NO_TURN[night.state])
    if turns[-1].job_id == night.job_id:
        return "open", None
    if turns[-1].fault:
        return "short", turns[-1].fault
    if night.state == "open":
        return "waiting", None
    if night.state == "cancelled":
        return "cancelled", "the night was cancelled: `gridmill run` on its file tops it up"
    return "spent", "its share of the CPU budget ran out: raise `cpu_budget`, or lower `keep`"
