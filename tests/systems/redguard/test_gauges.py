"""The compass, the power-up slots, the logbook icon, the notices and the extra bitmaps."""

from functools import partial

import pytest

from ecs_hud import HudError
from ecs_hud.components.redguard import Logbook
from ecs_hud.systems import run_timers
from ecs_hud.systems.redguard.compass import turn_compass
from ecs_hud.systems.redguard.extras import show_extras
from ecs_hud.systems.redguard.logbook import play_logbook_icon
from ecs_hud.systems.redguard.notices import show_notices, toggle_settings
from ecs_hud.systems.redguard.player import read_player
from ecs_hud.systems.redguard.powerups import show_powerups
from ecs_hud.testing import Bench
from tests.redguard_fixtures import click, entry, frames_until_hidden


def compass(bench):
    bench.run(read_player, turn_compass)
    return entry(bench.hud, "compass")


def slots(bench):
    bench.run(read_player, show_powerups)
    return [(entry(bench.hud, name) or [None])[-1] for name in ("powerup_1", "powerup_2")]


def test_compass_frames(bench, hud):
    hud.add_item(0)
    hud.use_item(0)
    table = [(0, 0, 0), (1985, 0, 0), (2047, 0, 0), (1984, 0, 1), (1024, 0, 16), (65, 0, 30)]
    table += [(1, 0, 31), (64, 0, 31), (0, 3, 0), (1000, 3, 17), (-64, 0, 1), (64.9, 99, 31)]
    for hud.player.heading, hud.player.world, frame in table:
        assert compass(bench) == (546, 396, frame)


def test_compass_needs_its_item_and_its_flag(bench, hud):
    hud.use_item(0)
    hud.add_item(0)
    assert compass(bench) is None
    hud.use_item(0)
    assert compass(bench)
    hud.drop_item(0)
    assert compass(bench) is None
    hud.add_item(0)
    assert compass(bench)
    hud.use_item(0)
    assert compass(bench) is None


def test_only_lockout_1_and_the_gremlin_hide_the_compass(bench, hud):
    hud.add_item(0)
    hud.use_item(0)
    table = [(1, 0, False), (2, 0, True), (0x10001, 0, False), (0, 1, False), (0, 2, True)]
    for hud.player.lockout, hud.player.player_type, shows in table:
        assert bool(compass(bench)) is shows


@pytest.fixture
def five_powerups(install, build):
    install.atlases["powerup"] = install.atlases["powerup"][:1] * 5
    return build()


def test_powerups_fill_empty_slots_and_then_take_turns(five_powerups):
    hud, bench = five_powerups, Bench(five_powerups)
    for frame, after in (0, [0, None]), (0, [0, None]), (1, [0, 1]), (2, [2, 1]), (3, [2, 3]):
        hud.show_bitmap(frame % 2, frame)
        assert slots(bench) == after

    hud.unshow_bitmap(0)
    hud.show_bitmap(0, 4)
    hud.show_bitmap(0, 0)
    assert slots(bench) == [4, 0]


def test_a_world_change_keeps_the_slots_and_makes_slot_1_next(five_powerups):
    hud = five_powerups
    for frame in range(3):
        hud.show_bitmap(0, frame)
    hud.player.world = 7
    hud.show_bitmap(0, 3)

    assert slots(Bench(hud)) == [3, 1]


def test_unshow_clears_only_the_first_match(bench, hud):
    hud.show_bitmap(1, 0)
    hud.show_bitmap(1, 1)
    for id, after in (0, [0, 1]), (1, [None, 1]), (1, [None, None]):
        hud.unshow_bitmap(id)
        assert slots(bench) == after


def test_any_lockout_hides_the_slots(bench, hud):
    hud.show_bitmap(0, 0)
    hud.show_bitmap(1, 1)
    slots(bench)
    assert [entry(hud, "powerup_1"), entry(hud, "powerup_2")] == [(576, 6, 0), (576, 96, 1)]

    hud.player.lockout = 2
    assert slots(bench) == [None, None]


def test_a_bad_powerup_is_refused(bench, hud):
    for id, frame in (2, 0), (-1, 0), (0, 2), (0, -1), (None, 0), (0, "1"), (0, 0.5):
        with pytest.raises(HudError, match="The id is 0 or 1, and the frame from 0 to 1"):
            hud.show_bitmap(id, frame)

    assert slots(bench) == [None, None]


def test_logbook_icon_plays_32_frames_once_whatever_the_lockout(bench, hud):
    hud.player.lockout = 1
    hud.add_log("log1")
    seen = []
    for frame in range(34):
        bench.run(read_player, play_logbook_icon, ticks_per_frame=0)
        seen.append(entry(hud, "logbook"))
        if frame == 9:
            hud.add_log("log2")

    assert seen == [*((540, 20, frame) for frame in range(32)), None, None]


def test_a_label_is_logged_once_even_if_it_has_no_text(bench, hud):
    hud.add_log("log1")
    bench.run(play_logbook_icon, frames=40)
    hud.add_log("LOG1")
    hud.add_log("late")
    hud.strings["late"] = "TOO LATE"
    hud.add_log("late")
    bench.run(play_logbook_icon)

    assert entry(hud, "logbook") is None
    assert [record.text for record in hud.world.single(Logbook).entries] == ["FIRST"]


def test_a_full_label_table_lets_an_entry_be_written_again(hud):
    for number in range(399):
        hud.add_log(f"{number:04}")
    for label in "log1", "log1", "log2", "log2":
        hud.add_log(label)

    assert [e.text for e in hud.world.single(Logbook).entries] == ["FIRST", "SECOND", "SECOND"]


def test_notices_show_together_for_24_ticks_each(bench, hud):
    run = partial(bench.run, toggle_settings, show_notices, run_timers)
    hud.player.lockout = 1
    click(hud, "walk_mode")
    run(frames=10)
    click(hud, "auto_defend", "auto_defend")
    run()

    assert entry(hud, "walk_notice") == (320 - 82 // 2, 10, "WALK OFF")
    assert entry(hud, "defend_notice") == (320 - 92 // 2, 30, "DEFEND ON")
    assert frames_until_hidden(hud, "walk_notice", run) == 13
    assert frames_until_hidden(hud, "defend_notice", run) == 9


def test_extra_bitmaps_show_what_the_host_puts_there(bench, hud):
    hud.show_extra(2, "compass", 5, (200, 100))
    bench.run(show_extras)
    assert [entry(hud, "extra_1"), entry(hud, "extra_2")] == [None, (200, 100, 5)]

    hud.hide_extra(2)
    bench.run(show_extras)
    assert entry(hud, "extra_2") is None
