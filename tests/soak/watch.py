"""What can only be seen as it happens: stalls, and the workers' return after the faults."""

import threading
import time

from tests.soak.cluster import WORKERS

STALL_LIMIT = 30
RETURN_LIMIT = 60
SECONDS_BETWEEN_NOTES = 10

SESSIONS = """
    SELECT pid, client_addr::text, state, wait_event, pg_blocking_pids(pid),
        (now() - xact_start)::text, left(query, 200)
    FROM pg_stat_activity WHERE datname = current_database() AND state <> 'idle'
        AND pid <> pg_backend_pid()
"""
OPEN_JOBS = "SELECT id, seed, accepted, target FROM jobs WHERE state = 'open' ORDER BY id"


class Stalls:
    """The longest time in which progress was possible throughout, and there was none."""

    def __init__(self):
        self.longest = self.longest_began = self.current = 0
        self._began = self._settled = 0

    def note(self, now, settled, is_possible):
        """`settled` is the candidates of all jobs, or None if the database did not answer."""
        if settled is not None and settled > self._settled:
            self._began, self._settled = now, settled
        if not is_possible:
            self._began = now
        self.current = now - self._began
        if self.current > self.longest:
            self.longest, self.longest_began = self.current, self._began

    def problems(self):
        if self.longest > STALL_LIMIT:
            yield f"no progress for {self.longest:.0f} s, from second {self.longest_began:.0f}"


class Watch(threading.Thread):
    """Tends the workers and looks for progress, once a second."""

    def __init__(self, cluster, faults, work, diary, seed):
        super().__init__(daemon=True)
        self.stalls = Stalls()
        self._cluster, self._faults, self._work, self._diary = cluster, faults, work, diary
        self._seed = seed
        self._stopping = threading.Event()
        self._busy_children = []
        self._ended_well = False

    def run(self):
        was_stalled, next_note = False, 0
        while not self._stopping.wait(1):
            for worker in self._cluster.workers.values():
                worker.retry_start()
            if self._work.is_over():
                continue
            if self._faults.are_over:
                self._cluster.release_children()
            else:
                self._cluster.confine_children(self._seed)
                self._busy_children.append(self._cluster.busy_children())
            rows = self._cluster.poll("SELECT coalesce(sum(settled), 0) FROM jobs")
            settled = rows[0][0] if rows else None
            self.stalls.note(self._diary.now(), settled, self._faults.allow_progress())
            if rows and self._diary.now() >= next_note:
                next_note = self._diary.now() + SECONDS_BETWEEN_NOTES
                self._note_progress(settled)
            is_stalled = self.stalls.current > STALL_LIMIT
            if is_stalled and not was_stalled:
                record_state(self._cluster, self._diary, f"no progress for {STALL_LIMIT} s")
            was_stalled = is_stalled
        self._ended_well = True

    def _note_progress(self, settled):
        orders, busy = self._work.rounds, self._cluster.busy_children()
        self._diary.say(f"so far {orders} orders and {settled:,} candidates; {busy} children busy")

    def stop(self):
        self._stopping.set()
        self.join()

    def busy_share(self):
        """How much of the faults' time some child was at work. They prove little otherwise."""
        return sum(map(bool, self._busy_children)) / max(len(self._busy_children), 1)

    def problems(self):
        if not self._ended_well:
            yield "the soak itself failed, while it watched for stalls"
        yield from self.stalls.problems()


def record_state(cluster, diary, reason):
    """Write down who waits for whom, while it is still so."""
    path = cluster.gridmill.folder / f"state-at-{diary.now():.0f}.txt"
    with path.open("w") as file:
        for query in (SESSIONS, OPEN_JOBS, "SELECT * FROM workers"):
            print(" ".join(query.split()), *cluster.poll(query), "", sep="\n", file=file)
    diary.say(f"PROBLEM {reason}: {path.name}")


def absent_workers(cluster, seconds):
    """Wait until all the workers are alive. Returns the problems, if they are not in time."""
    deadline = time.monotonic() + seconds
    query = "SELECT name, alive_until FROM workers WHERE alive_until > extract(epoch FROM now())"
    first_seen = {}
    while True:
        rows = cluster.poll(query)
        # A killed worker stays listed for a lease, so only a new heartbeat counts.
        alive = sorted(name for name, until in rows if until > first_seen.setdefault(name, until))
        if len(alive) >= WORKERS:
            return []
        if time.monotonic() > deadline:
            return [f"after {seconds} s, {len(alive)} of {WORKERS} are alive: {', '.join(alive)}"]
        time.sleep(0.5)


def deaf_workers(cluster, seconds):
    """Start a job with no end, and return the problems unless every worker takes a part of it."""
    cluster.gridmill("generate", "slitherlink", "--size", "12x12", "--count", 10**8, "--detach")
    deadline, at_work = time.monotonic() + seconds, set()
    while len(at_work) < WORKERS:
        if time.monotonic() > deadline:
            return [f"after {seconds} s, only these had a batch: {', '.join(sorted(at_work))}"]
        at_work.update(*cluster.poll("SELECT worker FROM batches WHERE worker IS NOT NULL"))
        time.sleep(0.2)
    return []
