import tomllib

import numpy as np
import pytest
from PIL import Image

from ecs_hud import read_rgba
from ecs_hud.components.isometric import Fog
from ecs_hud.formats.blupi.sheets import SHEET_FILES
from ecs_hud.kits.blupi import BlupiHud
from ecs_hud.testing import picture
from tests.kits.blupi.support import game_folder


def play(case, folder, world):
    hud = BlupiHud.from_install(folder, world)
    hud.corner, hud.fog, hud.paused = case["corner"], case["fog"], case["paused"]
    hud.select(case["selected"])
    hud.hover(case.get("mouse"))
    hud.step(0)
    return picture(hud)


def case_and_screenshot(shared_data, number):
    case = tomllib.loads((shared_data / "blupi" / "cases.toml").read_text())["case"][number]
    return case, read_rgba(shared_data / "blupi" / case["image"])[..., :3]


@pytest.mark.parametrize("number", range(3))
def test_every_pixel_is_the_real_games(shared_data, number):
    case, screenshot = case_and_screenshot(shared_data, number)

    assert np.array_equal(play(case, game_folder(), case["world"]), screenshot)


def test_the_bitmaps_of_1997_give_the_same_picture(shared_data, tmp_path):
    case, screenshot = case_and_screenshot(shared_data, 1)
    (tmp_path / "IMAGE").mkdir()
    for sheet in SHEET_FILES.values():
        stem = sheet.stem.format(case["region"])
        pixels = read_rgba(game_folder() / "image" / f"{stem}.png")
        if stem in ("text", "little"):  # These had 128 glyphs to a variant.
            pixels = np.vstack(np.split(pixels, 6 if stem == "text" else 2)[::2])
        is_clear = pixels[..., 3] == 0
        pixels[is_clear, :3] = sheet.key or 0
        bitmap = is_clear if sheet.key == (255, 255, 255) else pixels[..., :3]
        Image.fromarray(bitmap).save(tmp_path / "IMAGE" / f"{stem.upper()}.BLP", "BMP")

    assert np.array_equal(play(case, tmp_path, game_folder() / case["world"]), screenshot)


def test_every_world_and_save_loads_and_draws():
    hud, pictures = BlupiHud(game_folder()), set()
    hud.fog = False
    for world in hud.worlds():
        hud.load_world(world, resume=True)
        hud.step(1)
        pixels = picture(hud)
        assert pixels[15:465, 144:624].any(axis=2).mean() > 0.2, world
        pictures.add(pixels.tobytes())

    assert len(pictures) == 50


def test_the_stored_fog_of_all_40_worlds_is_rebuilt_exactly():
    hud = BlupiHud(game_folder())
    worlds = [world for world in hud.worlds() if "world" in world]
    quarters = hud["map"][Fog].quarters
    for world in worlds:
        hud.load_world(world)
        stored = quarters.copy()
        quarters[:] = 15
        for character in hud.characters.values():
            character.looked_from = None
        hud.step(0)
        assert np.array_equal(quarters, stored), world

    assert len(worlds) == 40


def test_a_saved_game_can_be_resumed_with_its_tick():
    hud = BlupiHud(game_folder(), "data/user000.blp")
    assert hud.tick == 0

    hud.load_world("data/user000.blp", resume=True)

    data = (game_folder() / "data" / "user000.blp").read_bytes()
    assert hud.tick == int.from_bytes(data[240:244], "little") > 0
