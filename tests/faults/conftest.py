import pytest

from tests.support.ledger import calm_run


@pytest.fixture(autouse=True)
def short_leases(gridmill):
    gridmill.env["GRIDMILL_LEASE_SECONDS"] = "3"
    # This compiles the kernels too, before any test's clock starts.
    calm_run()
