"""What the pipeline leaves of the bare library's speed, and how far it scales.

Costs are per additional puzzle: a job of one puzzle is subtracted. They include writing `.jsonl`.
"""

import time
from collections.abc import Sequence
from statistics import fmean

from rich.console import Console
from rich.table import Table
from sqlalchemy import func, select

from bench.rig import Rig, rig
from bench.yardstick import START_UP_SEEDS, Timing, Workload, forking, one_core, time_job
from gridmill_db import models
from gridmill_db.database import connect

# The cheapest recipe and a typical one.
WORKLOADS = (Workload("numberlink", 7), Workload("slitherlink", 10, "hard"))
# Short enough for a job's first and last batches, which are small, to count.
JOB_SECONDS = 6
WARM_UP_SEED = 1000
PARTS = ("children", "parent", "Postgres", "Redis")

# For each round's seed, the ids that the library gives.
Rounds = dict[int, list[str]]


def run(full: bool) -> None:
    speed = Table("recipe", "library, µs", "on", "kept", "rounds", "measuring", "surplus")
    speed.title = "The speed that the pipeline keeps, against the library on the same core"
    shares = Table("recipe", *PARTS, "command")
    shares.title = "CPU on Celery, where the library's is 100"
    scaling = Table("recipe", "by the clock", "rounds", "at one speed", "rounds", "library's own")
    scaling.title = "Two local processes against one, in wall time"
    load = Table("recipe", "puzzles a batch", *PARTS, "processes fed")
    load.title = "CPU for one batch in ms, and the processes that one job's producer feeds"
    for workload in WORKLOADS:
        name = workload.name
        rounds = {seed: _library_ids(workload, seed) for seed in range(5 if full else 1)}
        with one_core(), rig() as local:
            # With no server to vary, one round will do.
            first = {0: rounds[0]}
            timings = _through(local, workload, first, "--jobs", "1")
            speed.add_row(name, *_kept(timings, first, "SQLite"), *_extra_work(local))
        with one_core(), rig(postgres=True, celery_processes=1) as cluster:
            timings = _through(cluster, workload, rounds)
            kept = _kept(timings, rounds, "Celery")
            speed.add_row("", *kept, *_extra_work(cluster))
            batches = _batches_made(cluster)
        made = sum(map(len, rounds.values()))
        parts = (*PARTS, "command")
        cpu = {part: sum(timing.cost.cpu[part] for timing in timings) for part in parts}
        shares.add_row(name, *(f"{100 * cpu[part] / made:.1f}" for part in parts))
        milliseconds = 1000 * fmean(timing.library_seconds for timing in timings) / batches
        each = (f"{cpu[part] * milliseconds:.1f}" for part in PARTS)
        fed = cpu["children"] / (cpu["parent"] + cpu["Postgres"])
        load.add_row(name, f"{made / batches:,.0f}", *each, f"{fed:.0f}")
        scaling.add_row(name, *_scaling(workload, rounds))
    Console().print(speed, shares, scaling, load)


def _library_ids(workload: Workload, seed: int) -> list[str]:
    puzzles = workload.puzzles(10**9, seed)
    ids = [next(puzzles).id]
    started = time.process_time()
    while time.process_time() - started < JOB_SECONDS:
        ids += [next(puzzles).id for _ in range(100)]
    return ids


def _through(rig: Rig, workload: Workload, rounds: Rounds, *options: str) -> list[Timing]:
    rig.generate(workload.flags, 1, WARM_UP_SEED, *options)
    timings = []
    for seed, ids in rounds.items():
        timings.append(time_job(rig, workload, len(ids), seed, *options))
        assert rig.ids() == ids, "the pipeline's puzzles differ from the library's"
    return timings


def _kept(timings: Sequence[Timing], rounds: Rounds, store: str) -> list[str]:
    library = fmean(timing.library_seconds for timing in timings)
    made = [len(ids) - 1 for ids in rounds.values()]
    return [f"{library * 1e6:.0f}", store, *_ratios(made, [t.cost.total for t in timings], ".0%")]


def _extra_work(rig: Rig) -> tuple[str, str]:
    """The long jobs' sampled measurements as a share of their CPU, and their surplus."""
    jobs = [job for job in rig.status()["jobs"] if job["accepted"] > 1]
    stages = [job["cpu_seconds"] for job in jobs]
    measuring = [cpu.get("measure", 0) / sum(cpu.values()) for cpu in stages]
    surplus = [job["surplus"] / job["candidates"] for job in jobs]
    return f"{fmean(measuring):.1%}", f"{fmean(surplus):.1%}"


def _scaling(workload: Workload, rounds: Rounds) -> list[str]:
    """One and two take turns to go first, so that a steady drift favours neither.

    Both judge the same candidates. So wall time counted in the CPU that those took is free of the
    machine's changes of speed, and also of any slowing of one core by the other.
    """
    jobs: dict[int, list[float]] = {1: [], 2: []}
    steadied: dict[int, list[float]] = {1: [], 2: []}
    library: dict[int, list[float]] = {1: [], 2: []}
    for seed, ids in rounds.items():
        outputs = []
        for processes in (2, 1) if seed % 2 else (1, 2):
            with rig() as local:
                option = ("--jobs", str(processes))
                start_up = local.generate(workload.flags, 1, START_UP_SEEDS + seed, *option)
                cost = local.generate(workload.flags, 2 * len(ids), seed, *option)
                outputs.append(local.ids())
                engine_seconds = sum(local.status()["jobs"][-1]["cpu_seconds"].values())
            wall = cost.less(start_up).wall
            jobs[processes].append(wall)
            steadied[processes].append(wall / engine_seconds)
            library[processes].append(_library_wall(workload, len(ids) // 2, processes))
        assert outputs[0] == outputs[1], "one process and two give different puzzles"
        assert outputs[0][: len(ids)] == ids, "the pipeline's puzzles differ from the library's"
    ceiling, _ = _ratios(library[1], library[2], ".2f")
    return [*_ratios(jobs[1], jobs[2], ".2f"), *_ratios(steadied[1], steadied[2], ".2f"), ceiling]


def _library_wall(workload: Workload, count: int, processes: int) -> float:
    """With nothing shared between the processes, this is the most that the machine gives."""

    def make(seed: int) -> None:
        for _ in workload.puzzles(count // processes, seed):
            pass

    makers = [forking.Process(target=make, args=(seed,)) for seed in range(processes)]
    started = time.perf_counter()
    for maker in makers:
        maker.start()
    for maker in makers:
        maker.join()
    return time.perf_counter() - started


def _ratios(above: Sequence[float], below: Sequence[float], style: str) -> tuple[str, str]:
    """The ratio over all rounds, and that of each."""
    each = (format(a / b, style) for a, b in zip(above, below, strict=True))
    return format(sum(above) / sum(below), style), " ".join(each)


def _batches_made(rig: Rig) -> int:
    """The long jobs' batches that gave puzzles: each left one run of them."""
    database = connect(rig.gridmill.database_url)
    runs = select(func.count()).select_from(models.job_puzzles.join(models.jobs))
    with database.read() as connection:
        count = connection.execute(runs.where(models.jobs.c.accepted > 1)).scalar_one()
    database.close()
    return count
