import pytest

from ecs_hud import Rect
from ecs_hud.kits.adventure import ItemHeld
from ecs_hud.testing import picture, shown
from tests.kits.adventure.games import GROUND, PALETTE, hud_of, point


def opened(at=(300, 100), held=None):
    """Four verbs, then a key, a coin and a sword."""
    hud = hud_of()
    for item in ("key", "coin", "sword"):
        hud.add_item(item)
    hud.held = held
    hud.hover(at)
    hud.press("inventory")
    hud.step()
    return hud


def icon_frames(hud):
    x, y, width, height = hud.area_of("inventory")
    return (hud.back[y + 12 : y + height : 24, x + 12 : x + width : 24] - 20).tolist()


@pytest.mark.parametrize(
    ("at", "corner"), [((300, 100), (200, 50)), ((10, 10), (0, 0)), ((160, 260), (100, 152))]
)
def test_the_panel_opens_above_the_pointer_and_stays_put(at, corner):
    hud = opened(at)
    point(hud, (77, 77))
    assert (hud.area_of("inventory"), hud.play_stopped) == (Rect(*corner, 120, 48), True)


def test_verbs_come_first_and_only_24_columns_of_an_icon_show():
    hud = opened()
    assert icon_frames(hud) == [[1, 3, 2, 4, 5], [6, 7, 0, 0, 0]]
    assert not (hud.back == 31).any()


def test_removing_an_item_closes_the_gap_and_empties_the_hand():
    hud = opened(held="key")
    assert (hud.drop_item("key"), hud.drop_item("key"), hud.held) == (True, False, None)
    hud.step()
    assert icon_frames(hud) == [[1, 3, 2, 4, 6], [7, 0, 0, 0, 0]]


def test_the_hovered_cell_gets_a_frame_that_is_repainted_on_leaving():
    hud = opened()
    point(hud, (230, 80))
    assert hud.back[80, 223:226].tolist() == [26, 19, 27]
    assert hud.back[[74, 97], 230].tolist() == [19, 19]
    point(hud, (0, 0))
    assert hud.back[80, [224, 247]].tolist() == [12, 12]


@pytest.mark.parametrize(
    ("at", "held"),
    [((230, 80), "sword"), ((200, 50), "open"), ((260, 80), "key"), ((199, 80), None)],
)
def test_releasing_holds_an_item_keeps_the_old_or_gives_the_arrow(at, held):
    hud = opened(held="key")
    hud.hover(at)
    hud.release("inventory")
    hud.step()
    assert (hud.held, hud.take_events()) == (held, [] if held == "key" else [ItemHeld(held)])
    assert (hud.front == GROUND).all()


def test_the_panel_does_not_open_under_a_balloon():
    hud = hud_of()
    hud.say("Wait")
    hud.press("inventory")
    hud.step()
    assert hud.explain("inventory") == "hidden: a balloon is up"


def test_a_held_item_hangs_on_the_pointer():
    hud = hud_of()
    point(hud, (100, 100))
    assert shown(hud)["pointer"].rect == Rect(100, 100, 16, 16)
    hud.held = "take"
    hud.step()
    assert shown(hud)["pointer"].rect == Rect(100, 100, 32, 32)
    diagonal = [picture(hud)[n, n] >> 2 for n in (106, 107, 130, 131)]
    assert (PALETTE[[1, 22, 22, GROUND]] == diagonal).all()
    assert (hud.front == GROUND).all()
