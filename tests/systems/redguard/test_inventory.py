import pytest

from ecs_hud import HudError
from ecs_hud.components.redguard import Compass, Inventory, Logbook
from ecs_hud.testing import shown
from tests.redguard_installs import ITEM_LISTS


def counts(hud, *items):
    return [hud.item_count(item) for item in items]


def test_a_new_game_has_the_retail_counts(hud):
    assert counts(hud, 0, 1, 2, 4, 18) == [0, 1, 53, 6, 1]
    assert hud.selected_item == 1


def test_start_items_may_repeat_and_the_selection_defaults_to_the_first_item(install, build):
    install.start_items, install.start_selection = [5, 5], None
    hud = build()

    assert (hud.item_count(5), hud.selected_item) == (2, 0)


def test_new_game_rebuilds_items_slots_and_logbook_but_keeps_the_compass_flag(hud):
    hud.add_item(0)
    hud.use_item(0)
    hud.drop_item(2, 50)
    hud.select_item(4)
    hud.show_bitmap(0, 0)
    hud.add_log("log1")
    hud.player.health = 40
    hud.new_game()
    hud.step()

    assert (counts(hud, 0, 2), hud.selected_item, hud.player.health) == ([0, 53], 1, 40)
    assert "powerup_1" not in shown(hud)
    assert hud.world.single(Logbook) == Logbook()
    assert hud.world.single(Compass).on


def test_adding_stops_at_the_lower_limit_and_an_absent_one_is_none(install, build):
    install.items[5]["total"] = 3
    install.items[6] = {"bitmap": 0}
    hud = build()
    for item in 1, 2, 5, 6:
        hud.add_item(item, 1_000_000)

    assert counts(hud, 1, 2, 5, 6) == [1, 500, 3, 1_000_000]


def test_counts_below_1_change_nothing_and_dropping_stops_at_0(hud):
    hud.add_item(2, -5)
    hud.drop_item(2, -5)
    hud.drop_item(4, 100)

    assert counts(hud, 2, 4) == [53, 0]


def test_adding_with_nothing_selected_selects_item_1(hud):
    for item in 1, 2, 4, 18:
        hud.drop_item(item, 99)
    hud.step()
    hud.add_item(9)

    assert hud.selected_item == 1


def test_required_items_count_recursively(install, build):
    install.items[5]["required_item_list"] = [6]
    install.items[6] |= {"required_item_list": [7], "player_total": 1}
    hud = build()
    hud.add_item(5)
    assert hud.item_count(5) == 0

    hud.add_item(7)
    hud.add_item(5)
    assert hud.item_count(5) == 1


def test_adding_drops_and_adds_one_of_each_listed_item(install, build):
    install.items[5] |= {"drop_add_item_list": [2, 2], "add_item_list": [4, 6]}
    hud = build()
    hud.add_item(5, 10)

    assert counts(hud, 5, 2, 4, 6) == [10, 51, 7, 1]


def test_a_drop_that_leaves_some_removes_the_listed_items(install, build):
    install.items[4]["remove_drop_item_list"] = [2]
    install.items[2]["remove_drop_item_list"] = [18]
    hud = build()
    hud.drop_item(4, 6)
    assert counts(hud, 4, 2, 18) == [0, 53, 1]

    hud.new_game()
    hud.drop_item(4)
    assert counts(hud, 4, 2, 18) == [5, 0, 0]


@pytest.mark.parametrize(("flags", "left"), [(0, 5), (1, 0), (2, 5), (4, 5), (3, 0)])
def test_flag_1_makes_any_drop_remove_all(install, build, flags, left):
    install.items[4]["flags"] = flags
    hud = build()
    hud.drop_item(4)

    assert hud.item_count(4) == left


@pytest.mark.parametrize(("owned", "selected"), [([2, 7], 7), ([2, 9], 2), ([3, 9], 3), ([], None)])
def test_with_no_item_1_adding_selects_the_lowest_weapon_or_else_item(
    install, build, owned, selected
):
    del install.items[1]
    install.items[5]["type"] = install.items[7]["type"] = 1
    install.start_items, install.start_selection = owned, 2
    hud = build()
    hud.drop_item(4, 99)
    hud.drop_item(2, 99 * (2 not in owned))
    hud.world.single(Inventory).selected = None
    hud.add_item(5)

    assert hud.selected_item == selected


@pytest.mark.parametrize(("had", "left"), [(2, [1, 0]), (1, [0, 1])])
def test_only_a_drop_that_leaves_some_clears_the_listed_item(install, build, had, left):
    install.items[5] |= {"remove_drop_item_list": [18], "player_total": had}
    hud = build()
    hud.drop_item(5)

    assert counts(hud, 5, 18) == left


def test_two_items_that_add_each_other_come_once_each(install, build):
    install.items[5]["add_item_list"], install.items[6]["add_item_list"] = [6, 5], [5]
    hud = build()
    hud.add_item(5)

    assert counts(hud, 5, 6) == [1, 1]


@pytest.mark.parametrize("key", ITEM_LISTS)
def test_lists_in_which_every_item_names_every_other_end(install, build, key):
    for item in install.items.values():
        item |= {key: list(install.items), "player_total": 3}
    install.start_items = []
    hud = build()
    hud.add_item(5)
    hud.drop_item(5)

    assert all(0 <= count <= 500 for count in counts(hud, *install.items))


def test_an_unknown_item_is_refused(hud):
    for call in hud.add_item, hud.drop_item, hud.select_item, hud.use_item, hud.item_count:
        with pytest.raises(HudError, match=r"no item 87\. Its IDs are from 0 to 29"):
            call(87)
