"""Waiting out an outage of the database."""

import time
from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import Connection

from gridmill_db.database import Database
from gridmill_db.errors import OutageError, ServiceError

RETRY_SECONDS = 0.5

T = TypeVar("T")


def commit_despite_outages(
    database: Database,
    action: Callable[[Connection], T],
    warn: Callable[[str], None],
    *,
    endured: type[ServiceError] = OutageError,
    redoable: bool = False,
) -> T:
    """Commit an idempotent action, however long the database is away. Warns once."""
    warned = False
    while True:
        try:
            with database.write(redoable=redoable) as connection:
                return action(connection)
        except endured as error:
            if not warned:
                warn(f"{error}; waiting")
            warned = True
            time.sleep(RETRY_SECONDS)
