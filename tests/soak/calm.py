"""The same orders with no faults: local processes on SQLite, and each job in one round."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from tests.soak.checks import read_result
from tests.support.command import Gridmill


def run_calmly(soak_folder, orders):
    folder = soak_folder / "calm"
    folder.mkdir()
    for recipe_file in soak_folder.glob("*.toml"):
        shutil.copy(recipe_file, folder)
    gridmill = Gridmill(folder)
    gridmill("migrate")
    # With two at a time, one works while the other starts or writes its file.
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(lambda file: gridmill(*orders[file].split(), "-o", file), orders))
    return read_local_result(folder)


def read_local_result(folder):
    with closing(sqlite3.connect(folder / "bank.db")) as connection:
        return read_result(folder, lambda query: connection.execute(query).fetchall())
