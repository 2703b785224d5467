"""Numberlink's parts, as the rest of Gridmill takes them."""

from typing import Final

from gridmill.kinds.numberlink import (
    board,
    formula,
    grids,
    guide,
    levels,
    links,
    measuring,
    rungs,
    sketching,
    traits,
    wording,
)
from gridmill.kinds.numberlink.drawing import NumberlinkDrawing
from gridmill.kinds.numberlink.options import NumberlinkOptions
from gridmill.kinds.numberlink.variants import VARIANTS
from gridmill.kinds.protocol import Kind, Solver


def _new_solver() -> Solver:
    from gridmill.kinds.numberlink.solver import NumberlinkSolver

    return NumberlinkSolver()


NUMBERLINK: Final = Kind(
    name=board.KIND,
    options=NumberlinkOptions,
    variants=VARIANTS,
    rungs=rungs.LADDER.names,
    direct_rungs=rungs.DIRECT_RUNGS,
    validate=board.validate,
    board_of_solution=board.board_of_partition,
    traits=traits,
    grids=grids,
    links=links,
    level_packs=levels.LEVEL_PACKS,
    drawing=NumberlinkDrawing(),
    tips=guide.tips,
    sketch=sketching.sketch,
    wording=wording,
    formula=formula,
    measuring_seconds=measuring.measuring_seconds,
    new_solver=_new_solver,
)
