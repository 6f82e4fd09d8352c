"""Whatever a host passes, the outcome is a picture or a HudError, and the HUD plays on."""

import contextlib
import dataclasses
import tracemalloc
from functools import partial

import numpy as np
import pygame
import pytest

from ecs_hud import Hud, HudError
from ecs_hud import components as c
from ecs_hud.testing import drag, picture, tap, type_into

pytestmark = pytest.mark.filterwarnings("error", "ignore::ecs_hud.HudWarning")

NAN, INF = float("nan"), float("inf")
NUMBERS = [NAN, INF, -INF, -1, 0, 0.5, 1e30, -(10**30), 10**400, np.float32(3), np.int64(2), True]
ABSURD = [*NUMBERS, None, "", "x\0\ud800", b"x", (), {}, object(), np.zeros(3), [None, "x"]]
ABSURD += [(number, number) for number in NUMBERS] + [(NAN,) * 4, (-(10**30),) * 4]

SAMPLES = [
    c.Anchor(),
    c.Visibility(),
    c.Layer(),
    c.Clip(0, 0, 30, 30),
    c.Stack(),
    c.Extent(9, "50%"),
    c.Scroll(),
    c.Marker(margin=1),
    c.Camera(),
    c.Transform(30),
    c.Sprite("art"),
    c.Text("ab c", shadow="#000"),
    c.Text("ab\nc", "pixel", shadow="#000"),
    c.Number(3),
    c.Bar(40),
    c.Gauge(40, radius=9, needle="#fff"),
    c.IconRow("art", 2),
    c.Panel((20, 20), "art", border=1),
    c.Shape((c.Line((0, 0), (5, 5)),)),
    c.Canvas(np.zeros((3, 3, 3), np.uint8)),
    c.Scene((9, 9), ((c.Tile("art", 0), (1, 1)),)),
    c.Timer(9),
    c.Animation(),
    c.Fade(),
    c.Tween({"anchor.x": 9}),
    c.Toasts(["hello"]),
    c.Bind({"anchor.x": "host.x"}),
]
CONTROLS = [
    c.Button(label="a"),
    c.Toggle(label="a"),
    c.Slider(3, step=2),
    c.TextField("a"),
    c.Draggable(),
    c.DropTarget(),
    c.Modal(),
    c.Tooltip("a", delay=0),
]
FIGURES = [
    c.Line((0, 0), (5, 5)),
    c.Polygon(((0, 0), (5, 5), (0, 5))),
    c.Circle((5, 5), 4),
    c.Arc((5, 5), 4, 0, 90),
    c.Box((1, 1), (5, 5)),
]


def each_field(records):
    return [
        pytest.param(record, field.name, id=f"{type(record).__name__}.{field.name}")
        for record in records
        for field in dataclasses.fields(record)
    ]


def small_hud():
    hud = Hud((40, 30))
    hud.assets.add_sheet("art", [np.full((4, 4, 3), 200, np.uint8)] * 2)
    hud.bind("host", {"x": 1})
    hud.spawn("witness", c.Anchor(to="bottom_right"), c.Panel((2, 2), color="#0f0"), c.Layer(9))
    return hud


def use(hud, name="subject"):
    for action in (
        lambda: picture(hud, (61, 47)),
        hud.step,
        hud.step,
        hud.overlay,
        lambda: (hud.display_list, hud.explain(name), hud.rect_of(name), hud.hit_test((3, 3))),
    ):
        with contextlib.suppress(HudError):
            action()


def assert_plays_on(hud):
    hud.step()
    assert picture(hud)[-1, -1].tolist() == [0, 255, 0]


@pytest.mark.parametrize(("sample", "field"), each_field(SAMPLES))
def test_any_value_in_any_field(sample, field):
    hud = small_hud()
    for value in ABSURD:
        parts = {c.Anchor: c.Anchor(), c.Sprite: c.Sprite("art")}
        parts[type(sample)] = dataclasses.replace(sample, **{field: value})
        subject = hud.spawn("subject", *parts.values())
        use(hud)
        hud.world.delete_entity(subject)
        assert_plays_on(hud)


