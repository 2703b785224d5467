"""A kind's rungs, lowest first. This file needs no Numba."""


class Ladder:
    """Kernels know a rung by its number, which indexes `names`."""

    def __init__(self) -> None:
        self.names: tuple[str, ...] = ()

    def add(self, name: str) -> int:
        """Add a rung on top, and return its number."""
        self.names += (name,)
        return len(self.names) - 1
