"""Every command and flag that a release offered is still offered."""

import pytest

from tests.released.observing import offered
from tests.released.recordings import RELEASES, recorded

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("release", RELEASES)
def test_no_command_or_flag_is_lost(gridmill, release):
    lost = {
        command: set(flags) - set(offered(gridmill, command)["flags"])
        for command, flags in recorded(release, "interface").items()
    }
    assert not any(lost.values()), lost
