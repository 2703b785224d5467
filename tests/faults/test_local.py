"""Faults of a run with no servers."""

import os
import resource
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from gridmill_db.database import connect
from gridmill_pipeline.jobs.producer import ATTEMPTS_BEFORE_FAILURE
from tests.support.command import wait_until
from tests.support.ledger import assert_calm, assert_file_holds, calm_run, recipe, status
from tests.support.sabotage import Sabotage

pytestmark = pytest.mark.slow

GENERATE = (*recipe(), "--jobs", 2, "-o", "out.jsonl")


def is_gone(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].startswith("Z")
    except OSError:
        return True


def test_a_killed_child_is_replaced(gridmill):
    sabotage = Sabotage(gridmill.folder, pause_at=200)
    run = gridmill.start(*GENERATE, env=sabotage.env)
    [child] = sabotage.paused()
    os.kill(child, signal.SIGKILL)
    sabotage.release()
    run.finish()
    assert_calm(gridmill)


def test_a_killed_run_leaves_no_children_and_resumes(gridmill):
    sabotage = Sabotage(gridmill.folder, pause_at=200)
    run = gridmill.start(*GENERATE, env=sabotage.env)
    [child] = sabotage.paused()
    run.kill()
    run.wait()
    sabotage.release()
    wait_until(lambda: is_gone(child), "the orphan to exit")
    assert not (gridmill.folder / "out.jsonl").exists()
    gridmill(*GENERATE)
    assert_calm(gridmill)


def test_a_run_that_is_killed_while_it_settles_resumes(gridmill):
    sabotage = Sabotage(gridmill.folder, pause_settling=200)
    run = gridmill.start(*GENERATE, env=sabotage.env)
    sabotage.paused()
    run.kill_group()
    gridmill(*GENERATE)
    assert_calm(gridmill)


def test_killing_the_run_again_and_again_in_one_candidate_changes_nothing(gridmill):
    gridmill.env["GRIDMILL_LEASE_SECONDS"] = "1"
    # The first candidate has a batch to itself.
    sabotage = Sabotage(gridmill.folder, pause_at=0)
    for kills in range(ATTEMPTS_BEFORE_FAILURE):
        run = gridmill.start(*GENERATE, "--jobs", 1, env=sabotage.env)
        sabotage.paused(kills + 1)
        run.kill_group()
    gridmill(*GENERATE)
    assert_calm(gridmill)


def test_children_that_are_told_to_stop_are_no_candidates_fault(gridmill):
    gridmill.env["GRIDMILL_LEASE_SECONDS"] = "1"
    sabotage = Sabotage(gridmill.folder, pause_at=0)
    run = gridmill.start(*GENERATE, "--jobs", 1, env=sabotage.env)
    stopped = set()
    for stops in range(ATTEMPTS_BEFORE_FAILURE):
        [child] = set(sabotage.paused(stops + 1)) - stopped
        os.kill(child, signal.SIGTERM)
        stopped.add(child)
    wait_until(lambda: is_gone(child), "the child to exit")
    sabotage.release()
    run.finish()
    assert_calm(gridmill)


def test_a_command_that_waits_for_sqlite_says_so_and_heeds_ctrl_c(gridmill):
    gridmill("migrate")
    with closing(connect(gridmill.database_url)) as database, database.write():
        run = gridmill.start(*GENERATE)
        run.wait_for("waiting for another process")
        run.signal_group(signal.SIGINT)
        run.finish(130, timeout=10)


def test_ctrl_c_stops_at_once_and_the_same_command_resumes(gridmill):
    # The second run would time out if it had to wait for the first one's leases.
    gridmill.env["GRIDMILL_LEASE_SECONDS"] = "3600"
    sabotage = Sabotage(gridmill.folder, pause_at=200)
    run = gridmill.start(*GENERATE, env=sabotage.env)
    [child] = sabotage.paused()
    run.signal_group(signal.SIGINT)
    assert "gridmill resume 1" in run.finish(130, timeout=2)
    assert is_gone(child)
    assert not (gridmill.folder / "out.jsonl").exists()
    assert "done already" in gridmill(*GENERATE, timeout=60).stderr
    assert_calm(gridmill)


def test_runs_that_start_together_share_one_new_database(gridmill, database_url):
    runs = [gridmill.start(*recipe(), "--jobs", 2, "-o", f"{n}.jsonl") for n in range(3)]
    for number, run in enumerate(runs):
        run.finish()
        assert_calm(gridmill, f"{number}.jsonl")


def test_different_jobs_share_one_sqlite_file(gridmill):
    runs = {seed: gridmill.start(*recipe(seed=seed), "-o", f"{seed}.jsonl") for seed in (11, 12)}
    for seed, run in runs.items():
        run.finish()
        assert_file_holds(gridmill, f"{seed}.jsonl", calm_run(seed=seed)[0])


@pytest.mark.parametrize("fault", ["kill_at", "raise_at"])
def test_only_the_guilty_candidate_is_set_aside(gridmill, fault):
    done = gridmill(*GENERATE, env=Sabotage(gridmill.folder, **{fault: 200}).env, status=4)
    assert "1 failed" in done.stderr
    assert "index 200" in done.stderr
    assert_calm(gridmill, failed=200)
    before = sum(puzzle.origin.index < 200 for puzzle in calm_run()[0])
    gridmill(*recipe(count=before))
    assert "gridmill resume 1" in done.stderr
    gridmill("resume", 1, "-o", "out.jsonl")
    assert_file_holds(gridmill, "out.jsonl", calm_run()[0])
    assert status(gridmill)["failed_indexes"] == []


def test_a_system_that_cannot_fork_is_told_so(gridmill):
    command = "import os; del os.fork; from gridmill_cli.__main__ import main; main()"
    arguments = [sys.executable, "-c", command, *map(str, recipe())]
    done = subprocess.run(arguments, env=gridmill.env, capture_output=True, text=True)
    assert done.returncode == 2
    assert done.stderr.splitlines()[-1].startswith("error: this system cannot fork")


def with_files_up_to(size):
    """To a program, this is as a disk that fills up: writes fail with an error."""
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))}


def test_a_database_that_cannot_grow_stops_the_run_and_loses_nothing(gridmill):
    gridmill("migrate")
    done = gridmill(*GENERATE, status=3, **with_files_up_to(400_000))
    assert done.stderr.splitlines()[-1].startswith("error: cannot use the database")
    assert not (gridmill.folder / "out.jsonl").exists()
    assert status(gridmill)["state"] == "open"
    gridmill(*GENERATE)
    assert_calm(gridmill)


def test_an_output_that_cannot_grow_leaves_the_old_file(gridmill):
    gridmill(*GENERATE)
    (gridmill.folder / "out.jsonl").write_text("old")
    done = gridmill(*GENERATE, status=2, **with_files_up_to(100_000))
    assert done.stderr.splitlines()[-1].startswith("error: cannot write out.jsonl")
    assert [path.read_text() for path in gridmill.folder.glob("*out*")] == ["old"]


def test_an_unwritable_output_is_refused_before_any_work(gridmill):
    (gridmill.folder / "file").touch()
    assert "cannot write" in gridmill.error(*recipe(), "-o", "file/out.jsonl")
    assert not (gridmill.folder / "bank.db").exists()
