"""0 and 1 are answers, so nothing else may give them."""

import os
import resource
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


@pytest.fixture(params=["", "1"], ids=["buffered", "unbuffered"])
def run(request, gridmill):
    def run(*arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options):
        environment = gridmill.env | {"PYTHONUNBUFFERED": request.param}
        return subprocess.run(
            [EXECUTABLE, *arguments],
            stdout=stdout,
            stderr=stderr,
            env=environment,
            text=True,
            **options,
        )

    return run


@pytest.fixture
def closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


@pytest.fixture
def full_disk():
    with Path("/dev/full").open("w") as full:
        yield full


@pytest.mark.parametrize("command", ["--version", f"check {UNIQUE}", f"check {UNIQUE} --json"])
def test_a_reader_that_has_gone_is_no_answer(run, closed_pipe, command):
    done = run(*command.split(), stdout=closed_pipe)
    assert done.returncode == 141
    assert "Error" not in done.stderr


def test_an_error_whose_reader_has_gone_is_no_answer(run, closed_pipe):
    assert run("check", UNIQUE, "--cap", "x", stderr=closed_pipe).returncode == 141


def test_an_answer_that_cannot_be_written_is_an_error(run, full_disk):
    done = run("check", UNIQUE, stdout=full_disk)
    assert done.returncode == 2
    assert done.stderr.endswith("error: No space left on device\n")


def test_an_answer_that_is_cut_short_is_an_error(run, tmp_path):
    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    size = len(run("check", UNIQUE, "--json").stdout)
    with (tmp_path / "answer.json").open("w") as file:
        done = run("check", UNIQUE, "--json", stdout=file, preexec_fn=limit_files)
    assert (tmp_path / "answer.json").stat().st_size < size
    assert done.returncode == 2


def test_messages_that_cannot_be_written_are_no_answer(run, full_disk):
    done = run("check", UNIQUE, UNIQUE, stderr=full_disk)
    assert (done.returncode, done.stdout.count("unique")) == (4, 2)
