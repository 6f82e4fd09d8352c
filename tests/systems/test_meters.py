"""Bars, gauges, icon rows, sweeps, trails and panels, by the pixels that they light."""

import math
from dataclasses import dataclass

import numpy as np
import pytest

from ecs_hud import Hud, Image
from ecs_hud.components import Anchor, Bar, BarTrail, Bind, Gauge, IconRow, Panel, Sprite, Sweep
from ecs_hud.testing import picture, replay

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def white(width, height):
    return np.full((height, width, 4), 255, np.uint8)


def drawn(*parts, size=(100, 8), scale=1, art=()):
    hud = Hud(size)
    hud.assets.add_sheet("art", art)
    hud.spawn("it", Anchor(), *parts)
    return picture(hud, (size[0] * scale, size[1] * scale), background="#000")


def count(pixels, color):
    return int((pixels == color).all(axis=-1).sum())


METERS = {
    "bar": lambda v, **keys: Bar(v, 5000, size=(40, 40), track=None, **keys),
    "upward bar": lambda v, **keys: Bar(v, 5000, size=(40, 40), direction="up", track=None, **keys),
    "bar of art": lambda v, **keys: Bar(v, 5000, size=(40, 40), sheet="art", track=None, **keys),
    "gauge": lambda v, **keys: Gauge(v, 5000, radius=20, track=None, **keys),
    "ring": lambda v, **keys: Gauge(v, 5000, radius=20, start=0, end=360, track=None, **keys),
    "segments": lambda v, **keys: Gauge(v, 5000, radius=20, segments=5, track=None, **keys),
    "icons": lambda v, **keys: IconRow("art", v / 1000, 5, **keys),
    "half icons": lambda v, **keys: IconRow("art", v / 1000, 5, half_frame=1, **keys),
    "sweep": lambda v, **_: Sweep(v, 5000, size=(40, 40), color="#fff"),
    "round sweep": lambda v, **_: Sweep(v, 5000, size=(40, 40), color="#fff", round=True),
}


@pytest.mark.parametrize("rounding", ["nearest", "down"])
@pytest.mark.parametrize("name", METERS)
def test_a_meter_is_empty_and_full_only_at_its_ends(name, rounding):
    def lit(value):
        meter = METERS[name](value, rounding=rounding)
        return drawn(meter, size=(40, 40), art=[white(4, 4), white(2, 4)])[..., 0].sum() / 255

    below, empty, least, most, full, above = map(lit, (-1, 0, 1, 4999, 5000, 5001))
    assert below == empty == 0
    assert 3 < least < most < full - 3
    assert full == above


@pytest.mark.parametrize(
    ("value", "nearest", "down"), [(29, 29, 29), (49.5, 50, 49), (57.9, 58, 57)]
)
def test_a_bar_can_round_down(value, nearest, down):
    rows = [drawn(Bar(value, track=None, rounding=way))[4] for way in ("nearest", "down")]
    assert [count(row, 255) for row in rows] == [nearest, down]


@pytest.mark.parametrize(
    ("keys", "pixels"),
    [({}, 8), ({"rounding": "nearest"}, 12), ({"half_frame": 1}, 10)],
)
def test_icons_round_down_unless_told(keys, pixels):
    row = drawn(IconRow("art", 2.7, **keys), art=[white(4, 4), white(2, 4)])[0]
    assert count(row, 255) == pixels


def test_segments_can_round_down():
    def lit(value, rounding):
        return drawn(Gauge(value, segments=10, rounding=rounding), size=(48, 48))

    assert np.array_equal(lit(38, "down"), lit(30, "nearest"))
    assert np.array_equal(lit(38, "nearest"), lit(40, "down"))


def test_a_subclass_of_a_bar_is_drawn():
    @dataclass
    class Health(Bar):
        regrowth: float = 1

    assert count(drawn(Health(40))[4], 255) == 40


def test_narrow_art_fills_a_bar_by_its_value():
    rows = [drawn(Bar(value, sheet="art"), art=[white(1, 8)])[4] for value in (10, 49, 100)]
    assert [count(row, 255) for row in rows] == [10, 49, 100]


@pytest.mark.parametrize("direction", ["right", "left", "up", "down"])
@pytest.mark.parametrize("size", [None, (5, 5), (50, 50)])
def test_a_bars_art_stays_put_as_it_fills(direction, size):
    art = Image(np.random.default_rng(1).integers(1, 256, (37, 37, 3), np.uint8), size)

    def at(value):
        bar = Bar(value, size=(20, 20), direction=direction, sheet="art", track=None)
        return drawn(bar, size=(20, 20), scale=3, art=[art])

    full = at(100)
    for value in (15, 50, 85):
        lit = at(value).any(axis=2)
        assert lit.sum() == 36 * value
        assert np.array_equal(at(value)[lit], full[lit])


