"""Numberlink in a terminal: a framed grid, with a colour for each number."""

from typing import Final

from gridmill.drawing.sketch import Scene, Sketch

COLOURS: Final = ("red", "green", "blue", "magenta", "cyan", "dark_orange", "purple", "yellow4")


def sketch(scene: Scene) -> Sketch:
    board, labels = scene.board, scene.labels()
    colours = {cell: COLOURS[(number - 1) % len(COLOURS)] for cell, number in board.clues().items()}
    drawn = Sketch(board.height, board.width, scene.pitch(), framed=True)
    for path in scene.paths:
        drawn.trace(path, colours.get(path[0], ""))
    drawn.stress_and_cross(scene)
    for (row, column), label in labels.items():
        start = drawn.pitch * column - len(label) // 2
        drawn.write(2 * row, start, label, f"bold {colours[row, column]}")
    if scene.step:
        drawn.show_step(scene.step)
    return drawn
