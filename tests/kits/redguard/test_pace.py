"""The kit under `update`, at the host's refresh rate."""

from itertools import cycle, islice

import pytest

from ecs_hud.kits.redguard import ItemUsed
from ecs_hud.testing import picture, shown, tap
from tests.redguard_fixtures import click, entry, frames_until_hidden
from tests.support import events


def seconds_shown(hud, name, rate):
    """From the first frame that shows an element to the first that does not."""
    while name not in shown(hud):
        hud.update(1 / rate)
    return (frames_until_hidden(hud, name, lambda: hud.update(1 / rate)) + 1) / rate


@pytest.mark.parametrize("rate", [15, 30, 60, 75, 144, 240])
def test_timers_keep_their_pace(hud, rate):
    a_frame = 1.5 / min(rate, 60)
    click(hud, "walk_mode")
    assert seconds_shown(hud, "walk_notice", rate) == pytest.approx(24 / 12.14, abs=a_frame)

    hud.say("bell")
    assert seconds_shown(hud, "subtitle", rate) == pytest.approx(2, abs=a_frame)


@pytest.mark.parametrize("rate", [30, 60, 75, 120, 144, 165, 240])
def test_animations_run_at_60_a_second_or_at_a_slower_hosts_rate(hud, rate):
    hud.add_log("log1")

    expected = 32 / min(rate, 60)
    assert seconds_shown(hud, "logbook", rate) == pytest.approx(expected, abs=1 / 60)


@pytest.mark.parametrize("steps", [(16, 17, 17), (16,), (17,), (17, 16, 16, 18, 33)])
def test_whole_millisecond_steps_run_one_frame_each(hud, steps):
    frames = []
    for milliseconds in islice(cycle(steps), 200):
        hud.update(milliseconds / 1000)
        frames.append(entry(hud, "candle")[2])

    assert frames == [1, 2, 3, 4, 0] * 40


@pytest.mark.parametrize("rate", [15, 60, 144, 240])
def test_a_prompt_never_flickers_and_no_tap_is_lost(hud, rate):
    for phase in range(8):
        for _ in range(8 + phase):
            assert not hud.activate("door")
            hud.update(1 / rate)
        for _ in range(8):
            hud.activate("door")
            hud.update(1 / rate)
            assert "prompt" in shown(hud)
        click(hud, "use")
        assert hud.activate("door")
        hud.deactivate()

    assert events(hud, ItemUsed) == []


def test_every_tap_counts_at_240_hz(hud):
    for _ in range(41):
        click(hud, "next_item", "use", "candle_mode")
        hud.update(1 / 240)
    hud.update(1 / 60)

    assert (hud.selected_item, hud.settings.candle_mode) == (2, (2 + 41) % 3)
    assert len(events(hud, ItemUsed)) == 41


def test_nothing_ages_during_a_pause(hud):
    hud.add_log("log1")
    hud.say("bell")
    hud.player.health = 10
    tap(hud, "walk_mode")
    hud.paused = True
    before = hud.display_list, hud.snapshot()
    for _ in range(600):
        hud.update(1 / 60)
    picture(hud)

    assert (hud.display_list, hud.snapshot()) == before
    hud.paused = False
    assert frames_until_hidden(hud, "walk_notice", hud.step) == 23
