"""Boards in one word: puzz.link URLs and Loopy game IDs."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from string import ascii_lowercase
from typing import Final
from urllib.parse import unquote

from gridmill.formats.entry import Entry, quoted
from gridmill.model.board import Board
from gridmill.model.errors import InputError
from gridmill.model.terms import MAX_SIDE, Rule

Clues = list[int | None]

# puzz.link's names for our kinds, and the rule that each implies.
GENRES: Final[dict[str, tuple[str, Rule | None]]] = {
    "numlin": ("numberlink", "free"),
    "numberlink": ("numberlink", "free"),
    "arukone": ("numberlink", "fill"),
    "slither": ("slitherlink", None),
    "slitherlink": ("slitherlink", None),
}
MAX_URL_NUMBER: Final = 0xFFF
QUESTION_MARK: Final = 'the board has a "?" clue, which Gridmill does not support'

_LINK = re.compile(r"://|\?[a-z_]+(/|%2F)|^[a-z]+/\d+/\d+/|^\d+x\d+(t\d+\w*[:#]|\w*:\w)", re.A)
_URL = re.compile(
    r"(?:[^?]*\?(?:[^/&]*&)*)?([a-z]+)(?:_\w+)?/(?:([^/\d][^/]*)/)?(\d+)/(\d+)/([^/&#]*)/?([&#].*)?",
    re.A,
)
_LOOPY = re.compile(r"(\d+)x(\d+)(?:t(\d+))?(?:d[enth])?([:#])(.*)", re.A)

# Slitherlink is coded through a text with one character a square, and "." for a blank.
_URL_BLANKS = {letter: "." * run for run, letter in enumerate(ascii_lowercase[6:], 1)}
_SLITHER = _URL_BLANKS | {f"{code:x}": f"{code % 5}{'.' * (code // 5)}" for code in range(15)}
_LOOPY_CODES = {letter: "." * run for run, letter in enumerate(ascii_lowercase, 1)}
_LOOPY_CODES |= {digit: digit for digit in "01234"}
# Squares and their letter, in the order of replacing: clues before bare blanks, longest first.
_SLITHER_LETTERS = sorted(((squares, letter) for letter, squares in _SLITHER.items()), reverse=True)
_LOOPY_LETTERS = sorted(
    ((squares, letter) for letter, squares in _LOOPY_CODES.items()), reverse=True
)
_NUMBER_OR_BLANKS = re.compile(r"[^\uffff]|\uffff{1,20}")
_SQUARE_OF_BYTE = bytes.maketrans(b"\0\1\2\3\4\xff", b"01234.")


def is_link(word: str) -> bool:
    """Whether a word is meant as a URL or a game ID, well formed or not."""
    return _LINK.search(word) is not None


def is_board_link(word: str) -> bool:
    """Whether a word has the shape of a puzzle's URL or ID, unlike a link to a web page."""
    return bool(_LOOPY.fullmatch(word) or _URL.fullmatch(unquote(word)))


def read_link(word: str) -> Entry:
    if found := _LOOPY.fullmatch(word):
        return _read_loopy(*found.groups())
    if found := _URL.fullmatch(unquote(word)):
        return _read_url(*found.groups()[:5])
    raise InputError(f"{quoted(word)} is not a puzz.link URL (…?KIND/WIDTH/HEIGHT/BODY)")


def genre_named(name: str) -> tuple[str, Rule | None]:
    if name not in GENRES:
        raise InputError(f"the puzzle is a {quoted(name)}, not numlin, arukone or slither")
    return GENRES[name]


def side_of(digits: str) -> int:
    if len(digits) > 9 or not 1 <= int(digits) <= MAX_SIDE:
        raise InputError(f"a side is given as {digits:.12}, and sides go from 1 to {MAX_SIDE}")
    return int(digits)


