"""The entry point. It imports next to nothing, so that even an early Ctrl-C is quiet."""

import os
import sys

INTERRUPTED = 130


def main() -> None:
    # NumPy would start a thread for each core, which Gridmill never uses.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        from cli.main import run

        sys.exit(run(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


if __name__ == "__main__":
    main()
