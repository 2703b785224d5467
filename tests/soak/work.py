"""What users ask of the cluster meanwhile: jobs and packs, one after another until time is up."""

import itertools
import re
import subprocess
import threading
import time
import traceback
from collections import Counter
from typing import NamedTuple

from tests.soak.cluster import UNREACHABLE
from tests.support.command import EXECUTABLE, Process


class Series(NamedTuple):
    """Jobs of one recipe. Each is ordered `ROUNDS` times, with `step` more puzzles each time."""

    name: str
    recipe: str
    step: int
    detached: bool


# A round is a second or two of CPU, so that little is left to do when time is up.
SERIES = (
    Series("cheap-waited", "numberlink --size 6x6", 1000, detached=False),
    Series("cheap-detached", "numberlink --size 7x7", 2000, detached=True),
    Series("paths-waited", "numberlink --size 15x15", 50, detached=False),
    Series("loops-waited", "slitherlink --size 20x20 --difficulty expert", 30, detached=False),
    Series("loops-detached", "slitherlink --size 10x10 --difficulty hard", 400, detached=True),
)
ROUNDS = 5
# A fault holds up a job for a lease or more. Other users' jobs keep the workers busy meanwhile.
USERS_PER_SERIES = 3
SECONDS_BETWEEN_ORDERS = 1.5
SECONDS_BETWEEN_TRIES = 4

SECTIONS = 30
SECTION_RECIPES = (("numberlink", "7x7"), ("slitherlink", "7x7"), ("numberlink", "9x9"))

# Both drawers take from the same shelves, so that they compete.
DRAWERS = 2
STOCKS = (("numberlink", 7), ("slitherlink", 10))
PACK_SIZE = 25
FIRST_STOCK = 500
SECONDS_BETWEEN_DRAWS = 4


def first_seed(seed, user):
    """No two jobs share a seed, so a seed names a job in either database."""
    return (seed * 100 + user) * 10**7


def stock_up(gridmill, seed):
    """Make enough for the first packs. Returns the orders, by output file."""
    orders = {}
    for job_seed, (kind, side) in enumerate(STOCKS, first_seed(seed, user=0)):
        file = f"stock-{kind}.jsonl"
        wanted = f"--size {side}x{side} --seed {job_seed} --count {FIRST_STOCK}"
        orders[file] = f"generate {kind} {wanted}"
        gridmill(*orders[file].split(), "-o", file)
    return orders


class CommandFailed(Exception):
    pass


