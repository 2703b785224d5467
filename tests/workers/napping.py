"""A worker on Gridmill's Celery app, with no database, whose only task is to sleep."""

import os
import sys
import time

from celery import signals

from gridmill_workers.broker import Broker


def say(text):
    os.write(1, f"{text}\n".encode())


def nap(name, seconds=0):
    say(f"{name} began at {time.monotonic()}")
    time.sleep(seconds)
    say(f"{name} ended at {time.monotonic()}")


if __name__ == "__main__":
    app = Broker(sys.argv[1], "test").app
    app.task(name="nap", shared=False)(nap)
    signals.worker_ready.connect(lambda **_: say("ready"), weak=False)
    app.Worker(
        concurrency=int(sys.argv[2]),
        quiet=True,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    ).start()
