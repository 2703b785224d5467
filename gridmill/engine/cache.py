"""Compiled code on disk: one file for each kind, named after all that went into it.

Numba's own cache will not do. It misses a change in a callee's file, goes by modification times,
writes to its folder even to read, and runs whatever bytes it finds there.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import Final
from uuid import uuid4

import platformdirs

from gridmill.engine import sources
from gridmill.model.errors import InputError

_CHECKSUM_BYTES: Final = sha256().digest_size


class CacheFile:
    """A checksum, and then the code that one toolchain compiled from one kind's sources."""

    def __init__(self, kind: str, toolchain: str) -> None:
        self._key = _key(kind, toolchain)
        folder = os.environ.get("GRIDMILL_CACHE_DIR") or platformdirs.user_cache_dir("gridmill")
        self.path = Path(folder, f"{kind}-{self._key.hex()[:16]}.kernels")

    def read(self) -> bytes | None:
        """The code, or None if it is missing, unreadable or damaged."""
        try:
            stored = self.path.read_bytes()
        except OSError:
            return None
        checksum, code = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
        return code if checksum == self._checksum(code) else None

    def require_writable(self) -> None:
        with self._draft() as draft:
            draft.touch()

    def write(self, code: bytes) -> None:
        """Replace the file at a stroke, so that processes may race to write it."""
        with self._draft() as draft:
            draft.write_bytes(self._checksum(code) + code)
            draft.replace(self.path)

    def _checksum(self, code: bytes) -> bytes:
        return sha256(self._key + code).digest()

    @contextmanager
    def _draft(self) -> Iterator[Path]:
        """A name beside the file that no other process uses."""
        folder = self.path.parent
        draft = self.path.with_suffix(f".{uuid4().hex}.draft")
        try:
            folder.mkdir(parents=True, exist_ok=True)
            yield draft
        except OSError:
            raise InputError(
                f"cannot write compiled code to {folder}: set GRIDMILL_CACHE_DIR to another folder"
            ) from None
        finally:
            with suppress(OSError):
                draft.unlink()


def _key(kind: str, toolchain: str) -> bytes:
    """No time and no absolute path goes in, so a cache can be copied to another install."""
    key = sha256(f"{sys.implementation.cache_tag} {toolchain}".encode())
    for path, digest in sources.digests_for(kind).items():
        key.update(path.encode() + digest)
    return key.digest()
