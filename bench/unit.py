"""Timing Loopy beside a job and on the same core, so that both meet the same machine."""

import subprocess
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from bench.usage import cpu_seconds, reap
from bench.yardstick import one_core
from tests.support.programs import program

Result = TypeVar("Result")

_ROUND_SECONDS = 0.25
# Loopy's large boards vary widely in cost.
_LEAST_PUZZLES = 20


def beside_loopy(parameters: str, job: Callable[[], Result]) -> tuple[Result, float]:
    """The job's result, and Loopy's CPU seconds for each additional puzzle meanwhile."""
    with one_core(), ThreadPoolExecutor() as pool:
        # Each round starts Loopy anew, and one tiny puzzle shows what that costs.
        start_up = min(_loopy("3x3t0de", 1) for _ in range(3))
        running = pool.submit(job)
        puzzles, seconds, count = 0, 0.0, 1
        while not running.done() or puzzles < _LEAST_PUZZLES:
            spent = _loopy(parameters, count) - start_up
            puzzles, seconds = puzzles + count, seconds + spent
            count *= 2 if spent < _ROUND_SECONDS else 1
        return running.result(), seconds / puzzles


def _loopy(parameters: str, count: int) -> float:
    command = [program("sgt-loopy"), "--generate", str(count), parameters]
    return cpu_seconds(reap(subprocess.Popen(command, stdout=subprocess.DEVNULL)))
