"""The real command on real servers, with the CPU of every process counted."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import orjson

from bench.usage import children_cpu, cpu_seconds, own_cpu, reap, tree_cpu
from tests.support.command import Gridmill
from tests.support.servers import Postgres, Redis


class Cost(NamedTuple):
    wall: float
    # CPU seconds of the command with its children, and of each server by name.
    cpu: dict[str, float]
    # The largest single process.
    megabytes: float

    @property
    def total(self) -> float:
        return sum(self.cpu.values())

    def less(self, start_up: "Cost") -> "Cost":
        cpu = {name: seconds - start_up.cpu[name] for name, seconds in self.cpu.items()}
        return Cost(self.wall - start_up.wall, cpu, self.megabytes)

    def in_units_of(self, seconds: float) -> "Cost":
        return self._replace(cpu={name: cpu / seconds for name, cpu in self.cpu.items()})


class Rig:
    def __init__(self, gridmill: Any, servers: dict[str, Callable[[], float]]) -> None:
        self.gridmill = gridmill
        self._servers = servers

    def generate(self, recipe: str, count: int, seed: int, *options: str) -> Cost:
        """Run `generate` into out.jsonl."""
        arguments = f"generate {recipe} --count {count} --seed {seed} -o out.jsonl".split()
        before = {name: so_far() for name, so_far in self._servers.items()}
        started = time.perf_counter()
        usage = reap(self.gridmill.start(*arguments, *options))
        wall = time.perf_counter() - started
        cpu = {name: so_far() - before[name] for name, so_far in self._servers.items()}
        cpu["command"] = cpu_seconds(usage)
        return Cost(wall, cpu, usage.ru_maxrss / 1024)

    def ids(self) -> list[str]:
        with (self.gridmill.folder / "out.jsonl").open() as file:
            return [orjson.loads(line)["id"] for line in file]

    def status(self) -> Any:
        return orjson.loads(self.gridmill("status", "--json").stdout)


@contextmanager
def rig(postgres: bool = False, celery_processes: int = 0) -> Iterator[Rig]:
    with ExitStack() as stack:
        gridmill = Gridmill(Path(stack.enter_context(TemporaryDirectory())))
        servers: dict[str, Callable[[], float]] = {}
        if postgres:
            server = stack.enter_context(Postgres(durable=True))
            gridmill.env["GRIDMILL_DATABASE_URL"] = server.new_database()
            servers["Postgres"] = partial(tree_cpu, server.process.pid)
        gridmill("migrate")
        if celery_processes:
            broker = stack.enter_context(Redis())
            gridmill.env["GRIDMILL_BROKER_URL"] = broker.url
            servers["Redis"] = partial(tree_cpu, broker.process.pid)
        stack.callback(gridmill.close)
        if celery_processes:
            worker = gridmill.start("worker", "--concurrency", celery_processes)
            worker.wait_for("is ready", timeout=300)
            servers["children"] = partial(children_cpu, worker.pid)
            servers["parent"] = partial(own_cpu, worker.pid)
        yield Rig(gridmill, servers)
