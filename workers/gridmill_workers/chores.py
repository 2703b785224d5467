"""Work that a worker repeats beside its batches. Each has a thread, so none holds up another."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from gridmill_db.database import Database
from gridmill_db.errors import ServiceError

log = logging.getLogger("gridmill")


class Chore(threading.Thread):
    """Runs an action at once, and again when it is woken or so many seconds have passed."""

    def __init__(
        self,
        action: Callable[[], object],
        seconds: float,
        wake: threading.Event | None = None,
        warn: Callable[[str], None] = log.warning,
    ) -> None:
        super().__init__(name=action.__name__, daemon=True)
        self.wake = wake or threading.Event()
        self.has_run = threading.Event()
        self._action, self._seconds, self._warn = action, seconds, warn
        self._is_stopping = self._is_failing = False
        # Without the gate, a busy chore would take its lock again before a pause could.
        self._gate, self._working = threading.Lock(), threading.Lock()

    def run(self) -> None:
        while not self._is_stopping:
            with self._gate:
                self._working.acquire()
            try:
                self._attempt()
            finally:
                self._working.release()
            self.has_run.set()
            self.wake.wait(self._seconds)
            self.wake.clear()

    def stop(self) -> None:
        """It finishes what it is doing, for which nobody need wait."""
        self._is_stopping = True
        self.wake.set()

    @contextmanager
    def paused(self) -> Iterator[None]:
        with self._gate, self._working:
            yield

    def _attempt(self) -> None:
        try:
            self._action()
            self._is_failing = False
        except ServiceError as error:
            if not self._is_failing:
                self._warn(f"{error}; waiting for it")
            self._is_failing = True
        except Exception:
            log.exception("%s failed", self.name)


@contextmanager
def safe_to_fork(database: Database, *chores: Chore) -> Iterator[None]:
    """A child must inherit no connection and no held lock. The last chore waits the least."""
    with ExitStack() as pauses:
        for chore in chores:
            pauses.enter_context(chore.paused())
        database.close()
        yield
