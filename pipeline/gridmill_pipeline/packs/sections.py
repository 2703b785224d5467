"""One section of a pack, as it is asked for and as the pack remembers it."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, InstanceOf, field_validator, model_validator

from gridmill.kinds import KINDS
from gridmill.model.errors import InputError
from gridmill.model.recipe import Recipe
from gridmill.model.terms import Difficulty
from gridmill.model.validation import validated
from gridmill.packs.edition import Title
from gridmill.recipes import OPEN_RECIPE_KEYS, parse_open_recipe, parse_recipe
from gridmill_db.packs import Pack

MAX_PUZZLES = 100_000
# What is generated when neither the request nor the bank suggests a kind or size.
USUAL = Recipe({"kind": next(iter(KINDS)), "width": 7, "height": 7})
# A calendar's tiers from Monday to Sunday, unless it names its own.
WEEK: tuple[Difficulty, ...] = ("easy", "easy", "medium", "medium", "hard", "hard", "expert")


class SectionRequest(BaseModel):
    """So many puzzles of an open recipe. With a first date, it is a calendar."""

    model_config = ConfigDict(frozen=True)

    recipe: InstanceOf[Recipe]
    title: Title = ""
    count: Annotated[int, Field(ge=1, le=MAX_PUZZLES, strict=True)]
    start: date | None = None
    week: Annotated[tuple[Difficulty, ...], Field(min_length=7, max_length=7)] | None = None

    @field_validator("start", mode="before")
    @classmethod
    def _read_start(cls, value: object) -> object:
        return None if value is None else _read_date(value)

    @model_validator(mode="after")
    def _hang_together(self) -> Self:
        if "kind" in self.recipe.options and not self.recipe.submitted:
            # What could never be generated is refused now, and not only when stock runs short.
            parse_recipe({**USUAL.options, **self.recipe.options})
        if self.week and not self.start:
            raise ValueError("week belongs to a calendar, which needs a start date")
        if self.week and "difficulty" in self.recipe.options:
            raise ValueError("give either difficulty or week")
        if self.start and self.count > (date.max - self.start).days:
            raise ValueError("the calendar runs past the year 9999")
        return self

    def day(self, position: int) -> date:
        assert self.start
        return self.start + timedelta(days=position)

    def recipe_on(self, position: int) -> Recipe:
        """The recipe of one day of a calendar."""
        if "difficulty" in self.recipe.options:
            return self.recipe
        return self.recipe.changed(difficulty=(self.week or WEEK)[self.day(position).weekday()])

    def stored(self) -> dict[str, Any]:
        """The keys that `parse_section` takes, less those that have their default."""

        def dump(*names: str) -> dict[str, Any]:
            return self.model_dump(mode="json", include=set(names), exclude_defaults=True)

        source = {"submitted": True} if self.recipe.submitted else {}
        return {**dump("title", "count"), **self.recipe.options, **source, **dump("start", "week")}

    def describe(self) -> str:
        option = self.recipe.options.get
        words = (
            f"{self.count:,}",
            option("difficulty"),
            self.recipe.submitted and "submitted",
            option("style"),
            option("width") and f"{option('width')}x{option('height')}",
            option("kind"),
            "puzzle" if self.count == 1 else "puzzles",
            self.start and f"for {self.start} to {self.day(self.count - 1)}",
        )
        return " ".join(word for word in words if word)


class _Source(BaseModel):
    submitted: bool = False


_OWN_KEYS = SectionRequest.model_fields.keys() - {"recipe"} | {"submitted", "until"}
SECTION_KEYS = _OWN_KEYS | OPEN_RECIPE_KEYS


def parse_stock_recipe(keys: Mapping[str, object]) -> Recipe:
    """The open recipe among a section's keys."""
    options = {key: value for key, value in keys.items() if key not in _OWN_KEYS}
    return parse_open_recipe(options, submitted=validated(_Source, keys).submitted)


def parse_section(keys: Mapping[str, object]) -> SectionRequest:
    values = {**keys, "recipe": parse_stock_recipe(keys)}
    if "until" in keys:
        values["count"] = _days_until(keys["until"], keys)
    return validated(SectionRequest, values)


def requests_of(pack: Pack) -> list[SectionRequest]:
    return list(map(parse_section, pack.sections))


def _days_until(until: object, keys: Mapping[str, object]) -> int:
    if "count" in keys or "start" not in keys:
        raise InputError("until goes with a calendar's start date, in place of count")
    days = (_read_date(until) - _read_date(keys["start"])).days + 1
    if days < 1:
        raise InputError(f"until = {until} is before the start, {keys['start']}")
    return days


def _read_date(value: object) -> date:
    try:
        return date.fromisoformat(str(value).strip())
    except ValueError:
        raise InputError(f"{str(value)!r:.40} is not a date: write it as 2030-01-31") from None
