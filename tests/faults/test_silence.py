"""Workers and commands whose connections stop passing bytes, or that freeze while they write."""

import signal

import pytest
from sqlalchemy import func, select

from gridmill_db import bank, batches, models, workers
from gridmill_db.database import connect
from gridmill_pipeline.jobs.producer import ATTEMPTS_BEFORE_FAILURE
from tests.support.cluster import ask, start_worker, wait_for_end
from tests.support.command import wait_until
from tests.support.ledger import assert_calm, assert_file_holds, calm_run, recipe
from tests.support.sabotage import Sabotage
from tests.support.tunnel import Tunnel

GENERATE = (*recipe(), "-o", "out.jsonl")


@pytest.fixture
def tunnel(postgres):
    with Tunnel(postgres) as opened:
        yield opened


def through(tunnel, cluster):
    return {"GRIDMILL_DATABASE_URL": tunnel.reroute(cluster.database_url)}


def test_a_worker_that_stops_while_it_sends_puzzles_holds_up_nobody(cluster, tunnel):
    tunnel.falls_silent_at = lambda data: b"INSERT INTO puzzles" in data
    far = start_worker(cluster, concurrency=1, **through(tunnel, cluster))
    cluster(*recipe(), "--detach")
    wait_until(lambda: tunnel.is_silent, "the worker to send puzzles")
    far.signal_group(signal.SIGSTOP)
    start_worker(cluster, concurrency=1)
    cluster(*GENERATE, timeout=30)
    # The rest of its message arrives after all.
    far.signal_group(signal.SIGCONT)
    tunnel.resume()
    wait_until(lambda: len(ask(cluster, workers.alive)) == 2, "the worker to be back", timeout=60)
    assert_calm(cluster)


def test_a_worker_and_a_command_come_back_on_fresh_connections(cluster, tunnel):
    sabotage = Sabotage(cluster.folder, pause_at=200)
    run = cluster.start(*GENERATE, env=through(tunnel, cluster))
    start_worker(cluster, sabotage, concurrency=1, **through(tunnel, cluster))
    sabotage.paused()
    tunnel.forget_connections()
    sabotage.release()
    assert "no answer" in run.finish(timeout=60)
    assert_calm(cluster)


def test_signals_work_while_the_database_is_silent(cluster, tunnel):
    sabotage = Sabotage(cluster.folder, pause_at=200)
    far = through(tunnel, cluster)
    worker = start_worker(cluster, sabotage, concurrency=1, **far)
    on_celery = cluster.start(*GENERATE, env=far)
    sabotage.paused()
    local = cluster.start(*GENERATE, env=far | sabotage.env | {"GRIDMILL_BROKER_URL": ""})
    wait_until(lambda: len(ask(cluster, workers.alive)) == 2, "the local pool")
    tunnel.fall_silent()
    wait_until(lambda: not ask(cluster, workers.alive), "the heartbeats to stop")
    sabotage.release()
    worker.terminate()
    on_celery.signal_group(signal.SIGINT)
    local.terminate()
    on_celery.finish(130, timeout=5)
    local.finish(143, timeout=5)
    worker.finish(timeout=30)


def test_a_command_that_waits_for_the_bank_says_so_and_heeds_signals(cluster):
    with connect(cluster.database_url).write() as connection:
        bank.lock(connection)
        assert bank.last_number(connection) == 0
        draw = cluster.start("pack", "spring", "--count", 1)
        draw.wait_for("waiting for a lock")
        draw.terminate()
        draw.finish(-signal.SIGTERM, timeout=5)


def test_a_heartbeat_that_is_cut_again_and_again_is_no_candidates_fault(cluster):
    cluster.env["GRIDMILL_LEASE_SECONDS"] = "1"
    # The first candidate has a batch to itself.
    sabotage = Sabotage(cluster.folder, pause_at=0)
    worker = start_worker(cluster, sabotage, concurrency=2)
    run = cluster.start(*GENERATE)
    sabotage.paused()
    running = select(func.count()).select_from(models.batches).where(batches.RUNNING)
    for _ in range(ATTEMPTS_BEFORE_FAILURE):
        wait_until(lambda: ask(cluster, lambda connection: connection.scalar(running)), "a lease")
        worker.send_signal(signal.SIGSTOP)
        wait_until(lambda: not ask(cluster, lambda connection: connection.scalar(running)), "none")
        worker.send_signal(signal.SIGCONT)
    sabotage.release()
    run.finish()
    wait_for_end(cluster)
    assert_file_holds(cluster, "out.jsonl", calm_run()[0])
