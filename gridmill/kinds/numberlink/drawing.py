"""How Numberlink looks in print and on screen, and how its rules are told."""

from gridmill.drawing.marks import (
    Discs,
    Example,
    Lines,
    Numbers,
    Shape,
    Stage,
    largest_clue,
    placed_clues,
)
from gridmill.model.terms import Rows, Rule, Style

_CONVENTION = "No path runs beside itself."

_ROWS: Rows = (
    (None, None, None, 1),
    (None, 3, None, None),
    (1, None, 2, None),
    (2, None, 3, None),
)
_START = Stage("Three pairs are waiting to be joined.")
_CORNERS = Stage(
    "An empty corner has only two neighbours, so a path must turn there.",
    drawn=(((1, 0), (0, 0), (0, 1)), ((3, 2), (3, 3), (2, 3))),
)
_ONE_WAY_OUT = Stage(
    "The lower 2 has one way out. Its path cannot run into the 3, so it turns up.",
    drawn=(((3, 0), (3, 1), (2, 1)),),
    crossed=(((3, 1), (3, 2)),),
)
_NOT_BESIDE_ITSELF = Stage(
    "The path at the top left would run beside itself if it turned back, so it goes on.",
    drawn=(((0, 1), (0, 2)), ((1, 0), (2, 0))),
    crossed=(((0, 1), (1, 1)), ((1, 0), (1, 1))),
)
_SOLVED = Stage(
    "Go on in the same way until every pair is joined.",
    drawn=(
        ((0, 3), (0, 2), (0, 1), (0, 0), (1, 0), (2, 0)),
        ((2, 2), (2, 1), (3, 1), (3, 0)),
        ((1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (3, 2)),
    ),
)


class NumberlinkDrawing:
    inset = 0.5
    margin = 0.15
    line_weight = 0.16
    how_to_play = "Drag from cell to cell to draw a path. You may start in any cell."

    def name(self, style: Style) -> str:
        return "Classic Numberlink" if style == "classic" else "Numberlink"

    def rules(self, rule: Rule, style: Style) -> tuple[str, ...]:
        rules = (
            "Join each pair of equal numbers with a path.",
            "A path goes from cell to cell, across or up and down, never diagonally.",
            "Paths never branch, cross or share a cell.",
            "Cells may stay empty." if rule == "free" else "Every cell is on a path.",
        )
        if style == "classic":
            detail = "Where two cells of one path share a side, it goes directly between them."
            return (*rules, f"{_CONVENTION} {detail}")
        return rules

    def reminder(self, style: Style) -> str:
        return _CONVENTION if style == "classic" else ""

    def example(self, rule: Rule, style: Style) -> Example:
        if rule == "free":
            return Example(_ROWS, (_START, _ONE_WAY_OUT, _SOLVED))
        third = _NOT_BESIDE_ITSELF if style == "classic" else _ONE_WAY_OUT
        return Example(_ROWS, (_START, _CORNERS, third, _SOLVED))

    def grid(self, width: int, height: int) -> list[Shape]:
        across = [[(0, y), (width, y)] for y in range(1, height)]
        down = [[(x, 0), (x, height)] for x in range(1, width)]
        frame = [(0, 0), (width, 0), (width, height), (0, height), (0, 0)]
        return [Lines(across + down, 0.02, "grid"), Lines([frame], 0.06, "black")]

    def number_size(self, largest: int) -> float:
        # Longer numbers shrink to stay inside their disc.
        return min(0.54, 1.28 / len(str(largest)))

    def clues(self, rows: Rows) -> list[Shape]:
        places = placed_clues(rows)
        return [
            Discs([place for place, _ in places], 0.41, "tint"),
            Numbers(places, self.number_size(largest_clue(rows)), bold=True),
        ]
