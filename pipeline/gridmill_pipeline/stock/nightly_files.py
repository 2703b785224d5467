"""Reading a nightly file: a schedule, a CPU budget, and the stock to keep."""

import re
import zoneinfo
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field, field_validator

from gridmill.model.errors import InputError
from gridmill.model.recipe import Recipe
from gridmill.model.validation import validated
from gridmill.recipes import as_selection, parse_recipe, recipe_keys
from gridmill_db.nights import NightlyPlan, StockTarget
from gridmill_pipeline.jobs.requests import MAX_COUNT
from gridmill_pipeline.stock.schedule import parse_schedule
from gridmill_pipeline.toml_files import (
    MAX_TABLES,
    FileLayout,
    TomlFile,
    faults_at,
    read_toml,
    split,
)

MAX_NAME = 100
MAX_BUDGET_SECONDS = 10**9

_AMOUNT = r"(\d+(?:\.\d+)?)\s*(h|hrs?|hours?|m|mins?|minutes?|s|secs?|seconds?)\s*"
_UNIT_SECONDS = {"h": 3600, "m": 60, "s": 1}
_NOT_FOR_STOCK = {
    "count": "say how many to have in stock with keep, not count",
    "seed": "a top-up takes a fresh seed each time, so leave seed out",
}


class _Settings(BaseModel, strict=True):
    name: Annotated[str, Field(min_length=1, max_length=MAX_NAME)]
    schedule: Annotated[str, Field(max_length=1000)] | None = None
    timezone: str = "UTC"
    cpu_budget: Annotated[float, Field(gt=0, le=MAX_BUDGET_SECONDS)] | None = None

    @field_validator("name")
    @classmethod
    def _printable(cls, name: str) -> str:
        if not name.isprintable():
            raise ValueError("use only letters, digits, spaces and punctuation")
        return name

    @field_validator("schedule")
    @classmethod
    def _cron(cls, text: str) -> str:
        return parse_schedule(text)

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, name: str) -> str:
        # `localtime` would mean something else on each machine.
        zones = {zone.lower(): zone for zone in zoneinfo.available_timezones() - {"localtime"}}
        if found := zones.get(name.strip().lower().replace(" ", "_")):
            return found
        raise ValueError('give a zone by its IANA name, such as "Europe/Berlin" or "UTC"')

    @field_validator("cpu_budget", mode="before")
    @classmethod
    def _duration(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        text = value.strip().lower()
        if len(text) > 40 or not re.fullmatch(f"(?:{_AMOUNT})+", text):
            raise ValueError('give seconds as a number, or a time such as "90m" or "1h 30m"')
        return sum(float(n) * _UNIT_SECONDS[unit[0]] for n, unit in re.findall(_AMOUNT, text))


class _Keep(BaseModel, strict=True):
    keep: Annotated[int, Field(ge=1, le=MAX_COUNT)]


_NIGHTLY_FILE = FileLayout(
    "nightly file",
    "stock",
    "target",
    _Settings.model_fields.keys(),
    {"keep", *_NOT_FOR_STOCK, *recipe_keys()},
)


def is_nightly_file(file: TomlFile) -> bool:
    return bool(file.keys.keys() & {"stock", "keep", "schedule", "timezone", "cpu_budget"})


def parse_nightly_file(file: TomlFile) -> NightlyPlan:
    path = file.path
    if "section" in file.keys:
        raise InputError(f"{path}: a nightly file has [[stock]] with keep, in place of [[section]]")
    if not file.keys.keys() & {"stock", "keep"}:
        raise InputError(f"{path}: a nightly file holds from 1 to {MAX_TABLES} [[stock]] targets")
    own, tables = split(file, _NIGHTLY_FILE)
    with faults_at(path):
        settings = validated(_Settings, {"name": path.stem[:MAX_NAME], **own})
    targets: dict[Recipe, StockTarget] = {}
    for table in tables:
        with faults_at(table.place):
            target = _parse_target(table.keys)
            if targets.setdefault(as_selection(target.recipe), target) is not target:
                raise InputError(
                    "an earlier one asks for the same puzzles: they would share one stock"
                )
    return NightlyPlan(**settings.model_dump(), targets=list(targets.values()))


def read_scheduled_plans(paths: Sequence[Path]) -> list[NightlyPlan]:
    """The plans of several files, in the order of their names."""
    plans: dict[str, NightlyPlan] = {}
    for path in paths:
        plan = parse_nightly_file(read_toml(path))
        if plan.schedule is None:
            raise InputError(
                f'{path}: schedule is missing: add one, such as schedule = "30 2 * * *"'
            )
        if plans.setdefault(plan.name, plan) != plan:
            raise InputError(f"{path}: another file's plan is called {plan.name!r}: set name")
    return [plans[name] for name in sorted(plans)]


def _parse_target(keys: Mapping[str, Any]) -> StockTarget:
    for key in keys:
        if key in _NOT_FOR_STOCK:
            raise InputError(_NOT_FOR_STOCK[key])
    recipe = parse_recipe({key: value for key, value in keys.items() if key != "keep"})
    return StockTarget(recipe, validated(_Keep, keys).keep)
