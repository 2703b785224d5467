"""A copy of the library with a tiny kind in it, which compiles in a moment."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import gridmill

MARKER = 0x1122334455667788

KERNELS = f"""
from gridmill.engine import jit
from gridmill.engine.jit import entry, kernel
from gridmill.engine.state import State, new_state, state_type
from gridmill.model.packing import POINT_ROW

STATE = state_type(("row", "i2", 4), ("table", "i2", (2, 4)))


@kernel
def _scaled(s: State, number: int, negate: bool) -> int:
    return -number * POINT_ROW if negate else number * POINT_ROW


@entry
def scale(s: State, number: int, negate: bool) -> int:
    return _scaled(s, negate=negate, number=number)


@entry
def marker(s: State) -> int:
    return {MARKER} + s.row[0]


@kernel
def _look_up(s: State, index: int, in_table: bool) -> int:
    return s.table[1, index] if in_table else s.row[index]


@entry
def look_up(s: State, index: int, in_table: bool) -> int:
    return _look_up(s, index, in_table)


def load():
    jit.load("toy", STATE, (scale, marker, look_up))
    return new_state(STATE)
"""


class Toy:
    """The library and its cache, both in `folder`."""

    def __init__(self, folder):
        self.folder = folder
        self.library = folder / "gridmill"
        self.cache = folder / "cache"

    def install(self):
        unwanted = shutil.ignore_patterns("__pycache__", "*.ttf")
        shutil.copytree(Path(gridmill.__file__).parent, self.library, ignore=unwanted)
        (self.library / "kinds" / "toy").mkdir()
        (self.library / "kinds" / "toy" / "kernels.py").write_text(KERNELS)

    def copy_to(self, folder):
        """With new modification times."""
        shutil.copytree(self.folder, folder, copy_function=shutil.copy, dirs_exist_ok=True)
        return Toy(folder)

    def edit(self, path, old, new):
        source = (self.library / path).read_text()
        assert source.count(old) == 1
        (self.library / path).write_text(source.replace(old, new))

    def start(self, code, **env):
        settings = {k: v for k, v in os.environ.items() if not k.startswith("NUMBA_")}
        return subprocess.Popen(
            [sys.executable, "-B", "-c", f"from gridmill.kinds.toy.kernels import *\n{code}"],
            cwd=self.folder,
            env=settings | {"GRIDMILL_CACHE_DIR": str(self.cache)} | env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def run(self, code, **env):
        """The lines that the code prints, on either stream."""
        return self.start(code, **env).communicate()[0].splitlines()
