from cli.console import say
from config.settings import load_settings


def command() -> None:
    """Set up the database, or bring it up to date."""
    from db import versions
    from db.database import Database

    database = Database(load_settings().database_url)
    with database.write() as connection:
        before = versions.upgrade(connection)
    latest = versions.latest()
    change = {None: "is set up, with", latest: "is up to date, with"}.get(before, "now has")
    say(f"the database {database.name} {change} schema {latest}")
