"""Recipes: what to make, how many, and from which seed. They come from flags or a TOML file."""

import re
import secrets
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from gridmill import mill
from gridmill.kinds import kind_named
from gridmill.model.errors import InputError
from gridmill.model.options import Spec, first_problem
from gridmill.model.terms import MAX_SEED

MAX_COUNT = 10**9
MAX_SECTIONS = 200
MAX_FILE_BYTES = 2**20
# Short enough to type, and exact as a number in any language's JSON.
FRESH_SEEDS = 10**12


def fresh_seed() -> int:
    return secrets.randbelow(FRESH_SEEDS)


class Recipe(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True)

    spec: Spec
    count: Annotated[int, Field(ge=1, le=MAX_COUNT)]
    seed: Annotated[int, Field(ge=0, le=MAX_SEED, default_factory=fresh_seed)]
    title: Annotated[str, Field(max_length=200, pattern=r"^[^\x00]*$")] = ""
    # Measure the ladder cost of every puzzle, not of a sample.
    measure_all: bool = False


_ORDER_KEYS = Recipe.model_fields.keys() - {"spec"}


def parse_spec(options: Mapping[str, object]) -> Spec:
    """The spec in options that give `size = "WxH"`, or else `width` and `height`."""
    options = dict(options)
    if "kind" not in options:
        raise InputError("kind is missing")
    if "size" in options:
        if options.keys() & {"width", "height"}:
            raise InputError("give either size, or width and height")
        options["width"], options["height"] = parse_size(options.pop("size"))
    elif not options.keys() & {"width", "height"}:
        raise InputError("size is missing")
    return mill.parse_spec(options)


def parse_size(size: object) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*(?:[xX×]\s*(\d{1,9})\s*)?", str(size))
    if not found:
        raise InputError(f"size = {size!r:.40}: give width and height, as in 10x8")
    return int(found[1]), int(found[2] or found[1])


def parse_recipe(options: Mapping[str, object]) -> Recipe:
    spec = parse_spec({key: value for key, value in options.items() if key not in _ORDER_KEYS})
    order = {key: value for key, value in options.items() if key in _ORDER_KEYS}
    try:
        return Recipe.model_validate({"spec": spec, **order})
    except ValidationError as error:
        raise InputError(first_problem(error)) from None


def describe(options: Mapping[str, Any]) -> str:
    """A recipe in a few words, such as `numberlink 7x7 hard, pairs 6-9`. Defaults are left out."""
    fields = kind_named(options["kind"]).spec_type.model_fields
    head = f"{options['kind']} {options['width']}x{options['height']}"
    words = [f"{head} {options.get('difficulty') or ''}".strip()]
    for name, field in fields.items():
        value = options.get(name)
        if field.is_required() or name == "difficulty" or value in (None, field.default):
            continue
        if isinstance(value, list | tuple):
            value = "-".join(map(str, dict.fromkeys(value)))
        words.append(name if value is True else f"{name} {value}")
    return ", ".join(words)


def read_toml(path: Path) -> dict[str, Any]:
    with path.open("rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"{path}: a recipe file may hold up to 1 MB")
    try:
        return tomllib.loads(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise InputError(f"{path}: the file is not UTF-8 text: save it as UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: not valid TOML: {error}") from None


def parse_sections(path: Path, document: Mapping[str, Any]) -> list[Recipe]:
    """The recipes of a file. Keys at its top are defaults for every `[[section]]`."""
    defaults = {key: value for key, value in document.items() if key != "section"}
    sections = document.get("section", [{}])
    if not isinstance(sections, list) or not all(isinstance(one, dict) for one in sections):
        raise InputError(f"{path}: start each section with [[section]], in double brackets")
    if not 1 <= len(sections) <= MAX_SECTIONS:
        raise InputError(f"{path}: a recipe file holds from 1 to {MAX_SECTIONS} sections")
    for key, value in defaults.items():
        if isinstance(value[0] if isinstance(value, list) and value else value, dict):
            raise InputError(f"{path}: unknown table {key!r}: sections start with [[section]]")
    recipes: dict[tuple[Spec, int], Recipe] = {}
    for position, section in enumerate(sections):
        place = f"{path}, section {position + 1}" if "section" in document else str(path)
        try:
            recipe = parse_recipe(defaults | section)
        except InputError as error:
            raise InputError(f"{place}: {error}") from None
        if "seed" not in section:
            # One seed for two sections could give both the same boards.
            recipe = recipe.model_copy(update={"seed": (recipe.seed + position) % (MAX_SEED + 1)})
        if recipes.setdefault((recipe.spec, recipe.seed), recipe) is not recipe:
            raise InputError(f"{place}: an earlier section has the same recipe and seed")
    return list(recipes.values())
