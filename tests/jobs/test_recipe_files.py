import pytest

from gridmill.model.errors import InputError
from gridmill.recipes import describe
from gridmill_pipeline.jobs.requests import parse_recipe_file
from gridmill_pipeline.toml_files import read_toml

FILE = """
seed = 7
count = 5

[[section]]
title = "Café"
kind = "numberlink"
size = "7x6"
pairs = "6-9"

[[section]]
kind = "slitherlink"
size = "10 × 10"
difficulty = "hard"
symmetric = true
count = 2
"""
ONE = 'kind = "numberlink"\nsize = "7x7"\ncount = 5\n'


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        path = tmp_path / "r.toml"
        path.write_bytes(text.encode(encoding))
        return parse_recipe_file(read_toml(path))

    return read


def test_sections_inherit_keys_and_get_seeds_of_their_own(read):
    summary = [(describe(r.recipe), r.count, r.seed, r.title) for r in read(FILE)]
    assert summary == [
        ("numberlink 7x6, pairs 6-9", 5, 7, "Café"),
        ("slitherlink 10x10 hard, symmetric", 2, 8, ""),
    ]


def test_a_file_saved_on_windows_reads_the_same(read):
    assert read(FILE.replace("\n", "\r\n"), "utf-8-sig") == read(FILE)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_another_encoding_is_named(read, encoding):
    with pytest.raises(InputError, match="save it as UTF-8"):
        read(FILE, encoding)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (FILE + "colour = 1", "r.toml, section 2: unknown key 'colour'"),
        (FILE + "pairs = 6", "section 2: unknown key 'pairs'"),
        (ONE.replace("7x7", "65x7"), "width = 65"),
        (ONE.replace("7x7", "big"), "size = 'big'"),
        (ONE.replace("5", "0"), "count = 0"),
        (ONE.replace("5", "true"), "count = True"),
        (ONE + "seed = -1", "seed = -1"),
        (ONE + "width = 7", "either size"),
        (ONE.replace("count = 5", ""), "count is missing"),
        (ONE.replace("numberlink", "sudoku"), "unknown kind 'sudoku'"),
        ("", "kind is missing"),
        ("[section]\n" + ONE, "double brackets"),
        ("[[sections]]\n" + ONE, "unknown table 'sections'"),
        (ONE + "[[section]]\nseed = 1\n" * 2, "section 2: an earlier section"),
        (ONE + "title = “Easy”", "line 4"),
        ("a = " + "[" * 5000, "not valid TOML"),
        ("#" * 2**21, "up to 1 MB"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_bad_file_gets_the_cause_and_the_place(read, text, message):
    with pytest.raises(InputError) as caught:
        read(text)
    assert message in str(caught.value)


@pytest.mark.parametrize("part", ["a", ' "a.b" ', "'a'", '"\\""'])
@pytest.mark.parametrize("form", ["{} = 1", "[{}]", "[[ {} ]]", "x = [{{y = 1, {} = 1}}]", "{}"])
def test_a_key_of_many_parts_is_refused_before_it_is_parsed(tmp_path, form, part):
    (tmp_path / "r.toml").write_text(ONE + form.format(".".join([part] * 20_000)))
    with pytest.raises(InputError, match="line 4: a key may have up to 6 dotted parts"):
        read_toml(tmp_path / "r.toml")


def test_dots_in_text_are_no_key(tmp_path):
    text = "One. Two. Three. Four. Five. Six. Seven. Eight."
    (tmp_path / "r.toml").write_text(f'# {text}\na = "So, {text}"\nb = """\n{text}"""')
    assert read_toml(tmp_path / "r.toml").keys == {"a": f"So, {text}", "b": text}
