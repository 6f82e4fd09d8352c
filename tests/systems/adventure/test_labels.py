import numpy as np
import pytest

from ecs_hud import Announcement, HudWarning, Rect
from ecs_hud.kits.adventure import AdventureHud, Figure, Game, Location, SceneClicked, Style, Zone
from ecs_hud.systems.painting import text_mask
from tests.kits.adventure.games import GROUND, click, flat, hud_of, point
from tests.support import events

EVERYWHERE = {"wall": Zone((0, 0, 320, 200), label="big wall")}


def test_all_four_limits_are_strict():
    hud = hud_of(zones={"box": Zone((10, 20, 13, 23))})
    hits = [(x, y) for x in range(8, 16) for y in range(18, 26) if hud.target_at((x, y))]
    assert hits == [(11, 21), (11, 22), (12, 21), (12, 22)]


def test_the_last_declared_wins_and_zones_come_before_figures():
    box = Zone((0, 0, 9, 9))
    zones = {"first": box, "last": box, "special": Zone((-2, -2, 9, 9))}
    figures = {"ann": Figure("block", label="Ann"), "nameless": Figure("block")}
    hud, found = hud_of(zones=zones, figures=figures), []
    for name in ("last", "first", "special"):
        found.append(hud.target_at((5, 5)))
        hud.set_zone(name, removed=True)
    assert found == ["last", "first", "ann"]


def test_a_click_reports_its_place_target_and_held_item():
    hud = hud_of(zones=EVERYWHERE)
    hud.held = "speak"
    click(hud, (5, 6))
    click(hud, (400, 6))
    assert events(hud, SceneClicked) == [SceneClicked((5, 6), "wall", "speak")]


@pytest.mark.parametrize(
    ("pointer", "held", "corner"),
    [
        ((100, 50), None, (76, 71)),
        ((310, 180), None, (256, 190)),
        ((3, 3), None, (0, 24)),
        ((100, 50), "open", (84, 84)),
    ],
)
def test_the_label_follows_the_pointer_within_the_screen(pointer, held, corner):
    hud = hud_of(zones=EVERYWHERE)
    hud.held = held
    point(hud, pointer)
    assert hud.area_of("label") == Rect(*corner, 64, 8)


def test_a_label_is_on_back_in_its_glyphs_own_colours_and_ignores_the_mask():
    hud = hud_of(zones={"wall": Zone((0, 0, 320, 200), label="!#")}, depth=flat(3, 320, 200))
    point(hud, (100, 50))
    assert hud.back[71, 99:117].tolist() == [GROUND, *[2] * 8, *[4] * 8, GROUND]


def test_an_amiga_label_is_outlined():
    hud = hud_of(Style(outlined_labels=True), zones={"wall": Zone((0, 0, 320, 200), label="Hi")})
    point(hud, (100, 50))
    expected = flat(GROUND, 12 + 16, 8 + 2)
    rows, columns = np.nonzero(text_mask(hud.assets.font("pixel"), "Hi"))
    for x, y, color in ((1, 0, 7), (0, 1, 7), (2, 1, 7), (1, 2, 7), (1, 1, 1)):
        expected[rows + y, columns + x] = color
    assert np.array_equal(hud.back[hud.area_of("label").slices], expected)


def test_a_game_with_no_label_font_outlines_its_labels_in_its_font_made_proportional():
    bar = np.pad(np.ones((5, 2), np.uint8), ((0, 0), (3, 3)))
    wall = {"wall": Zone((0, 0, 320, 200), label="! !")}
    room = Location(
        background=flat(GROUND, 320, 200), palette=np.zeros((16, 3), np.uint8), zones=wall
    )
    hud = AdventureHud(Game(locations={"room": room}, sheets={"font": [bar * 0, bar]}))
    point(hud, (100, 50))
    label = hud.back[hud.area_of("label").slices]

    assert np.flatnonzero(label[3] == 1).tolist() == [1, 2, 8, 9]


def test_a_glyph_that_no_font_has_shows_as_a_box():
    hud = hud_of(zones={"wall": Zone((0, 0, 320, 200), label="剣")})
    with pytest.warns(HudWarning, match="no glyph"):
        point(hud, (100, 50))
    assert (hud.back == 1).any()


@pytest.mark.parametrize(
    ("act", "reason"),
    [
        (lambda hud: setattr(hud, "busy", True), "the player is walking or acting"),
        (lambda hud: hud.press("inventory"), "the inventory is open"),
        (lambda hud: hud.hover(None), "the mouse is elsewhere"),
    ],
)
def test_what_hides_the_label(act, reason):
    hud = hud_of(zones=EVERYWHERE)
    point(hud, (100, 150))
    act(hud)
    hud.step()
    assert hud.explain("label") == f"hidden: {reason}"
    assert (hud.back[171:] == GROUND).all()


def test_a_label_is_announced_once_however_long_it_is_hovered():
    hud = hud_of(zones=EVERYWHERE)
    for x in range(1, 300):
        point(hud, (x, 50))
    assert hud.take_events() == [Announcement("label", "big wall")]
