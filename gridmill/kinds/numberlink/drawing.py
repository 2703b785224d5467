"""How Numberlink looks in print and on screen, and how its rules are told."""

from gridmill.drawing.look import Example, Moment
from gridmill.drawing.marks import Discs, Lines, Mark, Numbers, largest_clue, placed_clues
from gridmill.kinds.numberlink.board import KIND
from gridmill.kinds.numberlink.variants import is_classic, rule_of
from gridmill.model.board import Board
from gridmill.model.variant import Variant

_CONVENTION = "No path runs beside itself."

_ROWS = (
    (None, None, None, 1),
    (None, 3, None, None),
    (1, None, 2, None),
    (2, None, 3, None),
)
_START = Moment("Three pairs are waiting to be joined.")
_CORNERS = Moment(
    "An empty corner has only two neighbours, so a path must turn there.",
    drawn=(((1, 0), (0, 0), (0, 1)), ((3, 2), (3, 3), (2, 3))),
)
_ONE_WAY_OUT = Moment(
    "The lower 2 has one way out. Its path cannot run into the 3, so it turns up.",
    drawn=(((3, 0), (3, 1), (2, 1)),),
    crossed=(((3, 1), (3, 2)),),
)
_NOT_BESIDE_ITSELF = Moment(
    "The path at the top left would run beside itself if it turned back, so it goes on.",
    drawn=(((0, 1), (0, 2)), ((1, 0), (2, 0))),
    crossed=(((0, 1), (1, 1)), ((1, 0), (1, 1))),
)
_SOLVED = Moment(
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

    def name(self, variant: Variant) -> str:
        return "Classic Numberlink" if is_classic(variant) else "Numberlink"

    def rules(self, variant: Variant) -> tuple[str, ...]:
        rules = (
            "Join each pair of equal numbers with a path.",
            "A path goes from cell to cell, across or up and down, never diagonally.",
            "Paths never branch, cross or share a cell.",
            "Cells may stay empty." if rule_of(variant) == "free" else "Every cell is on a path.",
        )
        if is_classic(variant):
            detail = "Where two cells of one path share a side, it goes directly between them."
            return (*rules, f"{_CONVENTION} {detail}")
        return rules

    def reminder(self, variant: Variant) -> str:
        return _CONVENTION if is_classic(variant) else ""

    def example(self, variant: Variant) -> Example:
        if rule_of(variant) == "free":
            return Example(Board(KIND, _ROWS), (_START, _ONE_WAY_OUT, _SOLVED))
        third = _NOT_BESIDE_ITSELF if is_classic(variant) else _ONE_WAY_OUT
        return Example(Board(KIND, _ROWS), (_START, _CORNERS, third, _SOLVED))

    def grid(self, board: Board) -> list[Mark]:
        width, height = board.width, board.height
        across = [[(0, y), (width, y)] for y in range(1, height)]
        down = [[(x, 0), (x, height)] for x in range(1, width)]
        frame = [(0, 0), (width, 0), (width, height), (0, height), (0, 0)]
        return [Lines(across + down, 0.02, "grid"), Lines([frame], 0.06, "black")]

    def number_size(self, largest: int) -> float:
        # Longer numbers shrink to stay inside their disc.
        return min(0.54, 1.28 / len(str(largest)))

    def clues(self, board: Board) -> list[Mark]:
        places = placed_clues(board)
        return [
            Discs([place for place, _ in places], 0.41, "tint"),
            Numbers(places, self.number_size(largest_clue(board)), bold=True),
        ]
