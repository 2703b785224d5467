"""The ladder's deductions in plain words."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from gridmill.engine import narration
from gridmill.engine.facts import BY_RING, BY_SITE, CAUSE_MASK, DETAIL_SHIFT
from gridmill.engine.narration import Description, Refuted, ends_of, name_of, place_of
from gridmill.engine.sites import SIDES
from gridmill.engine.state import DRAWN, OPEN, State
from gridmill.kinds.numberlink.explain import entries
from gridmill.kinds.numberlink.rungs import CHAIN, DEG, LADDER, PROBE
from gridmill.kinds.numberlink.solve.grading import find_probes
from gridmill.kinds.numberlink.solve.state import BY_MISMATCH, BY_REACH
from gridmill.model.step import Step
from gridmill.model.terms import Point, Rows

# A longer run of forced lines is counted, not spelled out.
_MOST_LINES_LISTED: Final = 6


def explain(s: State, rows: Rows, *, must_fill: bool, taut: bool) -> Iterator[Step]:
    """The argument for the board in `canon`, which must be `rows` in its own orientation."""
    describe = partial(_describe, s, rows)
    consistent = entries.start(s, must_fill=must_fill, taut=taut)
    yield from narration.steps_since(s, 0, LADDER, describe)
    while consistent and find_probes(s):
        for refuted in narration.refuted_probes(s):
            if consistent and s["value"][refuted.segment] == OPEN:
                mark = int(s["top"])
                yield narration.denial(s, refuted, LADDER, _describe_probe(s, rows, refuted))
                consistent = entries.deny(s, refuted.segment, refuted.value)
                yield from narration.steps_since(s, mark + 1, LADDER, describe)


def _describe(s: State, rows: Rows, segment: int, cause: int) -> Description:
    sort, site = cause & CAUSE_MASK, cause >> DETAIL_SHIFT
    if sort == BY_SITE:
        return _describe_site(s, rows, site, drawn=s["value"][segment] == DRAWN)
    ends = ends_of(s, segment)
    both = " and ".join(map(name_of, ends))
    if sort == BY_RING:
        return CHAIN, f"Joining {both} would close a ring.", ends
    first, second = _numbers_at(s, rows, segment)
    if sort == BY_MISMATCH:
        return CHAIN, f"Joining {both} would join {first} to {second}.", ends
    return CHAIN, f"{both} both carry {first}, and no path runs beside itself.", ends


def _describe_site(s: State, rows: Rows, site: int, drawn: bool) -> Description:
    row, column = place = place_of(s, site)
    name = name_of(place)
    if _is_block(s, site):
        reason = f"A third line in the 2×2 block at {name} would make a path run beside itself."
        return CHAIN, reason, _block_at(place)
    if (number := rows[row][column]) is not None:
        needs = "only one way out" if drawn else "its line, so it takes no other"
        return DEG, f"The {number} at {name} has {needs}.", (place,)
    earlier = [
        side
        for side in (site + offset for offset in s["toward"].tolist())
        if s["value"][side] == DRAWN and s["cause"][side] != (BY_SITE | (site << DETAIL_SHIFT))
    ]
    if not drawn and (s["site"][site] & SIDES):
        reason = f"A line already passes through {name}, so its other sides are closed."
    elif not drawn:
        reason = f"{name} is a dead end."
    elif earlier:
        reason = f"The line that enters {name} has only one way on."
    else:
        reason = f"{name} must be filled, and has only two open sides."
    return DEG, reason, (place,)


def _describe_probe(s: State, rows: Rows, refuted: Refuted) -> Description:
    forced = entries.suppose(s, refuted.segment, refuted.value)
    lines = [ends_of(s, at) for at in narration.forced_lines(s, forced)]
    trouble, cells = _describe_clash(s, rows)
    if len(lines) > _MOST_LINES_LISTED:
        trouble = f"That forces {len(lines)} more lines, and then {trouble}"
    elif lines:
        listed = ", ".join("–".join(map(name_of, line)) for line in lines)
        trouble = f"That forces {listed}, and then {trouble}"
    else:
        trouble = f"Then {trouble}"
    both = " and ".join(map(name_of, ends_of(s, refuted.segment)))
    if refuted.value == DRAWN:
        return PROBE, f"Suppose {both} were joined. {trouble}. So they are not.", cells
    return PROBE, f"Suppose {both} were not joined. {trouble}. So they are.", cells


def _describe_clash(s: State, rows: Rows) -> tuple[str, tuple[Point, ...]]:
    cause = int(s["clash_cause"])
    sort, site = cause & CAUSE_MASK, cause >> DETAIL_SHIFT
    if sort in (BY_SITE, BY_REACH):
        row, column = place = place_of(s, site)
        if _is_block(s, site):
            return f"a path turns back on itself at {name_of(place)}", _block_at(place)
        number = rows[row][column]
        subject = name_of(place) if number is None else f"the {number} at {name_of(place)}"
        if sort == BY_REACH:
            missing = "every number" if number is None else "its partner"
            return f"{subject} is cut off from {missing}", (place,)
        if int(s["site"][site] & SIDES).bit_count() > 1:
            return f"too many lines meet at {subject}", (place,)
        return f"{subject} has no way out", (place,)
    segment = int(s["clash_at"])
    ends = ends_of(s, segment)
    if sort == BY_RING:
        return f"a ring closes at {name_of(ends[0])}", ends
    first, second = _numbers_at(s, rows, segment)
    if sort == BY_MISMATCH:
        return f"{first} runs into {second} at {name_of(ends[0])}", ends
    return f"the path of {first} runs beside itself at {name_of(ends[0])}", ends


def _numbers_at(s: State, rows: Rows, segment: int) -> list[int | None]:
    """The user's own numbers for the lines at a segment's two ends."""
    along = int(s["along"][segment])
    labels = (s["value"][segment - along], s["value"][segment + along])
    places = (place_of(s, s["ends"][2 * label]) for label in labels)
    return [rows[row][column] for row, column in places]


def _is_block(s: State, site: int) -> bool:
    return site // int(s["stride"]) % 2 == 1


def _block_at(place: Point) -> tuple[Point, ...]:
    return tuple((place[0] + down, place[1] + across) for down in (0, 1) for across in (0, 1))
