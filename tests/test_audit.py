import pytest

from ecs_hud import Hud, HudWarning, find_faults
from ecs_hud.components import Anchor, Bar, Clip, Number, Panel, Text, Visibility


def text(characters, **fields):
    """A text of so many cells of 6x8."""
    return Text("x" * characters, "pixel", **fields)


def hud_of(**elements):
    hud = Hud((200, 150))
    for name, components in elements.items():
        hud.spawn(name, *components)
    return hud


def found(hud, **options):
    return [(fault.kind, *fault.names) for fault in find_faults(hud, **options)]


def test_an_ordinary_hud_has_no_fault_and_is_left_as_it_was():
    hud = hud_of(
        box=[Anchor(4, 4), Panel((60, 30))],
        bar=[Anchor(8, 8), Bar(size=(50, 10))],
        value=[Anchor(to="center", parent="bar"), Number(5, "pixel")],
        touching=[Anchor(64, 4), Panel((10, 30))],
        corner=[Anchor(to="bottom_right"), text(5)],
        unseen=[Anchor(-50, 4), text(30), Visibility(False)],
    )
    assert found(hud, scales=[0.5, 1]) == []
    assert (hud.output().size, hud.viewport.scale) == ((200, 150), 1)


def test_clipping_is_found_only_where_the_screen_is_too_narrow():
    hud = hud_of(long=[Anchor(pin="top_left"), text(34)])
    (fault,) = find_faults(hud, [(800, 600), (1280, 720)])
    assert (fault.kind, fault.views) == ("clipped", (((800, 600), 1.0),))
    assert str(fault).startswith("'long' is clipped by the right of the screen")


def test_overlap_is_found_at_the_scales_that_cause_it():
    hud = hud_of(left=[Anchor(), Bar(size=(80, 8))], right=[Anchor(to="top_right"), text(10)])
    (fault,) = find_faults(hud, [(800, 600)], [1, 1.25, 1.5, 2])
    assert (fault.kind, fault.names) == ("overlap", ("left", "right"))
    assert [scale for _, scale in fault.views] == [1.5, 2]


@pytest.mark.parametrize(("characters", "faults"), [(10, []), (12, [("overlap", "box", "label")])])
def test_a_text_must_stay_on_its_panel(characters, faults):
    hud = hud_of(box=[Panel((60, 12))], label=[Anchor(parent="box"), text(characters)])
    assert found(hud) == faults


def test_text_on_text_and_a_bar_on_a_bar_are_never_meant():
    assert found(hud_of(a=[text(9)], b=[text(3)])) == [("overlap", "a", "b")]
    assert found(hud_of(a=[Bar(size=(30, 8))], b=[Bar(size=(30, 8))])) == [("overlap", "a", "b")]


def test_a_text_cut_by_its_clip_is_found():
    assert found(hud_of(a=[text(9), Clip(0, 0, 30, 8)])) == [("clipped", "a")]


def test_missing_glyphs_are_named_whether_boxed_or_skipped():
    hud = hud_of(boxed=[Text("a剣", "pixel")], skipped=[Anchor(0, 20), Text("é", "pixel")])
    hud["skipped"][Text].fallback = False
    with pytest.warns(HudWarning):
        boxed, skipped = find_faults(hud)
    assert "'pixel' has none for '剣' (U+5263)" in str(boxed)
    assert (skipped.kind, skipped.names) == ("glyph", ("skipped",))
