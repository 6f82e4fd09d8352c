import numpy as np
import pytest

from ecs_hud import HudError
from ecs_hud.components import Anchor, Clip, Layer, Panel, Visibility
from ecs_hud.testing import picture


def inked(hud, size):
    ys, xs = np.nonzero(picture(hud, size).any(axis=2))
    return xs.min(), ys.min(), xs.max() + 1 - xs.min(), ys.max() + 1 - ys.min()


@pytest.mark.parametrize(
    ("settings", "size", "rect"),
    [
        ({"mode": "stretch"}, (1600, 1200), (1475, 25, 100, 50)),
        ({"mode": "stretch"}, (1280, 480), (1180, 10, 80, 20)),
        ({"mode": "fit"}, (1280, 480), (910, 10, 40, 20)),
        ({"mode": "fit"}, (640, 1000), (590, 270, 40, 20)),
        ({"mode": "integer"}, (1600, 1200), (1340, 140, 80, 40)),
        ({"mode": "integer"}, (320, 400), (295, 85, 20, 10)),
        ({}, (1280, 480), (1230, 10, 40, 20)),
        ({}, (640, 1000), (590, 10, 40, 20)),
        ({"scale": 2}, (1280, 480), (1180, 20, 80, 40)),
        ({"mode": "fit", "scale": 0.5}, (1280, 480), (935, 5, 20, 10)),
        ({"safe_area": 0.1}, (1000, 600), (850, 70, 40, 20)),
        ({"max_aspect": 2}, (1920, 480), (1390, 10, 40, 20)),
    ],
)
def test_where_a_box_ten_pixels_from_the_top_right_lands(hud, settings, size, rect):
    hud.spawn("box", Anchor(590, 10), Panel((40, 20)))
    for name, value in settings.items():
        setattr(hud.viewport, name, value)
    assert inked(hud, size) == hud.rect_of("box") == rect

    x, y, width, height = rect
    assert hud.hit_test((x, y)) == hud.hit_test((x + width - 1, y + height - 1)) == "box"
    assert hud.hit_test((x - 1, y)) is hud.hit_test((x + width, y)) is None
    assert hud.to_virtual((x, y)) == pytest.approx((590, 10), abs=1)


@pytest.mark.parametrize(
    ("anchor", "x"),
    [
        (Anchor(100), 100),
        (Anchor(200), 520),
        (Anchor(500), 1140),
        (Anchor(500, pin="left"), 500),
        (Anchor(-500, to="right"), 740),
        (Anchor(-400, parent="corner"), 840),
    ],
)
def test_on_a_wide_screen_an_element_keeps_to_its_edge_or_the_centre(hud, anchor, x):
    hud.spawn("corner", Anchor(600), Panel((40, 20)))
    hud.spawn("box", anchor, Panel((40, 20)))
    hud.resize((1280, 480))
    assert hud.rect_of("box").x == x


def test_a_hit_goes_to_the_topmost_element_that_shows_there(hud):
    hud.spawn("top", Panel((50, 50)), Layer(1), Clip(0, 0, 10, 50))
    hud.spawn("under", Panel((50, 50)))
    hud.spawn("hidden", Panel((50, 50)), Layer(2), Visibility(False))
    assert [hud.hit_test((x, 5)) for x in (9, 10, 50)] == ["top", "under", None]
    assert hud.rect_of("hidden") is None


def test_nothing_is_drawn_or_hit_in_the_bars_beside_a_fitted_screen(hud):
    hud.viewport.mode = "fit"
    hud.spawn("box", Anchor(-20, 0), Panel((40, 20)))
    assert inked(hud, (800, 480)) == (80, 0, 20, 20)
    assert (hud.hit_test((79, 5)), hud.hit_test((80, 5))) == (None, "box")


def test_a_bad_setting_is_refused_at_once(hud):
    with pytest.raises(HudError, match="Did you mean 'stretch'"):
        hud.viewport.mode = "strech"
    with pytest.raises(HudError, match="scale is from"):
        hud.viewport.scale = 0
