import pytest

from ecs_hud.kits.redguard import ItemUsed, SelectionChanged
from ecs_hud.systems.redguard.activation import run_activation
from ecs_hud.systems.redguard.active_item import cycle_items, show_item, use_selected_item
from ecs_hud.systems.redguard.player import read_player
from ecs_hud.testing import Bench, tap
from tests.redguard_fixtures import click, entry
from tests.support import events

CORNER = read_player, run_activation, cycle_items, show_item


def test_the_icon_is_the_items_bitmap_with_a_count_above_1(bench, hud):
    bench.run(*CORNER)
    assert [entry(hud, "item"), entry(hud, "item_count")] == [(12, 386, 7), None]

    hud.select_item(2)
    bench.run(*CORNER)
    assert [entry(hud, "item"), entry(hud, "item_count")] == [(12, 386, 2), (99, 394, "53")]
    assert entry(hud, "item_name") is None


def test_the_count_follows_the_icons_draw_offset(install, build):
    icons = install.atlases["pickups"]
    icons[2] = icons[2]._replace(left=5, top=-3)
    hud = build()
    for item, place in (2, (104, 391)), (4, (99, 394)), (2, (104, 391)):
        hud.select_item(item)
        Bench(hud).run(*CORNER)
        assert entry(hud, "item_count")[:2] == place


def test_an_item_without_a_bitmap_shows_its_name_and_no_count(install, build):
    del install.items[2]["bitmap"]
    hud = build()
    hud.select_item(2)
    Bench(hud).run(*CORNER)

    assert [entry(hud, name) for name in ("item", "item_count")] == [None, None]
    assert entry(hud, "item_name") == (12, 436, "ITEM 2")


@pytest.mark.parametrize(
    ("action", "order"), [("next_item", [2, 4, 18, 1]), ("prev_item", [18, 4, 2, 1])]
)
def test_cycling_steps_once_a_press_wraps_and_skips_hidden_items(bench, hud, action, order):
    hud.add_item(3)
    for _ in order:
        hud.press(action)
        bench.run(cycle_items, frames=3)
        hud.release(action)

    assert events(hud, SelectionChanged) == [SelectionChanged(item) for item in order]


@pytest.mark.parametrize(
    ("state", "icon_shows"),
    [("sword_drawn", True), ("holding_weapon", True), ("lockout", False), ("player_type", False)],
)
def test_a_cycle_press_that_cannot_act_is_dropped(bench, hud, state, icon_shows):
    setattr(hud.player, state, 1)
    click(hud, "next_item")
    bench.run(*CORNER)
    assert bool(entry(hud, "item")) is icon_shows

    setattr(hud.player, state, 0)
    bench.run(*CORNER)
    assert hud.selected_item == 1


def test_other_lockouts_and_the_crossbow_leave_the_item_alone(bench, hud):
    hud.player.lockout = hud.player.player_type = 2
    click(hud, "next_item")
    bench.run(*CORNER)

    assert entry(hud, "item") == (12, 386, 2)


def test_the_selection_moves_off_an_empty_item_even_with_the_sword_drawn(bench, hud):
    hud.player.sword_drawn = True
    for item, after in (1, 2), (2, 4), (4, 18), (18, None):
        hud.drop_item(item, 99)
        bench.run(*CORNER)
        assert hud.selected_item == after

    assert entry(hud, "item") is None


def test_selecting_ignores_hide_and_ownership(bench, hud):
    hud.add_item(3)
    for item, after in (3, 3), (9, 18):
        hud.select_item(item)
        assert hud.selected_item == item
        bench.run(*CORNER)
        assert hud.selected_item == after


def test_use_acts_once_for_each_press(bench, hud):
    click(hud, "use")
    hud.press("use")
    bench.run(use_selected_item, frames=5)

    assert events(hud, ItemUsed) == [ItemUsed(1)] * 2


@pytest.mark.parametrize(
    ("state", "value", "is_kept"),
    [
        ("lockout", 1, True),
        ("on_ledge", True, True),
        ("in_deep_water", True, False),
        ("holding_weapon", True, False),
        ("sword_drawn", True, False),
        ("torch", "lighting", False),
        ("torch", "burning", False),
        ("torch", "dousing", False),
    ],
)
def test_a_use_press_that_cannot_act_is_kept_or_spent(bench, hud, state, value, is_kept):
    usual = getattr(hud.player, state)
    setattr(hud.player, state, value)
    hud.press("use")
    bench.run(read_player, use_selected_item, frames=3)
    assert events(hud, ItemUsed) == []

    setattr(hud.player, state, usual)
    bench.run(read_player, use_selected_item, frames=3)
    assert events(hud, ItemUsed) == [ItemUsed(1)] * is_kept


@pytest.mark.parametrize("state", ["lockout", "on_ledge"])
def test_a_tap_that_could_not_act_does_not_act_later(hud, state):
    setattr(hud.player, state, 1)
    tap(hud, "use")
    setattr(hud.player, state, 0)
    hud.step()

    assert events(hud, ItemUsed) == []


def test_on_a_rope_the_key_uses_nothing_but_a_call_does(hud):
    hud.add_item(0)
    hud.select_item(0)
    hud.player.on_rope = True
    tap(hud, "use")
    assert entry(hud, "compass") is None

    hud.use_item(0)
    hud.step()
    assert entry(hud, "compass")


def test_the_key_uses_nothing_while_an_activation_has_an_owner(hud):
    click(hud, "use")
    assert hud.activate("door", "gate")
    hud.step(30)
    tap(hud, "use")
    assert events(hud, ItemUsed) == []

    hud.deactivate("gate")
    tap(hud, "use")
    assert events(hud, ItemUsed) == [ItemUsed(1)]


def test_a_hidden_item_may_name_a_frame_that_the_icons_lack(install, build):
    install.items[3] |= {"bitmap": 99, "player_total": 2}
    hud = build()
    hud.select_item(3)
    hud.step()

    assert (hud.selected_item, entry(hud, "item"), entry(hud, "item_count")) == (3, None, None)
