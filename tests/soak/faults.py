"""Brings about the faults of a schedule, and knows which are in force."""

import signal
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tests.soak.cluster import is_busy, send
from tests.soak.schedule import NETWORK_SORTS, SERVER_SORTS


class Faults:
    def __init__(self, cluster, diary):
        self.struck = Counter()
        self.are_over = False
        self._cluster, self._diary = cluster, diary
        self._in_force = []

    def play(self, schedule):
        """Returns when the last fault is over."""
        with ThreadPoolExecutor(len(schedule)) as threads:
            playing = []
            for fault in schedule:
                self._sleep_until(fault.start)
                playing.append(threads.submit(self._play_one, fault))
        self.are_over = True
        for one in playing:
            one.result()

    def allow_progress(self):
        """Whether both servers are up, and some worker is running and free of faults."""
        in_force = list(self._in_force)
        if any(fault.sort in SERVER_SORTS for fault in in_force):
            return False
        struck = {number for fault in in_force for number in fault.workers}
        workers = self._cluster.workers
        return any(workers[number].children() for number in workers.keys() - struck)

    def _sleep_until(self, moment):
        time.sleep(max(0, moment - self._diary.now()))

    def _play_one(self, fault):
        self._in_force.append(fault)
        with ExitStack() as undo:
            if self._strike(fault, undo):
                self.struck[fault.sort] += 1
                self._diary.say(f"begin  {fault}")
            else:
                self._diary.say(f"missed {fault}: there is no such process")
            self._sleep_until(fault.end)
        self._in_force.remove(fault)
        self._diary.say(f"end    {fault}")

    def _strike(self, fault, undo):
        """Returns whether there was anything to strike."""
        servers = [self._cluster.servers[name] for name in fault.servers]
        workers = [self._cluster.workers[number] for number in fault.workers]
        if fault.sort in SERVER_SORTS:
            servers[0].crash()
            undo.callback(servers[0].start)
            return True
        if fault.sort in NETWORK_SORTS:
            for worker in workers:
                for server in servers:
                    _drop_packets(worker.host, server.port, fault, undo)
            return True
        victims = [_strike_processes(worker, fault.sort, undo) for worker in workers]
        return any(victims)


def _drop_packets(host, port, fault, undo):
    if "requests" in fault.directions:
        undo.enter_context(host.dropping_requests(port, fault.percent))
    if "replies" in fault.directions:
        undo.enter_context(host.dropping_replies(port, fault.percent))


def _strike_processes(worker, sort, undo):
    """Returns the processes that it struck."""
    match sort:
        case "freeze worker":
            victims = worker.freeze()
        case "freeze parent":
            send(signal.SIGSTOP, victims := worker.parent())
        case "freeze child":
            send(signal.SIGSTOP, victims := _one_child(worker))
        case "kill child":
            send(signal.SIGKILL, victims := _one_child(worker))
        case "kill worker":
            victims = worker.parent()
            worker.kill()
            undo.callback(worker.start)
    if sort.startswith("freeze"):
        undo.callback(send, signal.SIGCONT, victims)
    return victims


def _one_child(worker):
    """A list of at most one, and a busy one if there is any."""
    return sorted(worker.children(), key=is_busy)[-1:]
