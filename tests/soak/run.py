"""The soak of one seed, inside the namespaces that `python -m tests.soak` has made for it."""

import sys
import time
from functools import partial
from pathlib import Path

from tests.soak import checks
from tests.soak.calm import run_calmly
from tests.soak.cluster import Cluster
from tests.soak.diary import Diary
from tests.soak.faults import Faults
from tests.soak.schedule import make_schedule
from tests.soak.watch import (
    OPEN_JOBS,
    RETURN_LIMIT,
    STALL_LIMIT,
    Watch,
    absent_workers,
    deaf_workers,
    record_state,
)
from tests.soak.work import PACK_SIZE, Work, stock_up

START_LIMIT = 180
FINISH_LIMIT = 180
PROBLEMS_SHOWN = 8
LEAST_BUSY_SHARE = 0.25


def soak(seed, seconds, folder):
    """Returns whether every check held."""
    cluster = Cluster(folder)
    if absent := absent_workers(cluster, START_LIMIT):
        sys.exit(f"The workers did not start: {absent[0]}")
    stock_orders = stock_up(cluster.gridmill, seed)
    diary = Diary(folder / "soak.txt")
    faults, work = Faults(cluster, diary), Work(cluster, seed, diary)
    watch = Watch(cluster, faults, work, diary, seed)
    work.start()
    watch.start()
    faults.play(make_schedule(seed, seconds))
    faults_ended = diary.now()
    work.order_no_more()
    diary.say("the faults are over")

    absent = absent_workers(cluster, RETURN_LIMIT)
    return_seconds = diary.now() - faults_ended
    unfinished = finish(cluster, work, diary, deadline=faults_ended + FINISH_LIMIT)
    finish_seconds = diary.now() - faults_ended
    watch.stop()
    result = checks.read_result(folder, partial(cluster.rows, seconds=120))
    deaf = deaf_workers(cluster, STALL_LIMIT)
    cluster.stop()

    workers = cluster.workers.values()
    all_well = report(
        diary,
        {
            f"all workers are alive within {RETURN_LIMIT} s": absent,
            "all workers take batches again": deaf,
            f"all work ends within {FINISH_LIMIT} s": unfinished,
            f"no stall is over {STALL_LIMIT} s": watch.problems(),
            "the faults met work": idleness(watch, work, workers),
            "every command succeeds": work.problems,
            "no worker exits unbidden": [one for w in workers for one in w.unbidden_exits()],
            "no traceback has Gridmill's code": checks.tracebacks(folder),
            **checks.on_its_own(result, work.pack_files, PACK_SIZE),
        },
    )
    if unfinished:
        diary.say("unfinished work cannot be compared, so there is no calm run")
    else:
        orders = stock_orders | work.orders
        diary.say(f"a calm run of the {len(orders)} orders begins")
        calm = run_calmly(folder, orders)
        all_well &= report(diary, checks.against_calm_run(result, calm, list(orders)))

    by_sort = ", ".join(f"{count} {sort}" for sort, count in sorted(faults.struck.items()))
    dropped = sum(worker.host.dropped_packets for worker in workers)
    for line in (
        f"faults: {faults.struck.total()} ({by_sort}); {dropped:,} packets dropped",
        f"work: {work.rounds} orders, {len(result.jobs):,} jobs, {len(result.puzzles):,} puzzles",
        f"some worker was busy for {watch.busy_share():.0%} of the faults' time",
        f"packs: {len(work.pack_files)}, the slowest in {work.slowest_draw:.0f} s",
        f"commands tried again after an outage: {work.retries}",
        f"longest stall: {watch.stalls.longest:.0f} s, at second {watch.stalls.longest_began:.0f}",
        f"after the faults: {return_seconds:.0f} s for the workers, {finish_seconds:.0f} s in all",
    ):
        diary.say(line)
    return all_well


def idleness(watch, work, workers):
    if watch.busy_share() < LEAST_BUSY_SHARE:
        yield f"a worker was busy for only {watch.busy_share():.0%} of the time"
    if not work.pack_files:
        yield "no pack was drawn"
    if not any(worker.host.dropped_packets for worker in workers):
        yield "no packet was dropped"


def finish(cluster, work, diary, deadline):
    """Wait for the commands and the jobs. Returns the problems, if they do not end in time."""
    query = "SELECT count(*) FROM jobs WHERE state = 'open'"
    while not (work.is_over() and cluster.poll(query) == [(0,)]):
        if diary.now() > deadline:
            record_state(cluster, diary, "the work has not ended")
            work.abandon()
            return [
                f"job {job}, of seed {seed}, has {accepted:,} of {target:,}"
                for job, seed, accepted, target in cluster.poll(OPEN_JOBS)
            ] or ["a command was still running"]
        time.sleep(1)
    return []


def report(diary, problems_by_check):
    all_well = True
    for check, problems in problems_by_check.items():
        problems = list(problems)
        diary.say(f"{'FAILED' if problems else 'ok    '} {check}")
        for problem in problems[:PROBLEMS_SHOWN]:
            diary.say(f"         {problem}")
        if len(problems) > PROBLEMS_SHOWN:
            diary.say(f"         and {len(problems) - PROBLEMS_SHOWN} more")
        all_well &= not problems
    return all_well


if __name__ == "__main__":
    sys.exit(0 if soak(int(sys.argv[1]), int(sys.argv[2]), Path(sys.argv[3])) else 1)
