"""How often ladder costs can be afforded. This file needs no Numba."""

from typing import Final

_MEASURED_SHARE: Final = 0.05


def stride_for(*, making: float, measuring: float) -> int:
    """One candidate in how many to measure, given what each costs to make and to measure."""
    return max(1, round(measuring / making / _MEASURED_SHARE))
