"""Speed may cost no pixel. Set ECS_HUD_SEEDS to try more scenes than the default."""

import itertools
import os
import random

import numpy as np
import pygame
import pytest

from ecs_hud import Hud
from ecs_hud.components import Anchor, BarTrail, Sprite
from ecs_hud.draw import painters
from ecs_hud.testing import picture
from tests.render import reference
from tests.render.scenes import HARD, SOFT, RandomHud

SEEDS = range(int(os.environ.get("ECS_HUD_SEEDS", "35")))
FRAMES = 12

FORMATS = {
    "xrgb": (0, 32),
    "argb": (pygame.SRCALPHA, 32),
    "xbgr": (0, 32, (0xFF, 0xFF00, 0xFF0000, 0)),
    "abgr": (pygame.SRCALPHA, 32, (0xFF, 0xFF00, 0xFF0000, 0xFF000000)),
    "24": (0, 24),
    "565": (0, 16),
    "8": (0, 8),
}
STYLES = list(itertools.product(["RGBA", "BGRA"], [False, True], [False, True]))


#: With these, a small scene takes the paths of a large or crowded one.
LOW_THRESHOLDS = {
    "bake._SMALL_PICTURE_PIXELS": 30,
    "blitter._PHASES_KEPT_AT_ONCE": 1,
    "live._GAP_WORTH_SKIPPING": 2,
    "live._SMALL_CANVAS_PIXELS": 30,
    "overlay._CELL": 8,
    "overlay._FEW_CHANGES": 1,
    "placing._LARGE_PIXELS": 200,
    "surface._PIXELS_FOR_A_BAKE": 10**9,
}


@pytest.fixture(params=SEEDS)
def seed(request, monkeypatch):
    for name, value in LOW_THRESHOLDS.items() if request.param % 2 else ():
        monkeypatch.setattr(f"ecs_hud.render.{name}", value)
    return request.param


def new_target(name, size, is_subsurface):
    margin = 6 * is_subsurface
    surface = pygame.Surface((size[0] + margin, size[1] + margin), *FORMATS[name])
    if name == "8":
        surface.set_palette([(i, i * 7 % 256, i * 29 % 256) for i in range(256)])
    return surface.subsurface((2, 3), size) if is_subsurface else surface


def paint_background(surface, clip):
    surface.set_clip(None)
    surface.get_abs_parent().fill((40, 90, 160, 0))
    surface.fill((220, 30, 70, 255), (0, 0, 31, 200))
    surface.fill((9, 200, 120, 100), (0, 20, 200, 17))
    surface.set_clip(clip)


def pixels_of(surface):
    """RGBA, the surroundings of a subsurface too. A clear pixel has no colour to compare."""
    surface = surface.get_abs_parent()
    pixels = np.dstack([pygame.surfarray.array3d(surface), pygame.surfarray.array_alpha(surface)])
    pixels[pixels[..., 3] == 0] = 0
    return pixels.swapaxes(0, 1)


def test_the_plain_renderer_and_the_scenes_have_every_stock_drawable():
    stock = {kind for kind in painters._PAINTERS if kind.__module__.startswith("ecs_hud.")}
    assert stock == set(reference.PAINTERS) == {*HARD, *SOFT}


def test_drawing_equals_the_plain_renderer(seed):
    scene, chance = RandomHud(seed), random.Random(seed)
    first = list(FORMATS)[seed % len(FORMATS)]
    others = chance.choices([first, *FORMATS], k=chance.choice([0, 1, 1, 4]))
    kinds = [(name, chance.random() < 0.3) for name in (first, *others)]
    targets = {}
    for frame in range(FRAMES):
        index = chance.randrange(len(kinds))
        name, is_subsurface = kinds[index]
        if index not in targets or targets[index].get_size() != scene.size:
            targets[index] = new_target(name, scene.size, is_subsurface)
        clip = (chance.randrange(30), 5, 60, 50) if chance.random() < 0.2 else None
        actual, expected = targets[index], new_target(name, scene.size, is_subsurface)
        paint_background(actual, clip)
        paint_background(expected, clip)
        if chance.random() < 0.5:
            scene.hud.step()
        if chance.random() < 0.1:
            scene.hud.preload(actual)

        scene.hud.draw(actual)
        reference.draw(scene.hud, expected)

        np.testing.assert_array_equal(pixels_of(actual), pixels_of(expected), f"{frame=} {name=}")
        scene.edit()


def blended(overlay, background):
    """What a GPU makes of an overlay drawn 1:1 over one colour."""
    pixels = overlay.pixels[::-1] if overlay.bottom_up else overlay.pixels
    color = pixels[..., :3] if overlay.byte_order == "RGBA" else pixels[..., 2::-1]
    alpha = pixels[..., 3:] / 255
    return np.rint(color * (1 if overlay.premultiplied else alpha) + background * (1 - alpha))


