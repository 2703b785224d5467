"""Real workers, and a real Postgres and Redis that they reach through tunnels."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from gridmill_db import jobs
from gridmill_db.database import Database, connect
from gridmill_db.jobs import Job
from tests.support.command import Gridmill
from tests.support.servers import Postgres, Redis
from tests.support.tunnel import Tunnel


class RoomyPostgres(Postgres):  # type: ignore[misc]
    def command(self) -> list[object]:
        return [*super().command(), "-c", "max_connections=300", "-c", "shared_buffers=512MB"]


@dataclass
class Cluster:
    gridmill: Any
    postgres: Any
    redis: Any
    # Reached directly, to watch the work.
    database: Database
    workers: list[Any] = field(default_factory=list)

    def start_workers(self, count: int, processes: int, env: dict[str, str] | None = None) -> None:
        arguments = "worker", "--concurrency", processes
        self.workers = [self.gridmill.start(*arguments, env=env) for _ in range(count)]
        for worker in self.workers:
            worker.wait_for("is ready", timeout=300)

    def time(self, *arguments: object, **env: str) -> float:
        started = time.perf_counter()
        self.gridmill(*arguments, env=env, timeout=900)
        return time.perf_counter() - started

    def latest_job(self) -> Job:
        with self.database.borrow() as connection:
            return jobs.latest(connection, 1)[0]


@contextmanager
def cluster(to_postgres: float | None = None, to_redis: float | None = None) -> Iterator[Cluster]:
    """A server with no round trip, in seconds, is reached directly."""
    with ExitStack() as stack:
        gridmill = Gridmill(Path(stack.enter_context(TemporaryDirectory())))
        postgres = stack.enter_context(RoomyPostgres(durable=True))
        redis = stack.enter_context(Redis())
        url = postgres.new_database()
        database = stack.enter_context(closing(connect(url)))
        routes = ("DATABASE", postgres, url, to_postgres), ("BROKER", redis, redis.url, to_redis)
        for name, server, own, round_trip in routes:
            if round_trip is not None:
                own = stack.enter_context(Tunnel(server, round_trip)).reroute(own)
            gridmill.env[f"GRIDMILL_{name}_URL"] = own
        stack.callback(gridmill.close)
        yield Cluster(gridmill, postgres, redis, database)
