"""Who is alive: Celery workers and local pools, by their heartbeats."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from db import batches
from db.models import workers
from db.schema import Now, upsert
from gridmill.terms import ENGINE_VERSION, GRADES_VERSION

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


_ALIVE = select(*workers.c[Worker._fields]).where(workers.c.alive_until > Now())


def alive(connection: Connection) -> list[Worker]:
    return sorted(Worker(*row) for row in connection.execute(_ALIVE))


def sign_in(connection: Connection, worker: Worker, seconds: float) -> None:
    until = {"alive_until": Now() + seconds}
    statement = upsert(connection, workers).values(worker._asdict() | until)
    connection.execute(statement.on_conflict_do_update(index_elements=["name"], set_=until))


def sign_out(connection: Connection, name: str) -> None:
    batches.hand_back(connection, name)
    long_gone = workers.c.alive_until < Now() - FORGET_AFTER_SECONDS
    connection.execute(delete(workers).where((workers.c.name == name) | long_gone))
