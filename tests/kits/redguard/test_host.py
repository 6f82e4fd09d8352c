"""What a host sees of the whole kit: order, explanations, announcements, and its own mistakes."""

import contextlib
import math

import numpy as np
import pytest

from ecs_hud import Announcement, HudError
from ecs_hud.kits.redguard import Topic
from ecs_hud.testing import picture, shown, tap
from tests.redguard_fixtures import click, entry
from tests.support import events

ABSURD = [math.nan, math.inf, -math.inf, 10**400, -(10**30), 1e300, None, "1", b"", [], 1j]


def test_draw_order(hud):
    hud.add_item(0)
    hud.use_item(0)
    hud.select_item(2)
    hud.add_log("log1")
    hud.say("bell")
    hud.open_topics([Topic("talk")])
    for slot in 1, 2:
        hud.show_bitmap(0, slot - 1)
        hud.show_extra(slot, "items", 0, (0, 0))
    click(hud, "auto_defend", "walk_mode")
    hud.step()

    assert " ".join(shown(hud)) == (
        "compass candle health logbook walk_notice defend_notice powerup_1 powerup_2 "
        "item item_count extra_1 extra_2 subtitle topic_1"
    )


def test_explain_names_the_rule(hud):
    def check(**reasons):
        hud.step()
        for name, reason in reasons.items():
            assert reason in hud.explain(name), name

    check(candle="shown", compass="does not own", logbook="no new", walk_notice="timer")
    check(powerup_1="empty", prompt="no prompt", item_count="not above 1", item_name="has a bitmap")
    check(extra_1="empty", subtitle="nobody", topics="closed", inventory="closed")
    hud.add_item(0)
    hud.show_bitmap(0, 0)
    hud.activate("door")
    hud.settings.candle_mode = 0
    check(compass="flag is off", candle="candle_mode is 0", item="prompt")
    hud.player.player_type = 1
    check(compass="gremlin", item="gremlin")
    hud.player.lockout = 1
    check(**dict.fromkeys(("compass", "candle", "powerup_1", "prompt", "item"), "lockout is 1"))


@pytest.mark.parametrize("screen", [None, "inventory", "logbook"])
def test_every_element_is_shown_or_hidden_by_a_named_rule(hud, screen):
    hud.step()
    hud.screen = screen
    hud.step()
    listed = shown(hud)
    for name in (entity.name for entity in hud.world.get_entities()):
        explanation = hud.explain(name)
        if name in listed:
            assert explanation in ("shown", "hidden: it is outside the screen")
        elif name != {"inventory": "inventory", "logbook": "logbook_reader"}.get(screen):
            assert explanation.startswith("hidden: ")
            assert "Visibility" not in explanation
            assert "has run yet" not in explanation, name


def test_a_held_prompt_is_announced_once_in_unicode(hud):
    for _ in range(300):
        hud.activate("cafe")
        hud.update(1 / 144)

    assert events(hud, Announcement) == [Announcement("prompt", "CAFÉ")]


def test_messages_are_announced_and_numbers_are_not(hud):
    hud.select_item(2)
    hud.say("bell")
    hud.open_topics([Topic("door"), Topic("talk")])
    tap(hud, "walk_mode")
    assert {event.text for event in events(hud, Announcement)} == {
        "WALK OFF",
        "DING DONG",
        "OPEN DOOR",
    }

    for action, text in ("down", "TALK"), ("up", "OPEN DOOR"):
        tap(hud, action)
        assert [event.text for event in events(hud, Announcement)] == [text]


@pytest.mark.parametrize(
    "name", ["health", "heading", "world", "lockout", "player_type", "torch", "sword_drawn"]
)
def test_an_absurd_attribute_is_survived_or_refused_and_never_spoils_a_save(hud, name, tmp_path):
    usual = getattr(hud.player, name)
    hud.add_item(0)
    hud.use_item(0)
    for value in ABSURD:
        setattr(hud.player, name, value)
        with contextlib.suppress(HudError):
            hud.activate("door")
            hud.step()
            hud.explain("candle")
        try:
            hud.save(tmp_path / "hud.toml")
        except HudError:
            continue
        hud.load(tmp_path / "hud.toml")
    setattr(hud.player, name, usual)
    hud.step()

    assert (entry(hud, "health")[2], entry(hud, "compass")[2]) == ("100", 0)


def test_a_vast_float_does_not_stop_saving(hud):
    hud.player.world = hud.player.player_type = 1e300
    hud.step()
    hud.restore(hud.snapshot())

    assert hud.player.world == 1e300


def test_numbers_of_any_type_are_read_and_saved(hud):
    player = hud.player
    player.health, player.heading, player.world = np.float32(50.5), np.int64(1000), np.uint8(3)
    hud.add_item(np.int32(0), np.float64(2))
    hud.use_item(0)
    player.sword_drawn, player.holding_weapon, player.lockout = 1, np.True_, False
    hud.show_bitmap(np.int8(1), np.int64(1))
    hud.step()
    hud.restore(hud.snapshot())
    hud.step()

    assert [entry(hud, name)[2] for name in ("health", "compass", "powerup_1")] == ["50", 17, 1]


def test_nan_health_keeps_the_last_value(hud):
    for hud.player.health in 40, math.nan:
        hud.step()

    assert entry(hud, "health")[2] == "40"


def test_an_absurd_argument_is_survived_or_refused(hud):
    calls = [hud.add_item, hud.drop_item, hud.select_item, hud.use_item, hud.item_count]
    calls += [hud.activate, hud.deactivate, hud.unshow_bitmap, hud.hide_extra, hud.add_log]
    calls += [hud.say, hud.is_saying, hud.stop_saying, hud.speech, hud.open_topics]
    calls += [hud.update, hud.step, hud.import_save, hud.examine]
    calls += [hud.start_loading, hud.show_progress]
    calls += [
        lambda value: hud.add_item(2, value),
        lambda value: hud.drop_item(2, value),
        lambda value: hud.activate("door", value, special=value, torch=value),
        lambda value: hud.show_bitmap(value, value),
        lambda value: hud.show_extra(1, value, 0, (0, 0)),
        lambda value: hud.show_extra(1, "items", value, (0, 0)),
        lambda value: hud.show_extra(1, "items", 0, (value, value)),
        lambda value: hud.say("bell", distance=value),
        lambda value: setattr(hud, "screen", value),
    ]
    hud.show_bitmap(0, 0)
    for call in calls:
        for value in ABSURD:
            with contextlib.suppress(HudError):
                call(value)
        hud.step()
        picture(hud, (64, 48))

    hud.end_loading()
    hud.step()
    hud.restore(hud.snapshot())
    assert entry(hud, "health")[2] == "100"


def test_a_string_may_be_deleted_while_it_shows(hud):
    hud.strings["mine"] = "MINE"
    hud.activate("mine")
    hud.say("mine")
    hud.open_topics([Topic("mine")])
    del hud.strings["mine"]
    hud.step()

    assert [entry(hud, name)[2] for name in ("subtitle", "topic_1")] == ["", ""]
