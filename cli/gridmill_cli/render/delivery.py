"""Handing puzzles over: as files, or drawn in the terminal."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

from gridmill.drawing.sketch import Scene
from gridmill.packs.edition import Edition
from gridmill.packs.output import write_outputs
from gridmill.packs.section import Section
from gridmill_cli.render.console import out, printable, say
from gridmill_cli.render.pictures import draw, side_by_side


def deliver(
    outputs: Sequence[Path], sections: Sequence[Section], edition: Edition | None = None
) -> None:
    if not outputs:
        _draw(sections)
    for note in write_outputs(outputs, sections, edition):
        say(note)


def _draw(sections: Sequence[Section]) -> None:
    numbers = count(1)
    for section in sections:
        if section.title:
            out.print(printable(section.title), style="bold")
        pictures = (
            draw(
                Scene(puzzle.board),
                caption=f"{next(numbers)}. {puzzle.difficulty} {puzzle.score:.2f}",
            )
            for puzzle in section.puzzles()
        )
        for row in side_by_side(pictures, out.width):
            out.print(row, soft_wrap=True)
