"""The dashboard's pages. Each has a function that gathers the variables of its template."""

from collections.abc import Callable
from typing import Any

from gridmill_db.jobs import MAX_JOB_ID
from gridmill_monitoring.pages import jobs, nights, overview, recipes, stock

_ID = f"int(max={MAX_JOB_ID})"

# By the name of the template: the route, and the function.
BY_NAME: dict[str, tuple[str, Callable[..., dict[str, Any]]]] = {
    "overview": ("/", overview.gather),
    "jobs": ("/jobs", jobs.gather_all),
    "job": (f"/jobs/<{_ID}:job_id>", jobs.gather_one),
    "nights": ("/nights", nights.gather_all),
    "night": (f"/nights/<{_ID}:night_id>", nights.gather_one),
    "recipes": ("/recipes", recipes.gather_all),
    "recipe": (f"/recipes/<{_ID}:recipe_id>", recipes.gather_one),
    "stock": ("/stock", stock.gather),
}
