"""Word that a job has ended, so that a waiting command need not keep asking.

It is only a hint: whoever sleeps here also looks for themselves when the time is up.
"""

import time

from sqlalchemy import Connection

from gridmill_db.database import Database
from gridmill_db.schema import NO_REPLY, is_postgres

_CHANNEL = "gridmill_job_ended"
# SQLite has no way to send word.
_SQLITE_PAUSE = 0.1


def job_ended(connection: Connection) -> None:
    """It goes out when the transaction commits."""
    if is_postgres(connection):
        connection.exec_driver_sql(f"NOTIFY {_CHANNEL}", execution_options=NO_REPLY)


def sleep(database: Database, seconds: float) -> bool:
    """Return True, and early, if any job may have ended since the last call."""
    if database.is_sqlite:
        time.sleep(min(seconds, _SQLITE_PAUSE))
        return True
    with database.borrow() as connection:
        driver = connection.connection
        if _CHANNEL not in connection.info:
            connection.exec_driver_sql(f"LISTEN {_CHANNEL}")
            connection.info[_CHANNEL] = True
            return True
        if not driver.notifies:
            driver.listen(seconds)
        notified = bool(driver.notifies)
        driver.notifies.clear()
        return notified
