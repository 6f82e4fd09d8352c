import itertools

import pytest

from ecs_hud import Hud, HudError
from ecs_hud.components import Clock


def frames_of(steps, **options):
    """The seconds and ticks of each frame that these updates run."""
    hud, frames = Hud(**options), []
    hud.systems.add(lambda world, frame: frames.append((frame.seconds, frame.ticks)))
    for dt in steps:
        hud.update(dt)
    return frames


@pytest.mark.parametrize("hertz", [15, 30, 59.94, 60, 75, 120, 144, 165, 240])
def test_at_most_sixty_frames_a_second_run_and_no_time_is_lost(hertz):
    calls = round(hertz * 5)
    frames = frames_of([1 / hertz] * calls, frames_per_second=60, clock=Clock(12))
    assert len(frames) == pytest.approx(min(calls, 300), abs=1)
    assert sum(seconds for seconds, _ in frames) == pytest.approx(5, abs=1 / 60)
    assert sum(ticks for _, ticks in frames) in (59, 60)


def test_a_millisecond_clock_at_sixty_hertz_never_skips_a_frame():
    steps = itertools.islice(itertools.cycle([0.016, 0.017, 0.016, 0.016]), 200)
    assert len(frames_of(steps, frames_per_second=60)) == 200


def test_a_stall_runs_one_frame_of_limited_length():
    clock = Clock(10, longest_frame_seconds=0.5)
    assert frames_of([30], frames_per_second=60, clock=clock) == [(0.5, 5)]


@pytest.mark.parametrize("dt", [float("nan"), -1, float("-inf"), 0])
def test_impossible_time_counts_as_none(dt):
    assert frames_of([dt, 0.5]) == [(0, 0), (0.5, 30)]


@pytest.mark.parametrize("dt", [float("inf"), 1e300, 10**400])
def test_endless_time_counts_as_an_hour(dt):
    assert frames_of([dt]) == [(3600, 216_000)]


@pytest.mark.parametrize("rate", [float("nan"), -60, "fast"])
def test_an_impossible_frame_rate_is_refused(rate):
    with pytest.raises(HudError, match="frames_per_second"):
        Hud(frames_per_second=rate)


def test_fractions_of_a_tick_are_carried_but_not_through_a_pause(hud):
    ticks = []
    hud.systems.add(lambda world, frame: ticks.append(frame.ticks))
    for hud.paused in False, False, True, True, False, False:
        hud.step(0.4)
    assert ticks == [0, 0, 0, 0, 1, 0]
