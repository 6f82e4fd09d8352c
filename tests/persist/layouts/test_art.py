import shutil
from pathlib import Path

import numpy as np
import pygame
import pytest

from ecs_hud import Hud, HudError
from ecs_hud.cli.redguard.modding import unpack
from ecs_hud.content import CONTENT
from ecs_hud.formats.images import write_png
from ecs_hud.kits.redguard import RedguardHud
from ecs_hud.testing import picture, replay, shown
from tests.formats.damage import memory_under
from tests.persist.layouts.writing import BLUE, GREEN, RED, strip, write
from tests.support import link


def colors(sheet):
    return [tuple(image.pixels[0, 0, :3]) for image in sheet]


@pytest.mark.parametrize("side", [30, 40, 80])
def test_a_smooth_sheet_is_filtered_at_each_size_and_in_a_replay(tmp_path, side):
    stripes = np.zeros((80, 80, 4), np.uint8)
    stripes[:, ::2] = 255, 0, 0, 255
    stripes[:, 1::2] = 0, 255, 0, 0  # What cannot be seen must not tint the rest.
    write_png(tmp_path / "stripes.png", stripes)
    body = """
        screen.size = [20, 20]
        sheets.art = {file = "stripes.png", scale = 4, smooth = true}
        elements.art.sprite.sheet = "art"
    """
    hud, again = Hud.from_layout(write(tmp_path, body)), Hud((20, 20))
    with hud.record(tmp_path / "play.hudrec"):
        hud.step()
    list(replay(tmp_path / "play.hudrec", again))
    for one in hud, again:
        screen = pygame.Surface((side, side), 0, 32)
        one.draw(screen)
        red, green, _ = pygame.surfarray.array3d(screen)[3:-3].astype(int).T
        assert not green.any()
        assert (red == stripes[:, 3:-3, 0]).all() if side == 80 else abs(red - 128).max() < 12


def test_frames_come_by_grid_rectangles_or_files(hud, mod, tmp_path):
    strip(tmp_path / "One é.png", [BLUE], 8)
    mod("""
        [sheets]
        grid = {file = "ICONS.png", grid = [4, 4], count = 2, offset = [1, -1]}
        rects = {file = "icons.png", rects = [[8, 0, 4, 2], [0, 0, 1, 3]]}
        files = {files = ["one É.png", "icons.png"], scale = 2}
    """)
    sheets = hud.assets.sheets

    assert (colors(sheets["grid"]), sheets["grid"][1].offset) == ([RED, GREEN], (1, -1))
    assert colors(sheets["rects"]) == colors(sheets["files"]) == [BLUE, RED]
    assert [image.size for image in sheets["rects"]] == [(4, 2), (1, 3)]
    assert [image.size for image in sheets["files"]] == [(4, 4), (6, 2)]


def test_a_4x_candle_keeps_its_rectangle_and_the_health_number_stays_put(tmp_path):
    plain, modded = RedguardHud(), RedguardHud()
    name = next(name for name, frames in plain.assets.sheets.items() if len(frames) == 81)
    width, height = plain.assets.image(name, 0).size
    fine = np.zeros((height * 4, width * 4, 3), np.uint8)
    fine[:, 1::2] = 255
    write_png(tmp_path / "big.png", fine)
    modded.load_layout(write(tmp_path, f'[sheets."{name}"]\nfiles = {["big.png"] * 81}'))
    for hud in (plain, modded):
        hud.step()
        hud.player.health = 50
        hud.step()

    for element in ("candle", "health"):
        assert shown(modded)[element].rect == shown(plain)[element].rect
    x, y, _, _ = shown(modded)["candle"].rect
    assert picture(modded, (2560, 1920))[y * 4, x * 4 : x * 4 + 4, 0].tolist() == [0, 255, 0, 255]


def test_an_unpacked_folder_gives_the_same_art(tmp_path):
    gxa = next(path for path in (CONTENT / "redguard").rglob("*") if path.name == "SNUFF.GXA")
    unpack(gxa, tmp_path / "candle")
    hud = RedguardHud()
    hud.load_layout(write(tmp_path, '[sheets.copy]\nfolder = "candle"'))
    original = next(frames for frames in hud.assets.sheets.values() if len(frames) == 81)

    for was, now in zip(original, hud.assets.sheet("copy"), strict=True):
        opaque = was.pixels[..., 3] > 0
        assert (now.size, now.offset) == (was.size, was.offset)
        assert np.array_equal(now.pixels[..., 3] > 0, opaque)
        assert np.array_equal(now.pixels[opaque], was.pixels[opaque])


def test_a_picture_font_is_fixed_or_proportional(hud, mod, tmp_path):
    cells = np.zeros((5, 8, 4), np.uint8)
    cells[:, 1] = cells[:, 4:7] = 255
    write_png(tmp_path / "font.png", cells)
    mod("""
        [fonts]
        fixed = {file = "font.png", grid = [4, 5], characters = "im"}
        tight = {file = "font.png", grid = [4, 5], characters = "im", proportional = true}
    """)

    assert hud.assets.text_width("fixed", "i m") == 4 + 4 + 4
    assert hud.assets.text_width("tight", "i m") == (1 + 1) + (2 + 1) + (3 + 1)
    assert hud.assets.font("tight").line_height == 5


def test_fallbacks_chain_in_any_order_and_may_loop(hud, mod, tmp_path):
    shutil.copy(Path(pygame.__file__).with_name(pygame.font.get_default_font()), tmp_path / "a.ttf")
    assert not hud.assets.font("pixel").has("Ž")
    mod("""
        [fonts]
        pixel.fallback = ["digits"]
        digits = {file = "icons.png", grid = [4, 4], characters = "剣", fallback = ["sans"]}
        sans = {file = "a.ttf", size = 8, fallback = ["pixel"]}
    """)

    assert all(map(hud.assets.font("pixel").has, "A剣Ž"))
    assert hud.assets.text_width("pixel", "A剣") == 6 + 4


@pytest.mark.parametrize("name", ["../secret.png", "..\\secret.png", "{outside}", "link.png"])
@pytest.mark.parametrize("key", ["sheets.a.file", "fonts.a.file", "sheets.a.folder"])
def test_no_path_leaves_the_layouts_folder(hud, tmp_path, name, key):
    folder = tmp_path / "mod"
    folder.mkdir()
    strip(tmp_path / "secret.png")
    (tmp_path / "manifest.toml").write_text("frames = []")
    if name == "link.png":
        link(folder / name, tmp_path if "folder" in key else tmp_path / "secret.png")
    path = write(folder, f"{key} = '{name.format(outside=tmp_path / 'secret.png')}'")
    with pytest.raises(HudError, match=rf"{key}: .*leads outside"):
        hud.load_layout(path)


def test_a_tiny_grid_on_a_large_picture_is_refused_before_it_is_cut(mod, tmp_path):
    strip(tmp_path / "large.png", [RED], 1000)
    with memory_under(30 << 20), pytest.raises(HudError, match=r"sheets\.a\.grid: .*limit"):
        mod('[sheets.a]\nfile = "large.png"\ngrid = [1, 1]')
