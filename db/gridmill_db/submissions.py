"""Boards from files, on their way through a job."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, bindparam, func, insert, or_, select, update

from gridmill.model.board import Board
from gridmill.model.recipe import Recipe
from gridmill_db.database import Database
from gridmill_db.models import puzzles, submissions

ROWS_PER_READ = 1000


class Submission(NamedTuple):
    position: int
    recipe_id: int
    # The file and line that it came from.
    place: str
    board: Board


class SetAside(NamedTuple):
    place: str
    # `accepted` if a pack had the puzzle already.
    outcome: str
    puzzle_id: str | None
    # Where the job first met that puzzle.
    first_place: str | None


class Accepted(NamedTuple):
    """How many of a job's accepted boards there are. Schemas before 0004 kept no trace of them."""

    traced: int
    in_stock: int
    # In stock, and in the bank before this job.
    known: int


_HAS_PUZZLE = submissions.c.puzzle_id.is_not(None)
_WITH_PUZZLES = submissions.outerjoin(puzzles, puzzles.c.id == submissions.c.puzzle_id)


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
    """The boards at some positions that share a recipe, less any that the bank has taken since."""
    query = select(submissions.c.cells).where(_among(job_id, positions), submissions.c.cells != b"")
    packed = connection.scalars(query.order_by(submissions.c.position))
    return list(map(recipe.unpack_board, packed))


def conclude(
    connection: Connection, job_id: int, start: int, outcomes: Sequence[str], ids: Mapping[int, str]
) -> None:
    """Record the outcomes from a position on. `ids` has the puzzles among them, by offset."""
    judged = [
        {"at": start + offset, "outcome": outcome, "puzzle_id": ids.get(offset)}
        for offset, outcome in enumerate(outcomes)
    ]
    one = and_(submissions.c.job_id == job_id, submissions.c.position == bindparam("at"))
    connection.execute(update(submissions).where(one), judged)
    banked = _among(job_id, range(start, start + len(outcomes))), _HAS_PUZZLE
    connection.execute(update(submissions).where(*banked).values(cells=b""))


def accepted_before(connection: Connection, job_id: int, position: int) -> int:
    accepted = _among(job_id, range(position)), submissions.c.outcome == "accepted"
    return connection.execute(select(func.count()).where(*accepted)).scalar_one()


def mark_later_as_duplicate(
    connection: Connection, job_id: int, position: int, puzzle_id: str
) -> None:
    same = update(submissions).filter_by(job_id=job_id, puzzle_id=puzzle_id)
    connection.execute(same.where(submissions.c.position > position).values(outcome="duplicate"))


def set_aside(database: Database, job_id: int) -> Iterator[SetAside]:
    """The boards that the job did not add to the stock, in input order."""
    earlier = submissions.alias()
    first_place = (
        select(earlier.c.place)
        .where(earlier.c.job_id == job_id, earlier.c.puzzle_id == submissions.c.puzzle_id)
        .where(earlier.c.outcome == "accepted")
        .order_by(earlier.c.position)
        .limit(1)
        .scalar_subquery()
    )
    used_before = and_(puzzles.c.job_id != job_id, puzzles.c.reserved)
    query = (
        select(*submissions.c["position", "place", "outcome", "puzzle_id"], first_place)
        .select_from(_WITH_PUZZLES)
        .where(
            submissions.c.job_id == job_id, or_(submissions.c.outcome != "accepted", used_before)
        )
        .order_by(submissions.c.position)
        .limit(ROWS_PER_READ)
    )
    last = -1
    while True:
        with database.borrow() as connection:
            rows = connection.execute(query.where(submissions.c.position > last)).all()
        if not rows:
            return
        yield from (SetAside._make(row[1:]) for row in rows)
        last = rows[-1].position


def count_accepted(connection: Connection, job_id: int) -> Accepted:
    in_stock = func.count().filter(~puzzles.c.reserved)
    known = func.count().filter(~puzzles.c.reserved, puzzles.c.job_id != job_id)
    query = select(func.count(), in_stock, known).select_from(_WITH_PUZZLES)
    accepted = submissions.c.job_id == job_id, submissions.c.outcome == "accepted"
    return Accepted._make(connection.execute(query.where(*accepted)).one())


def _among(job_id: int, positions: range) -> ColumnElement[bool]:
    within = submissions.c.position.between(positions.start, positions.stop - 1)
    return and_(submissions.c.job_id == job_id, within)
