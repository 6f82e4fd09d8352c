import shutil

import pytest

from ecs_hud.formats.adventure.game import BUNDLED


@pytest.fixture
def folder(tmp_path):
    """A copy of the demo's files."""
    return shutil.copytree(BUNDLED, tmp_path / "game")
