import json

import pytest

from gridmill.kinds import KINDS
from gridmill.model.terms import GRADES_VERSION
from gridmill_db import bank, job_puzzles
from gridmill_db.database import connect
from tests.support.ledger import assert_calm, assert_file_holds, calm_run, recipe, status
from tests.support.sabotage import Sabotage

pytestmark = pytest.mark.slow


def test_one_recipe_and_seed_give_one_file_however_they_run(cluster):
    worker = cluster.start("worker", "--concurrency", 2)
    for kind in KINDS:
        puzzles, outcomes = calm_run(kind, count=150)
        files = set()
        for processes in (1, 2, None):
            local = {
                "GRIDMILL_DATABASE_URL": f"sqlite:///{processes}.db",
                "GRIDMILL_BROKER_URL": "",
            }
            options, env = (("--jobs", processes), local) if processes else ((), None)
            done = cluster(*recipe(kind, count=150), *options, "-o", "out.jsonl", env=env)
            assert f"{outcomes.total():,} candidates: " in done.stderr
            files.add((cluster.folder / "out.jsonl").read_bytes())
        assert len(files) == 1
        assert_file_holds(cluster, "out.jsonl", puzzles)
    assert worker.poll() is None


def test_with_no_options_boards_are_drawn_and_the_seed_is_shown(gridmill):
    first = gridmill("generate", "numberlink", "--size", "6x5", "--count", 3)
    job = status(gridmill)
    assert f"seed {job['seed']}" in first.stderr
    assert first.stdout.count("╔") == 3
    assert sum(job["outcomes"].values()) == job["candidates"]
    assert gridmill("resume", 1).stdout == first.stdout


def test_a_finished_job_and_status_need_no_numba(gridmill):
    gridmill(*recipe(), "-o", "out.jsonl")
    assert [path.name for path in gridmill.folder.glob("bank*")] == ["bank.db"]
    for command in ((*recipe(count=9), "-o", "nine.jsonl"), ("status",)):
        done = gridmill(*command, env={"PYTHONPROFILEIMPORTTIME": "1"})
        assert "sqlalchemy" in done.stderr
        assert "| numba" not in done.stderr.replace("  ", "")
    assert "400/400" in done.stdout
    assert gridmill.records("nine.jsonl") == gridmill.records("out.jsonl")[:9]
    assert_calm(gridmill)


def test_run_makes_its_sections_in_order(gridmill):
    (gridmill.folder / "r.toml").write_text(
        'seed = 11\nsize = "6x6"\n'
        '[[section]]\nkind = "numberlink"\ncount = 20\ntitle = "[red]A"\n'
        '[[section]]\nkind = "slitherlink"\ncount = 10\n'
    )
    gridmill("run", "r.toml", "-o", "out.jsonl")
    expected = calm_run(count=20)[0] + calm_run("slitherlink", count=10, seed=12)[0]
    assert_file_holds(gridmill, "out.jsonl", expected)
    assert "[red]A" in gridmill("status").stdout


def test_a_million_tiny_boards_are_given_up(gridmill):
    done = gridmill(*recipe(size="4x4", count=10**6), "-o", "out.jsonl", status=1, timeout=30)
    assert "of them duplicate" in done.stderr
    assert "larger size" in done.stderr
    made = len(gridmill.records("out.jsonl"))
    assert_file_holds(gridmill, "out.jsonl", calm_run(size="4x4", count=made)[0])


def test_a_time_limit_keeps_what_was_made_and_the_job_can_be_resumed(gridmill):
    # The work never gets past index 200, so only the limit can end it.
    env = Sabotage(gridmill.folder, pause_at=200).env
    done = gridmill(*recipe(), "--time-limit", 2, "-o", "out.jsonl", status=1, env=env)
    assert "time limit" in done.stderr
    assert_file_holds(gridmill, "out.jsonl", calm_run()[0][: status(gridmill)["accepted"]])
    gridmill("resume", 1, "-o", "out.jsonl")
    assert_calm(gridmill)


def test_submit_banks_good_boards_and_names_the_others(gridmill, database_url):
    first, second = calm_run()[0][:2]
    [loop] = calm_run("slitherlink", count=1)[0]
    records = [
        {"kind": "numberlink", "rows": first.rows},
        {"kind": "numberlink", "rows": [[1, 2], [2, 1]]},
        {"kind": "numberlink", "rows": first.rows[::-1]},
        {"kind": "slitherlink", "rows": loop.rows},
        {"kind": "numberlink", "solution": second.solution},
    ]
    lines = "".join(json.dumps(record) + "\n" for record in records)
    done = gridmill("submit", "-", "-o", "out.jsonl", input=lines, status=1)
    assert "line 2: none" in done.stderr
    assert "line 3: duplicate" in done.stderr
    assert [record["id"] for record in gridmill.records("out.jsonl")] == [
        first.id,
        loop.id,
        second.id,
    ]
    stock = json.loads(gridmill("status", "--json").stdout)["stock"]
    assert {shelf["source"] for shelf in stock} == {"submitted"}
    assert sum(shelf["unused"] for shelf in stock) == 3


def test_submit_goes_on_past_an_unreadable_board(gridmill):
    lines = '{"kind": "numberlink", "rows": [[1, null]]}\n{"kind": "numberlink", "rows": [[1, 1]]}'
    done = gridmill("submit", "-", "-o", "out.jsonl", input=lines, status=2)
    assert "line 1" in done.stderr
    assert [record["rows"] for record in gridmill.records("out.jsonl")] == [[[1, 1]]]


def test_regrade_updates_the_bank_and_leaves_jobs_as_issued(gridmill):
    gridmill(*recipe(), "-o", "out.jsonl")
    database = connect(gridmill.database_url)
    puzzles = calm_run()[0]
    with database.write() as connection:
        connection.exec_driver_sql("UPDATE puzzles SET score = -1, rung = 'wrong'")
    newer = Sabotage(gridmill.folder, GRADES_VERSION=GRADES_VERSION + 1).env
    assert "400 puzzles regraded" in gridmill("regrade", env=newer).stderr
    assert " 0 puzzles regraded" in gridmill("regrade", env=newer).stderr
    with database.read() as connection:
        banked = [puzzle for _, puzzle in bank.after(connection, 0, 1000)]
    assert banked == [
        p._replace(origin=p.origin._replace(grades=GRADES_VERSION + 1)) for p in puzzles
    ]
    assert list(job_puzzles.puzzles(database, 1, 400)) == puzzles


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (recipe(size="65x5"), "width = 65"),
        ((*recipe("slitherlink"), "--pairs", 6), "pairs"),
        ((*recipe(), "--difficulty", "brutal"), "'expert'"),
        ((*recipe(), "--time-limit", "nan"), "--time-limit"),
        ((*recipe(), "--detach"), "GRIDMILL_BROKER_URL"),
        (("worker",), "GRIDMILL_BROKER_URL"),
        (("run", "absent.toml"), "absent.toml: No such file"),
        (("cancel", 10**30), "there is no job"),
    ],
)
def test_bad_input_gets_one_line(gridmill, arguments, words):
    assert words in gridmill.error(*arguments)
