import numpy as np
import pytest

from ecs_hud import Hud, HudError, Image
from ecs_hud.components import Anchor, Bar, Gauge, IconRow, Number, Panel, Sprite, Text
from ecs_hud.testing import picture, shown

INKS = {".": (0, 0, 0), "#": (255, 255, 255), "r": (255, 0, 0), "g": (0, 255, 0), "b": (0, 0, 255)}


def art(rows):
    return np.array([[INKS[ink] for ink in row] for row in rows.split()], np.uint8)


def assert_draws(drawable, rows, *frames):
    expected = art(rows)
    hud = Hud(expected.shape[1::-1])
    hud.assets.add_sheet("art", [art(frame) for frame in frames])
    hud.spawn("widget", drawable)
    np.testing.assert_array_equal(picture(hud), expected)


@pytest.mark.parametrize(
    ("options", "rows"),
    [
        ({}, "#bbb #bbb #bbb #bbb"),
        ({"direction": "left"}, "bbb# bbb# bbb# bbb#"),
        ({"direction": "down"}, "#### bbbb bbbb bbbb"),
        ({"direction": "up"}, "bbbb bbbb bbbb ####"),
        ({"minimum": -50}, "##bb ##bb ##bb ##bb"),
        ({"border": "#f00"}, "rrrr r#br r#br rrrr"),
        ({"maximum": 50, "sheet": "art"}, "rgbb rgbb rgbb rgbb"),
    ],
)
def test_a_bar_at_25(options, rows):
    assert_draws(Bar(25, size=(4, 4), track="#00f", **options), rows, "rg#r")


@pytest.mark.parametrize(
    ("value", "maximum", "row"),
    [(-5, 4, "...."), (9, 4, "####"), (np.inf, 4, "####"), (np.nan, 4, "...."), (0, 0, "....")],
)
def test_a_bar_holds_its_value_to_its_range(value, maximum, row):
    assert_draws(Bar(value, maximum, size=(4, 1)), row)


@pytest.mark.parametrize(
    ("options", "rows"),
    [
        ({"value": 2.4}, "r.r.b.b"),
        ({"value": 2.5}, "r.r.g.b"),
        ({"value": 99}, "r.r.r.r"),
        ({"value": 3, "columns": 3}, "r.r.r ..... b...."),
        ({"value": 1.5, "empty_frame": None, "half_frame": None}, "r......"),
    ],
)
def test_icon_rows(options, rows):
    options = {"maximum": 4, "half_frame": 1, "empty_frame": 2, "gap": 1, **options}
    assert_draws(IconRow("art", **options), rows, "r", "g", "b")


@pytest.mark.parametrize(
    ("size", "border", "rows"),
    [
        ((5, 4), 1, "rgggb g###g g###g bgggr"),
        ((2, 2), 1, "rb br"),
        ((4, 3), (2, 1, 0, 1), "rgbb g#gg bgrr"),
    ],
)
def test_a_panels_corners_keep_their_size(size, border, rows):
    assert_draws(Panel(size, "art", border=border), rows, "rgb g#g bgr")


def test_a_panels_border_must_leave_a_middle():
    with pytest.raises(HudError, match=r"'widget'.*no middle"):
        assert_draws(Panel((9, 9), "art", border=1), ".", "rr rr")


@pytest.mark.parametrize(
    ("options", "rows"),
    [
        ({"flip_x": True}, "gr #b"),
        ({"flip_y": True}, "b# rg"),
        ({"crop": (1, 0, 5, 5)}, "g. #."),
        ({"tint": "#0f0"}, ".g .g"),
        ({"size": (4, 2)}, "rrgg bb##"),
        ({"frame": None}, ".. .."),
    ],
)
def test_sprites(options, rows):
    assert_draws(Sprite("art", **options), rows, "rg b#")


