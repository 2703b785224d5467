"""Faults of Celery workers, Redis and Postgres."""

import os
import signal
import time

import psutil
import pytest
import redis
from sqlalchemy import func, select

from gridmill.model.terms import ENGINE_VERSION
from gridmill_db import models
from tests.support.cluster import ask, start_worker, wait_for_end
from tests.support.command import wait_until
from tests.support.ledger import assert_calm, assert_file_holds, calm_run, recipe, status
from tests.support.sabotage import Sabotage
from tests.support.servers import Postgres

GENERATE = (*recipe(), "-o", "out.jsonl")


def test_a_killed_pool_child(cluster):
    sabotage = Sabotage(cluster.folder, pause_at=200)
    run = cluster.start(*GENERATE)
    start_worker(cluster, sabotage)
    os.kill(sabotage.paused()[0], signal.SIGKILL)
    sabotage.release()
    run.finish()
    assert_calm(cluster)


def test_a_child_that_is_killed_before_the_worker_reaches_its_broker_is_replaced(cluster):
    sabotage = Sabotage(cluster.folder, pause_starting=True)
    worker = cluster.start("worker", "--concurrency", 1, env=sabotage.env)
    sabotage.paused()
    [child] = psutil.Process(worker.pid).children()
    child.kill()
    wait_until(lambda: child.status() == psutil.STATUS_ZOMBIE, "the child to die")
    sabotage.release()
    cluster(*recipe(count=1), timeout=30)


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
    sabotage = Sabotage(cluster.folder, pause_at=200)
    run = cluster.start(*recipe(count=5000), "-o", "out.jsonl")
    worker = start_worker(cluster, sabotage, concurrency=1)
    sabotage.paused()
    redis_server.crash()
    run.wait_for("cannot reach the broker")
    if task_ends == "during the outage":
        sabotage.release()
        wait_until(lambda: not status(cluster)["running_batches"], "the process to fall idle")
    redis_server.start()
    sabotage.release()
    run.finish()
    assert worker.poll() is None
    assert_calm(cluster, count=5000)
    cluster(*recipe(seed=12, count=1), timeout=60)


def test_postgres_crashes_just_before_a_step_is_written(cluster):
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


def test_one_batch_is_run_twice_at_once(cluster):
    sabotage = Sabotage(cluster.folder, pause_at=200)
    run = cluster.start(*GENERATE)
    first = start_worker(cluster, sabotage, concurrency=1)
    sabotage.paused()
    # Its child works on, but nobody renews the lease, so a second worker gets the same batch.
    first.send_signal(signal.SIGSTOP)
    start_worker(cluster, sabotage)
    sabotage.paused(2)
    first.send_signal(signal.SIGCONT)
    sabotage.release()
    run.finish()
    assert_calm(cluster)


def test_a_frozen_child_loses_its_batch_while_its_parent_lives(cluster):
    sabotage = Sabotage(cluster.folder, pause_at=200)
    run = cluster.start(*GENERATE)
    start_worker(cluster, sabotage)
    os.kill(sabotage.paused()[0], signal.SIGSTOP)
    sabotage.release()
    run.finish(timeout=30)
    assert_calm(cluster)


def test_two_databases_on_one_redis_do_not_take_each_others_messages(cluster, postgres):
    other = {"GRIDMILL_DATABASE_URL": postgres.new_database()}
    cluster.start("worker", "--concurrency", 1, env=other).wait_for("is ready")
    # With no ticks to speak of, a message that went astray would not be sent again in time.
    cluster.env["GRIDMILL_LEASE_SECONDS"] = "3600"
    start_worker(cluster, concurrency=1)
    for seed in range(3):
        cluster(*recipe(seed=seed, count=3), timeout=30)


def test_many_small_jobs_keep_the_queue_short(cluster, redis_server):
    sections = "[[section]]\n" * 60
    recipes = f'kind = "numberlink"\nsize = "6x6"\ncount = 5\nseed = 1\n{sections}'
    (cluster.folder / "many.toml").write_text(recipes)
    start_worker(cluster, concurrency=4)
    run = cluster.start("run", "many.toml", "-o", "out.jsonl")
    with redis.Redis.from_url(redis_server.url) as client:
        while run.poll() is None:
            queued = sum(map(client.llen, client.keys("gridmill.*")))
            # The worker and the command may each fill it at the same moment.
            assert queued <= 2 * 4
            time.sleep(0.01)
    run.finish()
    expected = [one for seed in range(1, 61) for one in calm_run(count=5, seed=seed)[0]]
    assert_file_holds(cluster, "out.jsonl", expected)


def test_only_the_guilty_candidate_is_set_aside(cluster):
    run = cluster.start(*GENERATE)
    start_worker(cluster, Sabotage(cluster.folder, kill_at=200))
    assert "index 200" in run.finish(status=4)
    assert_calm(cluster, failed=200)


def test_a_sick_worker_leaves_a_batch_that_it_died_in_to_a_busy_sound_one(cluster):
    cluster.env["GRIDMILL_LEASE_SECONDS"] = "15"
    holding = Sabotage(cluster.folder, pause_at=0)
    start_worker(cluster, holding, concurrency=1)
    cluster(*recipe(count=1, seed=12), "--detach")
    holding.paused()
    start_worker(cluster, Sabotage(cluster.folder, raise_at=0), concurrency=1)
    cluster(*recipe(count=1), "--detach")
    attempts = select(func.max(models.batches.c.attempts))
    wait_until(lambda: ask(cluster, lambda connection: connection.scalar(attempts)), "an attempt")
    # With no rest, the sick one would use up all five attempts in this time.
    time.sleep(1)
    holding.release()
    wait_for_end(cluster, job_id=2)
    assert status(cluster, 2)["failed_indexes"] == []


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
