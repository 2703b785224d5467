"""Numberlink behind the kind protocol."""

from gridmill.kinds import Kind, Solver
from gridmill.numberlink import board, sampling
from gridmill.numberlink.drawing import NumberlinkDrawing
from gridmill.numberlink.spec import NumberlinkSpec
from gridmill.numberlink.tiers import RUNGS
from gridmill.packs.look import Drawing
from gridmill.spec import Spec
from gridmill.terms import Rows, Rule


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
        return sampling.measure_every(spec)

    def solver(self) -> Solver:
        from gridmill.numberlink.solver import NumberlinkSolver

        return NumberlinkSolver()


KIND: Kind = Numberlink()
