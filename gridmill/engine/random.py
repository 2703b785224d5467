"""Random numbers that depend on the seed and index alone (SplitMix64)."""

from typing import Final

import numpy as np

from gridmill.engine.jit import inlined
from gridmill.engine.state import State

_GOLDEN: Final = np.uint64(0x9E3779B97F4A7C15)
_FIRST_MIX: Final = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_MIX: Final = np.uint64(0x94D049BB133111EB)


@inlined
def _next_word(s: State) -> np.uint64:
    s.random += _GOLDEN
    word: np.uint64 = s.random
    word = (word ^ (word >> np.uint64(30))) * _FIRST_MIX
    word = (word ^ (word >> np.uint64(27))) * _SECOND_MIX
    return word ^ (word >> np.uint64(31))


@inlined
def seed_random(s: State, seed: int, index: int) -> None:
    s.random = np.uint64(seed)
    s.random = _next_word(s) ^ np.uint64(index)
    s.random = _next_word(s)


@inlined
def random_below(s: State, bound: int) -> int:
    """A whole number from 0 up to, but not including, a bound of at most 2**31."""
    high_half = np.int64(_next_word(s) >> np.uint64(32))
    return int((high_half * bound) >> 32)
