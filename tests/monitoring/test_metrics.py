import json
import subprocess
from collections import Counter

import pytest

from gridmill.kinds import KINDS, kind_named
from gridmill.model.terms import DIFFICULTIES, OUTCOMES, STAGES
from gridmill_db.database import connect
from gridmill_pipeline.stock import nightly
from gridmill_pipeline.stock.nightly_files import read_scheduled_plans
from tests.support.command import wait_until
from tests.support.nights import write_plan
from tests.support.programs import program
from tests.support.servers import Postgres
from tests.support.site import Scrape, fetch, serve

pytestmark = pytest.mark.server

BY_SIZE = {"kind", "size"}
PROMISED_LABELS = {
    "gridmill_candidates_total": {*BY_SIZE, "outcome"},
    "gridmill_repeats_total": BY_SIZE,
    "gridmill_searches_total": {*BY_SIZE, "rung"},
    "gridmill_branch_cap_hits_total": {*BY_SIZE, "rung"},
    "gridmill_branch_points_bucket": {*BY_SIZE, "rung", "le"},
    "gridmill_cpu_seconds_total": {*BY_SIZE, "stage"},
    "gridmill_stock": {*BY_SIZE, "difficulty"},
}


def assert_equals_jobs(scrape, jobs, **size):
    """Jobs keep their own counts, apart from the running totals that a scrape reads."""
    for outcome in OUTCOMES:
        expected = sum(job["outcomes"][outcome] for job in jobs)
        assert scrape.total("candidates_total", outcome=outcome, **size) == expected
    assert scrape.total("candidates_total", **size) == sum(job["candidates"] for job in jobs)
    for stage in STAGES:
        expected = sum(job["cpu_seconds"].get(stage, 0) for job in jobs)
        assert scrape.total("cpu_seconds_total", stage=stage, **size) == pytest.approx(expected)
    for rung in {rung for job in jobs for rung in job["searches"]}:
        sums = sum((Counter(job["searches"].get(rung, {})) for job in jobs), Counter())
        for name, labels, field in (
            ("searches_total", {}, "searches"),
            ("branch_cap_hits_total", {}, "cap_hits"),
            ("branch_points_count", {}, "searches"),
            ("branch_points_bucket", {"le": "300000.0"}, "searches"),
            ("branch_points_sum", {}, "branch_points"),
        ):
            assert scrape.total(name, rung=rung, **labels, **size) == sums[field], (name, rung)


def test_the_counters_of_a_celery_run_equal_the_ledger(cluster):
    for _ in range(2):
        cluster.start("worker", "--concurrency", 1)
    sections = "".join(
        f'[[section]]\nkind = "{kind}"\n{options}\n'
        for kind in KINDS
        for options in ('size = "7x7"', 'size = "7x7"\ncap = 100000', 'size = "8x7"\ncap = 0')
    )
    (cluster.folder / "mix.toml").write_text(f"count = 40\nseed = 5\n{sections}")
    site = serve(cluster)
    cluster("run", "mix.toml", "-o", "mix.jsonl")
    jobs = json.loads(cluster("status", "--json").stdout)["jobs"]
    text = site.get("/metrics")
    scrape = Scrape(text)

    puzzles = Counter(
        (r["kind"], r["width"], r["difficulty"]) for r in cluster.records("mix.jsonl")
    )
    for kind in KINDS:
        for width in (7, 8):
            own = [j for j in jobs if (j["recipe"]["kind"], j["recipe"]["width"]) == (kind, width)]
            size = {"kind": kind, "size": f"{width}x7"}
            assert_equals_jobs(scrape, own, **size)
            for difficulty in DIFFICULTIES:
                in_stock = scrape.total("stock", difficulty=difficulty, **size)
                assert in_stock == puzzles[kind, width, difficulty]
        assert scrape.total("branch_cap_hits_total", kind=kind, size="7x7", rung="proof") == 0
        weakest = kind_named(kind).rungs[0]
        assert scrape.total("branch_cap_hits_total", kind=kind, size="8x7", rung=weakest) > 0
        assert scrape.total("branch_cap_hits_total", kind=kind, rung="proof") > 0
        assert scrape.total("candidates_total", kind=kind, outcome="capped") > 0
    assert scrape.total("worker_processes") == 2
    assert scrape.total("open_batches") == 0

    for name, labels in PROMISED_LABELS.items():
        assert {frozenset(s.labels) for s in scrape.samples if s.name == name} == {
            frozenset(labels)
        }
    subprocess.run([program("promtool"), "check", "metrics"], input=text, text=True, check=True)

    sparse = {"kind": "slitherlink", "rows": [[2, *[None] * 4], *[[None] * 5] * 4]}
    cluster("submit", "-", "--cap", 0, input=json.dumps(sparse), status=1)
    assert site.scrape().total("branch_cap_hits_total", size="5x5", rung="proof") == 1
    assert "Slitherlink 5×5, cap 0, submitted" in site.get("/recipes")


def test_work_that_waits_shows_in_the_gauges(cluster):
    site = serve(cluster)
    assert site.scrape().total("stalled_seconds") == 0
    job = cluster("generate", "numberlink", "--size", "7x7", "--count", 500, "--detach").stdout
    scrape = site.scrape()
    assert scrape.total("queue_depth") == scrape.total("open_batches") > 0
    assert (scrape.total("open_jobs"), scrape.total("worker_processes")) == (1, 0)
    assert scrape.total("stalled_seconds") > 0
    assert scrape.total("candidates_total", kind="numberlink", size="7x7") == 0
    assert "1 waiting" in site.get("/")
    cluster("cancel", job.strip())
    assert site.scrape().total("queue_depth") == 0


def test_serve_and_beat_outlast_the_database(gridmill):
    with Postgres() as postgres:
        gridmill.env["GRIDMILL_DATABASE_URL"] = postgres.new_database()
        beat = gridmill.start("beat")
        site = serve(gridmill)
        assert site.get("/healthz") == "ok\n"
        beat.wait_for("no plan has a schedule")
        postgres.crash()
        beat.wait_for("cannot use the database")
        for path in ("/healthz", "/metrics", "/"):
            status, text = fetch(site.url + path)
            assert status == 503
            assert "cannot use the database" in text
            assert postgres.password not in text
        postgres.start()
        wait_until(lambda: fetch(site.url + "/healthz")[0] == 200, "the server to recover")
        path = write_plan(
            gridmill.folder, {"kind": "numberlink", "size": 6, "keep": 1}, schedule="@daily"
        )
        with connect(gridmill.database_url).write() as connection:
            nightly.register(connection, *read_scheduled_plans([path]))
        beat.wait_for("every shelf is full")


def test_serve_is_on_loopback_and_only_reads(gridmill):
    site = serve(gridmill)
    host, port = site.address.split(":")
    assert host == "127.0.0.1"
    assert fetch(site.url + "/", data=b"")[0] == 405
    assert fetch(site.url + f"/capped/{10**30}.jsonl")[0] == 404
    assert "Gridmill" in site.get("/?page=-7")
    assert f"port {port}: Address already in use" in gridmill.error("serve", "--port", port)
