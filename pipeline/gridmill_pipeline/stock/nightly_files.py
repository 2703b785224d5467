"""Reading a nightly file: a schedule, a CPU budget, and the stock to keep."""

import re
import zoneinfo
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError, field_validator

from gridmill.model.errors import InputError
from gridmill.model.options import first_problem
from gridmill_db.bank import Wanted
from gridmill_db.nights import Plan, Target
from gridmill_pipeline.jobs.requests import MAX_COUNT, parse_spec, read_toml
from gridmill_pipeline.stock.schedule import parse_schedule

MAX_TARGETS = 200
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


def is_plan(document: Mapping[str, Any]) -> bool:
    return bool(document.keys() & {"stock", "keep", "schedule", "timezone", "cpu_budget"})


def parse_plan(path: Path, document: Mapping[str, Any]) -> Plan:
    """The plan in a file. Recipe keys at its top are defaults for every `[[stock]]`."""
    own = {key: value for key, value in document.items() if key in _Settings.model_fields}
    defaults = {key: value for key, value in document.items() if key not in {*own, "stock"}}
    try:
        settings = _Settings.model_validate({"name": path.stem[:MAX_NAME], **own})
    except ValidationError as error:
        raise InputError(f"{path}: {first_problem(error)}") from None
    targets: dict[Wanted, Target] = {}
    for number, table in enumerate(_stock_tables(path, document), 1):
        place = f"{path}, stock {number}" if "stock" in document else str(path)
        try:
            target = _parse_target(defaults | table)
        except InputError as error:
            raise InputError(f"{place}: {error}") from None
        if targets.setdefault(target.shelf, target) is not target:
            raise InputError(
                f"{place}: an earlier one has the same kind, size, difficulty, style and rule, "
                "so they would share one stock"
            )
    return Plan(**settings.model_dump(), targets=list(targets.values()))


def read_scheduled_plans(paths: Sequence[Path]) -> list[Plan]:
    """The plans of several files, in the order of their names."""
    plans: dict[str, Plan] = {}
    for path in paths:
        plan = parse_plan(path, read_toml(path))
        if plan.schedule is None:
            raise InputError(
                f'{path}: schedule is missing: add one, such as schedule = "30 2 * * *"'
            )
        if plans.setdefault(plan.name, plan) != plan:
            raise InputError(f"{path}: another file's plan is called {plan.name!r}: set name")
    return [plans[name] for name in sorted(plans)]


def _stock_tables(path: Path, document: Mapping[str, Any]) -> list[dict[str, Any]]:
    if "section" in document:
        raise InputError(f"{path}: a nightly file has [[stock]] with keep, in place of [[section]]")
    tables = document.get("stock", [{}] if "keep" in document else [])
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise InputError(f"{path}: start each target with [[stock]], in double brackets")
    if not 1 <= len(tables) <= MAX_TARGETS:
        raise InputError(f"{path}: a nightly file holds from 1 to {MAX_TARGETS} [[stock]] targets")
    return tables


def _parse_target(options: Mapping[str, Any]) -> Target:
    for key in options:
        if key in _Settings.model_fields:
            raise InputError(f"{key} belongs at the top of the file, above the first [[stock]]")
        if key in _NOT_FOR_STOCK:
            raise InputError(_NOT_FOR_STOCK[key])
    spec = parse_spec({key: value for key, value in options.items() if key != "keep"})
    try:
        return Target(spec.model_dump(mode="json"), _Keep.model_validate(options).keep)
    except ValidationError as error:
        raise InputError(first_problem(error)) from None
