"""Slitherlink's parts, as the rest of Gridmill takes them."""

from typing import Final

from gridmill.kinds.protocol import Kind, Solver
from gridmill.kinds.slitherlink import (
    board,
    formula,
    grids,
    guide,
    links,
    measuring,
    rungs,
    sketching,
    spelling,
    traits,
    wording,
)
from gridmill.kinds.slitherlink.drawing import SlitherlinkDrawing
from gridmill.kinds.slitherlink.options import SlitherlinkOptions


def _new_solver() -> Solver:
    from gridmill.kinds.slitherlink.solver import SlitherlinkSolver

    return SlitherlinkSolver()


SLITHERLINK: Final = Kind(
    name=board.KIND,
    options=SlitherlinkOptions,
    respell=spelling.respell,
    rungs=rungs.LADDER.names,
    direct_rungs=rungs.DIRECT_RUNGS,
    validate=board.validate,
    traits=traits,
    grids=grids,
    links=links,
    drawing=SlitherlinkDrawing(),
    tips=guide.tips,
    sketch=sketching.sketch,
    wording=wording,
    formula=formula,
    measuring_seconds=measuring.measuring_seconds,
    new_solver=_new_solver,
)
