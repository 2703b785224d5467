"""A kind's rungs, lowest first. This file needs no Numba."""

from gridmill.model.terms import DIFFICULTIES, Difficulty


class Ladder:
    """Kernels know a rung by its number, which indexes `names` and `tiers`."""

    def __init__(self) -> None:
        self.names: tuple[str, ...] = ()
        self.tiers: tuple[Difficulty, ...] = ()

    def add(self, name: str, tier: Difficulty) -> int:
        """Add a rung on top, with the easiest tier that may use it. Returns its number."""
        self.names += (name,)
        self.tiers += (tier,)
        return len(self.names) - 1

    def highest_for(self, tier: Difficulty) -> int:
        """The highest rung that a puzzle of a tier may need."""
        allowed = DIFFICULTIES[: DIFFICULTIES.index(tier) + 1]
        return max(rung for rung, easiest in enumerate(self.tiers) if easiest in allowed)
