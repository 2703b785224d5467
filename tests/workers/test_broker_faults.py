"""Silent, absent and unwilling brokers. A short timeout in the URL shortens every deadline."""

import re
import signal
import socket
import time
from statistics import median

import pytest
import redis

from gridmill_db.errors import OutageError
from gridmill_workers.broker import Broker
from tests.support.command import wait_until
from tests.support.tunnel import Tunnel

TIMEOUT = 0.5


@pytest.fixture
def tunnel(redis_server):
    with Tunnel(redis_server) as tunnel:
        tunnel.url = f"{tunnel.reroute(redis_server.url)}?socket_timeout={TIMEOUT}"
        yield tunnel


def assert_hears(worker, server, name):
    """A dead connection's last BRPOP may swallow a message, so send again, as a producer does."""
    app = Broker(server.url, "test").app
    wait_until(
        lambda: f"{name} ended" in worker.output or not app.send_task("nap", [name]),
        f"the worker to hear {name}",
        timeout=20,
    )


def test_a_worker_hears_again_after_each_fault(redis_server, tunnel, start_worker):
    worker = start_worker(tunnel.url)
    tunnel.forget_connections()
    assert_hears(worker, redis_server, "forgotten")

    for end in (tunnel.resume, tunnel.forget_connections):
        reports = worker.output.count("cannot reach")
        tunnel.fall_silent()
        wait_until(lambda reports=reports: worker.output.count("cannot reach") > reports)
        end()
        assert_hears(worker, redis_server, end.__name__)

    with redis.Redis.from_url(redis_server.url) as client:
        # As in a failover. Following itself, it needs no second server.
        client.replicaof("127.0.0.1", redis_server.port)
        worker.wait_for("replica")
        client.replicaof("NO", "ONE")
    assert_hears(worker, redis_server, "promoted")
    assert "Traceback" not in worker.output


def test_a_long_outage_takes_few_lines_and_no_long_pause(redis_server, start_worker):
    worker = start_worker(redis_server.url)
    redis_server.crash()
    with socket.create_server(("127.0.0.1", redis_server.port)) as listener:
        # Celery's own pauses would be 2, 4 and 6 seconds.
        listener.settimeout(3.5)
        for _ in range(3):
            listener.accept()[0].close()
    redis_server.start()
    assert_hears(worker, redis_server, "restarted")
    reasons = re.findall("cannot reach the broker .*", worker.output)
    assert 0 < len(reasons) == len(set(reasons))
    assert worker.output.count("is back") == 1
    assert "Traceback" not in worker.output


@pytest.mark.parametrize(
    ("fault", "noticed", "number"),
    [("silent", "", signal.SIGTERM), ("down", "cannot reach", signal.SIGINT)],
)
def test_a_signal_ends_a_worker(redis_server, tunnel, start_worker, fault, noticed, number):
    worker = start_worker(tunnel.url, concurrency=2)
    Broker(redis_server.url, "test").app.send_task("nap", ["it", 1])
    worker.wait_for("it began")
    {"silent": tunnel.fall_silent, "down": redis_server.crash}[fault]()
    worker.wait_for(noticed)
    worker.send_signal(number)
    assert "it ended" in worker.finish(timeout=15)


def test_sending_fails_in_time_and_then_starts_afresh(tunnel):
    broker = Broker(tunnel.url, "test")

    def ring():
        broker.ring(1)

    def assert_fails_in_time(send):
        started = time.monotonic()
        with pytest.raises(OutageError, match="Timeout"):
            send()
        assert time.monotonic() - started < 6 * TIMEOUT

    # Two connections, as two threads would leave.
    with broker.app.producer_or_acquire() as other:
        other.channel.client.ping()
        broker.check()
    tunnel.forget_connections()
    assert_fails_in_time(broker.check)
    with broker.app.producer_or_acquire():
        broker.check()
    ring()

    tunnel.fall_silent()
    assert_fails_in_time(ring)
    assert_fails_in_time(ring)
    tunnel.forget_connections()
    ring()


def test_a_free_process_takes_a_waiting_message_at_once(redis_server, start_worker):
    app = Broker(redis_server.url, "test").app
    for number in range(12):
        app.send_task("nap", [number, 0.1])
    worker = start_worker(redis_server.url, concurrency=3)
    wait_until(lambda: worker.output.count("ended at") == 12)
    began, ended = (
        sorted(map(float, re.findall(f"{event} at (.+)", worker.output)))
        for event in ("began", "ended")
    )
    assert median(start - end for start, end in zip(began[3:], ended, strict=False)) < 0.5
