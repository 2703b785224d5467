"""Boards from files, on their way through a job. Only those turned down stay in this table."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, bindparam, delete, insert, select, update

from gridmill.model.board import Board
from gridmill.model.recipe import Recipe
from gridmill_db.database import Database
from gridmill_db.models import submissions

ROWS_PER_READ = 1000


class Submission(NamedTuple):
    position: int
    recipe_id: int
    # The file and line that it came from.
    place: str
    board: Board


def add(connection: Connection, job_id: int, some: Iterable[Submission]) -> None:
    rows = [
        {"position": position, "recipe_id": recipe_id, "place": place, "cells": board.pack()}
        for position, recipe_id, place, board in some
    ]
    connection.execute(insert(submissions).values(job_id=job_id), rows)


def recipe_ids(connection: Connection, job_id: int) -> list[int]:
    query = select(submissions.c.recipe_id).where(submissions.c.job_id == job_id).distinct()
    return list(connection.scalars(query))


def run_of_one_recipe(connection: Connection, job_id: int, within: range) -> tuple[int, range]:
    """The first board's recipe, and the positions from there on that share it."""
    query = select(submissions.c.recipe_id, submissions.c.position).where(_among(job_id, within))
    query = query.order_by(submissions.c.position).limit(1)
    recipe_id = connection.execute(query).one().recipe_id
    other = connection.execute(query.where(submissions.c.recipe_id != recipe_id)).first()
    return recipe_id, range(within.start, other.position if other else within.stop)


def boards(connection: Connection, job_id: int, positions: range, recipe: Recipe) -> list[Board]:
    """The boards at some positions that share a recipe."""
    query = select(submissions.c.cells).where(_among(job_id, positions))
    packed = connection.scalars(query.order_by(submissions.c.position))
    return list(map(recipe.unpack_board, packed))


def conclude(connection: Connection, job_id: int, start: int, outcomes: Sequence[str]) -> None:
    refusals = [
        {"at": position, "outcome": outcome}
        for position, outcome in enumerate(outcomes, start)
        if outcome != "accepted"
    ]
    if refusals:
        one = and_(submissions.c.job_id == job_id, submissions.c.position == bindparam("at"))
        connection.execute(update(submissions).where(one), refusals)
    judged = _among(job_id, range(start, start + len(outcomes)))
    connection.execute(delete(submissions).where(judged, submissions.c.outcome.is_(None)))


def turned_down(database: Database, job_id: int) -> Iterator[tuple[str, str]]:
    """The place and outcome of each board that was not accepted, in input order."""
    query = (
        select(submissions.c.position, submissions.c.place, submissions.c.outcome)
        .where(submissions.c.job_id == job_id, submissions.c.outcome.is_not(None))
        .order_by(submissions.c.position)
        .limit(ROWS_PER_READ)
    )
    last = -1
    while True:
        with database.read() as connection:
            rows = connection.execute(query.where(submissions.c.position > last)).all()
        if not rows:
            return
        yield from ((row.place, row.outcome) for row in rows)
        last = rows[-1].position


def _among(job_id: int, positions: range) -> ColumnElement[bool]:
    within = submissions.c.position.between(positions.start, positions.stop - 1)
    return and_(submissions.c.job_id == job_id, within)
