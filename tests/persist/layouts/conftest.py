import pytest

from ecs_hud import Hud
from tests.persist.layouts.writing import write, write_base


@pytest.fixture
def player():
    return {"health": 40, "armor": 70, "alive": False}


@pytest.fixture
def hud(tmp_path, player):
    """The base layout, watched, after one second."""
    hud = Hud.from_layout(write_base(tmp_path), watch=True)
    hud.bind("player", player)
    hud.update(1)
    return hud


@pytest.fixture
def mod(hud, tmp_path):
    """Lays a watched file over the base layout."""
    return lambda text: hud.load_layout(write(tmp_path, text, "mod.toml"), watch=True)
