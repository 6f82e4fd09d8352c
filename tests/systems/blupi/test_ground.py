import pytest

from ecs_hud.components import Scene
from ecs_hud.components.isometric import Fog, IsoCamera
from ecs_hud.kits.blupi import AnimationFinished
from tests.kits.blupi.support import crops, drawn, middle

TILE, FLOOR_AT, OBJECT_AT = (106, 96), (414, 225), (414, 165)


def floors_at(hud, position):
    return [icon for _, icon, at in drawn(hud, "floor_0") if at == position]


@pytest.mark.parametrize(
    ("floor", "icons"),
    [(71, [33]), (-1, [78]), (14, [69]), (5, [69, 5]), (60, [69, 60]), (500, [])],
)
def test_what_a_floor_is_drawn_as(hud, floor, icons):
    hud.set_tile(TILE, floor=floor)
    hud.tick = 4  # Its water leads by 6 + 7 frames.

    assert floors_at(hud, FLOOR_AT) == icons


def test_water_moves_every_second_tick_and_not_while_paused(hud):
    hud.set_tile(TILE, floor=14)
    seen = []
    for _ in range(6):
        seen += floors_at(hud, FLOOR_AT)
        hud.step(1)
    hud.paused = True
    hud.step(2)

    assert [*seen, *floors_at(hud, FLOOR_AT)] == [68, 68, 14, 14, 69, 69, 14]


def test_the_border_is_black_and_bare_and_fog_lies_beyond_it(hud):
    hud.set_tile((0, 10), object=6)
    hud.corner, hud.fog = (-8, 4), True
    hud["map"][Fog].quarters[:] = 0

    assert floors_at(hud, (174, 225)) == [78]
    assert drawn(hud, "object_0") == []
    assert ("fog", 4, (114, 135)) in drawn(hud, "fog")
    assert ("fog", 4, (234, 195)) not in drawn(hud, "fog")


def test_a_new_floor_dissolves_in_and_reports_its_end(hud):
    hud.animate((107, 97), is_floor=True, channel=1, icon=15, mask_icon=2, steps=5, delay=3)

    hud.step(7)
    assert [(t.mask, at) for t, at in hud["map"][Scene].tiles if t.mask] == [
        (("mask", 4), (270, 210))
    ]

    hud.step(100_000)
    hud.step(1)
    assert hud.take_events() == [AnimationFinished((107, 97))]
    assert [t.mask for t, _ in hud["map"][Scene].tiles if t.mask] == [("mask", 7)]


def test_sparks_on_a_floor_lie_at_their_own_cell(hud):
    hud.animate((106, 97), is_floor=True, channel=1, cycle=3, counter=5)

    assert floors_at(hud, (384, 240)) == [54]


@pytest.mark.parametrize(
    ("rise", "expected"),
    [
        (0, [(6, (0, 0, 120, 120))]),
        (105, [(6, (0, 0, 120, 110)), (61, (0, 110, 120, 10))]),
        (-105, [(6, (0, 10, 120, 110)), (61, (0, 0, 120, 10))]),
        (5000, [(6, (0, 0, 120, 0)), (61, (0, 0, 120, 120))]),
    ],
)
def test_an_object_is_replaced_row_by_row(hud, rise, expected):
    hud.set_tile(TILE, object=6)
    hud.animate(TILE, icon=61, rise=rise, counter=10)

    assert crops(hud, "object_0") == expected


def test_only_outline_mode_outlines_a_burning_object_and_never_its_fire(hud):
    hud.set_tile(TILE, object=6)
    hud.animate(TILE, cycle=2, counter=1)
    hud.hover(middle(hud, TILE))
    assert drawn(hud, "outline_0") == []

    hud.press("outlines")

    expected = [("outline_0", 6, OBJECT_AT), ("object_0", 46, OBJECT_AT)]
    assert drawn(hud, "outline_0", "object_0") == expected


def test_a_rocket_below_the_viewport_shows_its_nose(hud):
    hud.set_tile((116, 112), object=12)

    assert drawn(hud, "object_0") == [("object_0", 13, (234, 435))]


@pytest.mark.parametrize(
    ("icon", "cell", "sheet"),
    [(6, TILE, "outline_0"), (36, TILE, "object_0"), (36, (107, 97), "outline_0")],
)
def test_hover_outlines_an_object_but_goods_only_from_their_own_cell(hud, icon, cell, sheet):
    hud.set_tile(TILE, object=icon)
    hud.hover(middle(hud, cell))

    assert drawn(hud, "object_0", "outline_0") == [(sheet, icon, OBJECT_AT)]


def test_the_camera_keeps_to_its_limits(hud):
    hud.corner = (-1e9, 1e9)
    assert hud.corner == (-8, 196)
    hud.corner = (500, -500)
    assert hud.corner == (188, -2)
    hud.center_on((50, 60))
    assert hud.corner == (40, 58)


@pytest.mark.parametrize("fps", [20, 60, 240])
def test_keys_scroll_smoothly_at_one_pace_even_while_paused(hud, fps):
    hud.paused = True
    hud.press("scroll_right")
    for _ in range(fps * 9 // 10):
        hud.update(1 / fps)
    assert hud.position_of((106, 97)) == (414 - round(0.9 * 12 * 60), 240)

    hud.release("scroll_right")
    hud.update(1)
    assert (hud.corner, hud["map"][IsoCamera].shift) == ((105, 83), (0, 0))


def test_the_screens_edge_scrolls_only_if_asked_to(hud):
    hud.hover((300, 479))
    hud.step(1)
    assert hud.corner == (94, 94)

    hud.edge_scrolling = True
    hud.step(1)
    assert hud.corner == (95, 95)
