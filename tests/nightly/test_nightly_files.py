import pytest

from gridmill.model.errors import InputError
from gridmill.recipes import describe
from gridmill_pipeline.jobs.requests import parse_recipe_file
from gridmill_pipeline.stock.nightly_files import (
    is_nightly_file,
    parse_nightly_file,
    read_scheduled_plans,
)
from gridmill_pipeline.toml_files import read_toml
from tests.support.programs import ROOT

STOCK = '[[stock]]\nkind = "slitherlink"\nsize = "10x8"\ndifficulty = "hard"\nkeep = 5000\n'


@pytest.fixture
def read(tmp_path):
    def read(text):
        path = tmp_path / "books.toml"
        path.write_bytes(text.encode())
        file = read_toml(path)
        assert is_nightly_file(file)
        return parse_nightly_file(file)

    return read


def test_a_file_as_windows_saves_it(read):
    text = f'schedule = " 30  2 * * mon-fri"\ntimezone = "america/new york"\n{STOCK}'
    plan = read("\ufeff" + text.replace("\n", "\r\n"))
    assert (plan.name, plan.schedule) == ("books", "30 2 * * mon-fri")
    assert (plan.timezone, plan.cpu_budget) == ("America/New_York", None)
    assert [(describe(t.recipe), t.keep) for t in plan.targets] == [("slitherlink 10x8 hard", 5000)]


def test_keys_at_the_top_are_defaults(read):
    top = 'schedule = "@daily"\nkind = "numberlink"\nsize = 7\nkeep = 9\n'
    plan = read(top + '[[stock]]\n[[stock]]\nstyle = "classic"\nkeep = 3')
    assert plan.schedule == "0 0 * * *"
    assert [(t.recipe.options["style"], t.keep) for t in plan.targets] == [
        ("pure", 9),
        ("classic", 3),
    ]
    assert read(top).targets == plan.targets[:1]


@pytest.mark.parametrize(
    ("budget", "seconds"),
    [("90", 90), ("0.5", 0.5), ('"2h"', 7200), ('"1H30m"', 5400), ('"1.5 hours 10 s"', 5410)],
)
def test_budgets(read, budget, seconds):
    assert read(f"cpu_budget = {budget}\n{STOCK}").cpu_budget == seconds


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('schedule = "02:30"\n' + STOCK, "give minute, hour, day, month and weekday"),
        ('schedule = "0 30 2 * * *"\n' + STOCK, "give minute, hour, day, month and weekday"),
        ('schedule = "2 30 * * *"\n' + STOCK, "bad hour"),
        ('schedule = "0 0 30 2 *"\n' + STOCK, "bad day-of-month"),
        ('schedule = "0 0 */20 * 1#2"\n' + STOCK, "no date matches"),
        ("schedule = 02:30:00\n" + STOCK, "schedule = "),
        ('timezone = "Berlin"\n' + STOCK, "IANA name"),
        ('timezone = "../zone.tab"\n' + STOCK, "IANA name"),
        ('cpu_budget = "90"\n' + STOCK, "give seconds as a number"),
        ('cpu_budget = "1,5h"\n' + STOCK, "give seconds as a number"),
        ('cpu_budget = "500ms"\n' + STOCK, "give seconds as a number"),
        ("cpu_budget = 0\n" + STOCK, "greater than 0"),
        ("cpu_budget = nan\n" + STOCK, "cpu_budget = nan"),
        ('name = "a\\u0000"\n' + STOCK, "name = "),
        ('time_zone = "UTC"\n' + STOCK, "unknown key 'time_zone'"),
        ('schedule = "@daily"', "from 1 to 200 [[stock]] targets"),
        ('schedule = "@daily"\n[[section]]\ncount = 3', "in place of [[section]]"),
        (STOCK.replace("[[stock]]", "[stock]"), "in double brackets"),
        (STOCK + 'schedule = "@daily"', "stock 1: schedule belongs at the top"),
        (STOCK.replace("keep", "count"), "with keep, not count"),
        (STOCK.replace("keep = 5000", ""), "stock 1: keep is missing"),
        (STOCK.replace("5000", "5.000"), "keep = 5.0"),
        (STOCK + "seed = 1", "leave seed out"),
        (STOCK + STOCK + "cap = 9", "stock 2: an earlier one asks for the same"),
        (STOCK * 201, "from 1 to 200"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_is_named_with_its_place(read, text, message):
    with pytest.raises(InputError, match=r"books\.toml") as caught:
        read(text)
    assert message in str(caught.value)


def test_beat_needs_a_schedule_and_a_name_for_each_plan(tmp_path):
    one, other = tmp_path / "one.toml", tmp_path / "other.toml"
    one.write_text(STOCK)
    with pytest.raises(InputError, match="schedule is missing"):
        read_scheduled_plans([one])
    one.write_text(f'schedule = "@daily"\n{STOCK}')
    other.write_text(f'name = "one"\nschedule = "@weekly"\n{STOCK}')
    with pytest.raises(InputError, match="another file's plan is called 'one'"):
        read_scheduled_plans([one, other])


@pytest.mark.parametrize("name", ["nightly", "game-levels", "sampler"])
def test_the_examples_are_valid(name):
    path = ROOT / "config" / f"{name}.toml"
    file = read_toml(path)
    if is_nightly_file(file):
        assert len(parse_nightly_file(file).targets) == len(file.keys["stock"])
    else:
        assert len(parse_recipe_file(file)) == len(file.keys["section"])
