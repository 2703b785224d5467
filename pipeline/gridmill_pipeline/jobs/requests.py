"""What a job is asked for: a recipe, a count and a seed, from flags or a recipe file."""

import secrets
from collections.abc import Mapping
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, InstanceOf

from gridmill.model.errors import InputError
from gridmill.model.recipe import Recipe
from gridmill.model.terms import MAX_SEED
from gridmill.model.validation import validated
from gridmill.recipes import parse_recipe, recipe_keys
from gridmill_pipeline.toml_files import FileLayout, TomlFile, faults_at, split

MAX_COUNT = 10**9
# Short enough to type, and exact as a number in any language's JSON.
FRESH_SEEDS = 10**12


def fresh_seed() -> int:
    return secrets.randbelow(FRESH_SEEDS)


class JobRequest(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True)

    recipe: InstanceOf[Recipe]
    count: Annotated[int, Field(ge=1, le=MAX_COUNT)]
    seed: Annotated[int, Field(ge=0, le=MAX_SEED, default_factory=fresh_seed)]
    title: Annotated[str, Field(max_length=200, pattern=r"^[^\x00]*$")] = ""
    # Measure every puzzle and every `needs_guess` board, not a sample.
    measure_all: bool = False


_OWN_KEYS = JobRequest.model_fields.keys() - {"recipe"}
_RECIPE_FILE = FileLayout("recipe file", "section", "section", set(), _OWN_KEYS | recipe_keys())


def parse_job_request(keys: Mapping[str, object]) -> JobRequest:
    recipe = parse_recipe({key: value for key, value in keys.items() if key not in _OWN_KEYS})
    own = {key: value for key, value in keys.items() if key in _OWN_KEYS}
    return validated(JobRequest, {"recipe": recipe, **own})


def parse_recipe_file(file: TomlFile) -> list[JobRequest]:
    requests: dict[tuple[Recipe, int], JobRequest] = {}
    _, tables = split(file, _RECIPE_FILE)
    for position, table in enumerate(tables):
        with faults_at(table.place):
            request = parse_job_request(table.keys)
            if "seed" not in table.own:
                # One seed for two sections could give both the same boards.
                seed = (request.seed + position) % (MAX_SEED + 1)
                request = request.model_copy(update={"seed": seed})
            if requests.setdefault((request.recipe, request.seed), request) is not request:
                raise InputError("an earlier section has the same recipe and seed")
    return list(requests.values())
