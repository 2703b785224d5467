import tempfile
from pathlib import Path

import pytest

from tests.engine.toy import Toy


@pytest.fixture(scope="session")
def compiled_toy(tmp_path_factory):
    toy = Toy(tmp_path_factory.mktemp("toy"))
    toy.install()
    assert toy.run("load(); print('loaded')")[-1] == "loaded"
    return toy


@pytest.fixture
def toy(compiled_toy):
    """The toy with a warm cache, in a folder that other users may read, as pytest's is not."""
    with tempfile.TemporaryDirectory() as folder:
        copy = compiled_toy.copy_to(Path(folder))
        for path in (copy.folder, *copy.folder.rglob("*")):
            path.chmod(0o755 if path.is_dir() else 0o644)
        yield copy
