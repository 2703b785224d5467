import io
import os
import signal

import pytest

from gridmill.packs.side_by_side import write_side_by_side
from gridmill_db.job_puzzles import SHORTEST_PART
from tests.support.ledger import assert_file_holds, calm_run, recipe


def test_several_processes_write_the_same_file_as_one(gridmill, database_url):
    count = 3 * SHORTEST_PART
    gridmill(*recipe(count=count + 100), "--jobs", 2, "-o", "longer.jsonl")
    for processes in (1, 3):
        gridmill(*recipe(count=count), "--jobs", processes, "-o", f"{processes}.jsonl")
    assert_file_holds(gridmill, "3.jsonl", calm_run(count=count)[0])
    one, three, longer = (
        (gridmill.folder / f"{name}.jsonl").read_bytes() for name in (1, 3, "longer")
    )
    assert one == three
    assert longer.startswith(one)


def test_the_part_of_a_killed_helper_is_written_again(tmp_path):
    parent, file = os.getpid(), io.BytesIO()

    def doomed(file):
        file.write(b"b")
        file.flush()
        if os.getpid() != parent:
            os.kill(os.getpid(), signal.SIGKILL)
        file.write(b"c")

    parts = [lambda file: file.write(b"a"), doomed, lambda file: file.write(b"d")]
    write_side_by_side(file, parts, tmp_path)
    assert file.getvalue() == b"abcd"
    assert not list(tmp_path.iterdir())


def test_a_lasting_fault_is_raised_once_in_the_caller(tmp_path, capfd):
    def unreadable(_):
        (tmp_path / "missing").read_bytes()

    with pytest.raises(FileNotFoundError):
        write_side_by_side(io.BytesIO(), [lambda _: None, unreadable], tmp_path)
    assert not capfd.readouterr().err
