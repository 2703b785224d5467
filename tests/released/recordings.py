"""Where the recordings of releases are. `record.py` makes one folder for each."""

import json
from pathlib import Path

# The recording that has today's engine and grades versions, and today's books. When any of them
# changes, record the new command with `record.py` and name its folder here.
SAME_VERSIONS = "0.8.0"

HERE = Path(__file__).parent
RELEASES = sorted(path.parent.name for path in HERE.glob("*/sqlite.sql"))


def recorded(release, name):
    return json.loads((HERE / release / f"{name}.json").read_text(encoding="utf-8"))
