"""Finding out afterwards why `corner` or `colour` took a step. The kernels keep no reasons."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from typing import Final, NamedTuple

from gridmill.engine.facts import NOWHERE
from gridmill.engine.narration import place_of
from gridmill.engine.sites import CROSSED_SHIFT, RULE_SHIFT
from gridmill.engine.state import DRAWN, OPEN, State
from gridmill.kinds.slitherlink.explain.naming import across_corner, clue_at, is_dot, sides_of
from gridmill.kinds.slitherlink.solve.claim_tables import (
    CONSTRAINTS,
    EQUAL,
    OPPOSITE,
    PAIR_SIDES,
    PAIRS,
    UNEQUAL,
    allowed_by,
)

# A way between two squares is spelled out if it has no more hops than this.
_LONGEST_WAY: Final = 8


class Note(NamedTuple):
    """A constraint on a pair of a site's sides, when the trail was `time` long."""

    number: int
    site: int
    constraint: int
    pair: int
    time: int
    source: int

    @property
    def allowed(self) -> int:
        return allowed_by(self.pair, self.constraint)


class Hop(NamedTuple):
    """A move to a square, whether the colour changes, and any clues or dots that say so."""

    square: int
    relation: int
    witnesses: list[int]


class Reasons:
    """The notes made so far, by site. `time` is always a length of the trail."""

    def __init__(self, s: State) -> None:
        self.s = s
        self.notes: dict[int, list[Note]] = defaultdict(list)
        self.count = 0

    def catch_up(self) -> None:
        s = self.s
        for number in range(self.count, int(s["note_count"])):
            site, time = int(s["note_site"][number]), int(s["note_time"][number])
            pair, constraint = divmod(int(s["note_claim"][number]), CONSTRAINTS)
            self.notes[site].append(
                Note(number, site, constraint, pair, time, int(s["note_source"][number]))
            )
        self.count = int(s["note_count"])

    def notes_behind(self, segment: int, site: int) -> list[Note]:
        """As few notes as make a site decide a segment."""
        s = self.s
        time, side = int(s["order"][segment]), sides_of(s, site).index(segment)
        wanted = 1 << (side + (0 if s["value"][segment] == DRAWN else CROSSED_SHIFT))

        def decides(possible: int) -> bool:
            return not possible or bool(s["agreed"][possible] & wanted)

        notes = [note for note in self.notes[site] if note.time <= time]
        by_pair = ([note for note in notes if note.pair == pair] for pair in range(PAIRS))
        enough = (some for some in by_pair if decides(self._possible(site, time, some)))
        # Bounds come before relations, which belong to a higher rung.
        return min(
            (self._fewest(site, time, some, decides) for some in enough),
            key=lambda some: [note.source == NOWHERE for note in reversed(some)],
        )

    def sources(self, notes: list[Note]) -> list[int]:
        """The clues that notes about corners passed through, and the dots where any began."""
        trails = [list(self._origins(note)) for note in notes]
        found = (at for way in trails for at in way if at == way[-1] or not is_dot(self.s, at))
        return list(dict.fromkeys(found))

    def _origins(self, note: Note) -> Iterator[int]:
        source = note.source
        if source == NOWHERE:
            return
        yield source
        corner = note.pair if source == note.site else note.pair ^ OPPOSITE
        weighed = [
            other
            for other in self.notes[source]
            if other.number < note.number and other.pair == (corner ^ OPPOSITE)
        ]
        allowed = allowed_by(corner, note.constraint)
        for earlier in self._fewest(source, note.time, weighed, lambda left: not left & ~allowed):
            yield from self._origins(earlier)
            break

    def way_between(self, start: int, goal: int, time: int) -> list[Hop] | None:
        """A short way along which it is known where the colour changes."""
        ways: dict[int, list[Hop]] = {start: []}
        queue = deque([start])
        while queue and goal not in ways and len(ways[queue[0]]) < _LONGEST_WAY:
            square = queue.popleft()
            for hop in self._hops(square, time):
                if hop.square not in ways:
                    ways[hop.square] = [*ways[square], hop]
                    queue.append(hop.square)
        return ways.get(goal)

    def _hops(self, square: int, time: int) -> Iterator[Hop]:
        s = self.s
        for direction, segment in enumerate(sides_of(s, square)):
            beyond = 2 * segment - square
            if not self._is_near_board(beyond):
                continue
            if self._value(segment, time) != OPEN:
                yield Hop(beyond, int(s["value"][segment] == DRAWN), [])
            elif clue_at(s, beyond) is not None:
                for pair, sides in enumerate(PAIR_SIDES):
                    if (direction ^ 2) in sides:
                        far_side = sides_of(s, beyond)[sum(sides) - (direction ^ 2)]
                        yield from self._hop_by(beyond, pair, 2 * far_side - beyond, time)
        for corner in range(4):
            dot = across_corner(s, square, corner)
            if self._is_near_board(2 * dot - square):
                yield from self._hop_by(dot, (corner + 1) % 4, 2 * dot - square, time)

    def _hop_by(self, site: int, pair: int, square: int, time: int) -> Iterator[Hop]:
        sides = sides_of(self.s, site)
        if all(self._value(sides[side], time) == OPEN for side in PAIR_SIDES[pair]):
            notes = [note for note in self.notes[site] if note.time <= time]
            witnesses = [site]
            if is_dot(self.s, site):
                # What a dot learned from colours is better found again by the longer way.
                notes = [note for note in notes if note.constraint not in (EQUAL, UNEQUAL)]
                witnesses = [note.source for note in notes if note.source != site]
            possible = self._possible(site, time, notes)
            for relation in (EQUAL, UNEQUAL):
                if possible and not possible & ~allowed_by(pair, relation):
                    yield Hop(square, relation, witnesses)

    def _is_near_board(self, square: int) -> bool:
        row, column = place_of(self.s, square)
        return -1 <= row <= int(self.s["height"]) and -1 <= column <= int(self.s["width"])

    def _fewest(
        self, site: int, time: int, notes: list[Note], enough: Callable[[int], object]
    ) -> list[Note]:
        for note in reversed(notes):
            rest = [other for other in notes if other != note]
            if enough(self._possible(site, time, rest)):
                notes = rest
        return notes

    def _possible(self, site: int, time: int, notes: list[Note]) -> int:
        word = (int(self.s["site"][site]) >> RULE_SHIFT) << RULE_SHIFT
        for direction, side in enumerate(sides_of(self.s, site)):
            if (value := self._value(side, time)) != OPEN:
                word |= 1 << (direction + (0 if value == DRAWN else CROSSED_SHIFT))
        possible = int(self.s["fitting"][word])
        for note in notes:
            possible &= note.allowed
        return possible

    def _value(self, segment: int, time: int) -> int:
        """The margin was never on the trail, so its segments count as crossed from the start."""
        s = self.s
        order = s["order"][segment]
        later = time <= order < s["top"] and s["trail"][order] == segment
        return OPEN if later else int(s["value"][segment])
