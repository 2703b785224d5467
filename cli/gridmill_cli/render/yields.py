"""A job's yield in words: where the candidates went, what hit the cap, and what it all cost."""

from collections import Counter
from collections.abc import Iterator

from gridmill.model.terms import PROOF
from gridmill_db.jobs import Job
from gridmill_pipeline.jobs.orders import VERSIONS


def headline(job: Job, wanted: int, if_open: str = "open") -> str:
    if job.progress >= wanted:
        made = min(job.accepted, wanted)
        return f"job {job.id} is done: {counted(made, 'puzzle')}"
    progress = f"{job.progress:,} of {counted(wanted, _unit(job))}"
    if job.state == "short":
        return f"job {job.id} fell short, with {progress}: {job.reason}"
    verdict = "was cancelled" if job.state == "cancelled" else f"is {if_open}"
    return f"job {job.id} {verdict}: {progress}"


def details(job: Job) -> Iterator[str]:
    if not job.settled:
        return
    fates = Counter(job.outcomes).most_common()
    shares = (f"{count:,} {outcome} ({count / job.settled:.1%})" for outcome, count in fates)
    yield f"{counted(job.settled, 'candidate')}: {', '.join(shares)}"
    proofs, cap_hits, _ = job.searches.get(PROOF, (0, 0, 0))
    yield f"cap hits: {cap_hits:,} in {counted(proofs, 'proof')}"
    measuring = job.cpu_seconds.get("measure", 0.0)
    making = job.cpu_total - measuring
    each = f"{duration(making / job.accepted)} a puzzle, " if job.accepted else ""
    extra = f", and {duration(measuring)} on measurements" if measuring else ""
    yield f"CPU: {each}{duration(making)} in all{extra}"
    if costs := {rung: sums for rung, sums in job.searches.items() if rung != PROOF}:
        sample = counted(max(searches for searches, _, _ in costs.values()), "puzzle")
        means = ", ".join(_ladder_cost(rung, *sums) for rung, sums in costs.items())
        yield f"ladder cost, in mean branch points of {sample}: {means}"
    if job.failed_indexes:
        indexes = ", ".join(map(str, job.failed_indexes))
        yield f"failed, and set aside for killing their process every time: index {indexes}"
    if job.failed_indexes and job.versions == VERSIONS:
        yield f"`gridmill resume {job.id}` tries those again, and puts what they give in its place"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def duration(seconds: float) -> str:
    for unit, size in (("days", 86400), ("h", 3600), ("min", 60), ("s", 1)):
        if seconds >= (size if unit == "s" else 2 * size):
            return f"{seconds / size:,.1f} {unit}"
    return f"{seconds * 1000:.2f} ms" if seconds < 0.1 else f"{seconds * 1000:.0f} ms"


def _unit(job: Job) -> str:
    return {"submit": "board", "aim": "candidate"}.get(job.mode, "puzzle")


def _ladder_cost(rung: str, searches: int, cap_hits: int, branches: int) -> str:
    mean = f"{branches / searches:,.0f}"
    return f"{rung} at least {mean} ({cap_hits:,} capped)" if cap_hits else f"{rung} {mean}"
