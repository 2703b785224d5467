"""Turning the user's own boards into a job."""

import tempfile
from collections.abc import Iterable
from functools import cache
from itertools import islice
from typing import get_args

import msgpack

from gridmill.formats import Entry
from gridmill.kinds import Kind, kind_named
from gridmill.model import packing
from gridmill.model.terms import Rule, Style
from gridmill_db import jobs, recipes, submissions
from gridmill_db.database import Database
from gridmill_db.jobs import Job
from gridmill_pipeline.jobs.orders import Order

ROWS_PER_INSERT = 1000
_OPTIONS = ("kind", "width", "height", "rule", "style", "cap")


def submit(
    database: Database,
    entries: Iterable[Entry],
    *,
    rule: Rule | None,
    style: Style | None,
    cap: int,
    measure_all: bool,
) -> Order | None:
    """Start a job that judges the boards, or return None if there are none.

    A rule or style given here outranks a board's own.
    """
    # Input may be slow or endless, so it goes to a file first, and then into one transaction.
    with tempfile.TemporaryFile() as spool:
        count = 0
        for entry in entries:
            board, kind = entry.board, kind_named(entry.board.kind)
            own_rule = _rule_for(kind, rule or entry.rule)
            options = (board.kind, board.width, board.height, own_rule, style or entry.style, cap)
            place = entry.place.encode(errors="backslashreplace").decode()
            spool.write(msgpack.packb((options, place, packing.pack_cells(board.rows))))
            count += 1
        if not count:
            return None
        spool.seek(0)
        with database.write() as connection:
            job = jobs.find_or_add(connection, Job("submit", "", count, measure_all=measure_all))

            @cache
            def recipe_id(options: tuple[object, ...]) -> int:
                named = dict(zip(_OPTIONS, options, strict=True))
                return recipes.recipe_id(connection, named, "submitted")

            rows = (
                {"job_id": job.id, "position": position, "recipe_id": recipe_id(options)}
                | {"place": place, "cells": cells}
                for position, (options, place, cells) in enumerate(
                    msgpack.Unpacker(spool, use_list=False)
                )
            )
            while some := list(islice(rows, ROWS_PER_INSERT)):
                submissions.add(connection, some)
    return Order(job.id, count)


def _rule_for(kind: Kind, asked: Rule | None) -> Rule:
    """A kind whose recipes allow a single rule keeps it, whatever was asked."""
    has_choice = len(get_args(kind.spec_type.model_fields["rule"].annotation)) > 1
    return asked if asked and has_choice else kind.default_rule
