"""Runs at the start of a real Gridmill process, and makes a fault strike at an exact place.

See tests/support/sabotage.py for the plan that it follows.
"""

import json
import os
import signal
import sys
import time
from pathlib import Path

from gridmill import candidates

PLAN = json.loads(os.environ["SABOTAGE"])
FOLDER = Path(PLAN["folder"])


def pause():
    if not (FOLDER / "go").exists():
        (FOLDER / f"paused-{os.getpid()}").touch()
    while not (FOLDER / "go").exists():
        time.sleep(0.02)


def watched(indexes):
    for index in indexes:
        if index == PLAN.get("pause_at"):
            pause()
        if index == PLAN.get("kill_at"):
            os.kill(os.getpid(), signal.SIGKILL)
        if index == PLAN.get("raise_at"):
            raise MemoryError("sabotage")
        yield index


make = candidates.make_candidates
candidates.make_candidates = lambda recipe, seed, indexes: make(recipe, seed, watched(indexes))

if "pause_settling" in PLAN:
    from gridmill_db import totals

    add = totals.add
    settled = 0

    def add_and_pause(connection, recipe_id, sums):
        global settled
        add(connection, recipe_id, sums)
        settled += sum(sums.outcomes.values())
        if settled > PLAN["pause_settling"]:
            pause()

    totals.add = add_and_pause

if "pause_starting" in PLAN:
    from celery import signals

    signals.worker_ready.connect(lambda **_: pause(), weak=False)

for name in ("ENGINE_VERSION", "GRADES_VERSION"):
    for module in [m for title, m in sys.modules.items() if title.startswith("gridmill.")]:
        if name in PLAN and hasattr(module, name):
            setattr(module, name, PLAN[name])