def numberlink_url(width: int, height: int, cells: bytes, rule: Rule) -> str:
    """The URL of packed cells."""
    # One character a cell: the number's code point, or U+FFFF for a blank.
    pieces = _NUMBER_OR_BLANKS.findall(cells.decode("utf-16-le"))
    codes = _number_codes()
    try:
        body = _encode(codes, pieces)
    except KeyError:
        # A URL has no room for such large numbers, so each stands for its rank.
        numbers = sorted(piece for piece in set(pieces) if piece[0] != "\uffff")
        ranks = {number: codes[chr(rank)] for rank, number in enumerate(numbers, 1)}
        body = _encode(codes | ranks, pieces)
    genre = "arukone" if rule == "fill" else "numlin"
    return f"https://puzz.link/p?{genre}/{width}/{height}/{body}"


def slitherlink_links(width: int, height: int, cells: bytes) -> tuple[str, str]:
    """The URL and the Loopy ID of packed cells."""
    squares = cells[::2].translate(_SQUARE_OF_BYTE).decode()
    # Places past the last square count as blanks.
    padded = squares.rstrip(".") + ".." if squares[-2:].strip(".") else squares
    body, game = _replace(_SLITHER_LETTERS, padded), _replace(_LOOPY_LETTERS, squares)
    return f"https://puzz.link/p?slither/{width}/{height}/{body}", f"{width}x{height}t0:{game}"


@cache
def _number_codes() -> dict[str, str]:
    codes = {"\uffff" * len(blanks): letter for letter, blanks in _URL_BLANKS.items()}
    for number in range(1, MAX_URL_NUMBER + 1):
        codes[chr(number)] = f"{'' if number < 16 else '-' if number < 256 else '+'}{number:x}"
    return codes


def _read_url(genre: str, variant: str | None, across: str, down: str, body: str) -> Entry:
    kind, rule = genre_named(genre)
    if (genre, variant) == ("arukone", "e"):
        rule = "free"
    elif variant:
        raise InputError(f"the URL asks for a variant of the rules, {quoted(variant)}")
    width, height = side_of(across), side_of(down)
    if "." in body:
        raise InputError(QUESTION_MARK)
    if kind == "numberlink":
        clues = _read_numbers(body)
    else:
        clues = _read_squares(_SLITHER, body)
        if body[-1:] not in _URL_BLANKS and not any(c is not None for c in clues[width * height :]):
            del clues[width * height :]
    return Entry(_board(kind, width, height, clues), rule=rule)


def _read_loopy(across: str, down: str, grid: str | None, mark: str, body: str) -> Entry:
    if grid not in (None, "0"):
        raise InputError(f"Loopy's grid t{grid:.4} is not square; only t0 is Slitherlink")
    if mark == "#":
        raise InputError("this is one of Loopy's random seeds; copy its game ID, which has a colon")
    width, height = side_of(across), side_of(down)
    return Entry(_board("slitherlink", width, height, _read_squares(_LOOPY_CODES, body)))


def _read_numbers(body: str) -> Clues:
    clues: Clues = []
    for code in re.findall(r"-[0-9a-f]{2}|\+[0-9a-f]{3}|.", _short(body)):
        if code in _URL_BLANKS:
            clues += [None] * len(_URL_BLANKS[code])
        elif code[-1] in "0123456789abcdef":
            clues.append(int(code.lstrip("-+"), 16))
        else:
            raise InputError(f"{quoted(code)} has no meaning among the link's clues")
    return clues


def _read_squares(codes: Mapping[str, str], body: str) -> Clues:
    for letter in _short(body):
        if letter not in codes:
            raise InputError(f"{quoted(letter)} has no meaning among the link's clues")
    return [None if square == "." else int(square) for square in _encode(codes, body)]


def _short(body: str) -> str:
    if len(body) > 4 * MAX_SIDE**2:
        raise InputError("the link is longer than that of any board")
    return body


def _encode(codes: Mapping[str, str], pieces: Iterable[str]) -> str:
    return "".join(map(codes.__getitem__, pieces))


def _replace(letters: Iterable[tuple[str, str]], text: str) -> str:
    for squares, letter in letters:
        text = text.replace(squares, letter)
    return text


def _board(kind: str, width: int, height: int, clues: Clues) -> Board:
    if len(clues) != width * height:
        fault = "is cut short" if len(clues) < width * height else "is too long"
        raise InputError(
            f"the link {fault}: it has {len(clues)} cells, and {width}x{height} "
            f"needs {width * height}"
        )
    return Board(kind, [clues[start : start + width] for start in range(0, len(clues), width)])
