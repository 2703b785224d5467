"""Loading the compiled kernels ahead of the work. Children that are forked later share them."""

import gc
import os
import signal
from collections.abc import Iterable

from gridmill.kinds import solver_for
from gridmill.model.errors import GridmillError


def load(kinds: Iterable[str], processes: int) -> None:
    """For so many forked processes or, if none, for this one."""
    if processes:
        load_for_forks(kinds)
    else:
        for kind in kinds:
            solver_for(kind)


def load_for_forks(kinds: Iterable[str]) -> None:
    if not hasattr(os, "fork"):
        raise GridmillError(
            "this system cannot fork worker processes: use Linux, macOS or WSL, or Gridmill's "
            "Python API, which forks none"
        )
    # Python acts on Ctrl-C only between the compiler's long calls. The system acts at once.
    handler = signal.getsignal(signal.SIGINT)
    if handler is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        for kind in kinds:
            solver_for(kind)
    finally:
        signal.signal(signal.SIGINT, handler)
    # Otherwise each child's collector would walk, and so copy, all of Numba's objects.
    gc.freeze()
