"""Another Celery app, in the environment or in the process, and ours leave each other alone."""

import subprocess
import sys

from tests.support.ledger import recipe

FOREIGN = {
    f"CELERY_{name}": "foreign"
    for name in (
        "BROKER_URL",
        "BROKER_READ_URL",
        "BROKER_WRITE_URL",
        "RESULT_BACKEND",
        "CONFIG_MODULE",
        "LOADER",
        "LOG_FILE",
        "LOG_LEVEL",
        "TRACE_APP",
        "BENCH_EVERY",
        "WORKER_REVOKES_MAX",
    )
}
HOST = """
import os

import celery
from kombu import pools

host = celery.Celery("host", loader="app", fixups=[])
pools.set_limit(3)
before = dict(os.environ)

from gridmill_bank import Bank

with Bank() as bank:
    assert len(list(bank.order("numberlink", size=5, count=3))) == 3
assert dict(os.environ) == before
assert celery.current_app._get_current_object() is host
assert pools.get_limit() == 3
"""


def test_a_command_a_worker_and_a_host_application(cluster):
    cluster.env |= FOREIGN
    worker = cluster.start("worker", "--concurrency", 1)
    worker.wait_for("is ready", timeout=200)
    cluster(*recipe(count=3), "-o", "out.jsonl")
    subprocess.run([sys.executable, "-c", HOST], env=cluster.env, check=True, timeout=60)
    worker.terminate()
    worker.finish()
    assert not (cluster.folder / "foreign").exists()
