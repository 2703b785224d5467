"""Each of the soak's checks can fail, and its schedule is as promised. `make soak` runs this."""

import shutil
import sqlite3
import sys
from contextlib import closing
from itertools import combinations, count
from types import SimpleNamespace

import pytest

from tests.soak import checks
from tests.soak.calm import read_local_result
from tests.soak.cluster import WORKERS, Worker
from tests.soak.diary import Diary
from tests.soak.run import finish
from tests.soak.schedule import SORTS, make_schedule
from tests.soak.watch import Stalls, absent_workers
from tests.soak.work import Work
from tests.support.command import Gridmill, wait_until
from tests.support.programs import ROOT

PACKS = ["a.jsonl", "b.jsonl"]


@pytest.fixture(scope="module")
def calm(tmp_path_factory):
    gridmill = Gridmill(tmp_path_factory.mktemp("calm"))
    gridmill("generate", "numberlink", "--size", "6x6", "--count", 40, "--seed", 1, "-o", "j.jsonl")
    for file in PACKS:
        gridmill("pack", file[0], "--count", 5, "-o", file)
    return read_local_result(gridmill.folder)


@pytest.fixture
def copy(calm, tmp_path):
    return shutil.copytree(calm.folder, tmp_path / "copy")


def failures(soak, calm):
    found = checks.on_its_own(soak, PACKS, 5) | checks.against_calm_run(soak, calm, ["j.jsonl"])
    return "; ".join(check for check, problems in found.items() if list(problems))


def test_an_equal_run_passes(calm, copy):
    assert not failures(read_local_result(copy), calm)


@pytest.mark.parametrize(
    ("damage", "check"),
    [
        ("UPDATE jobs SET state = 'short'", "the jobs"),
        ("UPDATE outcome_totals SET candidates = candidates + 1", "outcome totals"),
        ("UPDATE outcome_totals SET outcome = 'failed' WHERE outcome = 'accepted'", "failed"),
        ("UPDATE search_totals SET searches = searches + 1", "proofs"),
        ("UPDATE puzzles SET id = id || '0' WHERE NOT reserved", "banked ids"),
        ("UPDATE shelves SET banked = banked + 1", "shelf"),
        ("UPDATE shelves SET unused = banked", "shelf"),
        ("UPDATE puzzles SET reserved = 1", "reserved rows"),
        ("UPDATE puzzles SET reserved = 0", "reserved rows"),
        ("DELETE FROM pack_puzzles WHERE position = 0", "packs are whole"),
    ],
)
def test_damage_to_the_database_is_found(calm, copy, damage, check):
    with closing(sqlite3.connect(copy / "bank.db")) as connection, connection:
        connection.execute(damage)
    assert check in failures(read_local_result(copy), calm)


def test_a_batch_that_is_left_is_found(calm):
    assert failures(calm._replace(batches=[(1,)]), calm) == "no batch is left"


def test_damage_to_files_is_found(calm, copy):
    (copy / "j.jsonl").write_bytes((copy / "j.jsonl").read_bytes()[:-1])
    assert "file" in failures(read_local_result(copy), calm)
    (copy / "j.jsonl").unlink()
    assert "file" in failures(read_local_result(copy), calm)
    shutil.copy(copy / "a.jsonl", copy / "b.jsonl")
    problems = checks.on_its_own(read_local_result(copy), PACKS, 5)
    assert "drawn twice" in next(problems["the packs are whole, and share no puzzle"])


@pytest.mark.parametrize(
    ("path", "counts"),
    [
        (f"{ROOT}/db/gridmill_db/bank.py", True),
        (f"{ROOT}/gridmill/api.py", True),
        ("/venv/lib/site-packages/gridmill_db/bank.py", True),
        ("/gridmill/.venv/lib/site-packages/kombu/connection.py", False),
    ],
)
def test_only_gridmills_tracebacks_count(tmp_path, path, counts):
    (tmp_path / "a.log").write_text(f'Traceback:\n  File "{path}", line 1, in f\nOSError\n')
    assert bool(list(checks.tracebacks(tmp_path))) == counts


@pytest.mark.parametrize(
    ("settled", "is_possible", "longest"),
    [
        (lambda second: second, lambda second: True, 0),
        (lambda second: 7, lambda second: True, 50),
        (lambda second: None, lambda second: True, 50),
        (lambda second: 7, lambda second: second != 25, 25),
    ],
    ids=["progress", "none", "no answer", "an outage"],
)
def test_stalls(settled, is_possible, longest):
    stalls = Stalls()
    for second in range(51):
        stalls.note(second, settled(second), is_possible(second))
    assert stalls.longest == longest
    assert bool(list(stalls.problems())) == (longest > 30)


@pytest.mark.parametrize("silent", [0, 1])
def test_a_worker_that_is_listed_but_silent_is_absent(silent):
    clock = count()

    def poll(query):
        return [(f"w{n}", 0 if n < silent else next(clock)) for n in range(WORKERS)]

    assert len(absent_workers(SimpleNamespace(poll=poll), seconds=0.1)) == silent


def test_only_an_unbidden_exit_is_noted(gridmill):
    def worker_that(script):
        host = SimpleNamespace(name="w", prefix=(sys.executable, "-c", script))
        worker = Worker(host, gridmill)
        worker.start()
        return worker

    killed, leaving = worker_that("import time; time.sleep(60)"), worker_that("pass")
    killed.kill()
    wait_until(lambda: not leaving.parent())
    leaving.kill()
    assert (len(killed.unbidden_exits()), len(leaving.unbidden_exits())) == (0, 1)

    unreachable = worker_that("raise SystemExit(3)")
    wait_until(lambda: not unreachable.parent())
    unreachable.retry_start()
    unreachable.kill()
    assert (gridmill.folder / "w-start-2.log").exists()
    assert not unreachable.unbidden_exits()


@pytest.mark.parametrize(
    ("script", "words"), [("exit 4", "exited with status 4"), ("sleep 60", "never ended")]
)
def test_commands_that_fail_or_hang_are_reported(gridmill, monkeypatch, script, words):
    stand_in = gridmill.folder / "stand-in"
    stand_in.write_text(f"#!/bin/sh\n{script}\n")
    stand_in.chmod(0o755)
    monkeypatch.setattr("tests.soak.work.EXECUTABLE", stand_in)
    cluster = SimpleNamespace(gridmill=gridmill, poll=lambda query: [], wants_work=lambda: True)
    diary = Diary(gridmill.folder / "diary")
    work = Work(cluster, 1, diary)
    work.start()
    wait_until(lambda: work.problems if "exit" in script else work.orders)
    work.order_no_more()
    assert finish(cluster, work, diary, deadline=0.5)
    assert work.problems
    assert all(words in problem for problem in work.problems)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_schedule(seed):
    faults = make_schedule(seed, 600)
    assert faults == make_schedule(seed, 600) != make_schedule(seed + 1, 600)
    assert {fault.sort for fault in faults} == set(SORTS)
    assert all(fault.start < fault.end <= 600 for fault in faults)
    assert any(fault.end - fault.start > 30 for fault in faults)
    assert any(later.start < earlier.end for earlier, later in combinations(faults, 2))
