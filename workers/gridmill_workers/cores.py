"""How many processes can run at once here."""

import math
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path


def usable_cores(root: Path = Path("/")) -> int:
    """The cores that this process may run on, or fewer if a cgroup limits its CPU time."""
    if sys.platform != "linux":
        return os.cpu_count() or 1
    quotas = filter(None, map(_quota_in_cores, _cgroup_folders(root)))
    return min([len(os.sched_getaffinity(0)), *quotas])


def _cgroup_folders(root: Path) -> Iterator[Path]:
    """The process's cgroup and all above it. A container may see its own as the mount's root."""
    with suppress(OSError):
        for line in os.fsdecode((root / "proc/self/cgroup").read_bytes()).splitlines():
            _, controllers, path = line.split(":", 2)
            # Version 2 names no controllers. Version 1 mounts each set of them under its name.
            if not controllers or "cpu" in controllers.split(","):
                own = Path(path.lstrip("/"))
                for group in (own, *own.parents):
                    yield root / "sys/fs/cgroup" / controllers / group


def _quota_in_cores(folder: Path) -> int | None:
    for names in (["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]):
        with suppress(OSError):
            quota, period = " ".join((folder / name).read_text() for name in names).split()
            return None if quota in ("max", "-1") else math.ceil(int(quota) / int(period))
    return None
