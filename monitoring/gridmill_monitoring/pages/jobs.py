"""The list of jobs, and one job's page. A job is shown from the record that `status` prints."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from flask import abort

from gridmill.model.errors import InputError
from gridmill_db import jobs, metrics_queries
from gridmill_db.history import Sums
from gridmill_monitoring import panels
from gridmill_monitoring.pages.visit import Visit
from gridmill_pipeline.jobs.conditions import WORDS
from gridmill_pipeline.jobs.status import job_record


def gather_all(visit: Visit) -> dict[str, Any]:
    recipe_id = visit.query.get("recipe", type=int)
    recipe_id = recipe_id if recipe_id in visit.accounts else None
    words = open_words(visit, recipe_id) | jobs.ended(visit.connection, recipe_id)
    chosen = next((word for word in WORDS if word == visit.query.get("condition")), None)
    listed = [job_id for job_id, word in words.items() if chosen in (None, word)]
    paging, counts = visit.paging(len(listed)), Counter(words.values())
    return {
        "recipe_id": recipe_id,
        "chosen": chosen,
        "counts": {word: counts[word] for word in WORDS},
        "jobs": records(visit, listed[paging.rows]),
        "paging": paging,
        "backlog": metrics_queries.backlog(visit.connection),
    }


def gather_one(visit: Visit, job_id: int) -> dict[str, Any]:
    try:
        job = jobs.get(visit.connection, job_id)
    except InputError:
        abort(404)
    record = job_record(visit.connection, job, visit.fleet)
    return {"job": record, "funnel": panels.funnel(Sums(**record["outcomes"]))}


def open_words(visit: Visit, recipe_id: int | None = None) -> dict[int, str]:
    """The condition of each open job, of one recipe or of all. Those that run come first."""
    fleet = visit.fleet
    own = [job_id for job_id, pulse in fleet.pulses.items() if recipe_id in (None, pulse.recipe_id)]
    own.sort(key=lambda job_id: WORDS.index(fleet.conditions[job_id].word))
    return {job_id: fleet.conditions[job_id].word for job_id in own}


def records(visit: Visit, job_ids: Sequence[int]) -> list[dict[str, Any]]:
    listed = jobs.several(visit.connection, job_ids)
    return [job_record(visit.connection, job, visit.fleet) for job in listed]