def rounding(scene):
    """An overlay is exact where opaque. SDL rounds by 2 levels for each translucent layer."""
    depth = sum(
        layer[..., 3:] * (opacity / 255) % 255 > 0
        for layer, opacity in reference.layers(scene.hud, scene.size)
    )
    return 2 * depth


def test_a_texture_patched_from_the_overlay_matches_the_plain_renderer(seed):
    scene, chance = RandomHud(seed), random.Random(seed)
    styles = STYLES[seed % len(STYLES)], chance.choice(STYLES)
    textures = {}
    for frame in range(FRAMES):
        order, premultiplied, bottom_up = style = styles[chance.random() < 0.3]
        options = {"byte_order": order, "premultiplied": premultiplied, "bottom_up": bottom_up}
        scene.hud.resize(scene.size)
        overlay = scene.hud.overlay(**options)

        if style not in textures or textures[style].shape != overlay.pixels.shape:
            textures[style] = np.full(overlay.pixels.shape, 77, np.uint8)
        for x, y, width, height in overlay.changed:
            patch = np.frombuffer(overlay.region((x, y, width, height)), np.uint8)
            textures[style][y : y + height, x : x + width] = patch.reshape(height, width, 4)
        np.testing.assert_array_equal(textures[style], overlay.pixels, f"{frame=}")

        background = chance.choices(range(256), k=3)
        expected = pygame.Surface(scene.size, 0, 32)
        expected.fill(background)
        reference.draw(scene.hud, expected)
        error = abs(blended(overlay, np.array(background)) - pixels_of(expected)[..., :3])
        assert (error <= rounding(scene)).all(), f"{frame=}"

        if not scene.hud.world.get_component(BarTrail):
            scene.hud.step()
        picture(scene.hud, scene.size)
        assert scene.hud.overlay(**options).changed == ()
        scene.edit()


def test_figures_and_outline_text_equal_the_plain_renderer_but_for_their_soft_edges(seed):
    scene = RandomHud(seed, soft=True)
    for frame in range(FRAMES // 2):
        scene.hud.step()
        assert_both_back_ends_agree(scene, f"{frame=}")
        scene.edit()
        scene.edit()


@pytest.mark.parametrize("kind", [*HARD, *SOFT])
def test_each_drawable_alone_and_in_full_view_equals_the_plain_renderer(kind):
    scene = RandomHud(0, soft=True)
    for name in scene.names:
        scene.hud.world.delete_entity(scene.hud[name])
    for _ in SEEDS[::2]:
        scene.size, drawable = scene.output_size(), scene.make(kind)
        scene.hud.spawn("it", Anchor(to="center"), drawable)
        assert_both_back_ends_agree(scene, drawable)
        scene.hud.remove("it")


def assert_both_back_ends_agree(scene, note):
    """`reference.parts` gives the tolerances. Opaque text and all hard edges have none."""
    expected, background = pygame.Surface(scene.size, 0, 32), (40, 90, 160)
    expected.fill(background)
    reference.draw(scene.hud, expected)
    expected, slack = pixels_of(expected)[..., :3], reference.slack(scene.hud, scene.size)

    drawn = picture(scene.hud, scene.size, background)
    assert (abs(drawn.astype(int) - expected) <= slack).all(), note
    laid = blended(scene.hud.overlay(), np.array(background))
    assert (abs(laid - expected) <= slack + rounding(scene)).all(), note


@pytest.mark.parametrize("size", [(1920, 1080), (1366, 768), (1437, 811), (317, 203)])
def test_baked_sprites_equal_the_whole_screen_scaled_by_pixel_centres(size):
    noise = np.random.default_rng(1)
    hud = Hud(mode="stretch")
    screen = np.zeros((600, 760, 3), np.uint8)
    for index in range(12):
        art = noise.integers(0, 256, (60, 60, 3), np.uint8)
        x, y = int(noise.integers(-50, 630)), int(noise.integers(-50, 470))
        hud.assets.add_sheet(f"art{index}", [art])
        hud.spawn(f"sprite{index}", Anchor(x, y), Sprite(f"art{index}"))
        screen[y + 60 : y + 120, x + 60 : x + 120] = art
    columns = (2 * np.arange(size[0]) + 1) * 640 // (2 * size[0])
    rows = (2 * np.arange(size[1]) + 1) * 480 // (2 * size[1])

    assert np.array_equal(picture(hud, size), screen[rows + 60][:, columns + 60])
