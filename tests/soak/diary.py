"""The soak's clock, and what it says: on the terminal, and in a file beside the logs."""

import threading
import time


class Diary:
    def __init__(self, path):
        self._path = path
        self._start = time.monotonic()
        self._lock = threading.Lock()

    def now(self):
        return time.monotonic() - self._start

    def say(self, text):
        # The time of day is for finding the place in the other logs.
        line = f"{time.strftime('%H:%M:%S')} {self.now():6.1f}  {text}"
        with self._lock, self._path.open("a") as file:
            print(line, flush=True)
            print(line, file=file)
