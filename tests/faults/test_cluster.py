"""Faults of Celery workers, Redis and Postgres."""

import os
import signal
from contextlib import closing

import pytest
from sqlalchemy import select

from gridmill.model.terms import ENGINE_VERSION
from gridmill_db import jobs, models
from gridmill_db.database import connect
from gridmill_workers.broker import Broker
from tests.support.command import wait_until
from tests.support.ledger import assert_calm, assert_file_holds, calm_run, recipe, status
from tests.support.sabotage import Sabotage
from tests.support.servers import Postgres

GENERATE = (*recipe(), "-o", "out.jsonl")


def start_worker(cluster, sabotage=None, concurrency=2):
    worker = cluster.start("worker", "--concurrency", concurrency, env=sabotage and sabotage.env)
    worker.wait_for("is ready", timeout=200)
    return worker


def ask(cluster, question):
    with closing(connect(cluster.database_url)) as database, database.read() as connection:
        return question(connection)


def batch_holding(cluster, index):
    table = models.batches
    query = select(table.c.id).where(table.c.start <= index, table.c.stop > index)
    return ask(cluster, lambda connection: connection.scalar(query))


def wait_for_end(cluster, job_id=1, timeout=90):
    def ended():
        return ask(cluster, lambda connection: jobs.get(connection, job_id).state != "open")

    wait_until(ended, "the job to end", timeout)


def test_a_killed_pool_child(cluster):
    sabotage = Sabotage(cluster.folder, pause_at=200)
    run = cluster.start(*GENERATE)
    start_worker(cluster, sabotage)
    os.kill(sabotage.paused()[0], signal.SIGKILL)
    sabotage.release()
    run.finish()
    assert_calm(cluster)


def test_work_resumes_within_a_minute_of_a_lost_worker_by_default(cluster):
    del cluster.env["GRIDMILL_LEASE_SECONDS"]
    sabotage = Sabotage(cluster.folder, pause_at=200)
    doomed = start_worker(cluster, sabotage)
    # No command waits, and no beat runs: the other worker must notice by itself.
    cluster(*recipe(), "--detach")
    sabotage.paused()
    doomed.kill_group()
    cluster.start("worker", "--concurrency", 1)
    wait_for_end(cluster, timeout=60)
    cluster("resume", 1, "-o", "out.jsonl")
    assert_calm(cluster)


def test_a_job_outlives_its_command_and_says_when_no_worker_is_alive(cluster):
    sabotage = Sabotage(cluster.folder, pause_at=200)
    run = cluster.start(*GENERATE)
    run.wait_for("no worker is alive")
    worker = start_worker(cluster, sabotage)
    sabotage.paused()
    run.wait_for("the work goes on")
    run.kill_group()
    sabotage.release()
    wait_for_end(cluster)
    worker.terminate()
    worker.finish()
    cluster(*GENERATE)
    assert_calm(cluster)


@pytest.mark.parametrize("task_ends", ["during the outage", "after it"])
def test_redis_restarts_empty_during_a_task(cluster, redis_server, task_ends):
    # With one process, the job's other batches are in the queue, and are lost with it.
    sabotage = Sabotage(cluster.folder, pause_at=200)
    run = cluster.start(*recipe(count=5000), "-o", "out.jsonl")
    worker = start_worker(cluster, sabotage, concurrency=1)
    sabotage.paused()
    redis_server.crash()
    run.wait_for("cannot reach the broker")
    if task_ends == "during the outage":
        sabotage.release()
        worker.wait_for("will be announced again")
    redis_server.start()
    sabotage.release()
    run.finish()
    assert worker.poll() is None
    assert_calm(cluster, count=5000)


def test_postgres_crashes_in_mid_transaction(cluster):
    with Postgres() as server:
        cluster.env["GRIDMILL_DATABASE_URL"] = server.new_database()
        sabotage = Sabotage(cluster.folder, pause_settling=200)
        run = cluster.start(*GENERATE)
        worker = start_worker(cluster, sabotage)
        sabotage.paused()
        server.crash()
        sabotage.release()
        run.wait_for("cannot use the database")
        server.start()
        assert server.password not in run.finish() + worker.output
        assert worker.poll() is None
        assert_calm(cluster)


def test_one_batch_is_delivered_and_run_twice_at_once(cluster, redis_server):
    sabotage = Sabotage(cluster.folder, pause_at=200)
    run = cluster.start(*GENERATE)
    first = start_worker(cluster, sabotage, concurrency=1)
    sabotage.paused()
    # Its child works on, but nobody renews the lease, so a second worker gets the same batch.
    first.send_signal(signal.SIGSTOP)
    start_worker(cluster, sabotage)
    sabotage.paused(2)
    first.send_signal(signal.SIGCONT)
    Broker(redis_server.url).ring([batch_holding(cluster, 200)] * 3)
    sabotage.release()
    run.finish()
    assert_calm(cluster)


def test_only_the_guilty_candidate_is_set_aside(cluster):
    run = cluster.start(*GENERATE)
    start_worker(cluster, Sabotage(cluster.folder, kill_at=200))
    assert "index 200" in run.finish(status=4)
    assert_calm(cluster, failed=200)


def test_a_worker_of_another_version_contributes_nothing(cluster):
    older = start_worker(cluster, Sabotage(cluster.folder, ENGINE_VERSION=ENGINE_VERSION - 1))
    run = cluster.start(*GENERATE)
    run.wait_for("no worker is alive with this version")
    assert status(cluster)["candidates"] == 0
    start_worker(cluster)
    run.finish()
    assert older.poll() is None
    assert_calm(cluster)


def test_after_an_upgrade_open_jobs_end_short_and_say_why(cluster):
    sabotage = Sabotage(cluster.folder, pause_at=200)
    run = cluster.start(*GENERATE)
    old = start_worker(cluster, sabotage, concurrency=1)
    sabotage.paused()
    old.kill_group()
    start_worker(cluster, Sabotage(cluster.folder, ENGINE_VERSION=ENGINE_VERSION + 1))
    assert "Gridmill was upgraded" in run.finish(1)
    made = len(cluster.records("out.jsonl"))
    assert 0 < made <= 200
    assert_file_holds(cluster, "out.jsonl", calm_run()[0][:made])


def test_a_small_job_passes_a_big_one_which_can_be_cancelled(cluster):
    big = cluster.start(*recipe(size="9x9", count=10**8), "-o", "big.jsonl")
    start_worker(cluster, concurrency=1)
    wait_until(lambda: status(cluster)["seconds_left"], "the big job to be under way")
    cluster(*GENERATE, timeout=60)
    assert_file_holds(cluster, "out.jsonl", calm_run()[0])
    assert "was cancelled" in cluster("cancel", 1).stderr
    assert "was cancelled" in big.finish(1)
    assert len(cluster.records("big.jsonl")) == status(cluster)["accepted"]


@pytest.mark.parametrize("service", ["DATABASE", "BROKER"])
def test_a_service_that_is_down_at_the_start(cluster, redis_server, service):
    redis_server.crash()
    scheme = {"DATABASE": "postgresql", "BROKER": "redis"}[service]
    del cluster.env["GRIDMILL_BROKER_URL"]
    cluster.env[f"GRIDMILL_{service}_URL"] = (
        f"{scheme}://me:hunter2@127.0.0.1:{redis_server.port}/0"
    )
    line = cluster.error(*GENERATE, status=3)
    assert f"127.0.0.1:{redis_server.port}" in line
    assert "hunter2" not in line
