"""Hosts in network namespaces, on a bridge in the soak's own namespace, which has the servers.

servers and commands ── bridge 10.0.0.100 ─┬─ veth ── worker-1 10.0.0.1
                                           └─ veth ── worker-2 10.0.0.2, and so on
"""

import itertools
import re
import subprocess
from contextlib import contextmanager

SERVERS_ADDRESS = "10.0.0.100"

_table_numbers = itertools.count(1)


def run(*command, input=None):
    options = {"input": input, "stdout": subprocess.PIPE, "text": True, "timeout": 60}
    return subprocess.run(command, check=True, **options).stdout


def ip(*commands, prefix=()):
    run(*prefix, "ip", "-batch", "-", input="\n".join(commands))


def make_bridge():
    in_use = run("ip", "-oneline", "link", "show", "up")
    assert not in_use, "this network namespace is not a new one: use `make soak`"
    ip(
        "link set dev lo up",
        "link add name hub type bridge",
        # A bridge would otherwise change its address as hosts join.
        "link set dev hub address 02:00:00:00:00:01 up",
        f"address add {SERVERS_ADDRESS}/24 dev hub",
    )


class Host:
    """A namespace on the bridge. A command runs there if `prefix` is put before it."""

    def __init__(self, number):
        self.name = f"worker-{number}"
        self.address = f"10.0.0.{number}"
        self.dropped_packets = 0
        # A namespace lasts as long as a process is in it.
        script = f"echo {self.name} > /proc/sys/kernel/hostname && echo ready && exec sleep inf"
        self._holder = subprocess.Popen(
            ["unshare", "--net", "--uts", "sh", "-c", script], stdout=subprocess.PIPE
        )
        assert self._holder.stdout.readline(), f"no namespace for {self.name}"
        self.prefix = ("nsenter", "--target", str(self._holder.pid), "--net", "--uts")
        ip(
            f"link add name {self.name} type veth peer name eth0 netns {self._holder.pid}",
            f"link set dev {self.name} master hub up",
        )
        ip(
            "link set dev lo up",
            "link set dev eth0 up",
            f"address add {self.address}/24 dev eth0",
            prefix=self.prefix,
        )

    # Packets are dropped where they arrive. A sender whose own firewall drops one is told so.

    def dropping_requests(self, port, percent):
        return self._dropping((), f"ip saddr {self.address} tcp dport {port}", percent)

    def dropping_replies(self, port, percent):
        return self._dropping(self.prefix, f"ip saddr {SERVERS_ADDRESS} tcp sport {port}", percent)

    @contextmanager
    def _dropping(self, prefix, match, percent):
        # A table for each rule lets faults overlap, and end in any order.
        table = f"table ip fault_{next(_table_numbers)}"
        rule = f"{match} numgen random mod 100 <= {percent - 1} counter drop"
        chain = f"chain arriving {{ type filter hook input priority 0; {rule}; }}"
        run(*prefix, "nft", f"add {table} {{ {chain}; }}")
        try:
            yield
        finally:
            listing = run(*prefix, "nft", f"list {table}")
            run(*prefix, "nft", f"delete {table}")
            self.dropped_packets += int(re.search(r"packets (\d+)", listing)[1])
