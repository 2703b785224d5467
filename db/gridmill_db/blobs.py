"""Runs of puzzles and batches' results as bytes: MessagePack, compressed with Zstandard.

The client compresses them, since they cross the network more than once.
"""

from typing import Any

import msgpack
import zstandard

_FASTEST_LEVEL = 1


def pack(value: object) -> bytes:
    return zstandard.compress(msgpack.packb(value), _FASTEST_LEVEL)


def unpack(data: bytes) -> Any:
    """Schemas before 0005 stored a bare list or map, and neither begins as a frame does."""
    is_compressed = data.startswith(zstandard.FRAME_HEADER)
    return msgpack.unpackb(zstandard.decompress(data) if is_compressed else data, use_list=False)
