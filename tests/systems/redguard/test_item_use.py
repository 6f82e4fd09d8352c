import math

import pygame
import pytest

from ecs_hud.components.redguard import Compass
from ecs_hud.kits.redguard import DrawWanted, Healed, ItemUsed, SheatheWanted, TorchWanted
from ecs_hud.testing import shown, tap
from tests.redguard_fixtures import click
from tests.support import events

REQUESTS = DrawWanted | SheatheWanted | TorchWanted | Healed


@pytest.fixture
def armoury(install, build):
    install.items |= {75: {"type": 1}, 45: {"type": 3, "player_total": 1}}
    install.items[1]["type"] = install.items[13]["type"] = 1
    return build()


@pytest.mark.parametrize(
    ("listed", "flags", "potions", "gold"),
    [
        (None, 0, 6, 53), (None, 2, 6, 53), (None, 4, 6, 53),
        (4, 0, 5, 53), (4, 2, 4, 53), (4, 4, 0, 53), (4, 1, 0, 53), (2, 2, 6, 52),
    ],
)  # fmt: skip
def test_a_use_costs_what_its_list_says_and_flags_alone_take_nothing(
    install, build, listed, flags, potions, gold
):
    install.items[4] |= {"drop_use_item_list": listed, "flags": flags}
    hud = build()
    hud.use_item(4)

    assert (hud.item_count(4), hud.item_count(2)) == (potions, gold)
    [used] = events(hud, ItemUsed)
    assert (used.item, used.dropped, used.spent) == (4, potions == 4, potions < 6)


@pytest.mark.parametrize(
    ("state", "value"),
    [
        ("lockout", 1), ("on_ledge", True), ("in_deep_water", True), ("holding_weapon", True),
        ("sword_drawn", True), ("torch", "lighting"), ("torch", "dousing"),
    ],
)  # fmt: skip
def test_what_stops_a_call_from_using_an_item(hud, state, value):
    setattr(hud.player, state, value)
    hud.use_item(4)

    assert hud.take_events() == []


def test_an_item_that_is_not_owned_cannot_be_used(hud):
    hud.use_item(9)

    assert hud.take_events() == []


def test_a_burning_torch_is_doused_in_place_of_any_use(hud):
    hud.add_item(0)
    hud.select_item(0)
    hud.player.torch = "burning"
    tap(hud, "use")

    assert events(hud, REQUESTS | ItemUsed) == [TorchWanted(lit=False)]
    assert not hud.world.single(Compass).on


@pytest.mark.parametrize(("kind", "wanted"), [(1, DrawWanted(4)), (3, TorchWanted(lit=True))])
def test_a_weapon_is_drawn_and_a_torch_lit_and_neither_is_spent(install, build, kind, wanted):
    install.items[4] |= {"type": kind, "drop_use_item_list": 4}
    hud = build()
    hud.use_item(4)

    assert (hud.take_events(), hud.item_count(4)) == ([ItemUsed(4), wanted], 6)


@pytest.mark.parametrize(
    ("owned", "torch", "selected", "wanted"),
    [
        ([13, 75], "out", 13, [DrawWanted(13)]),
        ([75], "out", 2, [DrawWanted(75)]),
        ([1], "burning", 1, [TorchWanted(lit=False)]),
        ([], "out", 2, []),
    ],
)
def test_quick_sword_draws_the_first_sword_owned(armoury, owned, torch, selected, wanted):
    armoury.drop_item(1)
    for item in owned:
        armoury.add_item(item)
    armoury.select_item(2)
    armoury.player.torch = torch
    tap(armoury, "quick_sword")

    assert (armoury.selected_item, events(armoury, REQUESTS)) == (selected, wanted)


def test_holding_quick_sword_through_a_draw_sheathes_again(armoury):
    player, seen = armoury.player, []
    armoury.press("quick_sword")
    for player.changing_weapon, player.sword_drawn in (0, 0), (1, 0), (1, 1), (0, 1):
        armoury.step()
        seen.append(events(armoury, REQUESTS))

    assert seen == [[DrawWanted(1)], [], [], [SheatheWanted()]]


def test_a_host_that_draws_at_once_hears_of_one_press_once(armoury):
    armoury.press("quick_sword")
    for armoury.player.sword_drawn in False, True, True:
        armoury.step()

    assert events(armoury, REQUESTS) == [DrawWanted(1)]


@pytest.mark.parametrize(
    ("health", "after", "potions"),
    [(40, 55, 5), (85, 100, 5), (90, 100, 5), (100, 100, 6), (40.5, 55.5, 5)],
)
def test_quick_health_heals_15_once_a_press(hud, health, after, potions):
    hud.player.health = health
    hud.press("quick_health")
    for _ in range(3):
        hud.step()

    assert (hud.player.health, hud.item_count(4)) == (after, potions)
    assert events(hud, REQUESTS | ItemUsed) == [Healed(after)] * (6 - potions)


def test_quick_health_needs_a_potion_and_survives_nan(hud):
    hud.drop_item(4, 5)
    for hud.player.health in 40, math.nan:
        hud.step()
    click(hud, "quick_health", "quick_health")
    hud.step()

    assert (hud.player.health, hud.item_count(4)) == (55, 0)


def test_quick_health_works_when_armed_keeps_the_selection_and_shows_the_candle(hud):
    hud.settings.candle_mode, hud.player.health, hud.player.holding_weapon = 0, 40, True
    hud.step(30)
    hud.step()
    assert "candle" not in shown(hud)

    tap(hud, "quick_health")
    assert (hud.player.health, hud.selected_item, "candle" in shown(hud)) == (55, 1, True)


def activate_and_hold(hud):
    hud.press("use")
    hud.activate("door")
    hud.step(30)


@pytest.mark.parametrize(
    "block",
    [
        lambda hud: setattr(hud.player, "lockout", 1),
        lambda hud: setattr(hud.player, "player_type", 1),
        lambda hud: setattr(hud, "screen", "inventory"),
        activate_and_hold,
    ],
)
def test_what_stops_the_quick_keys(armoury, block):
    armoury.player.health = 40
    block(armoury)
    click(armoury, "quick_sword", "quick_health")
    armoury.step()

    assert (events(armoury, REQUESTS), armoury.player.health) == ([], 40)


def test_the_sword_comes_first_once_the_activating_press_is_over(armoury):
    armoury.player.health = 40
    activate_and_hold(armoury)
    armoury.release("use")
    click(armoury, "quick_health", "quick_sword")
    armoury.step()

    assert events(armoury, REQUESTS) == [DrawWanted(1), Healed(55)]


@pytest.mark.parametrize("key", [pygame.K_q, pygame.K_h, pygame.K_m])
def test_the_quick_keys_and_the_map_key_are_the_huds_own(hud, key):
    assert hud.handle_event(pygame.event.Event(pygame.KEYDOWN, key=key))
