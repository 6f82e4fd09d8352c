import random

import numpy as np
import pytest

from ecs_hud import Hud, Rect
from ecs_hud.components import Canvas
from ecs_hud.testing import picture

WIDTH, HEIGHT = 200, 20


def canvas_hud(pixels):
    hud = Hud((WIDTH, HEIGHT))
    hud.spawn("canvas", Canvas(pixels))
    hud.overlay()
    return hud


def test_changes_far_apart_are_reported_each_on_its_own():
    pixels = np.zeros((HEIGHT, WIDTH, 3), np.uint8)
    hud = canvas_hud(pixels)
    pixels[2, 3, 2] = pixels[4, 9, 0] = pixels[19, 199, 1] = 9
    assert set(hud.overlay().changed) == {Rect(3, 2, 7, 3), Rect(199, 19, 1, 1)}


@pytest.mark.parametrize("seed", range(5))
def test_no_scattered_change_of_one_channel_is_missed(seed):
    rng, pixels = random.Random(seed), np.zeros((HEIGHT, WIDTH, 3), np.uint8)
    hud = canvas_hud(pixels)
    for _ in range(30):
        for _ in range(rng.randrange(6)):
            pixels[tuple(map(rng.randrange, pixels.shape))] = rng.randrange(256)
        doubled = pixels.repeat(2, axis=0).repeat(2, axis=1)
        assert np.array_equal(picture(hud, (2 * WIDTH, 2 * HEIGHT)), doubled)
