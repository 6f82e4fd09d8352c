from functools import partial

import pytest

from ecs_hud.kits.redguard import ItemUsed, Topic
from ecs_hud.systems.redguard.activation import run_activation, show_prompt
from ecs_hud.systems.redguard.active_item import cycle_items, show_item, use_selected_item
from ecs_hud.systems.redguard.player import read_player
from tests.redguard_fixtures import click, entry
from tests.support import events

CORNER = read_player, use_selected_item, run_activation, cycle_items, show_item, show_prompt


@pytest.fixture
def corner(bench, hud):
    """Runs frames, each after an offer if one is named, and says what each shows."""

    def run(frames=1, offer=None):
        seen = []
        for _ in range(frames):
            if offer:
                hud.activate(offer)
            bench.run(*CORNER)
            seen.append("".join(name for name in ("prompt", "item") if entry(hud, name)))
        return seen

    return run


def test_a_prompt_replaces_the_icon_for_one_frame(corner, hud):
    assert hud.activate("DOOR") is False
    assert corner() == ["prompt"]
    assert entry(hud, "prompt") == (12, 436, "OPEN DOOR")
    assert corner() == ["item"]


def test_the_first_offer_of_a_frame_wins(corner, hud):
    hud.activate("door")
    hud.press("use")
    assert hud.activate("talk") is False
    corner()

    assert entry(hud, "prompt")[2] == "OPEN DOOR"


def test_an_empty_text_is_a_prompt_but_an_unknown_label_is_not(corner):
    assert corner(offer="void") + corner(offer="lost") == ["prompt", "item"]


def test_firing_blanks_the_corner_for_22_ticks_and_uses_no_item(corner, hud):
    click(hud, "use")

    assert hud.activate("door") is True
    assert corner(24) == [""] * 22 + ["prompt", "item"]
    assert events(hud, ItemUsed) == []


def test_one_tap_fires_once_however_often_it_is_offered(hud):
    click(hud, "use")
    fired = []
    for _ in range(4):
        fired.append(hud.activate("door"))
        hud.deactivate()

    assert fired == [True, False, False, False]


def test_a_pause_does_not_cost_the_next_tap(corner, hud):
    hud.paused = True
    corner(3, offer="door")
    hud.paused = False
    click(hud, "use")

    assert hud.activate("door") is True


def test_only_the_owner_may_offer_again_or_free_the_activation(corner, hud):
    door, guard = object(), {"unhashable": True}
    hud.press("use")
    assert hud.activate("door", door)
    hud.deactivate(guard)
    assert corner() == ["prompt"]
    assert [hud.activate("talk", guard), hud.activate("talk")] == [False, False]
    assert hud.activate("door", door)

    hud.deactivate(door)
    corner()
    assert hud.activate("talk", guard)


def test_firing_without_an_owner_takes_no_ownership(corner, hud):
    hud.press("use")
    hud.activate("door")
    corner(23)

    assert hud.activate("talk", "guard")


def test_lockout_1_holds_the_timers_and_the_pending_prompt(corner, hud):
    click(hud, "use")
    hud.activate("door")
    hud.player.lockout = 1
    assert corner(30) == [""] * 30

    hud.player.lockout = 2
    assert corner(23) == [""] * 22 + ["prompt"]


def test_a_cycle_key_overrides_the_prompt_for_24_ticks(corner, hud):
    click(hud, "next_item")
    assert corner(3, offer="door") == ["prompt", "item", "item"]
    assert hud.selected_item == 1

    click(hud, "next_item")
    assert corner(23, offer="door") == ["item"] * 22 + ["prompt"]
    assert hud.selected_item == 2


def test_the_override_ends_when_no_prompt_is_pending(corner, hud):
    click(hud, "prev_item")

    assert corner(offer="door") + corner() + corner(offer="door") == ["prompt", "item", "prompt"]


def test_a_lockout_other_than_1_ends_the_override(corner, hud):
    click(hud, "prev_item")
    corner(2, offer="door")
    hud.player.lockout = 2

    assert corner() == ["prompt"]


@pytest.mark.parametrize(
    ("state", "options", "fires"),
    [
        ({"lockout": 1}, {}, False),
        ({"lockout": 2}, {}, True),
        ({"sword_drawn": True}, {}, False),
        ({"holding_weapon": True}, {}, False),
        ({"changing_weapon": True}, {}, False),
        ({"being_lined_up": True}, {}, False),
        ({}, {"on_rope_or_ledge": True}, False),
        ({"player_type": 1}, {}, False),
        ({"player_type": 1}, {"special": True}, True),
        ({"player_type": 2}, {}, True),
        ({"torch": "burning"}, {}, False),
        ({"torch": "burning"}, {"torch": True}, True),
        ({"torch": "lighting"}, {"torch": True}, False),
    ],
)
def test_conditions_that_refuse_an_offer(hud, state, options, fires):
    for name, value in state.items():
        setattr(hud.player, name, value)
    hud.press("use")

    assert hud.activate("door", **options) is fires


@pytest.mark.parametrize("state", ["on_rope", "on_ledge", "in_deep_water"])
def test_a_suppressed_prompt_stays_pending_and_hides_the_icon(corner, hud, state):
    setattr(hud.player, state, True)
    assert corner(offer="door") + corner() == ["", ""]

    setattr(hud.player, state, False)
    assert corner(2) == ["prompt", "item"]


def test_the_topic_menu_refuses_new_prompts_and_suppresses_a_pending_one(corner, hud):
    open_menu = partial(hud.open_topics, [Topic("talk")])
    open_menu()
    assert corner(offer="door") == ["item"]

    hud.close_topics()
    hud.activate("door")
    open_menu()
    assert corner(2) == ["", ""]
    hud.close_topics()
    assert corner() == ["prompt"]
