"""Slitherlink behind the kind protocol."""

from gridmill.errors import InputError
from gridmill.kinds import Kind, Solver
from gridmill.packs.look import Drawing
from gridmill.slitherlink import tiers
from gridmill.slitherlink.drawing import SlitherlinkDrawing
from gridmill.slitherlink.spec import SlitherlinkSpec
from gridmill.spec import Spec
from gridmill.terms import Rows, Rule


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
        from gridmill.slitherlink.solver import SlitherlinkSolver

        return SlitherlinkSolver()


KIND: Kind = Slitherlink()
