import sys
from pathlib import Path

import pytest

from tests.support.command import Process


@pytest.fixture
def start_worker(tmp_path):
    """Starts the worker of napping.py on a broker's URL."""
    started = []

    def start(url, concurrency=1, until="ready", **options):
        command = [sys.executable, Path(__file__).with_name("napping.py"), url, str(concurrency)]
        started.append(Process(command, tmp_path / f"worker-{len(started)}.log", **options))
        started[-1].wait_for(until)
        return started[-1]

    yield start
    for worker in started:
        worker.kill_group()
