from functools import partial

import pytest

from ecs_hud import SoundWanted
from ecs_hud.components import Panel, Text, Timer
from ecs_hud.components.redguard import InventoryScreen
from ecs_hud.kits.redguard import ItemUsed, ScreenChanged
from ecs_hud.systems.redguard.inventory_screen import run_inventory_screen
from ecs_hud.systems.redguard.player import read_player
from ecs_hud.systems.redguard.screens import run_screens
from ecs_hud.testing import Bench, shown, tap
from tests.redguard_fixtures import click, entry
from tests.support import events


def update(hud, *actions):
    """One update of the screen. Returns the cursor and the top row."""
    click(hud, *actions)
    Bench(hud).run(run_screens, read_player, run_inventory_screen)
    screen = hud.world.single(InventoryScreen)
    return screen.cursor, screen.top_row


@pytest.fixture
def full(hud):
    """Items 1, 2 and 4 to 18: five rows."""
    for item in range(3, 18):
        hud.add_item(item)
    update(hud, "inventory")
    return hud


def test_the_grid(hud):
    hud.select_item(2)
    update(hud, "inventory")

    assert [(name, *entry(hud, name)) for name in shown(hud)] == [
        ("inventory_shade", 90, 49, None),
        ("inventory_border", 90, 49, 0),
        ("inventory_item_1", 100, 87, 7),
        ("inventory_item_2", 203, 85, 2),
        ("inventory_count_2", 205 + 84 - 10, 97, "53"),
        ("inventory_item_3", 310, 87, 4),
        ("inventory_count_3", 310 + 84 - 5, 97, "6"),
        ("inventory_item_4", 415, 87, 6),
        ("inventory_name_1", 205 + 61 - 31, 87 + 92 - 22, "ITEM 2"),
    ]
    sheets = [shown(hud)[f"inventory_item_{n}"].sheet for n in (1, 2)]
    assert sheets == ["items", "selected_items"]
    assert hud["inventory_shade"][Panel] == Panel((460, 384), color=(10, 10, 10, 180))
    assert hud["inventory_name_1"][Text].shadow_offset == (2, 2)


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        (
            b"AAAAAAAAAAAAA BBBBBBBBBBBBBB C",
            [(96, 157, "A" * 13), (91, 180, "B" * 14), (156, 203, "C")],
        ),
        (None, [(116, 157, "INDEX 1")]),
        (b"\x9eGONE", [(116, 157, "INDEX 1")]),
    ],
)
def test_the_name_under_the_cursor(install, build, name, lines):
    install.texts["?n01"] = name
    install.texts = {label: text for label, text in install.texts.items() if text is not None}
    hud = build()
    update(hud, "inventory")

    assert [entry(hud, name) for name in shown(hud) if "name" in name] == lines


def test_the_cursor_is_clamped_and_the_rows_follow_it(full):
    moves = [("left", 0, 0), ("right", 1, 0), ("up", 0, 0), ("down", 4, 0), ("down", 8, 0)]
    moves += [("down", 12, 1), ("right", 13, 1), ("down", 16, 2), ("right", 16, 2), ("up", 12, 2)]
    moves += [("up", 8, 2), ("left", 7, 1)]
    for action, *after in moves:
        assert update(full, action) == tuple(after)
        arrows = entry(full, "inventory_up"), entry(full, "inventory_down")
        assert arrows[0] == ((313, 54, 0) if after[1] else None)
        assert arrows[1] == ((313, 419, 1) if after[1] < 2 else None)

    assert events(full, SoundWanted) == [SoundWanted(13)] * 10


def test_a_held_direction_is_blocked_for_3_updates(full):
    full.press("right")

    assert [update(full)[0] for _ in range(9)] == [1, 1, 1, 1, 2, 2, 2, 2, 3]


def test_the_cursor_keeps_its_place_if_the_selection_is_not_listed(full):
    update(full, "down")
    update(full, "cancel")
    full.select_item(3)

    assert update(full, "inventory") == (4, 0)


def test_the_gremlin_has_an_empty_list(hud):
    hud.player.player_type = 1

    assert update(hud, "inventory") == update(hud, "down", "view") == (-1, 0)
    assert list(shown(hud)) == ["inventory_shade", "inventory_border"]


@pytest.mark.parametrize(
    ("key", "selected"),
    [("inventory", 1), ("cancel", 1), ("modifier", 1), ("use", 2), ("confirm", 2)],
)
def test_closing_keys_and_play_resuming_once_they_are_up(hud, key, selected):
    tap(hud, "inventory")
    tap(hud, "right")
    hud.press(key)
    for _ in range(3):
        hud.step()
    assert (hud.screen, hud.play_stopped, hud.selected_item) == (None, True, selected)
    assert not hud.activate("door")

    hud.release(key)
    hud.step()
    assert not hud.play_stopped
    assert events(hud, ScreenChanged | ItemUsed) == [
        ScreenChanged("inventory"),
        ScreenChanged(None),
    ]


@pytest.mark.parametrize("held", ["cancel", "inventory"])
@pytest.mark.parametrize(("enter_stays_down", "selected"), [(False, 1), (True, 2)])
def test_closing_selects_only_if_enter_is_down_once_escape_is_up(
    hud, held, enter_stays_down, selected
):
    tap(hud, "inventory")
    tap(hud, "right")
    hud.press(held)
    hud.press("confirm")
    hud.step()
    if not enter_stays_down:
        hud.release("confirm")
    hud.step()
    assert hud.selected_item == 1

    hud.release(held)
    hud.step()
    assert (hud.screen, hud.selected_item, hud.play_stopped) == (None, selected, enter_stays_down)


def test_the_screen_shows_the_candle_and_closing_ends_its_timer(hud):
    hud.settings.candle_mode = 0
    tap(hud, "inventory")
    assert entry(hud, "candle")
    assert hud["candle"][Timer].left == 50

    hud.player.lockout = 2
    hud.step()
    assert entry(hud, "candle") is None

    hud.player.lockout = 0
    tap(hud, "cancel")
    assert entry(hud, "candle") is None


def test_play_is_frozen_and_the_candle_moves_once_a_bios_tick(hud):
    hud.add_log("log1")
    hud.activate("door")
    tap(hud, "walk_mode")
    tap(hud, "inventory")
    frozen = partial(map, partial(entry, hud), ("logbook", "prompt", "walk_notice"))
    before, flickers = list(frozen()), 0
    for _ in range(600):
        candle = entry(hud, "candle")
        hud.update(1 / 60)
        flickers += entry(hud, "candle") != candle

    assert list(frozen()) == before
    assert all(before)
    assert flickers == pytest.approx(182, abs=1)
