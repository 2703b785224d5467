"""Squares, dots and segments in words. Only squares are numbered: the rest go by a square."""

from typing import Final

from gridmill.engine.narration import name_of, place_of
from gridmill.engine.state import OPEN, State
from gridmill.model.terms import Point

SIDE_NAMES: Final = ("top", "right", "bottom", "left")
CORNER_NAMES: Final = ("top-right", "bottom-right", "bottom-left", "top-left")


def is_dot(s: State, site: int) -> bool:
    return site // int(s["stride"]) % 2 == 0


def is_on_board(s: State, square: int) -> bool:
    row, column = place_of(s, square)
    return 0 <= row < int(s["height"]) and 0 <= column < int(s["width"])


def clue_at(s: State, square: int) -> int | None:
    label = int(s["value"][square])
    return None if label == OPEN else label - 1


def sides_of(s: State, site: int) -> list[int]:
    return [site + offset for offset in s["toward"].tolist()]


def across_corner(s: State, site: int, corner: int) -> int:
    """The dot at a square's corner, or the square at a dot's."""
    return site + int(s["toward"][corner % 4] + s["toward"][(corner + 1) % 4])


def squares_beside(s: State, segment: int) -> tuple[int, int]:
    across = int(s["stride"] + 1 - s["along"][segment])
    return segment - across, segment + across


def square_name(s: State, square: int) -> str:
    return name_of(place_of(s, square)) if is_on_board(s, square) else "the outside"


def site_name(s: State, site: int) -> str:
    if not is_dot(s, site):
        return f"the {clue_at(s, site)} at {square_name(s, site)}"
    corner, square = _square_by_dot(s, site)
    return f"the {CORNER_NAMES[corner]} dot of {square_name(s, square)}"


def segment_name(s: State, segment: int) -> str:
    square = _square_by_segment(s, segment)
    return f"the {SIDE_NAMES[sides_of(s, square).index(segment)]} of {square_name(s, square)}"


def cells_at(s: State, *positions: int) -> tuple[Point, ...]:
    """The squares by which these positions are named."""
    squares = (
        _square_by_segment(s, at) if at & 1 else _square_by_dot(s, at)[1] if is_dot(s, at) else at
        for at in positions
    )
    return tuple(dict.fromkeys(place_of(s, at) for at in squares if is_on_board(s, at)))


def listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def sentence(text: str) -> str:
    """With a capital and a full stop. Squares keep their small r."""
    return f"{text if text[1].isdigit() else text[0].upper() + text[1:]}."


def _square_by_dot(s: State, dot: int) -> tuple[int, int]:
    squares = ((corner, across_corner(s, dot, corner + 2)) for corner in (3, 0, 2, 1))
    return next((corner, square) for corner, square in squares if is_on_board(s, square))


def _square_by_segment(s: State, segment: int) -> int:
    before, after = squares_beside(s, segment)
    return after if is_on_board(s, after) else before
