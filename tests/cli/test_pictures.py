"""Pictures in the terminal."""

from gridmill import Board
from gridmill.drawing.sketch import Scene
from gridmill_cli.render.pictures import draw, side_by_side

_ = None
PAIRS = Board("numberlink", [[1, 12, 12], [_, _, 1]])
ROUTES = (((0, 0), (1, 0), (1, 1), (1, 2)), ((0, 1), (0, 2)))
LOOP = Board("slitherlink", [[4, _]])
RING = (((0, 0), (0, 1), (1, 1), (1, 0), (0, 0)),)


def lines(pictures, width=80):
    return "".join(row.plain for row in side_by_side(pictures, width)).splitlines()


def test_numberlink_with_rulers():
    assert lines([draw(Scene(PAIRS, ROUTES), rulers=True)]) == [
        "      1   2   3",
        "   ╔═════════════╗",
        " 1 ║  1  12──12  ║",
        "   ║  │          ║",
        " 2 ║  └───────1  ║",
        "   ╚═════════════╝",
    ]


def test_slitherlink_side_by_side_and_wrapped():
    pictures = [
        draw(Scene(LOOP), caption="[red]"),
        draw(Scene(LOOP, RING, crossed=[((0, 1), (0, 2))]), rulers=True),
    ]
    assert lines(pictures) == [
        "[red]                   1   2",
        "  ·   ·   ·           ┌───┐ × ·",
        "    4             1   │ 4 │",
        "  ·   ·   ·           └───┘   ·",
    ]
    assert len(lines(pictures, width=20)) == 8
