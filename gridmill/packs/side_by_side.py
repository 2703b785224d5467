"""Writing the parts of one file in several processes."""

import multiprocessing
import os
import shutil
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from gridmill.packs.staging import BUFFER_BYTES

Part = Callable[[IO[bytes]], None]


def write_side_by_side(file: IO[bytes], parts: Sequence[Part], folder: Path) -> None:
    """This process writes the first part, while forks draft the others in `folder`."""
    forking = multiprocessing.get_context("fork")
    with ExitStack() as stack:
        helpers = []
        for part in parts[1:]:
            draft = stack.enter_context(TemporaryFile(buffering=BUFFER_BYTES, dir=folder))
            helper = forking.Process(target=_draft, args=(part, draft))
            helper.start()
            stack.callback(helper.join)
            stack.callback(helper.kill)
            helpers.append((part, draft, helper))
        parts[0](file)
        for part, draft, helper in helpers:
            helper.join()
            if helper.exitcode == 0:
                draft.seek(0)
                shutil.copyfileobj(draft, file, BUFFER_BYTES)
            else:
                # If the fault lasts, it is raised here, where the user can be told of it.
                part(file)
            draft.close()


def _draft(part: Part, draft: IO[bytes]) -> None:
    try:
        part(draft)
        draft.flush()
    except BaseException:
        os._exit(1)
