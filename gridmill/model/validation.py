"""Checking users' keys and values against a declaration."""

from collections.abc import Mapping
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from gridmill.model.errors import InputError

Declaration = TypeVar("Declaration", bound=BaseModel)
Value = TypeVar("Value")


def given(**values: Value | None) -> dict[str, Value]:
    """Less those that are None, as a flag or an argument is when it was left out."""
    return {key: value for key, value in values.items() if value is not None}


def validated(declaration: type[Declaration], values: Mapping[str, object]) -> Declaration:
    """Raises InputError, with the first key at fault and what is wrong with it."""
    try:
        return declaration.model_validate(dict(values))
    except ValidationError as error:
        raise InputError(_first_problem(error)) from None


def _first_problem(error: ValidationError) -> str:
    problem = error.errors()[0]
    key = ".".join(str(part) for part in problem["loc"])
    if problem["type"] == "extra_forbidden":
        return f"unknown key {key!r}"
    if problem["type"] == "missing":
        return f"{key} is missing"
    message = problem["msg"].removeprefix("Value error, ")
    if not key:
        return message
    return f"{key} = {problem['input']!r:.40}: {message[0].lower()}{message[1:]}"