def test_an_orb_and_its_trail_keep_the_shape_of_their_art():
    inside = np.hypot(*(np.indices((20, 20)) - 9.5)) < 10
    glass, liquid = (
        np.where(inside[..., None], (*one, 255), 0).astype(np.uint8) for one in (BLUE, RED)
    )
    orb = Bar(25, size=(20, 20), direction="up", sheet="art", frame="liquid", empty_frame="glass")
    orb.trail, orb.trail_color = 60, GREEN
    rows = np.array([BLUE] * 8 + [GREEN] * 7 + [RED] * 5)[:, None]
    found = drawn(orb, size=(20, 20), art={"glass": glass, "liquid": liquid})
    assert np.array_equal(found, np.where(inside[..., None], rows, 0))


def trailing():
    hud, player = Hud((100, 8)), {"health": 80}
    hud.bind("player", player)
    bar = Bar(100, color=RED, trail_color=GREEN)
    hud.spawn("health", bar, BarTrail(delay=0.5, speed=0.2), Bind({"bar.value": "player.health"}))
    hud.update(0.1)
    return hud, player


def strip_after(hud, seconds, frames=1):
    for _ in range(frames):
        hud.update(seconds / frames)
    row = picture(hud)[4]
    return count(row, RED), count(row, GREEN)


@pytest.mark.parametrize("frames", [1, 7, 60])
def test_a_trail_waits_and_then_catches_up_at_any_frame_rate(frames):
    hud, player = trailing()
    assert strip_after(hud, 0.1) == (80, 0)
    player["health"] = 30
    assert strip_after(hud, 0.1) == (30, 50)
    assert strip_after(hud, 0.4, frames) == (30, 50)
    assert strip_after(hud, 1.1, frames) == (30, 30)
    assert strip_after(hud, 2, frames) == (30, 0)
    assert hud["health"][Bar].trail is None


def test_a_second_hit_adds_to_the_trail_and_healing_leaves_none():
    hud, player = trailing()
    for health, expected in (60, (60, 20)), (50, (50, 30)), (70, (70, 10)), (90, (90, 0)):
        player["health"] = health
        assert strip_after(hud, 0.3) == expected


def test_a_trail_holds_in_a_pause_and_goes_with_its_component():
    hud, player = trailing()
    player["health"], hud.paused = 30, True
    assert strip_after(hud, 9, 3) == (30, 50)
    hud.world.remove_component(hud["health"], BarTrail)
    assert strip_after(hud, 0) == (30, 0)


def test_a_trail_goes_on_after_a_load_and_in_a_replay(tmp_path):
    hud, player = trailing()
    player["health"] = 30
    hud.update(0.1)
    hud.update(0.25)
    other = Hud((100, 8))
    other.bind("player", player)
    other.restore(hud.snapshot())
    assert strip_after(other, 1.25) == (30, 30)
    with hud.record(tmp_path / "a.rec"):
        hud.update(1.25)
    other = Hud((100, 8))
    assert [count(picture(other)[4], GREEN) for _ in replay(tmp_path / "a.rec", other)] == [30]


@pytest.mark.parametrize("is_round", [False, True])
@pytest.mark.parametrize("quarters", range(5))
def test_a_sweep_clears_clockwise_from_the_top_over_its_icon(quarters, is_round):
    parts = Sprite("art"), Sweep(quarters / 4, color=RED, round=is_round)
    shade = 1 - drawn(*parts, size=(20, 20), scale=3, art=[white(20, 20)])[..., 1] / 255
    clockwise = shade[:30, 30:], shade[30:, 30:], shade[30:, :30], shade[:30, :30]
    whole = math.pi / 4 if is_round else 1
    expected = [0] * (4 - quarters) + [whole] * quarters
    assert [quarter.mean() for quarter in clockwise] == pytest.approx(expected, abs=0.005)


@pytest.mark.parametrize(("size", "border"), [((60, 12), (2, 0, 2, 12)), ((7, 40), (3, 2, 4, 2))])
def test_a_panel_may_stretch_along_one_axis_only(size, border):
    assert (drawn(Panel(size, "art", border=border), size=size, art=[white(7, 12)]) == 255).all()


@pytest.mark.parametrize("width", [0, 1, 3, 10, 99])
def test_an_outline_of_any_width_lies_inside_the_panel(width):
    found = drawn(
        Panel((30, 20), color=RED, outline=(0, 255, 0, 51), outline_width=width), size=(32, 22)
    )
    inner = max(0, 30 - 2 * width) * max(0, 20 - 2 * width)
    assert (count(found, RED), count(found, (204, 51, 0))) == (inner, 600 - inner)


@pytest.mark.parametrize(("radius", "width"), [(6, 2), (10, 1), (99, 3), (4, 6)])
def test_round_corners_cover_what_geometry_says(radius, width):
    def area(wide, high, corner):
        return wide * high - (4 - math.pi) * max(0, corner) ** 2

    panel = Panel((30, 20), color=RED, outline=GREEN, outline_width=width, radius=radius)
    red, green, _ = drawn(panel, size=(32, 22), scale=4).sum(axis=(0, 1)) / 255 / 16
    assert red == pytest.approx(
        area(30 - 2 * width, 20 - 2 * width, min(radius, 10) - width), abs=1
    )
    assert red + green == pytest.approx(area(30, 20, min(radius, 10)), abs=1)
