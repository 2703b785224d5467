"""What a pack should hold, from flags or a pack file."""

import unicodedata
from collections.abc import Mapping
from datetime import date, timedelta
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from gridmill import mill
from gridmill.kinds import kind_named
from gridmill.model.errors import InputError
from gridmill.model.options import Spec, first_problem
from gridmill.model.terms import MAX_SIDE, Difficulty, Style
from gridmill.packs.edition import Edition, Line, parse_edition
from gridmill_db.packs import Pack
from gridmill_pipeline.jobs import requests

MAX_PUZZLES = 100_000
MAX_NAME = 100
# What is generated when neither the request nor the bank suggests a size.
USUAL_SIDE = 7
# A calendar's tiers from Monday to Sunday, unless it names its own.
WEEK: tuple[Difficulty, ...] = ("easy", "easy", "medium", "medium", "hard", "hard", "expert")

Side = Annotated[int, Field(ge=1, le=MAX_SIDE, strict=True)]


class Choice(BaseModel):
    """One section. None matches any, but for a generated puzzle's style and rule."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    title: Line = ""
    count: Annotated[int, Field(ge=1, le=MAX_PUZZLES, strict=True)]
    kind: str | None = None
    width: Side | None = None
    height: Side | None = None
    difficulty: Difficulty | None = None
    style: Style | None = None
    rule: Literal["both", "fill"] | None = None
    submitted: bool = False
    # A section with a first date is a calendar.
    start: date | None = None
    week: Annotated[tuple[Difficulty, ...], Field(min_length=7, max_length=7)] | None = None

    @field_validator("start", mode="before")
    @classmethod
    def _read_start(cls, value: object) -> object:
        return None if value is None else _read_date(value)

    @model_validator(mode="after")
    def _hang_together(self) -> Self:
        if self.kind is not None:
            kind_named(self.kind)
        if self.kind and not self.submitted:
            # What could never be generated is refused now, and not only when stock runs short.
            asked = self.model_dump(include=set(Spec.model_fields), exclude_none=True)
            mill.parse_spec({"width": USUAL_SIDE, "height": USUAL_SIDE} | asked)
        if (self.width is None) != (self.height is None):
            raise ValueError("give both width and height, or size")
        if self.week and not self.start:
            raise ValueError("week belongs to a calendar, which needs a start date")
        if self.week and self.difficulty:
            raise ValueError("give either difficulty or week")
        if self.start and self.count > (date.max - self.start).days:
            raise ValueError("the calendar runs past the year 9999")
        return self

    def day(self, position: int) -> date:
        assert self.start
        return self.start + timedelta(days=position)

    def tier_on(self, position: int) -> Difficulty:
        return self.difficulty or (self.week or WEEK)[self.day(position).weekday()]

    def stored(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)

    def describe(self) -> str:
        size = self.width and f"{self.width}x{self.height}"
        words = (self.difficulty, self.submitted and "submitted", self.style, size, self.kind)
        noun = "puzzle" if self.count == 1 else "puzzles"
        days = self.start and f"for {self.start} to {self.day(self.count - 1)}"
        return " ".join(word for word in (f"{self.count:,}", *words, noun, days) if word)


class Plan(NamedTuple):
    """The edition's options, as far as they were given, and the sections."""

    edition: dict[str, Any]
    sections: list[Choice]


def parse_name(name: str) -> str:
    name = unicodedata.normalize("NFC", name).strip()
    if not 0 < len(name) <= MAX_NAME or not name.isprintable():
        raise InputError(f"a pack's name has from 1 to {MAX_NAME} printable characters")
    if name.lower().endswith(".toml"):
        raise InputError(f"give the pack a name of its own, as in: pack NAME --file {name}")
    return name


def parse_choice(options: Mapping[str, object]) -> Choice:
    options = dict(options)
    if "size" in options:
        if options.keys() & {"width", "height"}:
            raise InputError("give either size, or width and height")
        options["width"], options["height"] = requests.parse_size(options.pop("size"))
    if "until" in options:
        options["count"] = _days_until(options.pop("until"), options)
    try:
        return Choice.model_validate(options)
    except ValidationError as error:
        raise InputError(first_problem(error)) from None


def plan_from_flags(name: str, selection: Mapping[str, object], earlier: Pack | None) -> Plan:
    """What the flags ask for. Whatever they leave out is as in the earlier pack of this name."""
    has_length = bool(selection.keys() & {"count", "until"})
    if earlier is None:
        if not has_length:
            raise InputError(f"there is no pack {name!r} yet: give --count or --file to make it")
        return Plan({}, [parse_choice(selection)])
    held = choices_of(earlier)
    if not selection or selection == {"count": earlier.size}:
        return Plan(earlier.edition, held)
    inherited = held[0].model_dump(include={"title", "start"}, exclude_none=True)
    inherited |= {} if has_length else {"count": earlier.size}
    return Plan(earlier.edition, [parse_choice(inherited | dict(selection))])


def choices_of(pack: Pack) -> list[Choice]:
    return [Choice.model_validate(section) for section in pack.sections]


def read_plan(path: Path) -> Plan:
    """A pack file. Keys at its top describe the edition, or are defaults for every section."""
    document = requests.read_toml(path)
    edition = {key: document.pop(key) for key in Edition.model_fields if key in document}
    place = str(path)
    try:
        parse_edition(edition)
        listed = document.pop("section", None)
        tables = [{}] if listed is None else listed
        if not isinstance(tables, list) or not all(isinstance(one, dict) for one in tables):
            raise InputError("start each section with [[section]], in double brackets")
        if not 1 <= len(tables) <= requests.MAX_SECTIONS:
            raise InputError(f"a pack holds from 1 to {requests.MAX_SECTIONS} sections")
        for key in document.keys() - Choice.model_fields.keys() - {"size", "until"}:
            raise InputError(f"unknown key {key!r}")
        sections = []
        for number, table in enumerate(tables, 1):
            place = f"{path}, section {number}" if listed else place
            for key in table.keys() & Edition.model_fields.keys() - {"title"}:
                raise InputError(f"{key} belongs at the top of the file, above any [[section]]")
            sections.append(parse_choice(document | table))
    except InputError as error:
        raise InputError(f"{place}: {error}") from None
    if len(sections) > 1 and any(section.start for section in sections):
        raise InputError(f"{path}: a calendar has one puzzle a day, so it has one section")
    if sum(section.count for section in sections) > MAX_PUZZLES:
        raise InputError(f"{path}: a pack holds up to {MAX_PUZZLES:,} puzzles")
    return Plan(edition, sections)


def _days_until(until: object, options: Mapping[str, object]) -> int:
    if "count" in options or "start" not in options:
        raise InputError("until goes with a calendar's start date, in place of count")
    days = (_read_date(until) - _read_date(options["start"])).days + 1
    if days < 1:
        raise InputError(f"until = {until} is before the start, {options['start']}")
    return days


def _read_date(value: object) -> date:
    try:
        return date.fromisoformat(str(value).strip())
    except ValueError:
        raise InputError(f"{str(value)!r:.40} is not a date: write it as 2030-01-31") from None
