import pytest

from tests.kits.blupi.support import meadow


@pytest.fixture
def hud():
    return meadow()
