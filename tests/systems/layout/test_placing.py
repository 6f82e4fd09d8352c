import numpy as np
import pytest

from ecs_hud import HudError
from ecs_hud.components import (
    Anchor,
    Clip,
    Hidden,
    Layer,
    Panel,
    Scene,
    Sprite,
    Text,
    Tile,
    Visibility,
)
from ecs_hud.testing import picture, shown


def box(hud, name, *parts):
    return hud.spawn(name, Panel((40, 20)), *parts)


@pytest.mark.parametrize(
    ("anchor", "corner"),
    [
        (Anchor(5.9, -0.1), (5, -1)),
        (Anchor(to="center"), (300, 230)),
        (Anchor(-8, -4, "bottom_right"), (592, 456)),
        (Anchor(100, 100, pivot="bottom"), (80, 80)),
        (Anchor(to="right", pivot="top_left"), (640, 240)),
    ],
)
def test_anchors(hud, anchor, corner):
    box(hud, "box", anchor)
    assert shown(hud)["box"].rect == (*corner, 40, 20)


def test_a_child_follows_its_parents_place_size_opacity_and_clip(hud):
    hud.spawn(
        "child", Anchor(2, 0, "right", "left", "parent"), Panel((4, 4)), Visibility(opacity=0.5)
    )
    parent = box(hud, "parent", Anchor(10, 10), Visibility(opacity=0.8), Clip(0, 0, 99, 99))
    assert shown(hud)["child"].rect == (52, 18, 4, 4)
    parent[Panel].size, parent[Anchor].y = (50, 20), 30
    child = shown(hud)["child"]
    assert (child.rect, child.opacity, child.clip) == ((62, 38, 4, 4), 0.4, (0, 0, 99, 99))


def test_layers_then_spawn_order_decide_what_is_on_top(hud):
    top = box(hud, "top", Layer(np.int64(2)))
    box(hud, "first")
    box(hud, "child", Anchor(parent="top"))
    box(hud, "second")
    assert list(shown(hud)) == ["first", "second", "top", "child"]
    top[Layer].order = -1
    assert list(shown(hud)) == ["top", "child", "first", "second"]


@pytest.mark.parametrize(
    ("parts", "explanation"),
    [
        ([], "shown"),
        ([Visibility(False, "a lockout")], "hidden: a lockout"),
        ([Visibility(False)], "hidden: its Visibility is off"),
        ([Visibility(opacity=0)], "hidden: it is fully transparent"),
        ([Visibility(), Hidden("a mod hides it")], "hidden: a mod hides it"),
        ([Anchor(parent="menu")], "hidden: its parent 'menu' is hidden: it is closed"),
        ([Anchor(parent="gone")], "hidden: its parent 'gone' is not an element with a place"),
        ([Anchor(parent="box")], "hidden: its parents form a loop, or nest over 32 deep"),
        ([Anchor(np.nan)], "hidden: its anchor is not a finite position"),
        ([Layer(0, "mian")], "hidden: it is on an unknown output 'mian'. Did you mean 'main'?"),
        ([Anchor(640)], "hidden: it is outside the screen"),
        ([Clip(40, 0, 9, 9)], "hidden: it is outside its clip"),
    ],
)
def test_explain(hud, parts, explanation):
    hud.spawn("menu", Visibility(False, "it is closed"))
    box(hud, "box", *parts)
    assert hud.explain("box") == explanation
    assert ("box" in shown(hud)) == (explanation == "shown" or "outside" in explanation)


def test_something_painted_on_a_canvas_is_explained_by_its_bare_visibility(hud):
    cursor = hud.spawn("cursor", Visibility())
    assert hud.explain("cursor") == "shown"
    cursor[Visibility].shown, cursor[Visibility].reason = False, "a cutscene is playing"
    assert hud.explain("cursor") == "hidden: a cutscene is playing"
    assert hud.display_list == []


@pytest.mark.parametrize(
    ("faulty", "field", "mended"),
    [(Sprite("atr"), "sheet", "art"), (Scene((9, 9), [(Tile("atr", 0), (0, 0))]), "tiles", ())],
)
def test_a_faulty_element_is_reported_once_and_hidden_until_mended(hud, faulty, field, mended):
    hud.assets.add_sheet("art", [np.zeros((1, 1, 3), np.uint8)])
    hud.spawn("faulty", faulty)
    box(hud, "sound", Anchor(20, 20))
    with pytest.raises(HudError, match=r"Element 'faulty' cannot be drawn.*Did you mean 'art'"):
        picture(hud)
    assert picture(hud)[20, 20].tolist() == [255, 255, 255]
    assert hud.explain("faulty").startswith("hidden: it cannot be drawn")
    setattr(faulty, field, mended)
    assert hud.explain("faulty") == "shown"


def test_an_element_may_hold_several_drawables_drawn_in_the_order_given(hud):
    hud.spawn("button", Panel((40, 20)), Text("OK"), Anchor(to="center"))
    assert [entry.kind for entry in hud.display_list] == ["panel", "text"]


def test_an_element_moves_to_another_output_with_its_children(hud):
    radar = hud.add_output("radar", (100, 100))
    blip = box(hud, "blip", Anchor(to="bottom_right"), Layer())
    box(hud, "label", Anchor(parent="blip"))
    assert picture(hud).any()
    blip[Layer].output = "radar"
    assert [(entry.name, entry.x) for entry in radar.display_list] == [("blip", 60), ("label", 60)]
    assert not picture(hud).any()
    assert picture(hud, output="radar")[80:, 60:].all()


def test_anchors_follow_a_new_virtual_screen(hud):
    box(hud, "box", Anchor(to="bottom_right"))
    picture(hud)
    hud.output().set_screen((320, 200))
    assert hud.rect_of("box") == (280, 180, 40, 20)
