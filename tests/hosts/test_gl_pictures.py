"""OpenGL draws what a surface shows. Set ECS_HUD_SEEDS to try more scenes than the default."""

import copy
import itertools
import os
import random
from dataclasses import dataclass

import numpy as np
import pygame
import pytest

from ecs_hud import Hud, Image
from ecs_hud.cli.kits import KITS, commands_of
from ecs_hud.components import (
    Anchor,
    Bar,
    Canvas,
    Clip,
    Gauge,
    Marker,
    Shape,
    Sprite,
    Text,
    Transform,
    Visibility,
)
from ecs_hud.draw.figures import Circle, Line
from ecs_hud.draw.painters import Drawable, register_painter
from ecs_hud.draw.primitives import Fill
from ecs_hud.geometry import Rect
from tests.hosts.drawing import BACKGROUND, drawn, error_of
from tests.render import reference
from tests.render.scenes import RandomHud

gl = pytest.importorskip("moderngl") and pytest.importorskip("ecs_hud.hosts.gl")

SEEDS = range(int(os.environ.get("ECS_HUD_SEEDS", "25")))
SIZES = (128, 72), (384, 216), (273, 154), (91, 50)


def noise(width, height, channels=4):
    return np.random.default_rng(width).integers(0, 256, (height, width, channels), np.uint8)


@pytest.mark.parametrize("seed", SEEDS)
def test_random_scenes_equal_the_plain_renderer(context, seed):
    scene = RandomHud(seed)
    layer = gl.GlLayer(scene.hud, context, random.Random(seed).choice([1 << 16, 1 << 24]))
    for frame in range(12):
        actual = drawn(layer, context, scene.size)

        expected = pygame.Surface(scene.size, 0, 32)
        expected.fill(BACKGROUND)
        reference.draw(scene.hud, expected)
        error = abs(actual - pygame.surfarray.array3d(expected).swapaxes(0, 1))
        layers = reference.layers(scene.hud, scene.size)
        depth = sum((one[..., 3:] > 0) & (one[..., 3:] & opacity < 255) for one, opacity in layers)
        assert (error <= 2 * depth).all(), f"{frame=}"
        scene.edit()
    layer.release()


@dataclass
class Target(Drawable):
    """A user's own, of figures and a fill."""

    radius: int = 9


register_painter(
    Target,
    lambda it, _space: (2 * it.radius, 2 * it.radius),
    lambda it, size, _space: [
        Fill(Rect(0, 0, *size), (200, 0, 0, 120)),
        Circle((it.radius, it.radius), it.radius - 1, "white", 1.5),
    ],
)

DRAWABLES = {
    "text": lambda: Text("Fjord 12", shadow=(0, 0, 0, 200)),
    "long bitmap text": lambda: Text("a few more words\n" * 30, "pixel", shadow=(0, 0, 0, 200)),
    "gauge": lambda: Gauge(40, radius=14),
    "bar": lambda: Bar(30, size=(40, 9), color=(250, 40, 9, 150), track=(0, 0, 0, 200)),
    "sprite": lambda: Sprite("art", flip_x=True, tint=(255, 128, 9, 200)),
    "fine sprite": lambda: Sprite("fine", crop=(1, 2, 15, 9), flip_y=True),
    "smooth sprite": lambda: Sprite("smooth", crop=(1, 2, 15, 9), flip_y=True),
    "canvas": lambda: Canvas(noise(31, 17), size=(40, 30)),
    "user's": Target,
}
EFFECTS = {
    "plain": (),
    "faded and round": (Visibility(opacity=0.6), Clip(round=True)),
    "turned": (Transform(33, 1.4),),
    "turned smoothly": (Transform(-100, (0.7, 2), smooth=True), Clip(20, 10, 50, 40, round=True)),
    "turned to a sliver": (Transform(45, (3, 0.0005)),),
}


@pytest.mark.parametrize("effects", EFFECTS.values(), ids=EFFECTS)
@pytest.mark.parametrize("make", DRAWABLES.values(), ids=DRAWABLES)
def test_each_drawable_is_the_same_with_each_effect_as_it_moves(context, make, effects):
    hud = Hud((128, 72))
    hud.assets.add_sheet("art", [noise(21, 13)])
    hud.assets.add_sheet("fine", [Image(noise(70, 45), (20, 14))])
    hud.assets.add_sheet("smooth", [Image(noise(70, 45), (20, 14), smooth=True)])
    anchor = hud.spawn("it", Anchor(), make(), *copy.deepcopy(effects))[Anchor]
    layer = gl.GlLayer(hud, context)
    for size in SIZES:
        for place in (30, 20), (31, 23), (-7, -4), (500, 0):
            anchor.move_to(*place)
            assert error_of(layer, context, hud, size) <= 2, (size, place)
    layer.release()


@pytest.mark.parametrize("size", [(256, 144), (273, 154)])
@pytest.mark.parametrize(
    "parts",
    [
        lambda: (Anchor(-499_990, 5), Shape((Line((0, 3), (500_000, 9), width=4),))),
        lambda: (Marker(70_000, 9), Anchor(-35_000, 5), Canvas(noise(4000, 5), size=(16_000, 20))),
        lambda: (Marker(70_000, 9), Anchor(-34_990, 0), Bar(50, size=(9000, 20))),
        lambda: (Anchor(10**8, 10**8), Bar(50)),
    ],
    ids=["long line", "far canvas", "far marker", "far bar"],
)
def test_what_is_huge_or_far_away_is_the_same(context, parts, size):
    hud = Hud((128, 72))
    hud.spawn("it", *parts())
    assert error_of(gl.GlLayer(hud, context), context, hud, size) <= 2


@pytest.mark.parametrize("kit", KITS)
def test_each_kits_tour_is_the_same(context, kit):
    demo = commands_of(kit).make_demo(None)
    layer, sizes = gl.GlLayer(demo.hud, context), [(640, 480), (683, 384)]
    for frame, _ in enumerate(itertools.islice(demo.tour(), 360)):
        demo.update(1 / 60)
        if frame % 40 == 20:
            assert error_of(layer, context, demo.hud, sizes[frame > 200]) <= 3, f"{frame=}"
    layer.release()
