"""Numberlink behind the kind protocol."""

from gridmill.drawing.marks import Drawing
from gridmill.kinds import Kind, Solver
from gridmill.kinds.numberlink import board, measuring
from gridmill.kinds.numberlink.drawing import NumberlinkDrawing
from gridmill.kinds.numberlink.options import NumberlinkSpec
from gridmill.kinds.numberlink.tiers import RUNGS
from gridmill.model.options import Spec
from gridmill.model.terms import Rows, Rule


class Numberlink:
    name = "numberlink"
    spec_type: type[Spec] = NumberlinkSpec
    rungs: tuple[str, ...] = RUNGS
    default_rule: Rule = "fill"
    drawing: Drawing = NumberlinkDrawing()

    def validate(self, rows: Rows) -> None:
        board.validate(rows)

    def measure_every(self, spec: Spec) -> int:
        assert isinstance(spec, NumberlinkSpec)
        return measuring.measure_every(spec)

    def solver(self) -> Solver:
        from gridmill.kinds.numberlink.solver import NumberlinkSolver

        return NumberlinkSolver()


KIND: Kind = Numberlink()
