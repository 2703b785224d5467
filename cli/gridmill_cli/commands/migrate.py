from gridmill_cli.render.console import say
from gridmill_config.settings import load_settings


def command() -> None:
    """Set up the database, or bring it up to date."""
    from gridmill_db import versions
    from gridmill_db.database import Database

    database = Database(load_settings().database_url)
    with database.write() as connection:
        before = versions.upgrade(connection)
    latest = versions.latest()
    change = {None: "is set up, with", latest: "is up to date, with"}.get(before, "now has")
    say(f"the database {database.name} {change} schema {latest}")
