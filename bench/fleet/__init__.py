"""Workers at a distance, with many small jobs, and in their hundreds."""

from bench.fleet import distance, hundreds, small_jobs


def run(full: bool) -> None:
    for part in (distance, small_jobs, hundreds):
        part.run(full)
