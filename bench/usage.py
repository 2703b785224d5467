"""What a child process used."""

import os
import resource
import subprocess
from contextlib import suppress

import psutil


def reap(process: subprocess.Popen[bytes]) -> resource.struct_rusage:
    """Wait for a process, which must succeed. The usage includes that of its own children."""
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        output = getattr(process, "output", None)
        raise subprocess.CalledProcessError(process.returncode, process.args, output)
    return usage


def cpu_seconds(usage: resource.struct_rusage) -> float:
    return usage.ru_utime + usage.ru_stime


def own_cpu(pid: int) -> float:
    return sum(psutil.Process(pid).cpu_times()[:2])


def children_cpu(pid: int) -> float:
    return tree_cpu(pid) - own_cpu(pid)


def tree_cpu(pid: int) -> float:
    """The CPU of a process and all its descendants, living or ended."""
    root, seconds = psutil.Process(pid), 0.0
    for process in (root, *root.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(process.cpu_times()[:4])
    return seconds
