"""Stacks, extents and scrolling. The pixel font's cells are 6x8."""

import pytest

from ecs_hud import Hud, HudError, find_faults
from ecs_hud.components import (
    Anchor,
    Bar,
    Clip,
    Computed,
    Extent,
    Fade,
    Panel,
    Scroll,
    Stack,
    Text,
    Visibility,
)
from ecs_hud.systems.layout.scrolling import scroll_by
from ecs_hud.testing import picture


def rects(hud):
    return {entry.name: tuple(entry.rect) for entry in hud.display_list}


def stacked(*parts, sizes=((10, 4), (20, 8), (30, 6))):
    hud = Hud((320, 200))
    hud.spawn("box", Panel(), *parts)
    for name, size in zip("abcde", sizes, strict=False):
        hud.spawn(name, Anchor(parent="box"), Panel(size), Visibility())
    return hud


@pytest.mark.parametrize(
    ("stack", "box", "corners"),
    [
        (Stack(gap=2), (64, 8), [(0, 0), (12, 0), (34, 0)]),
        (Stack("left", gap=2), (64, 8), [(54, 0), (32, 0), (0, 0)]),
        (Stack("down", padding=3), (36, 24), [(3, 3), (3, 7), (3, 15)]),
        (Stack("up", padding=(1, 2)), (32, 22), [(1, 16), (1, 8), (1, 2)]),
        (Stack(padding=(1, 2, 3, 4), align="end"), (64, 14), [(1, 6), (11, 2), (31, 4)]),
        (Stack("down", align="center"), (30, 18), [(10, 0), (5, 4), (0, 12)]),
        (Stack(columns=2, gap=(1, 2)), (51, 16), [(0, 0), (31, 0), (0, 10)]),
        (Stack("down", columns=2, gap=1), (51, 15), [(0, 0), (0, 7), (21, 0)]),
        (Stack(columns=2, align="center"), (50, 14), [(10, 2), (30, 0), (0, 8)]),
    ],
)
def test_a_stack_places_its_children_and_fits_them(stack, box, corners):
    placed = rects(stacked(stack))
    assert placed["box"] == (0, 0, *box)
    assert [placed[name][:2] for name in "abc"] == corners


@pytest.mark.parametrize(
    ("justify", "lefts"),
    [
        ("start", [0, 10, 30]),
        ("center", [20, 30, 50]),
        ("end", [40, 50, 70]),
        ("between", [0, 30, 70]),
    ],
)
def test_spare_room_is_placed_by_justify(justify, lefts):
    placed = rects(stacked(Stack(justify=justify), Extent(100)))
    assert [placed[name][0] for name in "abc"] == lefts


def test_children_that_grow_share_all_the_spare_room():
    hud = stacked(Stack(gap=1, align="stretch"), Extent(103, 12))
    hud.world.add_component(hud["a"], Extent(grow=1))
    hud.world.add_component(hud["c"], Extent(grow=2))
    assert [rects(hud)[name] for name in "abc"] == [
        (0, 0, 27, 12),
        (28, 0, 20, 12),
        (49, 0, 54, 12),
    ]


def test_a_share_is_of_the_room_inside_the_parent_and_a_bar_fills_it():
    hud = Hud((320, 200))
    hud.spawn("box", Stack("down", padding=10), Extent("50%"))
    hud.spawn("bar", Anchor(parent="box"), Bar(50), Extent("50%"))
    assert rects(hud)["bar"] == (10, 10, 70, 8)
    assert hud["box"][Computed].box == (0, 0, 160, 28)


@pytest.mark.parametrize("size", [(1800, 720), (1366, 768), (1001, 900), (3440, 1440), (777, 333)])
@pytest.mark.parametrize("to", ["top_left", "center", "bottom_right"])
@pytest.mark.parametrize("scale", [1, 1.3])
def test_all_of_the_screen_covers_every_pixel_of_any_window(size, to, scale):
    hud = Hud((641, 360))
    hud.viewport.scale = scale
    hud.spawn("veil", Anchor(to=to), Extent("100%", "100%"), Panel())
    assert picture(hud, size)[[0, -1]][:, [0, -1]].all()
    assert find_faults(hud) == []


