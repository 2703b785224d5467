"""What a worker's processes are doing, as the process that keeps their leases knows it."""

import ctypes
import mmap
import multiprocessing
import os
import threading
import time


class Activity:
    """For a worker that runs batches in the very process that keeps their leases."""

    def __init__(self) -> None:
        # By pid, the batch that each process is computing.
        self.running: dict[int, int] = {}
        # Set when the database has something new for the producer.
        self.news = threading.Event()

    def report(self, batch_id: int | None, *, is_news: bool = False) -> None:
        """Say what this process computes from now on."""
        self._note(os.getpid(), batch_id, is_news)

    def is_stopping(self) -> bool:
        return False

    def rest(self) -> None:
        """Called when a process has failed in a batch."""

    def may_claim(self) -> bool:
        return True

    def _note(self, pid: int, batch_id: int | None, is_news: bool) -> None:
        if batch_id is None:
            self.running.pop(pid, None)
        else:
            self.running[pid] = batch_id
        if is_news:
            self.news.set()


class _Shared(ctypes.Structure):
    _fields_ = ("is_stopping", ctypes.c_bool), ("rests_until", ctypes.c_double)


class ChildrenActivity(Activity):
    """For a worker that forks. Nothing here has a lock that a killed child could keep."""

    def __init__(self, rest_seconds: float = 0) -> None:
        super().__init__()
        self._parent, self._rest_seconds = os.getpid(), rest_seconds
        self._shared = _Shared.from_buffer(mmap.mmap(-1, ctypes.sizeof(_Shared)))
        # A write this short goes into a pipe whole.
        self._inbox, self._outbox = multiprocessing.Pipe(duplex=False)
        self._reader = threading.Thread(target=self._read, name="activity", daemon=True)
        self._reader.start()

    def report(self, batch_id: int | None, *, is_news: bool = False) -> None:
        self._outbox.send((os.getpid(), batch_id, is_news))

    def stop_children(self) -> None:
        """Have each claim nothing more."""
        self._shared.is_stopping = True

    def is_stopping(self) -> bool:
        return self._shared.is_stopping or self._parent not in (os.getpid(), os.getppid())

    def rest(self) -> None:
        """Leave the batch to other workers for a while. The fault may be this machine's."""
        self._shared.rests_until = time.monotonic() + self._rest_seconds

    def may_claim(self) -> bool:
        return not self.is_stopping() and time.monotonic() >= self._shared.rests_until

    def close(self) -> None:
        self._outbox.send(None)
        self._reader.join()

    def _read(self) -> None:
        while report := self._inbox.recv():
            self._note(*report)
