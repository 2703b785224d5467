"""Recipes as stored: what jobs, batches and totals refer to."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, select

from gridmill_db.bank import Source
from gridmill_db.models import recipes
from gridmill_db.schema import upsert

_BY_ID = select(recipes).where(recipes.c.id == bindparam("id"))


class StoredRecipe(NamedTuple):
    id: int
    options: dict[str, Any]
    source: Source
    kind: str
    width: int
    height: int
    cap: int

    @property
    def size(self) -> str:
        return f"{self.width}x{self.height}"


def recipe_id(connection: Connection, options: Mapping[str, Any], source: Source) -> int:
    """The id of the recipe with these options, which is added if it is new."""
    key = {"options": json.dumps(options, sort_keys=True), "source": source}
    find = select(recipes.c.id).filter_by(**key)
    if (found := connection.scalar(find)) is None:
        labels = {name: options[name] for name in ("kind", "width", "height", "cap")}
        connection.execute(upsert(connection, recipes).on_conflict_do_nothing(), key | labels)
        found = connection.execute(find).scalar_one()
    return int(found)


def get(connection: Connection, recipe_id: int) -> StoredRecipe:
    return _recipe(connection.execute(_BY_ID, {"id": recipe_id}).one())


def every(connection: Connection) -> list[StoredRecipe]:
    return [_recipe(row) for row in connection.execute(select(recipes).order_by(recipes.c.id))]


def _recipe(row: Row[Any]) -> StoredRecipe:
    return StoredRecipe(**{**row._asdict(), "options": json.loads(row.options)})
