"""The entry point. It imports next to nothing, so that even an early Ctrl-C is quiet."""

import gc
import io
import os
import sys
import traceback
from collections.abc import Iterable
from contextlib import suppress
from typing import TextIO

from gridmill_cli.exit_status import INTERRUPTED, READER_GONE, UNEXPECTED_ERROR


def main() -> None:
    # NumPy would start a thread for each core, which Gridmill never uses.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Buffered even under PYTHONUNBUFFERED, where a write may stop halfway with no error.
        sys.stdout = io.TextIOWrapper(
            io.BufferedWriter(io.FileIO(sys.stdout.fileno(), "w", closefd=False)),
            encoding=sys.stdout.encoding,
            # A legacy code page lacks box characters, and some letters of users' titles.
            errors="replace",
            line_buffering=sys.stdout.line_buffering or sys.stdout.write_through,
        )
    # Noted now: at a closed pipe, Typer swaps them for wrappers that hide the error.
    streams = [stream for stream in (sys.stdout, sys.stderr) if stream]
    # Imports and batches pile up objects that stay, which the collector would walk in vain.
    gc.set_threshold(100_000)
    try:
        from gridmill_cli.main import run

        sys.exit(run(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except SystemExit as stop:
        # Typer and Rich exit with 1 when either output stream is closed early.
        if isinstance(stop.__context__, BrokenPipeError):
            sys.exit(READER_GONE)
        raise
    except Exception:
        # The error may be that standard error itself cannot be written.
        with suppress(OSError):
            traceback.print_exc()
            print("error: that was unexpected, and is no answer about any puzzle", file=sys.stderr)
        sys.exit(UNEXPECTED_ERROR)
    finally:
        _discard_unwritable_output(streams)
        # Nor need the collector walk them all at exit.
        gc.freeze()


def _discard_unwritable_output(streams: Iterable[TextIO]) -> None:
    """Python would try it again as it exits, and then replace the status with 120."""
    for stream in streams:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


if __name__ == "__main__":
    main()
