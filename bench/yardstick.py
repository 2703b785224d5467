"""The bare library at work beside a job, on the same core, so that both meet the same machine.

A shared machine's speed drifts by a third within minutes. Two processes that take turns on one
core drift together, and the ratio of their CPU times holds still.
"""

import gc
import multiprocessing
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count as count_from
from typing import Any, NamedTuple

import gridmill
from bench.rig import Cost, Rig
from gridmill.model.puzzle import Puzzle
from gridmill.model.terms import Difficulty

# Starting afresh keeps the library's set of ids as small as in a job of ordinary size.
_PUZZLES_PER_SEED = 50_000
_PUZZLES_PER_READING = 50
# A job of one puzzle needs a seed of its own, or the long job would merely extend it.
START_UP_SEEDS = 10**6

forking = multiprocessing.get_context("fork")


class Workload(NamedTuple):
    kind: str
    side: int
    difficulty: Difficulty | None = None

    @property
    def name(self) -> str:
        return f"{self.kind} {self.side}x{self.side} {self.difficulty or ''}".strip()

    @property
    def flags(self) -> str:
        tier = f" --difficulty {self.difficulty}" if self.difficulty else ""
        return f"{self.kind} --size {self.side}x{self.side}{tier}"

    def puzzles(self, count: int, seed: int) -> Iterator[Puzzle]:
        kind, side, difficulty = self
        return gridmill.generate(kind, side, side, count=count, seed=seed, difficulty=difficulty)


@contextmanager
def one_core() -> Iterator[None]:
    """Keep this process, and all that it starts meanwhile, on a single core."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


class Timing(NamedTuple):
    """What a job cost beyond a job of one puzzle."""

    # Its CPU is counted in puzzles: those that the library made with as much, in the meantime.
    cost: Cost
    library_seconds: float


def time_job(rig: Rig, workload: Workload, count: int, seed: int, *options: str) -> Timing:
    """Servers share the core only if they were started under `one_core`."""

    def beside_library(count: int, seed: int) -> Timing:
        with one_core(), _library_at_work(workload) as pace:
            cost = rig.generate(workload.flags, count, seed, *options)
            return Timing(cost.in_units_of(pace.value), pace.value)

    start_up = beside_library(1, START_UP_SEEDS + seed)
    job = beside_library(count, seed)
    return job._replace(cost=job.cost.less(start_up.cost))


@contextmanager
def _library_at_work(workload: Workload) -> Iterator[Any]:
    """Yields a shared value: the CPU seconds that a puzzle has taken so far."""
    next(workload.puzzles(1, 0))
    pace = forking.RawValue("d")
    library = forking.Process(target=_keep_pace, args=(workload, pace), daemon=True)
    library.start()
    try:
        yield pace
    finally:
        library.kill()
        library.join()


def _keep_pace(workload: Workload, pace: Any) -> None:
    # The collector would otherwise copy the parent's memory, at the library's expense.
    gc.freeze()
    # Linux shares a core out by session, and each command under test has its own.
    os.setsid()
    # The first puzzles after a fork are slow.
    list(workload.puzzles(_PUZZLES_PER_READING, 0))
    parent, made, started = os.getppid(), 0, time.process_time()
    for seed in count_from():
        for _ in workload.puzzles(_PUZZLES_PER_SEED, seed):
            made += 1
            if made % _PUZZLES_PER_READING == 0:
                pace.value = (time.process_time() - started) / made
                if os.getppid() != parent:
                    return
