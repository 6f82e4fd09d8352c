import numpy as np
import pygame
import pytest

from ecs_hud import Hud, HudError
from ecs_hud.components import Anchor, Canvas, Panel, Sprite, Visibility
from ecs_hud.testing import picture


@pytest.mark.parametrize(
    ("options", "pixel"),
    [
        ({}, [255, 0, 50, 51]),
        ({"premultiplied": True}, [51, 0, 10, 51]),
        ({"byte_order": "BGRA"}, [50, 0, 255, 51]),
    ],
)
@pytest.mark.parametrize("bottom_up", [False, True])
def test_the_overlay_describes_its_own_bytes(options, pixel, bottom_up):
    hud = Hud((5, 3))
    hud.spawn("dot", Anchor(4, 0), Panel((1, 1), color=(255, 0, 50, 51)))
    overlay = hud.overlay(bottom_up=bottom_up, **options)
    start = (2 if bottom_up else 0) * 20 + 16
    assert (overlay.size, overlay.stride, overlay.changed) == ((5, 3), 20, ((0, 0, 5, 3),))
    assert list(bytes(memoryview(overlay.pixels))) == [0] * start + pixel + [0] * (56 - start)


def test_only_where_an_element_was_and_is_has_changed(hud):
    box = hud.spawn("box", Anchor(10, 10), Panel((4, 4)), Visibility())
    hud.spawn("still", Anchor(50, 50), Panel((4, 4)))
    hud.overlay()
    box[Anchor].x = 100
    assert set(hud.overlay().changed) == {(10, 10, 4, 4), (100, 10, 4, 4)}
    box[Anchor].x = 100.5
    assert hud.overlay().changed == ()
    box[Visibility].shown = False
    assert hud.overlay().changed == ((100, 10, 4, 4),)


def test_a_canvas_changes_only_where_it_was_painted_or_recoloured(hud):
    canvas = Canvas(np.zeros((100, 200), np.uint8), np.zeros((4, 3), np.uint8))
    hud.spawn("map", canvas)
    hud.overlay()
    canvas.pixels[5, 6:8], canvas.pixels[90, 150] = 1, 2
    assert set(hud.overlay().changed) == {(6, 5, 2, 1), (150, 90, 1, 1)}
    canvas.palette[2] = 9
    overlay = hud.overlay()
    assert overlay.changed == ((150, 90, 1, 1),)
    assert overlay.pixels[90, 150].tolist() == [9, 9, 9, 255]


def test_each_consumer_has_its_own_changes_and_pixels(hud):
    anchor = hud.spawn("box", Anchor(10, 10), Panel((4, 4)))[Anchor]
    often, seldom = hud.output().track_overlay(), hud.output().track_overlay()
    often(), hud.overlay()
    first = seldom()
    assert first.changed == ((0, 0, *hud.size),)
    for anchor.x in 50, 100:
        latest = often()
    assert set(latest.changed) == {(50, 10, 4, 4), (100, 10, 4, 4)}
    assert first.pixels[10, 10].any()
    for read in seldom, hud.overlay:
        assert set(read().changed) == {(10, 10, 4, 4), (100, 10, 4, 4)}


@pytest.mark.parametrize("bottom_up", [False, True])
@pytest.mark.parametrize("count", [0, 1, 20, 200])
def test_the_occupied_rectangles_hold_every_pixel_once_and_little_else(count, bottom_up):
    hud, rng = Hud((640, 480)), np.random.default_rng(count)
    anchors = [hud.spawn(f"{n}", Anchor(), Panel((9, 7)))[Anchor] for n in range(count)]
    for size in (640, 480), (640, 480), (333, 250), (0, 0):
        hud.resize(size)
        for anchor in anchors:
            anchor.move_to(*rng.integers(-5, 120, 2).tolist())
        overlay, cover = hud.overlay(bottom_up=bottom_up), np.zeros(size[::-1], int)
        for rect in overlay.occupied:
            cover[rect.slices] += 1
        assert sum(rect.width * rect.height for rect in overlay.occupied) == cover.sum()
        assert (cover <= 1).all()
        assert cover[overlay.pixels.any(axis=2)].all()
        assert cover.sum() <= (63 * count if count < 2 else 128 * 128)


def test_an_unknown_byte_order_is_refused(hud):
    with pytest.raises(HudError, match="byte order"):
        hud.overlay(byte_order="ARGB")


def test_on_a_palette_what_lies_under_clear_pixels_keeps_its_index():
    hud = Hud((3, 1))
    art = np.array([[(0, 0, 0, 0), (201, 201, 201, 255), (255, 255, 255, 51)]], np.uint8)
    hud.assets.add_sheet("art", [art])
    hud.spawn("sprite", Sprite("art"))
    surface = pygame.Surface((3, 1), 0, 8)
    surface.set_palette([(index // 2 * 2 + 1,) * 3 for index in range(256)])
    surface.fill(5)
    hud.draw(surface)
    assert pygame.surfarray.array2d(surface).ravel().tolist() == [5, 200, 54]


def test_after_a_preload_no_frame_of_a_sprite_is_baked(hud):
    hud.assets.add_sheet("art", [np.full((9, 9 + n, 3), 99, np.uint8) for n in range(5)])
    element = hud.spawn("sprite", Anchor(to="center"), Sprite("art"), Visibility(False))
    surface = pygame.Surface((1366, 768), 0, 32)
    hud.preload(surface)
    baked = hud.output().cache.bytes
    element[Visibility].shown = True
    for element[Sprite].frame in range(5):
        hud.draw(surface)
    assert hud.output().cache.bytes == baked > 0


def test_drawing_changes_no_state(hud):
    hud.spawn("box", Anchor(10, 10), Panel((4, 4)))
    hud.step()
    before = hud.snapshot(), hud.display_list
    picture(hud, (1000, 300))
    hud.overlay()
    assert (hud.snapshot(), hud.display_list) == before
