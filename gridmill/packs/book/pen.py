"""Text and marks on a ReportLab canvas, placed from the page's top left corner."""

import math
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import BinaryIO, Final, Literal, NamedTuple

from PIL.Image import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from gridmill.drawing.colours import Colour
from gridmill.drawing.marks import (
    DIGIT_HEIGHT,
    GREYS,
    XY,
    Areas,
    Discs,
    Ink,
    Letters,
    Lines,
    Mark,
    Numbers,
)
from gridmill.model.errors import InputError
from gridmill.packs import fonts
from gridmill.packs.book import pictures
from gridmill.packs.book.paper import THINNEST_LINE, Box, Sheet
from gridmill.packs.words import words_of

REGULAR: Final = "Gridmill-Regular"
BOLD: Final = "Gridmill-Bold"
_ROUND: Final = 1
_SHARE_TO_THE_LEFT: Final = {"left": 0, "center": 0.5, "right": 1}
Align = Literal["left", "center", "right"]


@cache
def load_fonts() -> frozenset[str]:
    """Register the fonts, and return the characters that they have."""
    regular, bold = TTFont(REGULAR, fonts.REGULAR_FILE), TTFont(BOLD, fonts.BOLD_FILE)
    pdfmetrics.registerFont(regular)
    pdfmetrics.registerFont(bold)
    return frozenset(map(chr, regular.face.charToGlyph.keys() & bold.face.charToGlyph.keys()))


def require_glyphs(what: str, text: str) -> None:
    for character in text.replace("\n", ""):
        if character not in load_fonts():
            name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
            raise InputError(
                f"the {what} holds {character!r} ({name}), which the book's font lacks: "
                "it covers Latin, Greek and Cyrillic"
            )


def width_of(text: str, size: float, font: str = REGULAR) -> float:
    return pdfmetrics.stringWidth(text, font, size)


def shortened(text: str, size: float, room: float, font: str = REGULAR) -> str:
    if width_of(text, size, font) <= room:
        return text
    while text and width_of(text + "…", size, font) > room:
        text = text[:-1]
    return text.rstrip() + "…"


class Prose:
    """Plain text, wrapped to a width."""

    def __init__(
        self, text: str, size: float, width: float, font: str = REGULAR, align: Align = "left"
    ) -> None:
        self.size, self.width, self.font, self.align = size, width, font, align
        self.leading = size * (1.2 if font == BOLD else 1.36)
        self.lines = [
            piece
            for paragraph in text.split("\n")
            for line in self._wrapped(paragraph)
            for piece in self._broken(line)
        ]
        self.height = self.leading * len(self.lines)

    def _wrapped(self, paragraph: str) -> list[str]:
        """ReportLab's own wrapping breaks at a no-break space too."""
        lines: list[str] = []
        for word in words_of(paragraph):
            if lines and width_of(f"{lines[-1]} {word}", self.size, self.font) <= self.width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines or [""]

    def _broken(self, line: str) -> Iterator[str]:
        """A word too long for the line, such as a web address, goes on in the next."""
        start = 0
        for end in range(1, len(line)):
            if width_of(line[start : end + 1], self.size, self.font) > self.width:
                yield line[start:end]
                start = end
        yield line[start:]

    @classmethod
    def fitted(
        cls, text: str, size: float, box: Box, font: str = REGULAR, align: Align = "left"
    ) -> "Prose":
        """The text at `size`, or as much smaller as it takes to stay in the box."""
        while (prose := cls(text, size, box.width, font, align)).height > box.height:
            size *= 0.95
        return prose


class Backdrop(NamedTuple):
    """Marks that a PDF holds once under their name, however often they are shown."""

    name: str
    # In cells.
    width: float
    height: float
    marks: Callable[[], Iterable[Mark]]


