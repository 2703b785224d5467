"""A file of 200 small sections on 16 Celery processes, against two local ones on SQLite."""

import time
from concurrent.futures import ThreadPoolExecutor

import redis
from rich.console import Console
from rich.table import Table

from bench.fleet.cluster import Cluster, cluster
from gridmill_db import workers

RECIPES = {
    "Numberlink 7×7": 'kind = "numberlink"\nsize = "7x7"',
    "Slitherlink 10×10 hard": 'kind = "slitherlink"\nsize = "10x10"\ndifficulty = "hard"',
}
WORKERS, PROCESSES = 4, 4
RUN = "run", "many.toml", "-o"


def run(full: bool) -> None:
    table = Table("recipe", "local, s", "Celery, s", "ratio", "longest queue", "fewest alive")
    table.title = f"200 jobs of 15 puzzles, on {WORKERS} workers of {PROCESSES} processes"
    with cluster() as own:
        own.start_workers(WORKERS, PROCESSES)
        folder = own.gridmill.folder
        local = {"GRIDMILL_DATABASE_URL": f"sqlite:///{folder}/bank.db", "GRIDMILL_BROKER_URL": ""}
        own.time("migrate", **local)
        for name, keys in RECIPES.items():
            for seed in range(0, 3000 if full else 1000, 1000):
                sections = "[[section]]\n" * 200
                (folder / "many.toml").write_text(f"{keys}\ncount = 15\nseed = {seed}\n{sections}")
                here = own.time(*RUN, "local.jsonl", "--jobs", 2, **local)
                there, queue, alive = _watched_run(own)
                assert own.gridmill.records("local.jsonl") == own.gridmill.records("celery.jsonl")
                figures = f"{here:.1f}", f"{there:.1f}", f"{there / here:.2f}"
                table.add_row(name, *figures, str(queue), str(alive))
    Console().print(table)


def _watched_run(own: Cluster) -> tuple[float, int, int]:
    queues, alive = [], []
    with ThreadPoolExecutor() as threads, redis.Redis.from_url(own.redis.url) as client:
        seconds = threads.submit(own.time, *RUN, "celery.jsonl")
        while not seconds.done():
            queues.append(sum(map(client.llen, client.scan_iter("gridmill.*"))))
            with own.database.borrow() as connection:
                alive.append(len(workers.alive(connection)))
            time.sleep(0.1)
    return seconds.result(), max(queues), min(alive)
