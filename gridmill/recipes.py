"""Recipes from users' options, by the kinds' declarations, and recipes in words."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Final

from pydantic import BaseModel, ConfigDict, Field, create_model
from pydantic.fields import FieldInfo

from gridmill.kinds import KINDS, kind_named
from gridmill.model.board import Board
from gridmill.model.errors import InputError
from gridmill.model.recipe import Recipe
from gridmill.model.terms import MAX_SIDE
from gridmill.model.validation import validated
from gridmill.model.variant import USUAL_VARIANT, VARIANT_KEYS, Variant, recorded_rule

# Beside the kind and the size, the options that can be read off a finished puzzle.
OPTIONS_OF_A_PUZZLE: Final = ("difficulty", *VARIANT_KEYS)
_KIND_AND_SIZE: Final = ("kind", "size", "width", "height")
OPEN_RECIPE_KEYS: Final = frozenset({*_KIND_AND_SIZE, *OPTIONS_OF_A_PUZZLE})

# A submitted board may be a single row.
_AnySide = Annotated[int, Field(ge=1, le=MAX_SIDE, strict=True)]


def parse_recipe(options: Mapping[str, object]) -> Recipe:
    """A complete recipe, with defaults. The size is `size = "WxH"`, or `width` and `height`."""
    if "kind" not in options:
        raise InputError("kind is missing")
    given = _with_sides(options)
    if not given.keys() & {"width", "height"}:
        raise InputError("size is missing")
    declared = kind_named(given["kind"]).options
    for key, only in USUAL_VARIANT.items():
        if key not in declared.model_fields and (value := given.pop(key, only)) != only:
            raise InputError(f"{key} = {value!r:.40}: input should be {only!r}")
    return Recipe({**USUAL_VARIANT, **validated(declared, given).model_dump(mode="json")})


def parse_open_recipe(options: Mapping[str, object], *, submitted: bool = False) -> Recipe:
    """A recipe that picks among finished puzzles. It has just the options that were given."""
    chosen = validated(_open_options(), _with_sides(options)).model_dump(exclude_none=True)
    if "kind" in chosen:
        kind_named(chosen["kind"])
    if ("width" in chosen) != ("height" in chosen):
        raise InputError("give both width and height, or size")
    return Recipe(chosen, submitted)


def recipe_of(board: Board, variant: Variant, cap: int) -> Recipe:
    """A submitted board's recipe. It leaves out what the kind has no choice in."""
    kind = kind_named(board.kind)
    own = kind.with_defaults({key: variant[key] for key in variant if key in kind.variants})
    size = {"kind": board.kind, "width": board.width, "height": board.height}
    options = {**size, **dict.fromkeys(VARIANT_KEYS), **own, "rule": recorded_rule(own), "cap": cap}
    return Recipe(options, submitted=True)


def parse_size(size: object) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*(?:[xX×]\s*(\d{1,9})\s*)?", str(size))
    if not found:
        raise InputError(f"size = {size!r:.40}: give width and height, as in 10x8")
    return int(found[1]), int(found[2] or found[1])


def declared_options() -> dict[str, dict[str, FieldInfo]]:
    """Each option that may be left out, with its declaration in each kind that has it."""
    declared: dict[str, dict[str, FieldInfo]] = {}
    for kind in KINDS.values():
        for name, field in kind.options.model_fields.items():
            if not field.is_required():
                declared.setdefault(name, {})[kind.name] = field
    return declared


def recipe_keys() -> set[str]:
    """The keys that a complete recipe of some kind may be given."""
    return {*_KIND_AND_SIZE, *declared_options()}


def describe(recipe: Recipe) -> str:
    """A recipe in a few words, such as `KIND 7x7 hard, cap 1000`. Defaults are left out."""
    fields = kind_named(recipe.kind).options.model_fields
    head = f"{recipe.kind} {recipe.width}x{recipe.height}"
    words = [f"{head} {recipe.options.get('difficulty') or ''}".strip()]
    for name in sorted(fields, key=lambda name: name not in VARIANT_KEYS):
        field, value = fields[name], recipe.options.get(name)
        if field.is_required() or name == "difficulty" or value in (None, field.default):
            continue
        if isinstance(value, list):
            value = "-".join(f"{end:g}" for end in dict.fromkeys(value))
        words.append(name if value is True else f"{name} {value}")
    return ", ".join(words)


def _with_sides(options: Mapping[str, object]) -> dict[str, object]:
    given = dict(options)
    if "size" in given:
        if given.keys() & {"width", "height"}:
            raise InputError("give either size, or width and height")
        given["width"], given["height"] = parse_size(given.pop("size"))
    return given


@cache
def _open_options() -> type[BaseModel]:
    types: dict[str, Any] = {"kind": str, "width": _AnySide, "height": _AnySide}
    for name in OPTIONS_OF_A_PUZZLE:
        types[name] = next(iter(declared_options()[name].values())).annotation
    fields: dict[str, Any] = {name: (allowed | None, None) for name, allowed in types.items()}
    return create_model("OpenOptions", __config__=ConfigDict(extra="forbid"), **fields)
