"""The source files that a kind's kernels can take code or constants from."""

from hashlib import sha256
from pathlib import Path
from typing import Final

from gridmill.model.errors import GridmillError

_LIBRARY: Final = Path(__file__).parent.parent


def _digests(*folders: str) -> dict[str, bytes]:
    """By path within the library, so that another install has the same."""
    files = (file for folder in folders for file in (_LIBRARY / folder).rglob("*.py"))
    return {
        file.relative_to(_LIBRARY).as_posix(): sha256(file.read_bytes()).digest()
        # An editor's lock file may be a dangling link that ends in .py.
        for file in filter(Path.is_file, sorted(files))
    }


_AT_IMPORT: Final = _digests("engine", "model", "kinds")


def digests_for(kind: str) -> dict[str, bytes]:
    """Each file's digest. Raises unless they are the files that this process is running."""
    folders = ("engine/", "model/", f"kinds/{kind}/")
    digests = _digests(*folders)
    if not digests:
        raise GridmillError("Gridmill compiles its kernels from source, so it needs its .py files")
    if digests != {path: one for path, one in _AT_IMPORT.items() if path.startswith(folders)}:
        # What is in memory would be compiled, and then cached as if it were what is on disk.
        # Putting the files back is no cure, since the changed ones may have been imported.
        _AT_IMPORT.clear()
        raise GridmillError("Gridmill's files have changed since this program began: restart it")
    return digests
