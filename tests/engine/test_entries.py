"""Calling kernels from Python."""

ATTEMPT = """
def attempt(function, *args, **keywords):
    try:
        print(function(*args, **keywords))
    except (TypeError, IndexError) as error:
        print(type(error).__name__)
"""


def test_an_entry_takes_keywords_in_any_order(compiled_toy):
    code = """
s = load()
print(scale(s, 1, True), scale(s, 2, negate=False), scale(s, negate=True, number=3))
"""
    assert compiled_toy.run(code) == ["-256 512 -768"]


def test_a_wrong_call_is_an_error_and_no_crash(compiled_toy):
    code = """
from gridmill.kinds.toy.kernels import _scaled
attempt(marker, new_state(STATE))
s = load()
attempt(_scaled, s, 1, negate=True)
attempt(scale, s, 1)
attempt(scale, s, negate=True)
attempt(scale, s, 1, number=1)
attempt(scale, s, 1, negate=True, other=1)
"""
    assert compiled_toy.run(ATTEMPT + code) == ["TypeError"] * 6


def test_bounds_checks_catch_an_index_off_either_end(toy):
    code = """
s = load()
for in_table in (False, True):
    for index in (-1, 0, 3, 4):
        attempt(look_up, s, index, in_table)
"""
    compiling, *results = toy.run(ATTEMPT + code, NUMBA_BOUNDSCHECK="1")
    assert compiling.startswith("Compiling")
    assert results == ["IndexError", "0", "0", "IndexError"] * 2
