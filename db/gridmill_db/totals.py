"""Running totals by recipe, and each recipe's latest capped boards."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Final

from sqlalchemy import Connection, Table, delete, insert, select

from gridmill.model.board import Board
from gridmill_db import models, recipes
from gridmill_db.schema import add_to_rows

# 0, 1, 3, 10, 30 and so on, past the largest cap. The default cap is one of them.
BRANCH_BOUNDS: Final = (0, *(step * 10**power for power in range(10) for step in (1, 3)))
CAPPED_BOARDS_KEPT: Final = 100


@dataclass
class Bucket:
    """One row of the histogram of searches: see `models.search_totals`."""

    searches: int = 0
    cap_hits: int = 0
    branches: int = 0
    seconds: float = 0.0
    puzzles: int = 0


@dataclass
class Totals:
    outcomes: dict[str, int] = field(default_factory=dict)
    cpu_seconds: dict[str, float] = field(default_factory=dict)
    # By rung and bound.
    searches: dict[tuple[str, int], Bucket] = field(default_factory=dict)
    # The search's verdicts on sampled `needs_guess` candidates.
    guesses: dict[str, int] = field(default_factory=dict)
    # Accepted puzzles that the bank held already.
    repeats: int = 0


def add(connection: Connection, recipe_id: int, totals: Totals) -> None:
    """Add to a recipe's totals. Rows are written in one order, so that jobs cannot deadlock."""
    rows: dict[Table, list[dict[str, Any]]] = {
        models.outcome_totals: [
            {"outcome": outcome, "candidates": count}
            for outcome, count in sorted(totals.outcomes.items())
        ],
        models.cpu_totals: [
            {"stage": stage, "seconds": seconds}
            for stage, seconds in sorted(totals.cpu_seconds.items())
        ],
        models.search_totals: [
            {"rung": rung, "bound": bound, **vars(bucket)}
            for (rung, bound), bucket in sorted(totals.searches.items())
        ],
        models.guess_totals: [
            {"verdict": verdict, "candidates": count}
            for verdict, count in sorted(totals.guesses.items())
        ],
        models.repeat_totals: [{"puzzles": totals.repeats}] if totals.repeats else [],
    }
    for table, additions in rows.items():
        add_to_rows(connection, table, [{"recipe_id": recipe_id, **row} for row in additions])


def keep_capped(connection: Connection, recipe_id: int, boards: Sequence[Board]) -> None:
    table = models.capped_boards
    rows = [
        {"recipe_id": recipe_id, "cells": board.pack()} for board in boards[-CAPPED_BOARDS_KEPT:]
    ]
    connection.execute(insert(table).inline(), rows)
    own = table.c.recipe_id == recipe_id
    latest = select(table.c.id).where(own).order_by(table.c.id.desc()).limit(CAPPED_BOARDS_KEPT)
    connection.execute(delete(table).where(own, table.c.id.not_in(latest)))


def capped(connection: Connection, recipe_id: int) -> list[Board]:
    """A recipe's latest capped boards, oldest first."""
    table = models.capped_boards
    query = select(table.c.cells).where(table.c.recipe_id == recipe_id).order_by(table.c.id)
    return list(map(recipes.get(connection, recipe_id).unpack_board, connection.scalars(query)))
