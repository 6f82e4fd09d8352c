"""A crowd that is drawn as one layer shows what the plain renderer does."""

import random

import numpy as np
import pygame
import pytest

from ecs_hud import Hud
from ecs_hud.components import Anchor, Bar, Layer, Panel, Text, Visibility
from ecs_hud.render import blitter, surface
from ecs_hud.render.crowd import Crowd
from tests.render import reference


@pytest.fixture
def layers(monkeypatch):
    """The size of each crowd that is painted. A few elements are made to count as one."""
    sizes, paint_on = [], Crowd.paint_on
    monkeypatch.setattr(blitter, "_PHASES_KEPT_AT_ONCE", 0)
    monkeypatch.setattr(surface, "_PIXELS_FOR_A_BAKE", 5000)
    monkeypatch.setattr(surface, "_CALM_FRAMES", 3)
    monkeypatch.setattr(
        Crowd, "paint_on", lambda crowd, to: (sizes.append(len(crowd.members)), paint_on(crowd, to))
    )
    return sizes


def assert_as_plain(hud, target):
    expected = pygame.Surface(target.get_size())
    for one in target, expected:
        one.set_clip(None)
        one.fill((40, 90, 160))
        one.set_clip((3, 2, 500, 500))
    hud.draw(target)
    reference.draw(hud, expected)
    assert np.array_equal(pygame.surfarray.array3d(target), pygame.surfarray.array3d(expected))


@pytest.mark.parametrize("seed", range(8))
def test_a_crowd_equals_the_plain_renderer_as_it_forms_changes_and_calms(layers, seed):
    rng = random.Random(seed)
    hud = Hud((80, 50), mode=["stretch", "fit", "edges", "stretch"][seed % 4])
    hud.viewport.scale = 0.8 if seed > 3 else 1
    target = pygame.Surface((171 + seed, 107))
    looks = [
        lambda: Text(str(rng.randrange(99)), "pixel", align="left"),
        lambda: Bar(rng.randrange(99), size=(9, 3), track=(9, 9, 9)),
    ]
    units = [
        hud.spawn(f"unit {n}", Anchor(pin="center"), rng.choice(looks)(), Visibility(), Layer(n))
        for n in range(24)
    ]
    hud.spawn("glass", Anchor(20, 10), Panel((30, 30), color=(255, 0, 0, 128)), Layer(3.5))
    for frame in range(16):
        for unit in units:
            unit[Anchor].move_to(rng.randint(-9, 80), rng.randint(-9, 50))
        odd = rng.choice(units)
        match frame % 6:
            case 2:
                odd[Visibility].opacity = rng.choice([0, 0.5, 1])
            case 3:
                odd[Anchor].x = 2**32 + 5
            case 4:
                hud.remove(odd.name)
                units.remove(odd)
            case 5 if seed % 2:
                hud.preload(target)
        assert_as_plain(hud, target)
    assert len(layers) > 8
    assert max(layers) > 15
    for _ in range(4):
        assert_as_plain(hud, target)
    layers.clear()
    assert_as_plain(hud, target)
    assert not layers
