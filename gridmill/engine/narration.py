"""Following the person's solve, and putting each of its steps into words."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Final, NamedTuple

from gridmill.engine.facts import BY_PROBE, CAUSE_MASK, DETAIL_SHIFT
from gridmill.engine.places import Place, cell_of, ends_of
from gridmill.engine.state import DRAWN, State
from gridmill.engine.symmetry import MIRRORED, TRANSPOSED, UPENDED
from gridmill.model.board import Board
from gridmill.model.step import Forced, Shaded, Step, link_letter


class Technique(NamedTuple):
    name: str
    rung: str


LOOKING_AHEAD: Final = Technique("Looking ahead", "probe")

_LINKS_PER_SENTENCE: Final = 4


class Fact(NamedTuple):
    """A decided segment, with its position in the state and the two parts of its cause."""

    at: int
    place: Place
    drawn: bool
    sort: int
    detail: int


class Reason(NamedTuple):
    """Why a fact holds, and perhaps the next few too; or else why the board is broken."""

    technique: Technique
    # Whole sentences, or a clause for a clash.
    text: str
    sites: tuple[Place, ...]
    # How many facts it accounts for.
    covers: int = 1
    # What to add to a link of a look ahead, such as "by the 3 at r1c2".
    aside: str = ""
    # The marks that it rests on, where the kernels cannot say which of the earlier ones those are.
    rests_on: Collection[Place] | None = None
    # For `Narrator.shade`: pairs of squares, and whether they differ.
    shading: tuple[tuple[Place, Place, bool], ...] = ()


Run = tuple[list[Fact], Reason]


class Narrator(ABC):
    """Tells one solve. `known` is what the person has marked so far, and whether it is drawn."""

    def __init__(self, s: State, board: Board) -> None:
        self.s, self.clues = s, board.clues()
        self.known: dict[Place, bool] = {}
        self._stride, self._symmetry = int(s["stride"]), int(s["symmetry"])
        self._last = int(s["area"]) // self._stride - 5, self._stride - 5

    @abstractmethod
    def follow_up(self) -> bool:
        """Take every plain step. False on a clash."""

    @abstractmethod
    def take_step(self) -> bool:
        """Take the next step that is not plain. False if there is none."""

    @abstractmethod
    def suppose(self) -> int:
        """See `retracing.suppose`."""

    @abstractmethod
    def deny(self) -> None:
        """See `retracing.deny`."""

    @abstractmethod
    def reason_for(self, facts: Sequence[Fact]) -> Reason:
        """For the first of some facts with one cause. It covers none if it shows a clash first."""

    @abstractmethod
    def reason_for_clash(self) -> Reason:
        """For the clash that the state is at."""

    @abstractmethod
    def name(self, segments: Mapping[Place, str], near: Sequence[Place]) -> str:
        """The segments in words, each with its tag after it, and by the sites `near` if it can."""

    def shade(self, pairs: Sequence[tuple[Place, Place, bool]]) -> tuple[Shaded, ...]:
        """The shades that show a reason's pairs, in a kind that has any."""
        return ()

    def place_of(self, at: int) -> Place:
        row, column = (coordinate - 2 for coordinate in divmod(int(at), self._stride))
        last_row, last_column = self._last
        if self._symmetry & TRANSPOSED:
            row, column, last_row, last_column = column, row, last_column, last_row
        return (
            last_row - row if self._symmetry & UPENDED else row,
            last_column - column if self._symmetry & MIRRORED else column,
        )

    def steps(self) -> Iterator[Step]:
        s, told = self.s, 0
        while True:
            consistent = self.follow_up()
            for facts, reason in self.reasoned(s["trail"][told : s["top"]].tolist()):
                if not facts:
                    return
                yield self._step(facts, reason)
            told = int(s["top"])
            if not (consistent and self.take_step()):
                return
            if s["cause"][s["trail"][told]] == BY_PROBE:
                yield self._look_ahead(self._fact(int(s["trail"][told])))
                told += 1

    def reasoned(self, positions: Iterable[int]) -> Iterator[Run]:
        """The segments at some positions, in runs that share a reason. Each run becomes known."""
        facts = (self._fact(at) for at in positions if at & 1)
        for _, run in groupby(facts, lambda fact: (fact.sort, fact.detail)):
            left = list(run)
            while left:
                reason = self.reason_for(left)
                covered, left = left[: reason.covers], left[reason.covers :]
                self.known.update((fact.place, fact.drawn) for fact in covered)
                yield covered, reason

    def _fact(self, at: int) -> Fact:
        cause, drawn = int(self.s["cause"][at]), bool(self.s["value"][at] == DRAWN)
        return Fact(at, self.place_of(at), drawn, cause & CAUSE_MASK, cause >> DETAIL_SHIFT)

    def _step(self, facts: list[Fact], reason: Reason, chain: Sequence[Fact] = ()) -> Step:
        drawn = dict.fromkeys((fact.place for fact in facts if fact.drawn), "")
        crossed = dict.fromkeys((fact.place for fact in facts if not fact.drawn), "")
        deeds = [
            f"{verb} {self.name(segments, reason.sites)}"
            for verb, segments in (("draw", drawn), ("cross off", crossed))
            if segments
        ]
        return Step(
            reason.technique.rung,
            f"{reason.text} So {', and '.join(deeds)}.",
            tuple(map(ends_of, drawn)),
            tuple(map(ends_of, crossed)),
            tuple(dict.fromkeys(map(cell_of, reason.sites))),
            reason.technique.name,
            tuple(Forced(ends_of(fact.place), fact.drawn) for fact in chain),
            self.shade(reason.shading),
        )

    def _look_ahead(self, denial: Fact) -> Step:
        choice, links, clash = self._retrace()
        self.known[denial.place] = denial.drawn
        chain, words = [choice], []
        for facts, reason in _merged(links):
            words += self._link(facts, reason, len(chain))
            chain += facts
        reasons = [*(reason for _, reason in links), clash]
        clues = (at for reason in reasons for at in reason.sites if self._is_cited(at, reason))
        sites = (*clues, *clash.sites)
        name = self.name({choice.place: f" ({link_letter(0)})"}, sites)
        text = f"Suppose {name} were {'drawn' if choice.drawn else 'crossed off'}."
        starts = range(0, len(words), _LINKS_PER_SENTENCE)
        told = ". Then ".join("; ".join(words[start:][:_LINKS_PER_SENTENCE]) for start in starts)
        text += f" That forces {told}. Now" if words else " Then"
        shading = tuple(pair for reason in reasons for pair in reason.shading)
        whole = Reason(LOOKING_AHEAD, f"{text} {clash.text}.", sites, shading=shading)
        return self._step([denial], whole, chain)

    def _retrace(self) -> tuple[Fact, list[Run], Reason]:
        """The choice that was just refuted, the links that its clash needs, and the clash."""
        first, *rest = reversed(self.s["learned"][: self.suppose()].tolist())
        choice, known_before = self._fact(first), len(self.known)
        self.known[choice.place] = choice.drawn
        links = []
        for facts, reason in self.reasoned(rest):
            if not facts:
                clash = reason
                break
            links.append((facts, reason))
        else:
            clash = self.reason_for_clash()
        while len(self.known) > known_before:
            self.known.popitem()
        self.deny()
        return choice, _needed(links, clash), clash

    def _is_cited(self, site: Place, reason: Reason) -> bool:
        return bool(reason.aside) and cell_of(site) in self.clues

    def _link(self, facts: list[Fact], reason: Reason, first_index: int) -> list[str]:
        marks = []
        for drawn, run in groupby(enumerate(facts, first_index), lambda link: link[1].drawn):
            tags = {fact.place: f" ({link_letter(index)})" for index, fact in run}
            one, several = (
                ("a line along", "lines along") if drawn else ("a cross on", "crosses on")
            )
            marks.append(f"{several if len(tags) > 1 else one} {self.name(tags, reason.sites)}")
        return [f"{' and '.join(marks)}, {reason.aside}"] if reason.aside else marks


def _merged(links: list[Run]) -> Iterator[Run]:
    """Neighbouring links that need no word of explanation are told as one."""
    for aside, run in groupby(links, lambda link: link[1].aside):
        if aside:
            yield from run
        else:
            facts, reasons = zip(*run, strict=True)
            yield [fact for some in facts for fact in some], reasons[0]


def _needed(links: list[Run], clash: Reason) -> list[Run]:
    """Less the facts that nothing later rests on."""
    kept: list[Run] = []
    wanted, later = set[Place](), clash
    for index in reversed(range(len(links))):
        if later.rests_on is None:
            return links[: index + 1] + kept[::-1]
        wanted.update(later.rests_on)
        facts, reason = links[index]
        if facts := [fact for fact in facts if fact.place in wanted]:
            kept.append((facts, reason))
            later = reason
    return kept[::-1]
