"""Simon Tatham's Loopy, as a source of boards and as a second solver."""

import re
import subprocess

from gridmill.formats import links_of, read_boards
from tests.support.programs import program

TIERS = {"de": "easy", "dn": "normal", "dt": "tricky", "dh": "hard"}


def _run(*arguments, text=""):
    command = [program("sgt-loopy"), *arguments]
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


def generated(size, tier, count):
    ids = _run("--generate", str(count), f"{size}t0{tier}#1").split()
    return [entry.board for game_id in ids for entry in read_boards(game_id)]


def drawn_by_loopy(board):
    """The segments that Loopy deduces, read from the rectangles on its page of solutions."""
    game_id = links_of(board, {"rule": "both"})["loopy_id"]
    pages = _run("--print", "1x1", "--with-solutions", text=game_id + "\n")
    drawn = set()
    for outline in pages.partition("%%Page: 2")[2].split("closepath"):
        corners = re.findall(r"^(?:newpath )?(\d+) (\d+) (?:moveto|lineto)$", outline, re.M)
        # Dots are 512 units apart, from 256 at the bottom left.
        dots = {(board.height - int(y) // 512, int(x) // 512) for x, y in corners}
        if len(corners) == 4 and len(dots) == 2:
            drawn.add(tuple(sorted(dots)))
    return drawn
