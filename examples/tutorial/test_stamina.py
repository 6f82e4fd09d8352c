import runpy
from pathlib import Path

import pytest

from ecs_hud.testing import shown

SOURCE = Path(__file__).with_name("stamina.py")


@pytest.fixture
def hud():
    return runpy.run_path(SOURCE)["hud"]


def play(hud, seconds):
    for _ in range(round(seconds * 60)):
        hud.update(1 / 60)
    return shown(hud)["stamina"].value


def test_it_takes_under_25_lines():
    assert len(SOURCE.read_text().splitlines()) < 25


def test_sprinting_drains_it_and_resting_restores_it(hud):
    hud.press("sprint")
    assert play(hud, 2) == pytest.approx(20)
    hud.release("sprint")
    assert play(hud, 1) == pytest.approx(35)


def test_a_cutscene_hides_it(hud):
    hud.player.lockout = 1
    hud.step()
    assert hud.explain("stamina") == "hidden: a cutscene"


def test_it_is_saved_with_the_rest(hud, tmp_path):
    hud.press("sprint")
    play(hud, 2)
    hud.save(tmp_path / "save.toml")
    loaded = runpy.run_path(SOURCE)["hud"]
    loaded.load(tmp_path / "save.toml")
    assert play(loaded, 1) == pytest.approx(35)
