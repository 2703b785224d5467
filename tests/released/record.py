"""Records a release: a bank in each store, what it shows of them, its outputs and its flags.

    .venv/bin/python -m tests.released.record PATH/TO/RELEASED/gridmill

That makes a folder here, named for the release. A recording is never edited, and neither is a file
in inputs/ that it has used: later code must cope with them as they are.
"""

import json
import os
import re
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

from tests.released import history, observing, outputs, plain_sql
from tests.released.observing import export
from tests.released.recordings import HERE
from tests.support import command
from tests.support.servers import Postgres, Redis
from tests.support.site import serve


@contextmanager
def fresh_command(database_url=None):
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(command.Gridmill(Path(folder))) as gridmill,
    ):
        if cache := os.environ.get("GRIDMILL_CACHE_DIR"):
            gridmill.env["GRIDMILL_CACHE_DIR"] = cache
        if database_url:
            gridmill.env["GRIDMILL_DATABASE_URL"] = database_url
        observing.copy_inputs(gridmill)
        yield gridmill


def record_bank(gridmill, broker_url):
    """The dump, and what the release makes of that bank."""
    unfinished = history.fill(gridmill, broker_url)
    dump = plain_sql.dump(gridmill.database_url)
    for table in re.findall(r"CREATE TABLE (\S+)", dump):
        assert plain_sql.query(gridmill.database_url, f"SELECT 1 FROM {table}"), f"{table} is empty"
    listings = observing.listings(gridmill, serve(gridmill))
    done = [job for job in listings["status"]["jobs"] if job["state"] == "done" and job["accepted"]]
    exports = [export(gridmill, f"resume {job['id']}", "jsonl", "csv") for job in done]
    packed = {}
    for pack in listings["packs"]:
        exports.append(export(gridmill, f"pack {pack['name']}", "jsonl", "csv", "txt"))
        packed[pack["name"]] = [record["id"] for record in observing.exported_records(gridmill)]
    return dump, {
        **listings,
        "exports": exports,
        "editions": [export(gridmill, f"pack {name}", "json", "pdf") for name in ("book", "mixed")],
        "orders": [export(gridmill, line, "jsonl") for line in history.ORDERS],
        "calm_runs": [calm_run(job, line) for job, line in unfinished.items()],
        "packed": packed,
        "all_stock": observing.pack_all_stock(gridmill, listings["status"]["stock"]),
    }


def calm_run(job, line):
    """What resuming the job must come to: that of its line, in a bank where nothing stops it."""
    with fresh_command() as gridmill:
        result = export(gridmill, line, "jsonl")
        [ended] = observing.status(gridmill)["jobs"]
        capped = [board["rows"] for board in observing.json_lines(gridmill, "capped")]
    # Where a job gives up depends on the sizes of its batches.
    outcomes = ended["outcomes"] if ended["state"] == "done" else None
    return result | {"job": job, "outcomes": outcomes, "capped": capped}


def interface(gridmill, name=""):
    """The flags of a command, and of each one below it."""
    offered = observing.offered(gridmill, name)
    found = {name: offered["flags"]}
    for subcommand in offered["commands"]:
        found |= interface(gridmill, f"{name} {subcommand}".strip())
    return found


def as_json(document):
    """One item of each list or table a line, which keeps a file short and its changes readable."""

    def lines(part):
        if isinstance(part, dict) and part:
            items = [f"{json.dumps(key)}: {lines(value)}" for key, value in part.items()]
            return "{\n" + ",\n".join(items) + "\n}"
        if isinstance(part, list) and part and isinstance(part[0], dict):
            return "[\n" + ",\n".join(map(json.dumps, part)) + "\n]"
        return json.dumps(part)

    return lines(document) + "\n"


def main(executable):
    command.EXECUTABLE = Path(executable).absolute()
    files = {}
    with fresh_command() as gridmill:
        release, versions = observing.versions(gridmill)
        folder = HERE / release
        if folder.exists():
            sys.exit(f"{release} is recorded already")
        files["interface.json"] = as_json(interface(gridmill))
        files["outputs.json"] = as_json({"versions": versions, **outputs.digests(gridmill)})
    with Postgres() as postgres, Redis() as redis:
        for store, url in {"sqlite": None, "postgres": postgres.new_database()}.items():
            with fresh_command(url) as gridmill:
                files[f"{store}.sql"], shown = record_bank(gridmill, redis.url)
                files[f"{store}.json"] = as_json(shown)
    folder.mkdir()
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
