"""Ending in good order when the command is told to stop, or its terminal is closed."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# Windows has no SIGHUP.
_STOP_SIGNALS = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP")]


@contextmanager
def unwinding_on_signals() -> Iterator[None]:
    """Turn the signals into SystemExit, so that leases are handed back and drafts removed.

    Under nohup, SIGHUP stays ignored.
    """
    heeded = [number for number in _STOP_SIGNALS if signal.getsignal(number) != signal.SIG_IGN]
    earlier = {number: signal.signal(number, _exit) for number in heeded}
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)


def _exit(number: int, _: object) -> None:
    # A shell that is closed sends a second signal, which must not cut the unwinding short.
    for other in _STOP_SIGNALS:
        signal.signal(other, signal.SIG_IGN)
    sys.exit(128 + number)
