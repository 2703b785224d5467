"""How often ladder costs are measured, from what each tier costs to make and to measure."""

from typing import Final, NamedTuple

from gridmill.engine.measuring import stride_for
from gridmill.model.options import Options
from gridmill.model.recipe import Recipe
from gridmill.model.terms import Difficulty


class _Costs(NamedTuple):
    """Microseconds, fitted from 5x5 to 30x30 and good to a factor of about two."""

    making: float  # times the cell count to the power `growth`
    growth: float
    measuring: float  # at 10x10. It grows with the cell count to the fourth, until it is capped.
    capped_branch: float


_COSTS: Final[dict[Difficulty, _Costs]] = {
    "easy": _Costs(1.1, 1.08, 4_000, 0.3),
    "medium": _Costs(1.9, 1.32, 20_000, 0.7),
    "hard": _Costs(2.8, 1.3, 30_000, 0.9),
    "expert": _Costs(2.0, 1.7, 70_000, 1.2),
}


def measuring_stride(recipe: Recipe) -> int:
    options = Options.of(recipe)
    cells = options.width * options.height
    making = measuring = 0.0
    for costs in [_COSTS[options.difficulty]] if options.difficulty else _COSTS.values():
        making += 50 + costs.making * cells**costs.growth
        searching = min(costs.measuring * (cells / 100) ** 4, costs.capped_branch * options.cap)
        measuring += 4 * cells + searching
    return stride_for(making=making, measuring=measuring)
