"""The background is skipped only while the floors leave no gap."""

import numpy as np
import pygame
import pytest

from ecs_hud import Image
from ecs_hud.components import Scene
from ecs_hud.components.blupi.layout import MAP, VIEWPORT
from ecs_hud.components.isometric import IsoMap
from ecs_hud.kits.blupi import BlupiHud
from ecs_hud.systems.isometric.coverage import seamless_frames


def floor(*rows):
    opaque = np.array([[char == "#" for char in row] for row in rows])
    return Image((opaque[..., np.newaxis] * np.full(4, 255)).astype(np.uint8))


def test_a_frame_is_seamless_if_it_covers_a_diamond_that_tiles_the_plane():
    diamond = floor("...##...", ".######.", ".######.", "...##...")
    holed = floor("...##...", ".##..##.", ".######.", "...##...")
    square = floor(*["########"] * 4)

    assert seamless_frames([diamond, holed, square, diamond, floor("##")], (8, 4)) == {0, 2, 3}
    assert seamless_frames([holed], (8, 4)) == set()


@pytest.mark.parametrize("has_gap", [False, True])
def test_the_hosts_picture_never_shows_through_a_scrolling_map(has_gap):
    hud, surface = BlupiHud(), pygame.Surface((640, 480), 0, 32)
    hud.fog = False
    x, y = hud.corner
    if has_gap:
        hud[MAP][IsoMap].floors[::2] = 999
    for step in range(6):
        hud.corner = x + step, y
        hud.step(1)
        surface.fill((255, 0, 255))
        hud.draw(surface)

        view = pygame.surfarray.array3d(surface.subsurface(VIEWPORT))
        assert not (view == (255, 0, 255)).all(axis=2).any()
        assert hud[MAP][Scene].covered is not has_gap
