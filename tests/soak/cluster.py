"""The servers and the workers that the faults strike."""

import os
import signal
import threading
from contextlib import closing, suppress

import psutil
import psycopg2

from tests.soak import network
from tests.support import servers
from tests.support.command import EXECUTABLE, Gridmill, Process
from tests.support.programs import program

WORKERS = 8
CHILDREN = 2
# So many busy children keep their one core full.
BUSY_ENOUGH = 3
# The exit status of a command that meets an outage as it starts.
UNREACHABLE = 3


class Postgres(servers.Postgres):
    host = network.SERVERS_ADDRESS

    def __init__(self):
        super().__init__(durable=True)
        with (self.folder / "data/pg_hba.conf").open("a") as rules:
            rules.write("host all all samenet scram-sha-256\n")

    def command(self):
        # Sessions that a partition has cut off linger, beside those of some twenty commands.
        settings = ("max_connections=200", "log_lock_waits=on", "log_line_prefix=%m %p %h ")
        return [*super().command(), *(f"--{setting}" for setting in settings)]


class Redis(servers.Redis):
    host = network.SERVERS_ADDRESS

    def command(self):
        options = f"--bind {self.host} --port {self.port} --protected-mode no --appendonly no"
        return [program("redis-server"), *options.split(), "--save", ""]

    @property
    def url(self):
        return f"redis://{self.host}:{self.port}/0"


def send(number, processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


def is_busy(process):
    """Whether it is running, or waits only for a core."""
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_RUNNING
    return False


class Worker:
    """One `gridmill worker` command on a host, started again after each kill."""

    def __init__(self, host, gridmill):
        self.host = host
        self._gridmill = gridmill
        self._starts = 0
        self._unbidden_exits = []
        self._process = None
        self._has_forked = False
        self._lock = threading.RLock()

    def start(self):
        self._starts += 1
        folder, env = self._gridmill.folder, self._gridmill.env
        command = [*self.host.prefix, EXECUTABLE, "worker", "--concurrency", str(CHILDREN)]
        log = folder / f"{self.host.name}-start-{self._starts}.log"
        with self._lock:
            self._process = Process(command, log, cwd=folder, env=env)
            self._has_forked = False

    def retry_start(self):
        """Start it again if it met an outage before it was under way, as a supervisor would."""
        with self._lock:
            self._has_forked |= bool(self.children())
            if self._could_not_start():
                self.start()

    def _could_not_start(self):
        return self._process and self._process.poll() == UNREACHABLE and not self._has_forked

    def parent(self):
        """A list, which is empty if the worker is not running."""
        with self._lock:
            is_running = self._process and self._process.poll() is None
            return [psutil.Process(self._process.pid)] if is_running else []

    def children(self):
        with suppress(psutil.NoSuchProcess):
            return [child for one in self.parent() for child in one.children(recursive=True)]
        return []

    def freeze(self):
        """Stop every process, and return them. The parent is first, so that it forks no more."""
        send(signal.SIGSTOP, parent := self.parent())
        send(signal.SIGSTOP, children := self.children())
        return parent + children

    def kill(self):
        with self._lock:
            self._unbidden_exits = self.unbidden_exits()
            if self._process:
                send(signal.SIGKILL, self.freeze())
                self._process.kill_group()
            self._process = None

    def unbidden_exits(self):
        with self._lock:
            if not self._process or self._process.poll() is None or self._could_not_start():
                return self._unbidden_exits
            status, log = self._process.returncode, self._process.log.name
            return [*self._unbidden_exits, f"{self.host.name} exited with status {status}: {log}"]


class Cluster:
    def __init__(self, folder):
        network.make_bridge()
        self.servers = {"Postgres": Postgres(), "Redis": Redis()}
        for name, server in self.servers.items():
            server.start()
            (folder / f"{name.lower()}.txt").symlink_to(server.folder / "log")
        self.gridmill = Gridmill(folder)
        self.gridmill.env["GRIDMILL_DATABASE_URL"] = self.servers["Postgres"].new_database()
        self.gridmill.env["GRIDMILL_BROKER_URL"] = self.servers["Redis"].url
        self.gridmill("migrate")
        self.workers = {n: Worker(network.Host(n), self.gridmill) for n in range(1, WORKERS + 1)}
        for worker in self.workers.values():
            worker.start()

    def rows(self, query, seconds=5):
        limits = {"connect_timeout": seconds, "options": f"-c statement_timeout={seconds}s"}
        with closing(psycopg2.connect(self.gridmill.database_url, **limits)) as connection:
            cursor = connection.cursor()
            cursor.execute(query)
            return cursor.fetchall()

    def poll(self, query):
        """The rows, or none if Postgres does not answer."""
        try:
            return self.rows(query)
        except psycopg2.ProgrammingError:
            raise
        except psycopg2.DatabaseError:
            return []

    def children(self):
        parents = {one.pid for worker in self.workers.values() for one in worker.parent()}
        return [one for one in psutil.process_iter(["ppid"]) if one.info["ppid"] in parents]

    def servers_are_running(self):
        return all(server.process.poll() is None for server in self.servers.values())

    def wants_work(self):
        """Idle workers want none in an outage, or all the orders would come at once after it."""
        return self.servers_are_running() and self.busy_children() < BUSY_ENOUGH

    def busy_children(self):
        return sum(map(is_busy, self.children()))

    def confine_children(self, turn):
        """Give all the workers' children one core between them.

        So they are busy when a fault strikes, however fast the machine is, and yet leave little
        for the calm run to repeat. Parents are left free, or one would take a minute to start.
        """
        cores = sorted(os.sched_getaffinity(0))
        self._run_children_on([cores[turn % len(cores)]])

    def release_children(self):
        self._run_children_on(sorted(os.sched_getaffinity(0)))

    def _run_children_on(self, cores):
        for child in self.children():
            with suppress(psutil.NoSuchProcess):
                child.cpu_affinity(cores)

    def stop(self):
        """The servers' folders stay, as evidence."""
        for worker in self.workers.values():
            worker.kill()
        for server in self.servers.values():
            server.crash()
