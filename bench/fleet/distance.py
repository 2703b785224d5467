"""The speed that two processes keep when Postgres is 50 ms away.

Near and far judge the same candidates. Wall time is counted in the CPU that those took, which
leaves out the machine's changes of speed.
"""

from rich.console import Console
from rich.table import Table

from bench.fleet.cluster import cluster

ROUND_TRIP = 0.05
# With the puzzles that take two processes about ten seconds.
RECIPES = {"numberlink --size 7x7": 50_000, "slitherlink --size 10x10 --difficulty hard": 5_000}


def run(full: bool) -> None:
    table = Table("recipe", "on", "near, s", "far, s", "kept by the job", "by the whole command")
    table.title = "Two processes with a round trip of 50 ms to Postgres, against none"
    for recipe, count in RECIPES.items():
        for on_celery in (True, False):
            order = f"generate {recipe} --count {count * (6 if full else 2)} --seed 1 -o out.txt"
            near, far = (_times(order, trip, on_celery=on_celery) for trip in (0, ROUND_TRIP))
            kept = (f"{near[part] / near[2] / (far[part] / far[2]):.0%}" for part in (0, 1))
            on = "Celery" if on_celery else "local"
            table.add_row(recipe, on, f"{near[0]:.1f}", f"{far[0]:.1f}", *kept)
    Console().print(table)


def _times(order: str, round_trip: float, *, on_celery: bool) -> tuple[float, float, float]:
    """Seconds from the job's start to its end, of the command, and of the candidates' CPU."""
    with cluster(round_trip) as own:
        if on_celery:
            own.start_workers(1, processes=2)
            wall = own.time(*order.split())
        else:
            wall = own.time(*order.split(), "--jobs", 2, GRIDMILL_BROKER_URL="")
        job = own.latest_job()
    assert job.ended_at
    return job.ended_at - job.created_at, wall, job.cpu_total
