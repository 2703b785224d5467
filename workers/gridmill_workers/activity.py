"""What a worker's processes are doing, as the process that keeps their leases knows it."""

import mmap
import multiprocessing
import os
import threading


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

    def _note(self, pid: int, batch_id: int | None, is_news: bool) -> None:
        if batch_id is None:
            self.running.pop(pid, None)
        else:
            self.running[pid] = batch_id
        if is_news:
            self.news.set()


class ChildrenActivity(Activity):
    """For a worker that forks. Nothing here has a lock that a killed child could keep."""

    def __init__(self) -> None:
        super().__init__()
        self._parent = os.getpid()
        self._stop_flag = mmap.mmap(-1, 1)
        # A write this short goes into a pipe whole.
        self._inbox, self._outbox = multiprocessing.Pipe(duplex=False)
        self._reader = threading.Thread(target=self._read, name="activity", daemon=True)
        self._reader.start()

    def report(self, batch_id: int | None, *, is_news: bool = False) -> None:
        self._outbox.send((os.getpid(), batch_id, is_news))

    def stop_children(self) -> None:
        """Have each claim nothing more."""
        self._stop_flag[0] = 1

    def is_stopping(self) -> bool:
        return bool(self._stop_flag[0]) or self._parent not in (os.getpid(), os.getppid())

    def close(self) -> None:
        self._outbox.send(None)
        self._reader.join()

    def _read(self) -> None:
        while report := self._inbox.recv():
            self._note(*report)
