"""A scene that keeps changing is painted straight on the target, and must look no different."""

import numpy as np
import pygame
import pytest

from ecs_hud import Hud, HudError
from ecs_hud.components import Anchor, Canvas, Clip, Panel, Scene, Tile
from ecs_hud.render.scene import SceneView
from tests.render import reference
from tests.render.test_exactness import new_target, paint_background, pixels_of


def scrolling_hud():
    hud = Hud((80, 60), mode="stretch")
    art = np.random.default_rng(0).integers(0, 256, (2, 20, 20, 4), np.uint8)
    art[0, ..., 3] = np.where(art[0, ..., 3] > 99, 255, 0)
    hud.assets.add_sheet("art", art)
    hud.spawn("below", Anchor(0, 0), Panel((30, 30), color=(255, 0, 0)))
    hud.spawn("scene", Anchor(7, 5), Scene((50, 40), background=(9, 8, 7)))
    hud.spawn("between", Anchor(40, 30), Panel((30, 20), color=(0, 255, 0, 128)))
    hud.spawn("cut", Anchor(55, 35), Scene((40, 40)), Clip(58, 0, 80, 55))
    hud.spawn("radar", Anchor(0, 44), Canvas(np.zeros((16, 16), np.uint8), art[1, 0, :, :3]))
    return hud


def scroll(hud, step):
    tiles = tuple((Tile("art", n % 2), (n * 13 - step * 3 - 5, n * 9 - 6)) for n in range(6))
    hud["scene"][Scene].tiles = hud["cut"][Scene].tiles = tiles
    hud["radar"][Canvas].pixels[:] = np.add.outer(np.arange(16), np.arange(16) + step) % 20


@pytest.mark.parametrize("size", [(80, 60), (180, 135), (113, 47)])
@pytest.mark.parametrize("is_subsurface", [False, True])
def test_moving_resting_and_clipped_frames_equal_the_plain_renderer(
    size, is_subsurface, monkeypatch
):
    painted, paint_on = [], SceneView.paint_on
    monkeypatch.setattr(
        SceneView, "paint_on", lambda *given, **named: painted.append(paint_on(*given, **named))
    )
    hud, target = scrolling_hud(), new_target("xrgb", size, is_subsurface)
    for frame, step in enumerate([0, 1, 2, 1, 0, 0, 0, 3, 4, 5, 6, 6]):
        clip = (20, 10, 30, 30) if frame == 9 else None
        expected = new_target("xrgb", size, is_subsurface)
        paint_background(target, clip)
        paint_background(expected, clip)
        scroll(hud, step)

        hud.draw(target)
        reference.draw(hud, expected)

        np.testing.assert_array_equal(pixels_of(target), pixels_of(expected), f"{frame=}")
        if clip is None:
            shown = hud.overlay().pixels[..., :3]
            probe = size[1] // 4, slice(size[0] // 8, size[0] // 2)
            assert (shown[probe] == pygame.surfarray.array3d(target).swapaxes(0, 1)[probe]).all()
    assert len(painted) == 6  # The scene that is clipped has to be cropped, and so is blitted.


def test_a_bad_tile_in_a_moving_scene_is_refused_by_name():
    hud, target = scrolling_hud(), new_target("xrgb", (80, 60), False)
    for step in range(3):
        scroll(hud, step)
        hud.draw(target)
    hud["scene"][Scene].tiles = ((Tile("art", 9), (0, 0)),)

    with pytest.raises(HudError, match="'scene' cannot be drawn"):
        hud.draw(target)
