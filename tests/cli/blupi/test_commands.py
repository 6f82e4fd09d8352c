import shutil

import pygame
import pytest

from ecs_hud.cli.blupi import check, make_demo
from ecs_hud.components.isometric import Fog
from ecs_hud.kits.blupi.install import BUNDLED
from tests.kits.blupi.support import game_folder, middle


def play(demo, seconds):
    for _ in range(round(seconds * 20)):
        demo.update(0.05)


def tap(demo, cell, action="point"):
    demo.hud.hover(middle(demo.hud, cell))
    demo.hud.press(action)
    demo.hud.release(action)
    demo.update(0)


def test_a_character_walks_round_obstacles_and_lifts_the_fog():
    demo = make_demo(BUNDLED)
    hud, fog = demo.hud, demo.hud["map"][Fog].quarters
    covered = (fog == 15).sum()
    tap(demo, hud.characters[0].cell)
    hud.center_on((111, 92))

    tap(demo, (111, 92), "order")
    for _ in range(160):
        demo.update(0.05)
        assert not hud.is_blocked(hud.characters[0].cell)

    assert hud.characters[0].cell[0] >= 109
    assert (fog == 15).sum() < covered


def test_the_menu_has_a_tree_felled():
    demo = make_demo(BUNDLED)
    demo.hud.select([0])
    tap(demo, (94, 100))
    x, y = middle(demo.hud, (94, 100))

    demo.hud.hover((x, y + 80))
    demo.hud.press("point")
    demo.hud.release("point")
    play(demo, 2.5)

    assert demo.hud.tile((94, 100))["object"] == 36


def test_a_key_changes_level():
    demo = make_demo(BUNDLED)

    demo.handle_event(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_b))
    demo.update(0)

    assert "Level 3 of 3" in [entry.text for entry in demo.hud.display_list]


def test_the_demo_finds_the_installed_game(monkeypatch):
    monkeypatch.setenv("PLANETBLUPI_DATA", str(game_folder()))

    assert len(make_demo(None).hud.worlds()) == 50


@pytest.mark.parametrize("folder", [lambda: BUNDLED, game_folder])
def test_the_tour_selects_with_a_box_and_has_one_best_moment(folder):
    demo = make_demo(folder())
    best, most_selected = 0, 0
    for is_best in demo.tour():
        demo.update(1 / 60)
        best, most_selected = best + is_best, max(most_selected, len(demo.hud.selected))

    assert best == 1
    assert most_selected > 1


def test_check_names_each_fault_of_an_install(tmp_path):
    install = shutil.copytree(BUNDLED, tmp_path / "game")
    assert (check(install).faults, check(tmp_path)) == ([], None)
    assert "version 1.5, desert" in check(install / "data" / "world001.blp").found[0]

    (install / "image" / "fog.png").unlink()
    (install / "data" / "world002.blp").write_bytes(b"BM and so on")

    world, sheet = check(install).faults
    assert "world002.blp is not a Planet Blupi world" in world
    assert "image/fog.png" in sheet
