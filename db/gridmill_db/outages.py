"""Waiting out an outage of the database."""

import random
import time
from collections.abc import Callable
from typing import TypeVar

from gridmill_db.errors import OutageError, ServiceError

# Pauses grow, and vary, so that hundreds of processes do not swamp a server that is coming back.
FIRST_PAUSE, LONGEST_PAUSE = 0.25, 4.0

T = TypeVar("T")


def despite_outages(
    action: Callable[[], T],
    warn: Callable[[str], None],
    endured: type[ServiceError] = OutageError,
    gives_up: Callable[[], bool] = lambda: False,
) -> T:
    """Repeat an idempotent action, however long the database is away. Warns once."""
    pause = FIRST_PAUSE
    while True:
        try:
            return action()
        except endured as error:
            if gives_up():
                raise
            if pause == FIRST_PAUSE:
                warn(f"{error}; waiting")
            time.sleep(pause * random.uniform(0.5, 1))
            pause = min(2 * pause, LONGEST_PAUSE)
