import pytest

pytest.register_assert_rewrite("tests.support")

from tests.support.command import Gridmill  # noqa: E402


@pytest.fixture
def gridmill(tmp_path):
    """The real command, run in `tmp_path` with a private SQLite file."""
    command = Gridmill(tmp_path)
    yield command
    command.close()
