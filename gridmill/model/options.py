"""What to make: everything but the seed and index that a candidate depends on."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from gridmill.model.terms import DEFAULT_CAP, MAX_CAP, MAX_SIDE, Difficulty, Style

Side = Annotated[int, Field(ge=2, le=MAX_SIDE, strict=True)]


class Spec(BaseModel):
    """The options that all kinds share. Each kind adds its own in a subclass."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    kind: str
    width: Side
    height: Side
    difficulty: Difficulty | None = None
    style: Style = "pure"
    rule: Literal["both", "fill"] = "both"
    cap: Annotated[int, Field(ge=0, le=MAX_CAP, strict=True)] = DEFAULT_CAP


def first_problem(error: ValidationError) -> str:
    """One line that names the first key at fault, and what is wrong with it."""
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
