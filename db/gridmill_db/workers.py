"""Who is alive: Celery workers and local pools, by their heartbeats."""

import os
from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from gridmill.model.terms import ENGINE_VERSION, GRADES_VERSION
from gridmill_db import batches
from gridmill_db.batches import Holder
from gridmill_db.models import workers
from gridmill_db.schema import Now, upsert

FORGET_AFTER_SECONDS = 3600


class Worker(NamedTuple):
    name: str
    local: bool
    slots: int
    engine: int = ENGINE_VERSION
    grades: int = GRADES_VERSION

    @property
    def versions(self) -> tuple[int, int]:
        return self.engine, self.grades

    @property
    def this_process(self) -> Holder:
        return Holder(self.name, os.getpid())


class Sighting(NamedTuple):
    worker: Worker
    # Its last heartbeat.
    seen_at: float
    is_alive: bool


_IS_ALIVE = workers.c.alive_until > Now()
_SIGHTINGS = (
    select(*workers.c[Worker._fields], workers.c.seen_at, _IS_ALIVE)
    .where(workers.c.alive_until > Now() - FORGET_AFTER_SECONDS)
    .order_by(workers.c.name)
)


def sightings(connection: Connection) -> list[Sighting]:
    """Those that are alive, and those that went silent lately without signing out."""
    rows = connection.execute(_SIGHTINGS)
    return [Sighting(Worker(*fields), seen_at, is_alive) for *fields, seen_at, is_alive in rows]


def alive(connection: Connection) -> list[Worker]:
    return [sighting.worker for sighting in sightings(connection) if sighting.is_alive]


def sign_in(connection: Connection, worker: Worker, seconds: float) -> None:
    times = {"seen_at": Now(), "alive_until": Now() + seconds}
    arrival = upsert(connection, workers).values(worker._asdict() | times).inline()
    connection.execute(arrival.on_conflict_do_update(index_elements=["name"], set_=times))


def sign_out(connection: Connection, name: str) -> None:
    batches.hand_back(connection, name)
    long_gone = workers.c.alive_until < Now() - FORGET_AFTER_SECONDS
    connection.execute(delete(workers).where((workers.c.name == name) | long_gone))
