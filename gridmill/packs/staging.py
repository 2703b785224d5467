"""Files that appear whole or not at all."""

import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, Final

STANDARD_OUTPUT: Final = Path("-")
# The default of one disk block costs a system call for every few puzzles.
BUFFER_BYTES: Final = 2**18


class Staging:
    """The files of one output. They are written under hidden names, and renamed together."""

    def __init__(self) -> None:
        self._staged: list[tuple[Path, Path]] = []

    @contextmanager
    def open(self, path: Path, *, sync: bool = True) -> Iterator[BinaryIO]:
        """`sync` waits for the disk, which is too slow for thousands of small files."""
        if path == STANDARD_OUTPUT:
            sys.stdout.flush()
            yield sys.stdout.buffer
            sys.stdout.buffer.flush()
        elif is_stream(path):
            with path.open("wb") as file:
                yield file
        else:
            target = path.resolve()
            draft = target.with_name(f".gridmill-{secrets.token_hex(8)}.part")
            self._staged.append((draft, target))
            with draft.open("xb", BUFFER_BYTES) as file:
                yield file
                if sync:
                    file.flush()
                    os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)

    def __enter__(self) -> "Staging":
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        try:
            if failure is None:
                for draft, target in self._staged:
                    draft.replace(target)
        finally:
            for draft, _target in self._staged:
                draft.unlink(missing_ok=True)


def is_stream(path: Path) -> bool:
    """Whether this is a pipe or a device, which must be written to rather than replaced."""
    return path.is_fifo() or path.is_char_device()
