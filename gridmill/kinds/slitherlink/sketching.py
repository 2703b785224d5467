"""Slitherlink in a terminal: dots, with the clues between them."""

from gridmill.drawing.sketch import Scene, Sketch


def sketch(scene: Scene) -> Sketch:
    board, labels = scene.board, scene.labels()
    pitch = scene.pitch()
    drawn = Sketch(board.height + 1, board.width + 1, pitch, clue_column=pitch // 2)
    for path in scene.paths:
        drawn.trace(path)
    drawn.stress_and_cross(scene)
    for (row, column), label in labels.items():
        drawn.write(2 * row + 1, pitch * column + drawn.clue_column, label, "bold")
    if scene.step:
        drawn.show_step(scene.step)
    return drawn
