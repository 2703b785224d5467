"""What a child process used."""

import os
import resource
import subprocess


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