class Work:
    def __init__(self, cluster, seed, diary):
        # For each output file, the last command that ordered its puzzles.
        self.orders = {}
        self.pack_files = []
        self.slowest_draw = 0
        self.rounds = self.retries = 0
        self.problems = []
        self._cluster, self._diary = cluster, diary
        self._folder = cluster.gridmill.folder
        self._time_is_up, self._abandoned = threading.Event(), threading.Event()
        self._log_numbers = itertools.count(1)
        self._promised, self._promising = Counter(), threading.Lock()
        self._ordering = threading.Lock()
        steps = []
        for user in range(USERS_PER_SERIES):
            steps += [(self._order_job, one._replace(name=f"{one.name}-{user}")) for one in SERIES]
            steps += [(self._order_sections, f"sections-{user}")]
        steps += [(self._draw_pack, f"pack-{number}") for number in range(DRAWERS)]
        self._threads = [
            threading.Thread(target=self._repeat, args=(*step, first_seed(seed, user)), daemon=True)
            for user, step in enumerate(steps, 1)
        ]

    def start(self):
        for thread in self._threads:
            thread.start()

    def order_no_more(self):
        self._time_is_up.set()

    def is_over(self):
        return not any(thread.is_alive() for thread in self._threads)

    def abandon(self):
        """End whatever is still waiting, and count that as a problem."""
        self._abandoned.set()
        for thread in self._threads:
            thread.join()

    def _repeat(self, step, subject, seed):
        for number in itertools.count():
            if self._time_is_up.is_set():
                return
            try:
                step(subject, number, seed + number * SECTIONS)
            except CommandFailed as failure:
                self.problems.append(str(failure))
                self._diary.say(f"PROBLEM {failure}")
                self._time_is_up.wait(5)
            except Exception:
                self.problems.append(f"the soak itself failed: {traceback.format_exc()}")
                return

    def _wait_for_turn(self):
        """Wait until the workers are short of work. Returns whether there is still time."""
        with self._ordering:
            self._time_is_up.wait(SECONDS_BETWEEN_ORDERS)
            while not (self._time_is_up.is_set() or self._cluster.wants_work()):
                time.sleep(0.5)
            has_time = not self._time_is_up.is_set()
            self.rounds += has_time
        return has_time

    def _order_job(self, series, number, seed):
        file, job = f"{series.name}-{number}.jsonl", None
        for count in range(series.step, series.step * ROUNDS + 1, series.step):
            if not self._wait_for_turn():
                break
            order = f"generate {series.recipe} --seed {seed} --count {count}"
            self.orders[file] = order
            if series.detached:
                job = re.search(r"^\d+$", self._run(series.name, f"{order} --detach"), re.M)[0]
                self._wait_for_job(job)
            else:
                self._run(series.name, f"{order} -o {file}")
        if job:
            self._run(series.name, f"resume {job} -o {file}")

    def _wait_for_job(self, job):
        query = f"SELECT state FROM jobs WHERE id = {job} AND state <> 'open'"
        while not (ended := self._cluster.poll(query)):
            if self._abandoned.wait(1):
                raise CommandFailed(f"the detached job {job} never ended")
        # `resume` would hide this, by trying again.
        if ended != [("done",)]:
            raise CommandFailed(f"the detached job {job} ended as {ended[0][0]}")

    def _order_sections(self, name, number, seed):
        if not self._wait_for_turn():
            return
        recipes = itertools.islice(itertools.cycle(SECTION_RECIPES), SECTIONS)
        sections = (f'[[section]]\nkind = "{kind}"\nsize = "{size}"\n' for kind, size in recipes)
        stem = f"{name}-{number}"
        (self._folder / f"{stem}.toml").write_text(
            f"seed = {seed}\ncount = 15\n{''.join(sections)}"
        )
        self.orders[f"{stem}.jsonl"] = f"run {stem}.toml"
        self._run(name, f"run {stem}.toml -o {stem}.jsonl")

    def _draw_pack(self, drawer, number, _seed):
        kind, side = STOCKS[number % len(STOCKS)]
        if self._promise(kind, side):
            name, began = f"{drawer}-{number}", time.monotonic()
            wanted = f"--kind {kind} --size {side}x{side} --count {PACK_SIZE}"
            self._run(drawer, f"pack {name} {wanted} -o {name}.jsonl")
            self.pack_files.append(f"{name}.jsonl")
            self.slowest_draw = max(self.slowest_draw, time.monotonic() - began)
        self._time_is_up.wait(SECONDS_BETWEEN_DRAWS)

    def _promise(self, kind, side):
        """Whether the stock has a pack's worth for this draw alone, so that it generates none."""
        shelves = f"shelves WHERE kind = '{kind}' AND width = {side} AND height = {side}"
        rows = self._cluster.poll(f"SELECT coalesce(sum(banked), 0) FROM {shelves}")
        with self._promising:
            if not rows or rows[0][0] < self._promised[kind, side] + PACK_SIZE:
                return False
            self._promised[kind, side] += PACK_SIZE
            return True

    def _run(self, name, command):
        """Run it until it meets no outage, and return what it printed."""
        env = self._cluster.gridmill.env
        while True:
            log = self._folder / f"{name}-command-{next(self._log_numbers)}.log"
            process = Process([EXECUTABLE, *command.split()], log, cwd=self._folder, env=env)
            status = self._wait_for_command(process)
            if status == 0:
                return process.output
            if status != UNREACHABLE or self._abandoned.wait(SECONDS_BETWEEN_TRIES):
                ending = "never ended" if status is None else f"exited with status {status}"
                raise CommandFailed(f"`gridmill {command}` {ending}: {log.name}")
            self.retries += 1

    def _wait_for_command(self, process):
        while not self._abandoned.is_set():
            try:
                return process.wait(1)
            except subprocess.TimeoutExpired:
                continue
        process.kill_group()
        return None
