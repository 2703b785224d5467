"""The person's steps in plain words."""

from collections.abc import Mapping, Sequence
from typing import Final

from gridmill.engine.facts import BY_RING, BY_SITE, CAUSE_MASK, DETAIL_SHIFT
from gridmill.engine.narration import LOOKING_AHEAD, Fact, Narrator, Reason, Technique
from gridmill.engine.places import Place, around, cell_of, is_point, listed, name_of, points_of
from gridmill.engine.state import State
from gridmill.kinds.numberlink.explain import entries
from gridmill.kinds.numberlink.rungs import CHAIN, DEG, LADDER
from gridmill.kinds.numberlink.solve import person
from gridmill.kinds.numberlink.solve.state import BY_MISMATCH, BY_REACH
from gridmill.model.board import Board
from gridmill.model.step import Step

AT_A_NUMBER: Final = Technique("One line at a number", LADDER.names[DEG])
IN_A_CELL: Final = Technique("Through a cell", LADDER.names[DEG])
NO_RING: Final = Technique("No ring", LADDER.names[CHAIN])
APART: Final = Technique("Different numbers", LADDER.names[CHAIN])
NO_TOUCHING: Final = Technique("No path beside itself", LADDER.names[CHAIN])


def explain(s: State, board: Board, *, must_fill: bool, taut: bool) -> list[Step]:
    """The argument for the board, which must be in `canon`."""
    if not entries.start(s, must_fill=must_fill, taut=taut):
        return []
    return list(_PathNarrator(s, board).steps())


class _PathNarrator(Narrator):
    def follow_up(self) -> bool:
        return entries.follow_up(self.s)

    def take_step(self) -> bool:
        return person.take_step(self.s)

    def suppose(self) -> int:
        return entries.suppose(self.s)

    def deny(self) -> None:
        entries.deny(self.s)

    def name(self, segments: Mapping[Place, str], near: Sequence[Place]) -> str:
        return listed(
            "–".join(map(name_of, points_of(segment))) + tag for segment, tag in segments.items()
        )

    def reason_for(self, facts: Sequence[Fact]) -> Reason:
        fact = facts[0]
        if fact.sort == BY_SITE and is_point(site := self.place_of(fact.detail)):
            return self._in_cell(site, fact.drawn)._replace(covers=len(facts))
        ends = points_of(fact.place)
        both = listed(map(name_of, ends))
        if fact.sort == BY_RING:
            return Reason(
                NO_RING, f"Joining {both} would close a ring.", ends, aside="to avoid a ring"
            )
        first, second = self._numbers_at(fact.place)
        # A block may have decided this first, but two numbers are the plainer reason.
        if first and second and first != second:
            text = f"Joining {both} would join {first} to {second}."
            return Reason(APART, text, ends, aside=f"to keep {first} from {second}")
        if fact.sort == BY_SITE:
            name, cells = _block_at(self.place_of(fact.detail))
            text = f"A third line in {name} would make a path run beside itself."
            return Reason(NO_TOUCHING, text, cells, len(facts), f"since {name} has two lines")
        text = f"{both} both carry {first}, and no path runs beside itself."
        return Reason(NO_TOUCHING, text, ends, aside=f"since both carry {first}")

    def _in_cell(self, site: Place, drawn: bool) -> Reason:
        name = name_of(site)
        if (number := self.clues.get(cell_of(site))) is not None:
            has = "only one way out" if drawn else "its line already"
            return Reason(AT_A_NUMBER, f"The {number} at {name} has {has}.", (site,))
        if drawn and self._lines_at(site):
            text = f"The line that enters {name} has only one way on."
        elif drawn:
            text = f"{name} must be filled, and has only two open sides."
            return Reason(IN_A_CELL, text, (site,), aside=f"since {name} needs both its open sides")
        elif self._lines_at(site):
            text = f"A line already passes through {name}."
        else:
            text = f"{name} is a dead end."
        return Reason(IN_A_CELL, text, (site,))

    def reason_for_clash(self) -> Reason:
        cause = int(self.s["clash_cause"])
        sort, detail = cause & CAUSE_MASK, cause >> DETAIL_SHIFT
        if sort in (BY_SITE, BY_REACH):
            return Reason(LOOKING_AHEAD, *self._clash_at_site(self.place_of(detail), sort))
        segment = self.place_of(self.s["clash_at"])
        ends = points_of(segment)
        both = listed(map(name_of, ends))
        if sort == BY_RING:
            return Reason(LOOKING_AHEAD, f"a ring closes between {both}", ends)
        first, second = self._numbers_at(segment)
        if sort == BY_MISMATCH:
            return Reason(LOOKING_AHEAD, f"the line of {first} runs into that of {second}", ends)
        text = f"{both} both carry {first} but are not joined, so that path runs beside itself"
        return Reason(LOOKING_AHEAD, text, ends)

    def _clash_at_site(self, site: Place, sort: int) -> tuple[str, tuple[Place, ...]]:
        if not is_point(site):
            name, cells = _block_at(site)
            return f"a path runs beside itself in {name}", cells
        number, name = self.clues.get(cell_of(site)), name_of(site)
        subject = name if number is None else f"the {number} at {name}"
        if sort == BY_REACH:
            missing = "every number" if number is None else "its partner"
            return f"{subject} is cut off from {missing}", (site,)
        lines = self._lines_at(site)
        if lines > 1:
            return f"too many lines meet at {subject}", (site,)
        if number is not None:
            return f"{subject} has no way out", (site,)
        if lines:
            return f"the line in {name} has no way on", (site,)
        return f"{name} cannot be filled", (site,)

    def _lines_at(self, site: Place) -> int:
        return sum(self.known.get(side, False) for side in around(site))

    def _numbers_at(self, segment: Place) -> list[int | None]:
        """The number that the lines so far bring to each end of a segment, if any."""
        return [self._number_behind(end, segment) for end in points_of(segment)]

    def _number_behind(self, start: Place, segment: Place) -> int | None:
        reached, passed = [start], {segment}
        for cell in reached:
            if cell_of(cell) in self.clues:
                return self.clues[cell_of(cell)]
            for side in around(cell):
                if self.known.get(side) and side not in passed:
                    passed.add(side)
                    reached += [end for end in points_of(side) if end != cell]
        return None


def _block_at(square: Place) -> tuple[str, tuple[Place, ...]]:
    """The name and the cells of the 2×2 block round a square."""
    cells = tuple((square[0] + down, square[1] + across) for down in (-1, 1) for across in (-1, 1))
    return f"the block from {name_of(cells[0])} to {name_of(cells[-1])}", cells