class Pen:
    def __init__(self, file: BinaryIO, sheet: Sheet | Box, language: str = "en") -> None:
        # The default first font is Helvetica, which would be listed but not embedded.
        self.canvas = Canvas(
            file,
            (sheet.width, sheet.height),
            invariant=True,
            initialFontName=REGULAR,  # type: ignore[arg-type]
            lang=language,
        )
        self._height = sheet.height
        self.page = 1
        # The smallest type so far, and its page.
        self.smallest = (math.inf, 0)
        # Each follows the PDF's name, to make a sentence.
        self.warnings: list[str] = []

    def turn_page(self) -> None:
        self.canvas.showPage()
        self.page += 1

    def text(
        self,
        x: float,
        baseline: float,
        text: str,
        size: float,
        font: str = REGULAR,
        align: Align = "left",
        ink: Ink | Colour = "black",
    ) -> None:
        x -= width_of(text, size, font) * _SHARE_TO_THE_LEFT[align]
        self._set_type(font, size, ink)
        self.canvas.drawString(x, self._height - baseline, text)

    def prose(self, left: float, top: float, prose: Prose, ink: Ink | Colour = "black") -> None:
        x = left + prose.width * _SHARE_TO_THE_LEFT[prose.align]
        for place, line in enumerate(prose.lines):
            baseline = top + prose.size + place * prose.leading
            self.text(x, baseline, line, prose.size, prose.font, prose.align, ink)

    def rule(self, left: float, right: float, y: float, weight: float = THINNEST_LINE) -> None:
        self.canvas.setStrokeGray(0)
        self.canvas.setLineWidth(weight)
        self.canvas.line(left, self._height - y, right, self._height - y)

    def picture(self, box: Box, path: Path) -> Box:
        """Fit a publisher's picture in the middle of the box, and return where it stands."""
        image = pictures.open_picture(path)
        place = pictures.fitted(image, box)
        self.warnings += pictures.blur_warnings(path, image, place)
        self.image(place, image)
        return place

    def image(self, box: Box, image: Image) -> None:
        reader, bottom = ImageReader(pictures.thinned(image, box)), self._height - box.bottom
        self.canvas.drawImage(reader, box.left, bottom, box.width, box.height)

    def marks(
        self,
        left: float,
        top: float,
        cell: float,
        marks: Iterable[Mark],
        backdrop: Backdrop | None = None,
    ) -> None:
        if backdrop and not self.canvas.hasForm(backdrop.name):
            self._store(backdrop, cell)
        self.canvas.saveState()
        self.canvas.translate(left, self._height - top)
        if backdrop:
            self.canvas.doForm(backdrop.name)
        self._marks(marks, cell)
        self.canvas.restoreState()

    def _store(self, backdrop: Backdrop, cell: float) -> None:
        step, width, height = map(math.ceil, (cell, backdrop.width, backdrop.height))
        self.canvas.beginForm(backdrop.name, -step, -(height + 1) * step, (width + 1) * step, step)
        self._marks(backdrop.marks(), cell)
        self.canvas.endForm()

    def _marks(self, marks: Iterable[Mark], cell: float) -> None:
        self.canvas.setLineCap(_ROUND)
        self.canvas.setLineJoin(_ROUND)
        for mark in marks:
            match mark:
                case Lines():
                    self._lines(mark, cell)
                case Areas():
                    self._fill_with(mark.ink)
                    self.canvas.drawPath(self._path(mark.outlines, cell), stroke=0, fill=1)
                case Discs():
                    self._discs(mark, cell)
                case Numbers():
                    self._numbers(mark, cell)
                case Letters():
                    self._letters(mark, cell)

    def _lines(self, lines: Lines, cell: float) -> None:
        self._stroke_with(lines.ink)
        self.canvas.setLineWidth(max(THINNEST_LINE, lines.weight * cell))
        self.canvas.drawPath(self._path(lines.paths, cell))

    def _path(self, polylines: Iterable[Sequence[XY]], cell: float) -> PDFPathObject:
        path: PDFPathObject = self.canvas.beginPath()
        for (x, y), *rest in polylines:
            path.moveTo(x * cell, -y * cell)
            for x, y in rest:
                path.lineTo(x * cell, -y * cell)
        return path

    def _discs(self, discs: Discs, cell: float) -> None:
        self._fill_with(discs.ink)
        radius = max(THINNEST_LINE, discs.radius * cell)
        for x, y in discs.centres:
            self.canvas.circle(x * cell, -y * cell, radius, stroke=0, fill=1)

    def _numbers(self, numbers: Numbers, cell: float) -> None:
        size, font = numbers.size * cell, BOLD if numbers.bold else REGULAR
        self._set_type(font, size)
        # All digits are equally wide.
        half_digit, drop = width_of("0", size, font) / 2, size * DIGIT_HEIGHT / 2
        text = self.canvas.beginText()
        for (x, y), number in numbers.places:
            digits = str(number)
            text.setTextOrigin(x * cell - len(digits) * half_digit, -y * cell - drop)
            text.textOut(digits)
        self.canvas.drawText(text)

    def _letters(self, letters: Letters, cell: float) -> None:
        size = letters.size * cell
        self._set_type(REGULAR, size)
        for (x, y), letter in letters.places:
            self.canvas.drawCentredString(x * cell, -y * cell - size * DIGIT_HEIGHT / 2, letter)

    def _set_type(self, font: str, size: float, ink: Ink | Colour = "black") -> None:
        self.smallest = min(self.smallest, (size, self.page))
        self._fill_with(ink)
        self.canvas.setFont(font, size)

    def _fill_with(self, ink: Ink | Colour) -> None:
        if isinstance(ink, Colour):
            self.canvas.setFillColor(ink.hex)
        else:
            self.canvas.setFillGray(GREYS[ink])

    def _stroke_with(self, ink: Ink | Colour) -> None:
        if isinstance(ink, Colour):
            self.canvas.setStrokeColor(ink.hex)
        else:
            self.canvas.setStrokeGray(GREYS[ink])
