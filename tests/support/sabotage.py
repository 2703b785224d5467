"""Faults at an exact place in a real process, so that no test depends on good timing."""

import json
from pathlib import Path

from tests.support.command import wait_until


class Sabotage:
    """Give `env` to a command. The keys of a plan:

    pause_at        wait for `release` before making the candidate with this index
    pause_settling  wait just before committing the step that takes a process past so many
                    candidates
    pause_starting  wait when a worker has forked, and has yet to take a message
    kill_at         die by SIGKILL at this index, every time
    raise_at        raise an exception at this index, every time
    ENGINE_VERSION, GRADES_VERSION  pass for another release
    """

    def __init__(self, folder, **plan):
        self.folder = folder
        self.env = {
            "PYTHONPATH": str(Path(__file__).with_name("saboteur")),
            "SABOTAGE": json.dumps({"folder": str(folder), **plan}),
        }

    def paused(self, count=1):
        """Wait until so many processes have paused, and return their pids."""
        wait_until(lambda: len(self._pids()) >= count, "a process to pause")
        return self._pids()

    def release(self):
        (self.folder / "go").touch()

    def _pids(self):
        return [int(path.name.split("-")[1]) for path in self.folder.glob("paused-*")]
