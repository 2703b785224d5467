"""Finds the programs that tests need. A missing one fails the test; it never skips it."""

import os
import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TOOLS = ROOT / ".tools"


def locate(name):
    """The path of a program: on PATH, where packages hide it, or where `make` put it."""
    hidden = [
        *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True),
        *sorted(Path("/opt/homebrew/opt").glob("postgresql*/bin"), reverse=True),
        Path("/usr/games"),
        TOOLS / "bin",
    ]
    return shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *map(str, hidden)]))


def program(name):
    if found := locate(name):
        return found
    raise FileNotFoundError(f"{name} is not installed: run `make programs`")
