"""Slitherlink behind the kind protocol."""

from gridmill.drawing.marks import Drawing
from gridmill.kinds import Kind, Solver
from gridmill.kinds.slitherlink import tiers
from gridmill.kinds.slitherlink.drawing import SlitherlinkDrawing
from gridmill.kinds.slitherlink.options import SlitherlinkSpec
from gridmill.model.errors import InputError
from gridmill.model.options import Spec
from gridmill.model.terms import Rows, Rule


class Slitherlink:
    name = "slitherlink"
    spec_type: type[Spec] = SlitherlinkSpec
    rungs: tuple[str, ...] = tuple(name for name, _ in tiers.LADDER)
    default_rule: Rule = "both"
    drawing: Drawing = SlitherlinkDrawing()

    def validate(self, rows: Rows) -> None:
        for row, clues in enumerate(rows, 1):
            for column, clue in enumerate(clues, 1):
                if clue is not None and not 0 <= clue <= 4:
                    raise InputError(f"row {row}, column {column}: clues go from 0 to 4")

    def measure_every(self, spec: Spec) -> int:
        return tiers.measure_every(spec)

    def solver(self) -> Solver:
        from gridmill.kinds.slitherlink.solver import SlitherlinkSolver

        return SlitherlinkSolver()


KIND: Kind = Slitherlink()