@pytest.mark.parametrize(("sample", "field"), each_field(CONTROLS))
def test_any_value_in_any_field_of_a_control_that_is_in_use(sample, field):
    hud = small_hud()
    hud.spawn("other", c.Anchor(20), c.Extent(9, 9), c.Draggable(), c.DropTarget())
    for value in ABSURD:
        part = dataclasses.replace(sample, **{field: value})
        subject = hud.spawn("subject", c.Extent(12, 9), part)
        for action in (
            hud.step,
            lambda: drag(hud, "subject", "other"),
            lambda: drag(hud, "other", "subject"),
            lambda: type_into(hud, "subject", "b"),
            lambda: setattr(hud, "focus", "subject"),
            *(partial(tap, hud, f"ui_{key}") for key in ("right", "accept", "next", "cancel")),
            lambda: (hud.play_stopped, picture(hud)),
        ):
            with contextlib.suppress(HudError):
                action()
        hud.world.delete_entity(subject)
        assert_plays_on(hud)


@pytest.mark.parametrize(("figure", "field"), each_field(FIGURES))
def test_any_value_in_any_figure(figure, field):
    hud = small_hud()
    shape = hud.spawn("subject", c.Shape())[c.Shape]
    for value in ABSURD:
        shape.figures = (dataclasses.replace(figure, **{field: value}),)
        use(hud)
        assert_plays_on(hud)


@pytest.mark.parametrize("field", [*c.Tile._fields, "position"])
def test_any_value_in_a_tile(field):
    hud = small_hud()
    scene = hud.spawn("subject", c.Scene((9, 9)))[c.Scene]
    for value in ABSURD:
        tile = c.Tile("art", 0)
        moved = field == "position"
        scene.tiles = [(tile, value) if moved else (tile._replace(**{field: value}), (0, 0))]
        use(hud)
        assert_plays_on(hud)


CALLS = "update step resize draw preload handle_event press release hover type_text explain"
CALLS += " to_virtual hit_test rect_of output __getitem__"


@pytest.mark.parametrize("method", CALLS.split())
def test_any_argument(method):
    hud = small_hud()
    for value in ABSURD:
        with contextlib.suppress(HudError):
            getattr(hud, method)(value)
        assert_plays_on(hud)


@pytest.mark.parametrize("setting", ["mode", "scale", "safe_area", "max_aspect"])
def test_any_viewport_setting(setting):
    for value in ABSURD:
        hud = small_hud()
        with contextlib.suppress(HudError):
            setattr(hud.viewport, setting, value)
        assert picture(hud)[..., 1].max() == 255


@pytest.mark.parametrize("size", [(0, 0), (0, 9), (9, 0), (1, 1), (3000, 1)])
@pytest.mark.parametrize("depth", [8, 16, 24, 32])
@pytest.mark.parametrize("mode", ["stretch", "fit", "integer", "edges"])
def test_surfaces_with_next_to_no_pixels(size, depth, mode):
    hud = small_hud()
    hud.viewport.mode = mode
    for number, sample in enumerate(SAMPLES[4:15]):
        hud.spawn(f"sample {number}", dataclasses.replace(sample))
    surface = pygame.Surface(size, 0, depth)
    hud.preload(surface)
    hud.draw(surface)
    assert hud.overlay().pixels.shape == (size[1], size[0], 4)
    hud.to_virtual((0, 0))
    assert_plays_on(hud)


def test_a_huge_panel_on_a_tiny_output_is_painted_at_the_outputs_size():
    hud = Hud((16_000, 16_000))
    hud.spawn("veil", c.Panel((16_000, 16_000), color="#00f"))
    tracemalloc.start()
    pixels = picture(hud, (50, 50))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (pixels == (0, 0, 255)).all()
    assert peak < 1 << 20
