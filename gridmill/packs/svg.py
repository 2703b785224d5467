"""One SVG for each puzzle and for each answer. The playable page uses the same markup."""

from collections.abc import Iterable, Sequence
from functools import cache
from html import escape
from pathlib import Path
from string import digits
from typing import Final

from gridmill.drawing import look
from gridmill.drawing.marks import DIGIT_HEIGHT, GREYS, XY, Discs, Ink, Lines, Mark, Numbers
from gridmill.model.board import Board
from gridmill.packs.edition import Edition
from gridmill.packs.entries import NOTHING_TO_WRITE, Entry, entries
from gridmill.packs.fonts import web
from gridmill.packs.section import Section
from gridmill.packs.staging import Staging

# SVG units to a cell. Browsers round very small type sizes, so a cell is not one unit.
CELL: Final = 40


def write(files: Staging, path: Path, sections: Sequence[Section], edition: Edition) -> list[str]:
    count = 0
    for entry in entries(sections):
        count += 1
        label = entry.day or f"{entry.number:03}"
        for ending, solved in (("", False), ("-answer", True)):
            with files.open(path.with_stem(f"{path.stem}-{label}{ending}"), sync=False) as file:
                file.write(_picture(entry, edition, solved=solved).encode())
    if not count:
        return [NOTHING_TO_WRITE.format(path)]
    return [f"wrote {2 * count:,} pictures as {path.with_stem(path.stem + '-*')}"]


def markup(marks: Iterable[Mark]) -> str:
    """Each mark has its ink as a class, so that a style sheet can recolour it."""
    return "".join(map(_element, marks))


def view_box(board: Board, margin: float) -> str:
    sides = (-margin, -margin, board.width + 2 * margin, board.height + 2 * margin)
    return " ".join(map(_length, sides))


def _picture(entry: Entry, edition: Edition, *, solved: bool) -> str:
    drawing, puzzle = entry.drawing, entry.puzzle
    board = puzzle.board
    on_grid = look.on_grid(drawing, board, puzzle.solution if solved else ())
    box = view_box(board, drawing.margin)
    left, top, width, height = box.split()
    title = " · ".join(filter(None, (edition.title, entry.heading, "Answer" if solved else "")))
    faces = "".join(_digits(mark.bold) for mark in on_grid if isinstance(mark, Numbers))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" width="{width}" '
        f'height="{height}" font-family="{web.FAMILY}" role="img">'
        f"<title>{escape(title)}</title>"
        f"<desc>{escape(entry.name)}, {entry.size}, {puzzle.difficulty}</desc>"
        f"<style>{faces}</style>"
        f'<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="#fff"/>'
        f"{markup(drawing.grid(board) + on_grid)}</svg>\n"
    )


@cache
def _digits(bold: bool) -> str:
    return web.font_face(digits, bold=bold)


def _element(mark: Mark) -> str:
    match mark:
        case Lines(paths, weight, ink):
            data = "".join("M" + "L".join(map(_point, path)) for path in paths)
            return (
                f'<path class="line {ink}" d="{data}" fill="none" stroke="{_colour(ink)}" '
                f'stroke-width="{_length(weight)}" stroke-linecap="round" stroke-linejoin="round"/>'
            )
        case Discs(centres, radius, ink):
            discs = "".join(
                f'<circle cx="{_length(x)}" cy="{_length(y)}" r="{_length(radius)}"/>'
                for x, y in centres
            )
            return f'<g class="discs {ink}" fill="{_colour(ink)}">{discs}</g>'
        case Numbers(places, size, bold):
            drop = size * DIGIT_HEIGHT / 2
            texts = "".join(
                f'<text x="{_length(x)}" y="{_length(y + drop)}">{number}</text>'
                for (x, y), number in places
            )
            return (
                f'<g class="numbers" text-anchor="middle" font-size="{_length(size)}" '
                f'font-weight="{700 if bold else 400}">{texts}</g>'
            )


def _colour(ink: Ink) -> str:
    return "#" + f"{round(255 * GREYS[ink]):02x}" * 3


def _point(point: XY) -> str:
    return f"{_length(point[0])} {_length(point[1])}"


def _length(cells: float) -> str:
    return f"{round(cells * CELL, 2):g}"
