"""The entry point. It imports next to nothing, so that even an early Ctrl-C is quiet."""

import io
import os
import sys

INTERRUPTED = 130


def main() -> None:
    # NumPy would start a thread for each core, which Gridmill never uses.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A legacy code page lacks box characters, and some letters of users' titles.
        sys.stdout.reconfigure(errors="replace")
    try:
        from cli.main import run

        sys.exit(run(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


if __name__ == "__main__":
    main()
