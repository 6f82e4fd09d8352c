"""Transforms, masks and fades, against arithmetic done here; and that none of them bakes."""

import itertools
import math
from dataclasses import dataclass

import numpy as np
import pytest

from ecs_hud import Fill, Hud, HudError, Rect, register_painter, to_rgba
from ecs_hud.components import (
    Anchor,
    Bar,
    Canvas,
    Circle,
    Clip,
    Drawable,
    Marker,
    Panel,
    Sprite,
    Text,
    Transform,
    Visibility,
)
from ecs_hud.draw.draw_list import Effects
from ecs_hud.render import warp
from ecs_hud.render.bake import Baker
from ecs_hud.render.blend import lay_over
from ecs_hud.render.effects import clear_room
from ecs_hud.testing import picture

ART = np.random.default_rng(0).integers(1, 256, (20, 20, 3), np.uint8)


def showing(kind, *parts):
    hud = Hud((40, 40))
    hud.assets.add_sheet("art", [ART])
    hud.spawn("it", Anchor(10, 10), Sprite("art") if kind is Sprite else Canvas(ART), *parts)
    return hud


@pytest.mark.parametrize("kind", [Sprite, Canvas])
@pytest.mark.parametrize("turns", [1, 2, 3])
def test_quarter_turns_are_clockwise_and_exact(kind, turns):
    drawn = picture(showing(kind, Transform(90 * turns)), (120, 120))
    assert np.array_equal(drawn[30:90:3, 30:90:3], np.rot90(ART, -turns))
    assert drawn.any(axis=2).sum() == 60 * 60


@pytest.mark.parametrize("kind", [Sprite, Canvas])
@pytest.mark.parametrize(("angle", "scale"), [(30, 1), (-100, 1.7), (0, 0.55)])
def test_each_pixel_shows_the_art_under_its_centre(kind, angle, scale):
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    y, x = (np.indices((80, 80)) + 0.5 - 40) / 2 / scale
    u, v = x * cos + y * sin + 10, y * cos - x * sin + 10
    is_clear_cut = (abs(u - u.round()) > 0.01) & (abs(v - v.round()) > 0.01)
    padded = np.pad(ART, ((99, 99), (99, 99), (0, 0)))
    expected = padded[np.floor(v).astype(int) + 99, np.floor(u).astype(int) + 99]
    hud = showing(kind, Transform(angle, scale))
    assert np.array_equal(picture(hud, (80, 80))[is_clear_cut], expected[is_clear_cut])
    assert np.array_equal(hud.overlay().pixels[..., :3][is_clear_cut], expected[is_clear_cut])


def test_smooth_blends_between_the_arts_pixels():
    hud = Hud((2, 1))
    hud.spawn("ramp", Canvas(np.array([[[0] * 3, [200] * 3]], np.uint8)), Transform(smooth=True))
    assert picture(hud, (8, 4))[0, :, 0].tolist() == [0, 0, 25, 75, 125, 175, 200, 200]


def test_children_turn_and_scale_with_their_parent_and_are_hit_where_they_are():
    hud = Hud((100, 100))
    hud.spawn("dial", Anchor(30, 30), Panel((40, 40), color="#00f"), Transform(90, 2))
    hud.spawn("north", Anchor(to="top", parent="dial"), Panel((4, 2), color="#f00"))
    assert hud.rect_of("north") == (86, 46, 4, 8)
    assert (picture(hud)[46:54, 86:90] == (255, 0, 0)).all()
    hud["dial"][Transform].angle, hud["dial"][Transform].scale = 45, 1
    assert [hud.hit_test(at) for at in [(63, 36), (31, 31), (50, 25)]] == ["north", None, "dial"]


@pytest.mark.parametrize("kind", [Sprite, Canvas])
def test_a_round_clip_keeps_a_circle_however_its_element_turns(kind):
    hud = showing(kind, Clip(round=True), Transform(20))
    hud.resize((200, 200))
    alpha = hud.overlay().pixels[..., 3]
    reach = np.hypot(*(np.indices(alpha.shape) + 0.5 - 100))
    assert alpha.sum() / 255 == pytest.approx(math.pi * 50**2, rel=0.005)
    assert (alpha[reach < 49].min(), alpha[reach > 51].max()) == (255, 0)
    assert not picture(hud, (200, 200))[reach > 51].any()
    assert [hud.hit_test(at) for at in [(100, 52), (60, 60)]] == ["it", None]


@pytest.mark.parametrize("opacity", [0.1, 0.5, 0.97])
def test_a_large_panel_fades_to_within_two_levels(opacity):
    hud = Hud((400, 300))
    hud.spawn("veil", Panel((400, 300), color=(200, 0, 90, 230)), Visibility(opacity=opacity))
    hud.spawn("above", Panel((4, 4), color="#0f0"))
    share, drawn = opacity * 230 / 255, picture(hud, background=(10, 250, 128))
    expected = np.array([200, 0, 90]) * share + np.array([10, 250, 128]) * (1 - share)
    assert abs(drawn[4:] - expected).max() <= 2
    assert drawn[0, 0].tolist() == [0, 255, 0]


