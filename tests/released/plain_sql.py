"""Banks in either store as plain SQL, with none of Gridmill's own code."""

import re
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import psycopg2

from tests.support.programs import program

# Comments, psql's own commands, and settings that another version of the server may not know.
NOT_PORTABLE = re.compile(r"--|\\|SET |SELECT pg_catalog\.set_config|$")


def store_of(url):
    return "sqlite" if url.startswith("sqlite") else "postgres"


def connect(url):
    if store_of(url) == "sqlite":
        return closing(sqlite3.connect(url.removeprefix("sqlite:///"), timeout=30))
    return closing(psycopg2.connect(url, client_encoding="utf8"))


def query(url, statement):
    with connect(url) as connection:
        cursor = connection.cursor()
        cursor.execute(statement)
        return cursor.fetchall()


def execute(url, script):
    with connect(url) as connection:
        if store_of(url) == "sqlite":
            connection.executescript(script)
        else:
            connection.cursor().execute(script)
        connection.commit()


def dump(url):
    """A script that `execute` restores into an empty database."""
    if store_of(url) == "sqlite":
        with connect(url) as connection:
            lines = list(connection.iterdump())
    else:
        pg_dump = Path(program("initdb")).resolve().with_name("pg_dump")
        options = "--inserts --no-owner --no-privileges --no-toast-compression --encoding UTF8"
        text = subprocess.check_output([pg_dump, *options.split(), url], encoding="utf-8")
        lines = [line for line in text.splitlines() if not NOT_PORTABLE.match(line)]
    return "\n".join(lines) + "\n"
