"""What must hold once the work is done. Each check yields its problems, in words."""

import filecmp
import json
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from tests.support.programs import ROOT

# Two databases number their recipes differently, so a recipe goes by the least seed of its jobs.
_BY_RECIPE = """
    JOIN (SELECT recipe_id, min(seed) AS seed FROM jobs GROUP BY recipe_id) AS named
    USING (recipe_id)
"""


class Result(NamedTuple):
    """What a run left: its folder, and rows of its database."""

    folder: Path
    jobs: list
    outcomes: list
    proofs: list
    puzzles: list
    shelves: list
    packed: list
    batches: list


def read_result(folder, rows):
    """`rows` answers a query, on Postgres or SQLite."""
    return Result(
        folder,
        jobs=rows("SELECT seed, mode, state, accepted, settled FROM jobs"),
        outcomes=rows(
            f"SELECT seed, outcome, candidates FROM outcome_totals {_BY_RECIPE} "
            "WHERE candidates <> 0"
        ),
        proofs=rows(
            "SELECT seed, bound, searches, cap_hits, branches, puzzles "
            f"FROM search_totals {_BY_RECIPE} WHERE rung = 'proof'"
        ),
        puzzles=rows("SELECT id, shelf_id, reserved FROM puzzles"),
        shelves=rows("SELECT id, banked, unused FROM shelves"),
        packed=[puzzle for (puzzle,) in rows("SELECT id FROM pack_puzzles")],
        batches=rows("SELECT job_id FROM batches"),
    )


def _some(things):
    things = sorted(map(str, things))
    return ", ".join(things[:4]) + (f" and {len(things) - 4:,} more" if len(things) > 4 else "")


def _differences(one, other, names=("the soak", "the calm run")):
    one, other = Counter(one), Counter(other)
    for name, extra in zip(names, (one - other, other - one), strict=True):
        if extra:
            yield f"only in {name}: {_some(extra)}"


def against_calm_run(soak, calm, files):
    return {
        "each job's file is the calm run's": _unequal_files(soak.folder, calm.folder, files),
        "the jobs are the calm run's": _differences(soak.jobs, calm.jobs),
        "the outcome totals are the calm run's": _differences(soak.outcomes, calm.outcomes),
        "the totals of proofs are the calm run's": _differences(soak.proofs, calm.proofs),
        "the banked ids are the calm run's": _differences(
            (row[0] for row in soak.puzzles), (row[0] for row in calm.puzzles)
        ),
    }


def on_its_own(soak, pack_files, pack_size):
    return {
        "no candidate failed": (
            f"{count} failed, in the recipe of seed {seed}"
            for seed, outcome, count in soak.outcomes
            if outcome == "failed"
        ),
        "no batch is left": (
            f"job {job} has {count}" for (job,), count in Counter(soak.batches).items()
        ),
        "each shelf's counts equal its rows": _miscounted_shelves(soak),
        "the packs are whole, and share no puzzle": _bad_packs(soak, pack_files, pack_size),
        "the reserved rows are the packs' puzzles": _differences(
            (puzzle for puzzle, _, reserved in soak.puzzles if reserved),
            soak.packed,
            ("the reserved rows", "the packs"),
        ),
    }


def _unequal_files(folder, calm_folder, files):
    _, unequal, missing = filecmp.cmpfiles(folder, calm_folder, files, shallow=False)
    yield from (f"{name} differs" for name in unequal)
    yield from (f"{name} is missing" for name in missing)


def _miscounted_shelves(soak):
    banked = Counter(shelf for _, shelf, _ in soak.puzzles)
    unused = Counter(shelf for _, shelf, reserved in soak.puzzles if not reserved)
    return _differences(
        (row for row in soak.shelves if any(row[1:])),
        ((shelf, banked[shelf], unused[shelf]) for shelf in banked),
        ("the counts (shelf, banked, unused)", "the rows"),
    )


def _bad_packs(soak, pack_files, pack_size):
    if not pack_files:
        yield "no pack was drawn"
    written = Counter()
    for name in pack_files:
        ids = [json.loads(line)["id"] for line in (soak.folder / name).read_text().splitlines()]
        if len(ids) != pack_size:
            yield f"{name} has {len(ids)} puzzles"
        written.update(ids)
    if repeated := [puzzle for puzzle, count in written.items() if count > 1]:
        yield f"drawn twice: {_some(repeated)}"
    yield from _differences(set(written), soak.packed, ("the files", "the database"))


def tracebacks(folder):
    """Celery logs a traceback of its own whenever it loses Redis. Those do not count."""
    for log in sorted(folder.glob("*.log")):
        paths = re.findall(r'File "(.+?)", line \d+', log.read_text(errors="replace"))
        if any(map(_is_gridmills, paths)):
            yield f"there is one in {log.name}"


def _is_gridmills(path):
    # The checkout may be in a folder called gridmill too.
    inner = path.rpartition("site-packages/")[2].removeprefix(f"{ROOT}/")
    return re.match(r"(\w+/)?gridmill(_\w+)?/", inner)
