"""A shelf's turn in a night, and its share of the night's CPU and time.

Turns go in rounds. Each gets an equal part of what is left for the rest of its round, so what one
does not need goes to the others. A shelf whose part ran out waits for the next round. If it has
made nothing, it waits until the others are full.
"""

from collections import Counter

from sqlalchemy import Connection

from gridmill.model.terms import PROOF
from gridmill.recipes import parse_recipe
from gridmill_db import jobs
from gridmill_db.jobs import Job
from gridmill_db.nights import Night, StockTarget, Turn
from gridmill_pipeline.jobs import orders, stop_rules


def place_in_line(night: Night, target: StockTarget) -> tuple[bool, int]:
    """The least goes next. Shelves with the same place make a round."""
    own = night.turns_of(target.title)
    is_fruitless = any(turn.candidates for turn in own) and not night.made_for(target.title)
    return is_fruitless, len(own)


def start(connection: Connection, night: Night, target: StockTarget, count: int) -> None:
    budget = None
    if night.cpu_budget is not None:
        budget = (night.cpu_budget - night.cpu_seconds) / _left_in_round(night)
        if not night.turns_of(target.title):
            # However far the turns before it overran theirs.
            budget = max(budget, night.cpu_budget / sum(map(bool, night.wanted.values())))
    # A stored recipe lacks any option that is newer than it.
    recipe = parse_recipe(target.recipe.options)
    night.job_id = orders.top_up(connection, recipe, count, budget, target.title).job_id
    share_time(connection, night)


def share_time(connection: Connection, night: Night) -> None:
    """Give the job at work, if any, its part of the time that the night has left."""
    if night.job_id is None:
        return
    job = jobs.lock(connection, night.job_id)
    if job.state == "open":
        shelves = _left_in_round(night)
        job.deadline = night.deadline and job.now + (night.deadline - job.now) / shelves
        jobs.save(connection, job)


def end(night: Night, job: Job) -> None:
    night.turns.append(record_of(night, job))
    night.job_id = None
    ran_out = stop_rules.has_spent_its_budget(job) or stop_rules.is_late(job)
    if not (job.remaining and ran_out):
        night.waiting = [one for one in night.waiting if one.title != job.title]


def record_of(night: Night, job: Job) -> Turn:
    proofs, cap_hits, _ = job.searches.get(PROOF, (0, 0, 0))
    is_fruitful = job.accepted or night.made_for(job.title)
    fault = None if is_fruitful and stop_rules.has_spent_its_budget(job) else job.reason
    return Turn(
        job.id, job.title, job.accepted, job.settled, proofs, cap_hits, job.cpu_total, fault
    )


def _left_in_round(night: Night) -> int:
    """Counting the shelf at work."""
    by_place = Counter(place_in_line(night, target) for target in night.waiting)
    return by_place[min(by_place)] if by_place else 1
