"""0 and 1 are answers, so nothing else may give them."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.support.command import EXECUTABLE

UNIQUE = "https://puzz.link/p?arukone/3/2/1g12g2"
BREAK_THE_CHECK = """
from gridmill import checking

def fail(*arguments):
    raise {}

checking.check_board = fail
"""


def check(gridmill, **options):
    environment = gridmill.env | {"PYTHONPATH": str(gridmill.folder)}
    options |= {"stderr": subprocess.PIPE, "text": True, "env": environment}
    return subprocess.run([EXECUTABLE, "check", UNIQUE, "--json"], **options)


@pytest.mark.parametrize(
    ("module", "code", "cause"),
    [
        ("sitecustomize", BREAK_THE_CHECK.format("KeyError('odd')"), "KeyError: 'odd'"),
        # Typer would take this one for the end of a user's typing.
        ("sitecustomize", BREAK_THE_CHECK.format("EOFError('cut')"), "EOFError: cut"),
        ("typer", "import not_installed", "not_installed"),
    ],
    ids=["error", "end of file", "import"],
)
def test_an_unexpected_error_exits_with_4_and_its_cause(gridmill, module, code, cause):
    (gridmill.folder / f"{module}.py").write_text(code)
    done = check(gridmill, stdout=subprocess.PIPE)
    assert (done.returncode, done.stdout) == (4, "")
    assert cause in done.stderr


def test_a_reader_that_has_gone_is_no_answer(gridmill):
    reading, writing = os.pipe()
    os.close(reading)
    done = check(gridmill, stdout=writing)
    os.close(writing)
    assert done.returncode == 141
    assert "Traceback" not in done.stderr


def test_an_error_whose_reader_has_gone_is_no_answer():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([EXECUTABLE, "check", UNIQUE, "--cap", "x"], stderr=writing)
    os.close(writing)
    assert done.returncode == 141


def test_messages_that_cannot_be_written_are_no_answer(gridmill):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [EXECUTABLE, "check", UNIQUE, UNIQUE], stdout=subprocess.PIPE, stderr=full
        )
    assert done.stdout.count(b"unique") == 2
    assert done.returncode not in (0, 1)