def test_a_frames_offset_moves_it_from_its_anchor(hud):
    hud.assets.add_sheet("art", [Image(art("rg"), offset=(3, -2))])
    hud.spawn("moved", Anchor(10, 10), Sprite("art"))
    hud.spawn("fixed", Anchor(10, 10), Sprite("art", use_offset=False))
    assert [entry.rect for entry in hud.display_list] == [(13, 8, 2, 1), (10, 10, 2, 1)]


def ring(gauge, angles):
    """The ink on the middle of the ring at each angle, clockwise from straight up."""
    hud = Hud((100, 100))
    hud.spawn("gauge", gauge)
    pixels, inks = picture(hud), {color: ink for ink, color in INKS.items()}
    turns = np.radians(angles)
    found = pixels[(50 - 45 * np.cos(turns)).astype(int), (50 + 45 * np.sin(turns)).astype(int)]
    return "".join(inks.get(tuple(color), "?") for color in found.tolist())


def test_a_gauge_fills_from_its_start():
    gauge = Gauge(50, radius=50, thickness=10, track="#00f")
    assert ring(gauge, [-140, -130, -5, 5, 130, 140, 180]) == ".##bb.."
    gauge.start, gauge.end, gauge.value = 360, 0, 25
    assert ring(gauge, [5, 180, 265, 275, 355]) == "bbb##"


def test_a_segmented_gauge_lights_whole_segments():
    gauge = Gauge(40, radius=50, thickness=10, start=0, end=360, track="#00f", segments=4)
    assert ring(gauge, [45, 90, 165, 180, 225, 315]) == "#.#.bb"


def test_a_gauges_needle_points_at_the_value():
    hud = Hud((100, 100))
    hud.spawn("gauge", Gauge(100, radius=50, end=90, color="#000", needle="#f00"))
    ys, xs = np.nonzero(picture(hud)[..., 0] > 127)
    assert (set(ys), xs.min(), xs.max()) == ({49, 50}, 49, 92)


@pytest.mark.parametrize(
    ("number", "text"),
    [
        (Number(2.5), "3"),
        (Number(-2.5), "-3"),
        (Number(-0.4), "0"),
        (Number(1.005, decimals=2), "1.01"),
        (Number(-7, digits=3), "-007"),
        (Number(7, digits=2, decimals=1), "07.0"),
        (Number(0.256, scale=100, prefix="~", suffix="%"), "~26%"),
        (Number(np.float32(1.5)), "2"),
        (Number(10**20 + 1), "100000000000000000001"),
        (Number(np.nan), "--"),
        (Number(10**400), "--"),
    ],
)
def test_numbers(hud, number, text):
    hud.spawn("number", number)
    assert shown(hud)["number"].text == text


def lines(text, x=0):
    """Where ink lies in the pixel font's cells of 6x8."""
    hud = Hud((48, 24))
    hud.spawn("text", Anchor(x), text)
    inked = picture(hud).reshape(3, 8, 8, 6, 3).any(axis=(1, 3, 4))
    return ["".join(".#"[cell] for cell in row).rstrip(".") for row in inked.tolist()]


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("a\nbcd", {}, ["#", "###", ""]),
        ("a\nbcd", {"align": "center"}, [".#", "###", ""]),
        ("a\nbcd", {"align": "right"}, ["..#", "###", ""]),
        ("a\nb", {"line_height": 16}, ["#", "", "#"]),
        ("ab cd ef", {"wrap_width": 30}, ["##.##", "##", ""]),
        ("ab cd ef", {"wrap_width": 29}, ["##", "##", "##"]),
        ("abcdefg h", {"wrap_width": 12}, ["##", "##", "##"]),
        ("a\u5263b", {"fallback": False}, ["##", "", ""]),
        ("a\r\nb\tc", {}, ["#", "#.#", ""]),
    ],
)
def test_text_layout(text, options, expected):
    assert lines(Text(text, "pixel", **options)) == expected


def test_a_glyph_that_would_cross_the_edge_starts_a_line_under_the_first():
    assert lines(Text("abcdef", "pixel", wrap_at_x=36), x=12) == ["..####", "..##", ""]
