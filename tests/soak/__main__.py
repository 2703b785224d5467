"""The soak: eight workers under a seeded schedule of faults must do what a calm run does.

Each seed runs in namespaces of its own. So the machine's network is never touched, and the kernel
removes every process, link and rule when the run ends, however it ends.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.install import SOAK_SOURCES
from tests.support.programs import ROOT, locate, search_path

ISOLATED = [
    *("setpriv", "--pdeathsig", "KILL"),
    *("unshare", "--net", "--ipc", "--pid", "--mount-proc", "--kill-child"),
    # The shell stays as process 1, to reap orphans. Killed processes leave files in /dev/shm.
    *("sh", "-c", 'mount -t tmpfs tmpfs /dev/shm && "$@"; exit $?', "sh"),
]


def passes(seed, seconds):
    folder = Path(tempfile.mkdtemp(prefix=f"gridmill-soak-{seed}-"))
    # Postgres runs as another user, in a folder inside this one.
    folder.chmod(0o711)
    print(f"Seed {seed}, for {seconds} s, in {folder}", flush=True)
    command = [*ISOLATED, sys.executable, "-m", "tests.soak.run", str(seed), str(seconds), folder]
    environment = os.environ | {"PATH": search_path(), "TMPDIR": str(folder)}
    # Every wait in the run has a limit of its own. This one is in case the soak itself is wrong.
    limit = 4 * seconds + 900
    try:
        passed = subprocess.run(command, cwd=ROOT, env=environment, timeout=limit).returncode == 0
    except subprocess.TimeoutExpired:
        print(f"The soak did not end in {limit} s")
        passed = False
    if passed:
        shutil.rmtree(folder)
    print(f"Seed {seed}", "passed\n" if passed else f"FAILED: the logs are in {folder}\n")
    return passed


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.soak", description=__doc__)
    parser.add_argument("seeds", type=int, nargs="+")
    parser.add_argument("--seconds", type=int, required=True, help="how long the faults go on")
    options = parser.parse_args()
    if options.seconds < 10 or not all(0 <= seed < 10**9 for seed in options.seeds):
        parser.error("a soak takes 10 seconds or more, and seeds from 0 to 999,999,999")
    if sys.platform != "linux" or os.geteuid() != 0:
        sys.exit("The soak makes network namespaces, so it needs Linux, and root.")
    if missing := [name for name in SOAK_SOURCES if not locate(name)]:
        sys.exit(f"The soak needs these programs: {', '.join(missing)}")
    if failed := [seed for seed in options.seeds if not passes(seed, options.seconds)]:
        sys.exit(f"Seeds that failed: {' '.join(map(str, failed))}")


if __name__ == "__main__":
    main()