def test_text_wraps_in_the_width_that_it_is_given_and_the_box_grows_with_it():
    hud = Hud((320, 200))
    hud.spawn("row", Stack(padding=2), Extent(54), Panel())
    hud.spawn("icon", Anchor(parent="row"), Panel((8, 8)))
    words = hud.spawn("words", Anchor(parent="row"), Text("one two", "pixel"), Extent(grow=1))
    assert rects(hud)["row"] == (0, 0, 54, 12)
    words[Text].text = "one two three"
    assert rects(hud)["row"] == (0, 0, 54, 20)


def test_an_elements_own_text_lies_inside_its_padding():
    hud = Hud((320, 200))
    hud.spawn("ok", Anchor(to="top_right"), Stack(padding=(4, 2)), Panel(), Text("OK", "pixel"))
    assert [tuple(entry.rect) for entry in hud.display_list] == [(300, 0, 20, 12), (304, 2, 12, 8)]


def test_a_hidden_child_takes_no_room_once_it_has_faded_and_an_anchored_one_never_does():
    hud = stacked(Stack())
    hud.spawn("badge", Anchor(to="top_right", parent="box"), Panel((2, 2)))
    hud.world.add_component(hud["a"], Fade(out_seconds=1, level=1))
    hud["a"][Visibility].shown = False
    hud.update(0.5)
    assert (rects(hud)["b"][0], rects(hud)["badge"][0]) == (10, 58)
    hud.update(0.5)
    assert (rects(hud)["b"][0], rects(hud)["badge"][0]) == (0, 48)


def test_changing_one_row_of_many_touches_only_what_moves():
    hud = Hud()
    hud.spawn("list", Stack("down"))
    rows = [hud.spawn(f"{n}", Anchor(parent="list"), Text("row", "pixel")) for n in range(100)]
    patch = hud.output().draw_list.track()
    for text, touched in ("ROW", 1), ("a\nb", 3):
        rows[97][Text].text = text
        hud.update(0)
        assert len(patch.items) == touched


def test_a_log_keeps_to_its_end_until_it_is_scrolled_back():
    hud = stacked(Stack("down"), Extent(30, 10), Scroll(keep_end=True))
    assert (rects(hud)["c"], hud.display_list[-1].clip) == ((0, 4, 30, 6), (0, 0, 30, 10))
    assert hud.explain("a") == "hidden: it is outside the screen"
    assert scroll_by(hud["box"], 0, -3)
    hud.spawn("d", Anchor(parent="box"), Panel((5, 5)))
    assert rects(hud)["c"][1] == 7
    assert scroll_by(hud["box"], 0, 99)
    hud.spawn("e", Anchor(parent="box"), Panel((5, 5)))
    assert rects(hud)["e"][1] == 5
    assert not scroll_by(hud["box"], 0, 1)


def test_a_scroll_with_no_stack_reaches_as_far_as_its_children():
    hud = stacked(Extent(20, 20), Scroll(x=500), sizes=[(50, 5)])
    assert rects(hud)["a"][0] == -30
    hud["a"][Anchor].x = 10
    assert (rects(hud)["a"][0], hud["box"][Computed].scroll_limit) == (-30, (40, 0))


def test_a_clip_with_no_rectangle_follows_its_box():
    hud = stacked(Anchor(5, 5), Extent(8, 3), Clip())
    assert hud.display_list[0].clip == (5, 5, 8, 3)
    hud["box"][Anchor].x = 40
    assert picture(hud).any(axis=2).nonzero()[1].tolist() == [*range(40, 48)] * 3


def test_an_unscaled_viewport_keeps_pixels_and_edges():
    hud = Hud((320, 200), mode="unscaled")
    hud.spawn("corner", Anchor(-2, -2, "bottom_right"), Panel((10, 10)))
    hud.resize((1000, 700))
    assert hud.rect_of("corner") == (988, 688, 10, 10)


def test_a_wrong_child_is_named_and_leaves_no_gap():
    hud = stacked(Stack())
    hud.world.add_component(hud["a"], Extent("half"))
    with pytest.raises(HudError, match=r"'a' cannot be drawn.*'half' is not a length"):
        hud.update(0)
    assert rects(hud)["box"][2] == 50
    hud["a"][Extent].width = 5
    assert rects(hud)["box"][2] == 55