def test_opacity_clips_turns_and_movement_bake_nothing_again(monkeypatch):
    hud = Hud((100, 60), mode="stretch")
    group = hud.spawn("group", Anchor(), Visibility(), Clip(0, 0, 100, 60))
    hud.spawn("words", Anchor(5, 5, parent="group"), Text("Hello"))
    hud.spawn("needle", Anchor(5, 30, parent="group"), Bar(40, size=(30, 4)), Transform(10))
    picture(hud, (213, 128))
    monkeypatch.setattr(Baker, "bake", None)
    for step in range(1, 20):
        group[Anchor].move_to(step, step // 2)
        group[Visibility].opacity, group[Clip].width = 1 - step / 25, 50 - step
        hud["needle"][Transform].angle += 7
        assert picture(hud, (213, 128)).any()


@dataclass
class Pips(Drawable):
    value: int = 3
    color: str = "#f00"


def paint_pips(pips, size, _space):
    yield Fill(Rect(0, 0, *size), to_rgba("#00f"))
    for index in range(pips.value):
        yield Circle((10 * index + 5, 5), 4, pips.color)


register_painter(Pips, lambda pips, _space: (10 * pips.value, 10), paint_pips)


def test_a_users_drawable_is_measured_placed_and_drawn_on_both_back_ends():
    hud = Hud((50, 10))
    pips = hud.spawn("pips", Anchor(to="right"), Pips())[Pips]
    for pips.value, left in (3, 20), (1, 40):
        assert [(entry.kind, entry.x) for entry in hud.display_list] == [("pips", left)]
        for drawn in picture(hud), hud.overlay().pixels[..., :3]:
            assert drawn[5, [left - 1, left, left + 5]].tolist() == [
                [0] * 3,
                [0, 0, 255],
                [255, 0, 0],
            ]


def test_a_drawable_with_no_painter_is_told_of():
    @dataclass
    class Plain(Drawable):
        pass

    hud = Hud()
    hud.spawn("it", Plain())
    with pytest.raises(HudError, match="Plain has no painter"):
        hud.update(0)
    assert hud.explain("it").startswith("hidden: it cannot be drawn")


@pytest.mark.parametrize("smooth", [False, True])
def test_a_turned_map_that_pans_equals_a_new_one_and_is_seldom_sampled(smooth, monkeypatch):
    def map_at(x, y, angle):
        hud = showing(Sprite, Marker(x, y), Transform(angle, 7.3, smooth=smooth))
        hud.spawn("window", Anchor(), Clip(5, 5, 30, 30, round=True))
        hud["it"][Anchor].parent = "window"
        return hud

    places = [(2 * n - 40, 20 - n, 33 if n < 30 else 50) for n in range(40)]
    expected = [picture(map_at(*place), (90, 90)) for place in places]
    assert len({one.tobytes() for one in expected}) == len(places)
    calls, sampled = [], warp._sampled
    monkeypatch.setattr(warp, "_sampled", lambda *given: calls.append(1) or sampled(*given))
    hud = map_at(*places[0])
    marker, transform = hud["it"][Marker], hud["it"][Transform]
    for (marker.x, marker.y, transform.angle), wanted in zip(places, expected, strict=True):
        assert np.array_equal(picture(hud, (90, 90)), wanted)
    assert len(calls) < 12


def test_nothing_in_the_clear_room_of_a_round_clip_is_masked():
    for width, height in itertools.product((1, 5, 14, 33, 100, 301), repeat=2):
        ring = Rect(3, -2, width, height)
        if room := clear_room(Effects(clip=ring, masks=(ring,))):
            for x, y in itertools.product((room.left, room.right), (room.top, room.bottom)):
                across, down = 2 * (x - 3) / width - 1, 2 * (y + 2) / height - 1
                assert (1 - math.hypot(across, down)) * min(width, height) / 2 >= 0.5
        assert room or min(width, height) < 14
    screen, far = Rect(0, 0, 64, 48), 10**12
    assert clear_room(Effects(clip=screen, masks=(Rect(-far, -far, 2 * far, 2 * far),))) == screen
    assert not clear_room(Effects(clip=screen, masks=(Rect(0, 0, far, far),)))


def test_translucent_pixels_mix_as_whole_numbers_do():
    below, above = np.random.default_rng(1).integers(1, 256, (2, 500, 500, 4))
    below[:100, :, :3] = above[:50, :, :3] = 255
    top, bottom = above[..., 3:] * 255, below[..., 3:] * (255 - above[..., 3:])
    expected = (above * top + below * bottom + (top + bottom) // 2) // (top + bottom)
    expected[..., 3:] = (top + bottom + 127) // 255
    lay_over(result := below.astype(np.uint8), above.astype(np.uint8))
    np.testing.assert_array_equal(result, expected)
