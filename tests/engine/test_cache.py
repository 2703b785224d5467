"""The cache never serves stale or damaged code, and needs no writing once it is full."""

import stat

import pytest

from gridmill.engine.cache import CacheFile
from gridmill.engine.compiler import toolchain
from tests.engine.toy import MARKER

pytestmark = pytest.mark.slow

COMPILING = "Compiling the Toy engine. This happens once, and takes up to a minute."
USE = "s = load(); print(scale(s, 2, negate=False), marker(s))"
RIGHT = f"512 {MARKER}"
# Root may write to any folder.
AS_A_USER = """
import os, pwd
if os.geteuid() == 0:
    os.seteuid(pwd.getpwnam("nobody").pw_uid)
"""
NAME_THE_FILES = """
from gridmill.engine.cache import CacheFile
from gridmill.engine.compiler import toolchain
for kind in ("numberlink", "slitherlink"):
    print(CacheFile(kind, toolchain()).path.name)
"""


def test_a_cache_copied_to_another_install_is_used(toy):
    assert toy.run(USE) == [RIGHT]


def test_a_changed_constant_is_compiled_in(toy):
    toy.edit("model/packing.py", "POINT_ROW: Final = 256", "POINT_ROW: Final = 100")
    assert toy.run(USE) == [COMPILING, f"200 {MARKER}"]


def test_a_process_whose_files_changed_under_it_caches_nothing(toy):
    upgrade = """
with open("gridmill/model/packing.py", "a") as file:
    file.write("POINT_ROW = 100")
"""
    before = set(toy.cache.iterdir())
    assert toy.run(upgrade + USE)[-1].endswith("have changed since this program began: restart it")
    assert set(toy.cache.iterdir()) == before
    assert toy.run(USE) == [COMPILING, f"200 {MARKER}"]


def test_nor_does_it_once_the_files_are_put_back(toy):
    upgrade_and_roll_back = """
from contextlib import suppress
from pathlib import Path
file = Path("gridmill/model/packing.py")
source = file.read_text()
file.write_text(source + "POINT_ROW = 100")
with suppress(Exception):
    load()
file.write_text(source)
"""
    assert toy.run(upgrade_and_roll_back + USE)[-1].endswith("restart it")


@pytest.fixture(scope="module")
def usual_names(compiled_toy):
    names = compiled_toy.run(NAME_THE_FILES)
    assert [name.split("-")[0] for name in names] == ["numberlink", "slitherlink"]
    return names


@pytest.mark.parametrize(
    ("path", "old", "new", "still_valid"),
    [
        (
            "kinds/numberlink/solve/state.py",
            "AT_FILLED_CELL: Final = counts(2)",
            "AT_FILLED_CELL: Final = counts(0, 2)",
            [False, True],
        ),
        ("kinds/slitherlink/solve/claim_tables.py", "(0, 2), (1, 3))", "(1, 3))", [True, False]),
        ("model/terms.py", "MAX_SIDE: Final = 64", "MAX_SIDE: Final = 60", [False, False]),
        ("engine/scoring.py", "= 0.02", "= 0.03", [False, False]),
    ],
)
def test_a_changed_constant_changes_the_key(toy, usual_names, path, old, new, still_valid):
    toy.edit(path, old, new)
    names = toy.run(NAME_THE_FILES)
    assert [name == usual for name, usual in zip(names, usual_names, strict=True)] == still_valid


@pytest.mark.parametrize(
    ("code", "env"),
    [
        ("", {"NUMBA_BOUNDSCHECK": "1"}),
        ("", {"NUMBA_CPU_NAME": "generic"}),
        ("import numba; numba.__version__ += '.1'", {}),
    ],
)
def test_another_toolchain_changes_the_key(compiled_toy, usual_names, code, env):
    names = compiled_toy.run(code + NAME_THE_FILES, **env)
    assert len(names) == 2
    assert set(names).isdisjoint(usual_names)


def with_other_machine_code(stored):
    """Still a well-formed file, but `marker` would give another number."""
    constant = MARKER.to_bytes(8, "little")
    # Some processors build a constant from parts. There, any byte will have to do.
    at = stored.find(constant) if constant in stored else len(stored) // 4
    return stored[:at] + bytes([stored[at] ^ 1]) + stored[at + 1 :]


@pytest.mark.parametrize(
    "damage",
    [lambda stored: b"", lambda stored: stored[: len(stored) // 2], with_other_machine_code],
    ids=["emptied", "cut", "flipped"],
)
def test_a_damaged_file_is_a_miss_and_is_replaced(toy, damage):
    [file] = toy.cache.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert toy.run(USE) == [COMPILING, RIGHT]
    assert toy.run(USE) == [RIGHT]


def test_a_file_under_the_name_of_another_is_a_miss(toy):
    [stale] = toy.cache.iterdir()
    toy.edit("model/packing.py", "POINT_ROW: Final = 256", "POINT_ROW: Final = 100")
    toy.run(USE)
    [fresh] = set(toy.cache.iterdir()) - {stale}
    stale.replace(fresh)
    assert toy.run(USE) == [COMPILING, f"200 {MARKER}"]


def test_a_full_cache_may_be_read_only(toy):
    toy.cache.chmod(0o555)
    assert toy.run(AS_A_USER + USE) == [RIGHT]


@pytest.mark.parametrize("damaged", [False, True], ids=["missing", "damaged"])
def test_a_cache_that_cannot_be_filled_is_refused_before_compiling(toy, damaged):
    [file] = toy.cache.iterdir()
    file.write_bytes(b"") if damaged else file.unlink()
    toy.cache.chmod(0o555)
    lines = toy.run(AS_A_USER + USE)
    assert COMPILING not in lines
    assert lines[-1].endswith(
        f"InputError: cannot write compiled code to {toy.cache}: "
        "set GRIDMILL_CACHE_DIR to another folder"
    )


def test_a_cache_folder_that_cannot_be_made_is_named(toy):
    blocked = toy.library / "__init__.py" / "cache"
    assert f"compiled code to {blocked}: " in toy.run(USE, GRIDMILL_CACHE_DIR=str(blocked))[-1]


def test_processes_may_fill_one_cache_at_once_and_others_may_read_it(toy):
    [file] = toy.cache.iterdir()
    file.unlink()
    toy.cache.rmdir()
    racing = [toy.start(f"import os; os.umask(0o022); {USE}") for _ in range(3)]
    assert [process.communicate()[0].splitlines()[-1] for process in racing] == [RIGHT] * 3
    assert list(toy.cache.iterdir()) == [file]
    assert file.stat().st_mode & stat.S_IROTH
    assert toy.run(USE) == [RIGHT]


def test_the_command_checks_a_board_after_a_power_cut_emptied_the_cache(
    gridmill, tmp_path, monkeypatch
):
    monkeypatch.setenv("GRIDMILL_CACHE_DIR", str(tmp_path))
    cached = CacheFile("numberlink", toolchain())
    cached.path.touch()
    (tmp_path / "board.txt").write_text("1 . 1\n2 . 2\n")
    gridmill.env["GRIDMILL_CACHE_DIR"] = str(tmp_path)
    done = gridmill("check", "--kind", "numberlink", "board.txt")
    assert "unique" in done.stdout
    assert "Compiling the Numberlink engine" in done.stderr
    assert cached.read()
