"""200 worker processes on one job. All is real but the making of a candidate: see replayer/."""

import pickle
import time
from pathlib import Path

from rich.console import Console
from rich.table import Table
from sqlalchemy import func, select

from bench.fleet.cluster import Cluster, cluster
from bench.usage import children_cpu, own_cpu, tree_cpu
from gridmill.candidates import make_candidates
from gridmill.recipes import parse_recipe
from gridmill_db import models, workers

WORKERS, PROCESSES = 20, 10
SECONDS_PER_CANDIDATE = 0.1
# Its candidates really take about that long.
RECIPE = {"kind": "numberlink", "size": "18x18", "difficulty": "hard"}
RECORDED = 100
# So many processes on few cores are slow over their first statements.
WARM_UP_SECONDS = 40


def run(full: bool) -> None:
    table = Table("round trip", "of the ideal rate", "fewest alive", "batches a second")
    parts = "Postgres", "Redis", "parents", "children"
    for part in parts:
        table.add_column(part)
    table.title = f"{WORKERS} workers of {PROCESSES} simulated processes, and CPU for a batch in ms"
    recording = _record()
    for round_trip in (0.001, 0.02):
        with cluster(round_trip, round_trip) as own:
            _start(own, recording)
            seconds = 120 if full else 30
            before, fewest = _counts(own), WORKERS
            while time.monotonic() < before["clock"] + seconds:
                time.sleep(0.5)
                with own.database.borrow() as connection:
                    fewest = min(fewest, len(workers.alive(connection)))
            gain = {name: count - before[name] for name, count in _counts(own).items()}
        ideal = gain["clock"] * WORKERS * PROCESSES / SECONDS_PER_CANDIDATE
        rates = f"{gain['settled'] / ideal:.1%}", str(fewest), f"{gain['runs'] / gain['clock']:.0f}"
        each = (f"{1000 * gain[part] / gain['runs']:.2f}" for part in parts)
        table.add_row(f"{round_trip * 1000:g} ms", *rates, *each)
    Console().print(table)


def _record() -> bytes:
    candidates = list(make_candidates(parse_recipe(RECIPE), 1, range(RECORDED)))
    return pickle.dumps((SECONDS_PER_CANDIDATE, candidates))


def _start(own: Cluster, recording: bytes) -> None:
    (own.gridmill.folder / "recording.pickle").write_bytes(recording)
    own.start_workers(WORKERS, PROCESSES, {"PYTHONPATH": str(Path(__file__).with_name("replayer"))})
    kind, size, difficulty = RECIPE.values()
    flags = "--size", size, "--difficulty", difficulty, "--count", 10**8, "--detach"
    own.gridmill("generate", kind, *flags)
    time.sleep(WARM_UP_SECONDS)


def _counts(own: Cluster) -> dict[str, float]:
    counts: dict[str, float] = {
        "Postgres": tree_cpu(own.postgres.process.pid),
        "Redis": tree_cpu(own.redis.process.pid),
        "parents": sum(own_cpu(one.pid) for one in own.workers),
        "children": sum(children_cpu(one.pid) for one in own.workers),
    }
    with own.database.borrow() as connection:
        runs = connection.scalar(select(func.count()).select_from(models.job_puzzles)) or 0
    return counts | {"runs": runs, "settled": own.latest_job().settled, "clock": time.monotonic()}
