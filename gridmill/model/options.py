"""How a recipe's options are declared. Flags, file keys, checks and help all come from this."""

from dataclasses import dataclass
from typing import Annotated, Self, cast

from pydantic import BaseModel, ConfigDict, Field

from gridmill.model.recipe import Recipe
from gridmill.model.terms import DEFAULT_CAP, MAX_CAP, MAX_SIDE, Difficulty

Side = Annotated[int, Field(ge=2, le=MAX_SIDE, strict=True)]


@dataclass(frozen=True)
class TextForm:
    """Marks an option that is typed as text, in a form such as `N|N-M`, and parses it itself."""

    form: str


class Options(BaseModel):
    """The options that all kinds share. Each kind declares its own in a subclass."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    kind: str
    width: Side
    height: Side
    difficulty: Difficulty | None = Field(default=None, description="The tier. By default, any.")
    cap: int = Field(
        default=DEFAULT_CAP,
        ge=0,
        le=MAX_CAP,
        strict=True,
        description="The most branch points for one search.",
    )

    @classmethod
    def of(cls, recipe: Recipe) -> Self:
        """A recipe's options as typed attributes. They were checked when it was parsed."""
        given = {name: value for name, value in recipe.options.items() if value is not None}
        return cast(Self, cls.model_construct(**given))
