import pytest

from tests.released import plain_sql
from tests.released.observing import copy_inputs
from tests.released.recordings import HERE, recorded


@pytest.fixture
def shown(gridmill, database_url, release):
    """Gives `gridmill` the release's bank, migrated. This is what the release showed of it."""
    store = plain_sql.store_of(database_url)
    plain_sql.execute(database_url, (HERE / release / f"{store}.sql").read_text(encoding="utf-8"))
    copy_inputs(gridmill)
    gridmill("migrate")
    return recorded(release, store)
