"""What the pipeline leaves of the bare library's speed, and how far it scales.

Costs are per additional puzzle: a job of one puzzle is subtracted. They include writing `.jsonl`.
"""

import time
from typing import NamedTuple

from rich.console import Console
from rich.table import Table
from sqlalchemy import func, select

import gridmill
from bench.rig import Cost, Rig, rig
from db import models
from db.database import connect

SEED = 2024


class Workload(NamedTuple):
    kind: str
    side: int
    difficulty: str | None
    target: float

    @property
    def flags(self) -> str:
        tier = f" --difficulty {self.difficulty}" if self.difficulty else ""
        return f"{self.kind} --size {self.side}x{self.side}{tier}"


CHEAPEST = Workload("numberlink", 7, None, 0.5)
TYPICAL = Workload("slitherlink", 10, "hard", 0.85)


def run(full: bool) -> None:
    seconds = 20 if full else 8
    # The engine's share is timed within the job, so other load on the machine sways it less.
    speed = Table("recipe", "on", "µs each", "speed kept", "target", "engine's share", "surplus")
    speed.title = "The pipeline against the bare library"
    scaling = Table("recipe", "1 process, s", "2 processes, s", "speed-up", "target")
    scaling.title = "Local processes"
    load = Table("recipe", "puzzles a batch", "Postgres, ms", "Redis, ms", "processes per core")
    load.title = "The servers' CPU for one batch, and the processes that one Postgres core feeds"
    for workload in (CHEAPEST, TYPICAL):
        ids, bare = _bare(workload, seconds)
        count, name = len(ids), workload.flags.replace("--size ", "").replace("--difficulty ", "")
        speed.add_row(name, "library", f"{bare / count * 1e6:.0f}")
        with rig() as local:
            one, shares = _through(local, workload, ids, "--jobs", "1")
        speed.add_row("", "SQLite", *_against(one, bare, count), "", *shares)
        with rig(postgres=True, celery_processes=1) as cluster:
            cost, shares = _through(cluster, workload, ids)
            batches = _batches_made(cluster)
        speed.add_row("", "Celery", *_against(cost, bare, count), f"{workload.target:.0%}", *shares)
        each = (f"{cost.cpu[server] / batches * 1000:.1f}" for server in ("Postgres", "Redis"))
        fed = cost.cpu["worker"] / cost.cpu["Postgres"]
        load.add_row(name, f"{count / batches:,.0f}", *each, f"{fed:.0f}")
        with rig() as local:
            two, _ = _through(local, workload, ids, "--jobs", "2")
        walls = (f"{one.wall:.1f}", f"{two.wall:.1f}", f"{one.wall / two.wall:.2f}")
        scaling.add_row(name, *walls, "1.8")
    Console().print(speed, scaling, load)


def _bare(workload: Workload, seconds: float) -> tuple[list[str], float]:
    """The ids that the library makes in about so many CPU seconds, and the CPU taken."""
    kind, side, difficulty, _ = workload
    puzzles = gridmill.generate(kind, side, side, count=10**9, seed=SEED, difficulty=difficulty)
    ids = [next(puzzles).id]
    started = time.process_time()
    while time.process_time() - started < seconds:
        ids += [next(puzzles).id for _ in range(100)]
    return ids, time.process_time() - started


def _through(rig: Rig, workload: Workload, ids: list[str], *options: str) -> tuple[Cost, list[str]]:
    # The first job warms the caches, and the second is the cost of starting.
    rig.generate(workload.flags, 1, SEED + 1, *options)
    start_up = rig.generate(workload.flags, 1, SEED + 2, *options)
    cost = rig.generate(workload.flags, len(ids), SEED, *options)
    assert rig.ids() == ids, "the pipeline's puzzles differ from the library's"
    job = rig.status()["jobs"][-1]
    cost = cost.less(start_up)
    engine = sum(job["cpu_seconds"].values()) - job["cpu_seconds"]["measure"]
    return cost, [f"{engine / cost.total:.0%}", f"{job['surplus'] / job['candidates']:.1%}"]


def _against(cost: Cost, bare: float, count: int) -> tuple[str, str]:
    return f"{cost.total / count * 1e6:.0f}", f"{bare / cost.total:.0%}"


def _batches_made(rig: Rig) -> int:
    """The last job's batches that gave puzzles: each left one run of them."""
    database = connect(rig.gridmill.database_url)
    last_job = select(func.max(models.jobs.c.id)).scalar_subquery()
    with database.read() as connection:
        runs = select(func.count()).where(models.job_puzzles.c.job_id == last_job)
        count = connection.execute(runs).scalar_one()
    database.close()
    return count
