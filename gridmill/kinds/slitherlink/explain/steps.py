"""The ladder's deductions in plain words."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import Final

from gridmill.engine import narration
from gridmill.engine.facts import BY_SITE, CAUSE_MASK, DETAIL_SHIFT
from gridmill.engine.narration import Description, Refuted
from gridmill.engine.sites import SIDES
from gridmill.engine.state import DRAWN, OPEN, State
from gridmill.kinds.slitherlink.explain import entries
from gridmill.kinds.slitherlink.explain.naming import (
    CORNER_NAMES,
    SIDE_NAMES,
    across_corner,
    cells_at,
    clue_at,
    is_dot,
    is_on_board,
    listed,
    segment_name,
    sentence,
    site_name,
    square_name,
    squares_beside,
)
from gridmill.kinds.slitherlink.explain.reasons import Note, Reasons
from gridmill.kinds.slitherlink.rungs import COLOUR, CORNER, COUNT, LADDER, LOOP, NO_RUNG, PROBE
from gridmill.kinds.slitherlink.solve.claim_tables import (
    AT_LEAST_ONE,
    AT_MOST_ONE,
    CORNERS,
    EQUAL,
    OPPOSITE,
    PAIR_SIDES,
    UNEQUAL,
)
from gridmill.kinds.slitherlink.solve.grading import CLASH, find_corner_or_colour_steps, find_probes
from gridmill.kinds.slitherlink.solve.ladder import set_up
from gridmill.kinds.slitherlink.solve.state import (
    BY_CLOSED_LOOP,
    BY_COLOUR,
    BY_CORNER,
    BY_EMPTINESS,
    BY_SHORT_RING,
)
from gridmill.model.step import Step
from gridmill.model.terms import Point

# By the constraint on a pair of sides (claim_tables.py).
_HOW_MANY: Final = ("both or neither", "exactly one", "at least one", "at most one")
# A longer list is counted, not spelled out.
_MOST_LISTED: Final = 5


def explain(s: State) -> Iterator[Step]:
    """The argument for the board in `canon`, always by the lowest rung that has a step."""
    reasons = Reasons(s)
    describe = partial(_describe, s, reasons)
    set_up(s, LOOP)
    narrated = 0
    probes: list[Refuted] = []
    probing_rung = LOOP
    while True:
        found = find_corner_or_colour_steps(s) if entries.follow_up(s) else CLASH
        reasons.catch_up()
        yield from narration.steps_since(s, narrated, LADDER, describe)
        narrated = int(s["top"])
        if found == CLASH:
            return
        if found > 0:
            continue
        probes = [probe for probe in probes if s["value"][probe.segment] == OPEN]
        if not probes:
            probes, probing_rung = _easiest_probes(s)
        if not probes:
            return
        refuted = probes[0]
        yield narration.denial(s, refuted, LADDER, _describe_probe(s, refuted, probing_rung))
        entries.deny(s, refuted.segment, refuted.value)
        narrated += 1


def why_impossible(s: State) -> str:
    """Why the board in `canon` has no solution, with the place if the plain rungs find one."""
    set_up(s, LOOP)
    if entries.follow_up(s):
        return "no single loop meets every clue"
    return f"following the clues, {_describe_clash(s)[0]}"


def _easiest_probes(s: State) -> tuple[list[Refuted], int]:
    """Shortest first, and the rung that refutes them."""
    for rung in (LOOP, COLOUR):
        if find_probes(s, rung):
            return narration.refuted_probes(s), rung
    return [], NO_RUNG


def _describe(s: State, reasons: Reasons, segment: int, cause: int) -> Description:
    sort, site = cause & CAUSE_MASK, cause >> DETAIL_SHIFT
    if sort == BY_SHORT_RING:
        reason = f"A line along {segment_name(s, segment)} would close a ring too soon."
        return LOOP, reason, cells_at(s, segment)
    if sort == BY_CLOSED_LOOP:
        return LOOP, "The loop is closed and meets every clue, so nothing else is drawn.", ()
    if sort == BY_COLOUR:
        return _describe_colours(s, reasons, segment)
    if sort == BY_CORNER and (notes := reasons.notes_behind(segment, site)):
        return _describe_corners(s, reasons, site, notes)
    return COUNT, _describe_count(s, site, s["value"][segment] == DRAWN), cells_at(s, site)


def _describe_count(s: State, site: int, drawn: bool) -> str:
    name = site_name(s, site)
    if is_dot(s, site):
        if drawn:
            return f"The line that reaches {name} has only one way on."
        if s["site"][site] & SIDES:
            return f"The loop already passes through {name}."
        return sentence(f"{name} is a dead end")
    if drawn:
        return sentence(f"{name} needs every side that it has left")
    return sentence(f"{name} has {'all its lines' if clue_at(s, site) else 'no line around it'}")


def _describe_corners(s: State, reasons: Reasons, site: int, notes: list[Note]) -> Description:
    sources = reasons.sources(notes)
    names = [("the lines at " if is_dot(s, at) else "") + site_name(s, at) for at in sources]
    if len(names) > _MOST_LISTED:
        names = [f"the diagonal from {names[0]} to {names[-1]}"]
    by_colour = any(note.constraint in (EQUAL, UNEQUAL) for note in notes)
    why = listed(names + ["which squares are inside"] * by_colour)
    amount = ", and ".join(_HOW_MANY[constraint] for constraint in _together(notes))
    if is_dot(s, site):
        then = "the dot there has two lines or none"
    else:
        then = f"{site_name(s, site)} then leaves no choice"
    reason = f"Going by {why}, the loop takes {amount} of {_pair_name(s, notes[0])}."
    rung = COLOUR if by_colour else CORNER
    return rung, f"{reason} {sentence(then)}", cells_at(s, site, *sources)


def _together(notes: list[Note]) -> list[int]:
    constraints = sorted(note.constraint for note in notes)
    return [UNEQUAL] if constraints == [AT_LEAST_ONE, AT_MOST_ONE] else constraints


def _pair_name(s: State, note: Note) -> str:
    square, pair = note.site, note.pair
    if is_dot(s, square):
        square, pair = across_corner(s, square, pair), pair ^ OPPOSITE
    if not is_on_board(s, square):
        return f"the two stretches of border at {site_name(s, note.site)}"
    if pair < CORNERS:
        return f"the two sides at the {CORNER_NAMES[pair]} corner of {square_name(s, square)}"
    return (
        f"the {listed([SIDE_NAMES[side] for side in PAIR_SIDES[pair]])} of {square_name(s, square)}"
    )


def _describe_colours(s: State, reasons: Reasons, segment: int) -> Description:
    first, second = sorted(squares_beside(s, segment), key=lambda at: not is_on_board(s, at))
    drawn = s["value"][segment] == DRAWN
    if not is_on_board(s, second):
        verdict = f"{square_name(s, first)} is {'inside' if drawn else 'outside'} the loop"
    else:
        sides = "opposite sides" if drawn else "the same side"
        verdict = f"{square_name(s, first)} and {square_name(s, second)} are on {sides} of the loop"
    way = reasons.way_between(first, second, int(s["order"][segment]))
    if way is None:
        reason = f"Shade the inside of the loop as far as it is known: {verdict}."
        return COLOUR, reason, cells_at(s, first, second)
    squares = [first, *(hop.square for hop in way)]
    route = " to ".join(name for name, _ in groupby(square_name(s, at) for at in squares))
    parity = "an odd" if sum(hop.relation for hop in way) % 2 else "an even"
    sites = dict.fromkeys(site_name(s, at) for hop in way for at in hop.witnesses)
    going_by = f", going by {listed(list(sites))}" if sites else ""
    reason = (
        f"The way from {route} crosses the loop {parity} number of times{going_by}. So {verdict}."
    )
    return COLOUR, reason, cells_at(s, *squares)


def _describe_probe(s: State, refuted: Refuted, rung: int) -> Description:
    forced = entries.suppose(s, refuted.segment, refuted.value, rung)
    lines = [segment_name(s, at) for at in narration.forced_lines(s, forced)]
    trouble, cells = _describe_clash(s)
    if len(lines) > _MOST_LISTED:
        trouble = f"That forces {len(lines)} more lines, and then {trouble}"
    elif lines:
        trouble = f"That forces the loop along {listed(lines)}, and then {trouble}"
    else:
        trouble = f"Then {trouble}"
    name = segment_name(s, refuted.segment)
    if refuted.value == DRAWN:
        return PROBE, f"Suppose {name} were drawn. {trouble}. So it is not.", cells
    return PROBE, f"Suppose {name} were not drawn. {trouble}. So it is.", cells


def _describe_clash(s: State) -> tuple[str, tuple[Point, ...]]:
    cause = int(s["clash_cause"])
    sort, site = cause & CAUSE_MASK, cause >> DETAIL_SHIFT
    if sort == BY_EMPTINESS:
        return "no loop is drawn at all", ()
    if sort == BY_SHORT_RING:
        segment = int(s["clash_at"])
        return f"a ring closes too soon, at {segment_name(s, segment)}", cells_at(s, segment)
    cells = cells_at(s, site)
    if sort == BY_COLOUR:
        name = square_name(s, site) if cells else "a square on the border"
        return f"{name} would be both inside and outside the loop", cells
    name = site_name(s, site)
    if sort != BY_SITE:
        return f"no drawing of {name} agrees with the squares and corners around it", cells
    lines = int(s["site"][site] & SIDES).bit_count()
    if is_dot(s, site):
        return f"the loop {'forks' if lines > 1 else 'has no way on'} at {name}", cells
    return f"{name} gets too {'many' if lines > (clue_at(s, site) or 0) else 'few'} lines", cells
