import os
import sys

import pytest

from gridmill_workers.cores import usable_cores

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="cgroups are Linux's")


def version_1(folder, quota):
    return {f"{folder}/cpu.cfs_quota_us": f"{quota}\n", f"{folder}/cpu.cfs_period_us": "100000\n"}


LAYOUTS = {
    "no cgroups": (None, {}, 8),
    "no quota": ("0::/", {"cpu.max": "max 100000"}, 8),
    "a container with a namespace": ("0::/", {"cpu.max": "250000 100000"}, 3),
    "a sliver": ("0::/", {"cpu.max": "1000 100000"}, 1),
    "more than the affinity": ("0::/", {"cpu.max": "1600000 100000"}, 8),
    "a slice tighter than its service": (
        "0::/a.slice/b:c.service",
        {
            "a.slice/b:c.service/cpu.max": "400000 100000",
            "a.slice/cpu.max": "100000 50000",
            "other.slice/cpu.max": "100000 100000",
        },
        2,
    ),
    "version 1, a container with no namespace": (
        "5:cpuset:/docker/abc\n4:cpu,cpuacct:/docker/abc\n0::/docker/abc",
        version_1("cpu,cpuacct", 150000),
        2,
    ),
    "version 1, a service": (
        "4:cpu:/a.slice/b.service",
        version_1("cpu", -1) | version_1("cpu/a.slice/b.service", 300000),
        3,
    ),
}


@pytest.mark.parametrize(("groups", "files", "cores"), LAYOUTS.values(), ids=LAYOUTS)
def test_the_tightest_limit_counts(tmp_path, monkeypatch, groups, files, cores):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(8)))
    files = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    if groups:
        files["proc/self/cgroup"] = f"{groups}\n"
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert usable_cores(tmp_path) == cores
