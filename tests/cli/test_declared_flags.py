"""An option that a kind declares is a flag, a key and a line of help, with no further code."""

import json
from dataclasses import replace

import pytest
import typer
from pydantic import Field
from typer.testing import CliRunner

from gridmill import InputError
from gridmill.kinds import KINDS
from gridmill.model.validation import given
from gridmill.recipes import declared_options, describe, parse_recipe
from gridmill_cli.flags.declared import recipe_flags, with_flags


@pytest.fixture
def run(monkeypatch):
    kind = KINDS["slitherlink"]

    class Wider(kind.options):
        most_zeros: int = Field(default=9, ge=0, description="The most clues of 0.")

    monkeypatch.setitem(KINDS, kind.name, replace(kind, options=Wider))
    declared_options.cache_clear()
    app = typer.Typer(rich_markup_mode=None)

    @app.command()
    @with_flags(recipe_flags(), after="kind")
    def command(kind: str, **options):
        recipe = parse_recipe(given(kind=kind, size=5, **options))
        print(json.dumps([describe(recipe), recipe.options]))

    yield lambda *arguments: CliRunner().invoke(app, arguments, catch_exceptions=False).output
    declared_options.cache_clear()


def test_a_declared_option_has_a_flag_with_help(run):
    described, options = json.loads(run("slitherlink", "--most-zeros", "2", "--symmetric"))
    assert described == "slitherlink 5x5, symmetric, most_zeros 2"
    assert options["most_zeros"] == 2
    assert "Slitherlink: the most clues of 0. By default 9." in " ".join(run("--help").split())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("slitherlink --most-zeros -1", "most_zeros = -1: input should be greater"),
        ("numberlink --most-zeros 1", "unknown key 'most_zeros'"),
        ("slitherlink --style classic", "style = 'classic': input should be 'pure'"),
    ],
)
def test_the_declaration_checks_the_value_and_the_kind(run, arguments, message):
    with pytest.raises(InputError, match=message):
        run(*arguments.split())
