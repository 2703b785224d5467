from gridmill_cli.render.console import printable


def test_help_imports_nothing_heavy(gridmill):
    done = gridmill("--help", env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "Usage: gridmill" in done.stdout
    assert "typer" in imported
    assert not imported & {"numba", "sqlalchemy", "celery", "reportlab", "flask"}


def test_an_unknown_command_gets_one_line(gridmill):
    assert "frobnicate" in gridmill.error("frobnicate")


def test_version_names_the_engine(gridmill):
    assert "engine" in gridmill("--version").stdout


def test_control_characters_are_spelled_out():
    assert printable("é[red]\x1b[2J\n") == "é[red]\\x1b[2J\\n"
