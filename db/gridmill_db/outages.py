"""Waiting out an outage of the database."""

import time
from collections.abc import Callable
from typing import TypeVar

from gridmill_db.errors import OutageError, ServiceError

RETRY_SECONDS = 0.5

T = TypeVar("T")


def despite_outages(
    action: Callable[[], T],
    warn: Callable[[str], None],
    endured: type[ServiceError] = OutageError,
    gives_up: Callable[[], bool] = lambda: False,
) -> T:
    """Repeat an idempotent action, however long the database is away. Warns once."""
    warned = False
    while True:
        try:
            return action()
        except endured as error:
            if gives_up():
                raise
            if not warned:
                warn(f"{error}; waiting")
            warned = True
            time.sleep(RETRY_SECONDS)
