"""Boards in one word: puzz.link URLs, and other programs' game IDs."""

import re
from typing import Final
from urllib.parse import unquote

from gridmill.formats.found import FoundBoard
from gridmill.kinds import KINDS
from gridmill.kinds.protocol import Kind
from gridmill.model.errors import InputError
from gridmill.notation.links import Genre, board_of, require_short, side_of
from gridmill.notation.refusal import quoted

GAME_IDS: Final = tuple(ids for kind in KINDS.values() for ids in kind.links.GAME_IDS)
QUESTION_MARK: Final = 'the board has a "?" clue, which Gridmill does not support'

_GENRES: Final = [(kind, genre) for kind in KINDS.values() for genre in kind.links.GENRES]
_RESEMBLES_URL = re.compile(r"://|\?[a-z_]+(/|%2F)|^[a-z]+/\d+/\d+/", re.A)
_URL = re.compile(
    r"(?:[^?]*\?(?:[^/&]*&)*)?([a-z]+)(?:_\w+)?/(?:([^/\d][^/]*)/)?(\d+)/(\d+)/([^/&#]*)/?([&#].*)?",
    re.A,
)


def is_link(word: str) -> bool:
    """Whether a word is meant as a URL or a game ID, well formed or not."""
    return bool(_RESEMBLES_URL.search(word)) or any(ids.resembles.search(word) for ids in GAME_IDS)


def is_board_link(word: str) -> bool:
    """Whether a word has the form of a puzzle's URL or ID, unlike a link to a web page."""
    is_id = any(ids.pattern.fullmatch(word) for ids in GAME_IDS)
    return is_id or bool(_URL.fullmatch(unquote(word)))


def read_link(word: str) -> FoundBoard:
    for ids in GAME_IDS:
        if game_id := ids.pattern.fullmatch(word):
            return FoundBoard(ids.read(game_id))
    if url := _URL.fullmatch(unquote(word)):
        return _read_url(*url.groups()[:5])
    raise InputError(f"{quoted(word)} is not a puzz.link URL (…?KIND/WIDTH/HEIGHT/BODY)")


def genre_named(name: str) -> tuple[Kind, Genre]:
    for kind, genre in _GENRES:
        if name in genre.names:
            return kind, genre
    *others, last = (genre.names[0] for _, genre in _GENRES)
    raise InputError(f"the puzzle is a {quoted(name)}, not {', '.join(others)} or {last}")


def _read_url(name: str, flag: str | None, across: str, down: str, body: str) -> FoundBoard:
    kind, genre = genre_named(name)
    if flag and flag not in genre.url_flags:
        raise InputError(f"the URL asks for a variant of the rules, {quoted(flag)}")
    width, height = side_of(across), side_of(down)
    if "." in body:
        raise InputError(QUESTION_MARK)
    require_short(body)
    board = board_of(kind.name, width, height, kind.links.read_url_body(body, width * height))
    return FoundBoard(board, variant=genre.url_flags[flag] if flag else genre.variant)
