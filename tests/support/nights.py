"""Nightly files, and moving their history back in time."""

import json

from sqlalchemy import update

from gridmill_db import night_models, nights

DAY = 86400


def write_plan(folder, *targets, name="nightly", **settings):
    """Write a nightly file. A target is a dict of its keys."""
    lines = _keys(settings)
    for target in targets:
        lines += ["[[stock]]", *_keys(target)]
    path = folder / f"{name}.toml"
    path.write_text("\n".join(lines))
    return path


def age(database, seconds):
    """Move every plan and night into the past, as if the clock had moved on that far."""
    times = {
        night_models.plans: ("created_at", "served_until", "succeeded_at"),
        night_models.nights: ("period", "started_at", "ended_at"),
    }
    with database.write() as connection:
        for table, names in times.items():
            # In two steps, since no two periods may be equal even for a moment.
            for shift in (-(2**33), 2**33 - seconds):
                connection.execute(update(table).values({n: table.c[n] + shift for n in names}))


def history(database, name="nightly"):
    """A plan's nights, oldest first."""
    with database.read() as connection:
        return nights.latest(connection, name, nights.NIGHTS_KEPT + 1)[::-1]


def _keys(table):
    return [f"{key} = {json.dumps(value)}" for key, value in table.items()]
