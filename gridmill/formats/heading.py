"""What stands above a board: titles, comments and a size."""

import re
from dataclasses import dataclass, field
from typing import Final

from gridmill.formats.found import FoundBoard, not_a_choice
from gridmill.formats.line import Line, Role
from gridmill.kinds import KINDS, variant_choices
from gridmill.notation.refusal import Refusal, quoted

MAX_TITLE_LINES: Final = 100
MAX_NAME: Final = 200

_CHOICES = variant_choices()
_LABEL = re.compile(rf"\b(kind|size|id|{'|'.join(_CHOICES)})=([^\s,;\"]+)")
_STATED_SIZE = re.compile(r"\W*size\W{1,3}([0-9]{1,9}) ?[x×, ] ?([0-9]{1,9})\W*", re.I)


@dataclass
class Heading:
    titles: list[Line] = field(default_factory=list)
    # The `key=value` words of comments and titles, as our own grids carry them.
    labels: dict[str, str] = field(default_factory=dict)
    kinds_mentioned: set[str] = field(default_factory=set)
    size: tuple[int, ...] = ()
    size_line: Line | None = None

    def add(self, line: Line) -> None:
        self.labels.update(_LABEL.findall(line.text))
        self.kinds_mentioned |= {
            name for name, kind in KINDS.items() if kind.grids.NAMES.search(line.text)
        }
        stated = re.search(r"\bsize=([0-9]{1,9})x([0-9]{1,9})\b", line.text)
        if stated := stated or _STATED_SIZE.fullmatch(line.text):
            self.size, self.size_line = (int(stated[1]), int(stated[2])), line
        elif line.role in (Role.WORD, Role.TEXT):
            self.add_title(line)

    def add_title(self, line: Line) -> None:
        self.titles.append(line)
        if len(self.titles) > MAX_TITLE_LINES:
            cause = f"no board stands in the {MAX_TITLE_LINES} lines of text that start here"
            raise Refusal(cause, self.titles[0].number)

    def kind(self, given: str | None) -> str | None:
        """The kind that the heading states, else the given one, else the one that it mentions."""
        mentioned = next(iter(self.kinds_mentioned)) if len(self.kinds_mentioned) == 1 else None
        return self.labels.get("kind") or given or mentioned

    def check(self, line: int) -> None:
        """Refuse the grid at this line if the heading is faulty, or says that it is no puzzle."""
        for key, choices in {"kind": tuple(KINDS), **_CHOICES}.items():
            if self.labels.get(key, choices[0]) not in choices:
                raise Refusal(not_a_choice(key, self.labels[key], choices), line)
        if self.titles and re.fullmatch(r"(?i)\W*(solution|answer)[\W\d]*", self.titles[-1].text):
            raise Refusal("this grid is headed as a solution, not as a board", line)

    def describe(self, found: FoundBoard) -> FoundBoard:
        found.name = self.titles[0].text[:MAX_NAME] if self.titles else None
        stated = {
            key: value for key, value in self.labels.items() if value in _CHOICES.get(key, ())
        }
        found.variant = {**found.variant, **stated}
        found.id = self.labels.get("id")
        return found

    def unused(self) -> Refusal | None:
        """The refusal for a heading that has no board under it."""
        if self.size_line:
            return Refusal("no grid follows this size", self.size_line.number)
        if self.titles:
            cause = f"{quoted(self.titles[0].text)} is no board; start a comment with #"
            return Refusal(cause, self.titles[0].number)
        return None


def has_labels(line: Line) -> bool:
    return _LABEL.search(line.text) is not None
