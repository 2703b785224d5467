"""Private Postgres and Redis servers on loopback, which a test may crash and start again."""

import itertools
import os
import pwd
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import psycopg2
import redis

from tests.support.command import wait_until
from tests.support.programs import program


def free_port():
    """A free port, below the range from which the system gives ports to clients."""
    while True:
        port = 15_000 + secrets.randbelow(15_000)
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port


class Server:
    """Started by `with`. Subclasses give `command` and `answers`."""

    host = "127.0.0.1"
    stop_signal = signal.SIGKILL

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="gridmill-server-"))
        self.run_as = {}
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder)

    def start(self):
        log = self.folder / "log"
        with log.open("ab") as sink:
            self.process = subprocess.Popen(
                self.command(), stdout=sink, stderr=sink, cwd=self.folder, **self.run_as
            )
        wait_until(lambda: self.process.poll() is not None or self.answers(), "the server")
        assert self.process.poll() is None, log.read_text()

    def crash(self):
        """Stop at once, saving nothing."""
        self.process.send_signal(self.stop_signal)
        self.process.wait()


class Postgres(Server):
    # An immediate shutdown: open transactions are cut off, and the next start must recover.
    stop_signal = signal.SIGQUIT

    def __init__(self, durable=False):
        super().__init__()
        self.durable = durable
        self.password = secrets.token_hex(8)
        self._numbers = itertools.count(1)
        self._bin = Path(program("initdb")).resolve().parent
        (self.folder / "password").write_text(self.password)
        if os.geteuid() == 0:
            # Postgres refuses to run as root.
            nobody = pwd.getpwnam("nobody")
            self.run_as = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            for path in (self.folder, self.folder / "password"):
                os.chown(path, nobody.pw_uid, nobody.pw_gid)
        options = "-D data -U gridmill -A scram-sha-256 --pwfile password -E UTF8 --no-locale -N"
        subprocess.run(
            [self._bin / "initdb", *options.split()],
            cwd=self.folder,
            check=True,
            stdout=subprocess.DEVNULL,
            **self.run_as,
        )

    def command(self):
        options = f"-D data -h {self.host} -p {self.port} -k {self.folder}"
        return [self._bin / "postgres", *options.split(), *([] if self.durable else ["-F"])]

    def url(self, name):
        return f"postgresql://gridmill:{self.password}@{self.host}:{self.port}/{name}"

    def answers(self):
        try:
            psycopg2.connect(self.url("postgres")).close()
        except psycopg2.OperationalError:
            return False
        return True

    def new_database(self):
        """The URL of a new, empty database."""
        name = f"test_{next(self._numbers)}"
        with closing(psycopg2.connect(self.url("postgres"))) as connection:
            connection.autocommit = True
            connection.cursor().execute(f"CREATE DATABASE {name}")
        return self.url(name)


class Redis(Server):
    """`options` are more arguments for the server. With a trustme `certificate`, it has TLS too."""

    def __init__(self, *options, certificate=None):
        super().__init__()
        self.options = list(options)
        if certificate:
            self.tls_port = free_port()
            certificate.private_key_and_cert_chain_pem.write_to_path(self.folder / "server.pem")
            tls = f"--tls-port {self.tls_port} --tls-cert-file server.pem --tls-key-file server.pem"
            self.options = [*tls.split(), "--tls-auth-clients", "no", *options]

    def command(self):
        options = f"--bind 127.0.0.1 --port {self.port} --appendonly no"
        return [program("redis-server"), *options.split(), "--save", "", *self.options]

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def answers(self):
        try:
            with redis.Redis.from_url(self.url, protocol=2) as client:
                return client.ping()
        except redis.AuthenticationError:
            return True
        except redis.ConnectionError:
            return False
