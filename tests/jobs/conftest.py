import pytest

from tests.support.ledger import calm_run


@pytest.fixture(autouse=True, scope="session")
def compiled():
    calm_run()
