from functools import partial

import pytest

from ecs_hud.components import Sprite, Timer
from ecs_hud.systems import run_timers
from ecs_hud.systems.redguard.candle import health_to_candle, level_for, show_candle
from ecs_hud.systems.redguard.notices import toggle_settings
from ecs_hud.systems.redguard.player import read_player
from tests.redguard_fixtures import click, entry, frames_until_hidden

SHOWING = read_player, health_to_candle, show_candle, run_timers


def frames_at(bench, health, count):
    bench.hud.player.health = health
    frames = []
    for _ in range(count):
        bench.run(read_player, health_to_candle, ticks_per_frame=0)
        frames.append(bench.hud["candle"][Sprite].frame)
    return frames


def test_each_health_has_the_level_of_the_table():
    lowest_health = [91, 82, 73, 64, 55, 46, 37, 27, 18, 9, 1, 0]
    for health in range(101):
        assert level_for(health) == sum(health < lowest for lowest in lowest_health)


@pytest.mark.parametrize(
    ("start", "health", "frames"),
    [
        (None, 100, [1, 2, 3, 4, 0, 1, 2]),
        (None, 50, [31, 32, 33, 34, 30]),
        (None, 0, [67, 68]),
        (100, 50, [5, 11, 17, 23, 29, 30, 31, 32, 33, 34, 30]),
        (50, 100, [29, 23, 17, 11, 5, 0, 1, 2]),
        (50, 0, [*range(66, 81), 80, 80]),
        (0, 100, [*range(65, 4, -6), 0, 1]),
    ],
)
def test_frame_sequences(bench, start, health, frames):
    if start is not None:
        frames_at(bench, start, 20)

    assert frames_at(bench, health, len(frames)) == frames


def test_candle_burns_on_while_hidden(bench, hud):
    hud.player.lockout = 2
    bench.run(*SHOWING, frames=2)
    assert entry(hud, "candle") is entry(hud, "health") is None

    hud.player.lockout = 0
    bench.run(*SHOWING)
    assert entry(hud, "candle") == (12, 8, 3)


@pytest.mark.parametrize(
    ("mode", "names"), [(0, []), (1, ["candle"]), (2, ["candle", "health"]), (-4, ["candle"])]
)
def test_modes(bench, hud, mode, names):
    hud.settings.candle_mode = mode
    bench.run(*SHOWING)

    assert [name for name in ("candle", "health") if entry(hud, name)] == names


@pytest.mark.parametrize(
    ("health", "x", "text"), [(100, 17, "100"), (250, 17, "100"), (50.9, 22, "50"), (-3, 27, "0")]
)
def test_health_is_clamped_floored_and_centred_on_32(bench, hud, health, x, text):
    hud.player.health = health
    bench.run(*SHOWING)

    assert entry(hud, "health") == (x, 106, text)


@pytest.mark.parametrize(("ticks", "frames"), [(1, 25), (2, 13), (30, 1)])
def test_a_change_of_health_shows_it_for_25_ticks(bench, hud, ticks, frames):
    hud.settings.candle_mode, hud.player.health = 0, 99
    run = partial(bench.run, *SHOWING, ticks_per_frame=ticks)

    assert frames_until_hidden(hud, "candle", run) == frames


def test_a_drawn_sword_holds_the_timer_and_sheathing_leaves_25_ticks(bench, hud):
    hud.settings.candle_mode, hud.player.sword_drawn = 0, True
    bench.run(*SHOWING, frames=100)
    hud.player.health = 10
    bench.run(read_player)
    assert hud["candle"][Timer].left == 50

    hud.player.sword_drawn = False
    assert frames_until_hidden(hud, "candle", partial(bench.run, *SHOWING)) == 25


def test_the_timer_keeps_its_time_under_a_lockout(bench, hud):
    hud.player.lockout, hud.player.sword_drawn = 2, True
    bench.run(*SHOWING, frames=100)

    assert hud["candle"][Timer].left == 25


@pytest.mark.parametrize(("mode", "after"), [(0, 1), (1, 2), (2, 0), (7, 0)])
def test_the_mode_key_cycles(bench, hud, mode, after):
    hud.settings.candle_mode = mode
    click(hud, "candle_mode")
    bench.run(toggle_settings, frames=3)

    assert hud.settings.candle_mode == after
