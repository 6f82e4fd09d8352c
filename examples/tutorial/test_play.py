import runpy
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from ecs_hud import find_faults
from ecs_hud.testing import shown


@pytest.fixture
def play():
    pygame.display.set_mode((960, 540))
    pygame.event.clear()
    return SimpleNamespace(**runpy.run_path(Path(__file__).with_name("play.py")))


def press(play, *keys):
    for key in keys:
        for kind in pygame.KEYDOWN, pygame.KEYUP:
            pygame.event.post(pygame.Event(kind, key=key))
            play.run_frame(pygame.display.get_surface(), 0.25)


def test_digging_costs_health_and_fills_the_bag(play):
    press(play, pygame.K_d, pygame.K_d)

    entries = shown(play.hud)
    assert (entries["health"].value, entries["health_text"].text) == (70, "70%")
    assert [entries[f"bag/{index}/box"].text for index in (0, 1)] == play.game.bag


def test_the_menu_rests_and_closes(play):
    press(play, pygame.K_d, pygame.K_ESCAPE)
    assert find_faults(play.hud) == []

    press(play, pygame.K_DOWN, pygame.K_RETURN, pygame.K_ESCAPE)
    assert (play.game.health, play.game.paused) == (100, False)


def test_shift_sprints(play):
    press(play, pygame.K_LSHIFT)
    assert shown(play.hud)["stamina"].value == pytest.approx(100 - 50 / 4 + 15 / 4)
