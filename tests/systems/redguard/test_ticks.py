import pytest

from ecs_hud.components.redguard import ColdStartClock
from ecs_hud.systems.redguard.screens import run_screens
from ecs_hud.systems.redguard.ticks import scale_ticks_from_cold
from ecs_hud.testing import Bench


def ticks_of(hud, fps, frames, *systems):
    """Each frame's ticks and, on the cold-start clock, its scale."""
    ticks, scales = [], []

    def note(world, frame):
        ticks.append(frame.ticks)
        scales.extend(clock.scale for _, clock in world.get_component(ColdStartClock))

    Bench(hud).run(*systems, run_screens, note, frames=frames, seconds_per_frame=1 / fps)
    return ticks, scales


@pytest.mark.parametrize(
    ("fps", "first_second", "ten_seconds", "scales", "long_run"),
    [
        (60, 59, 168, (51, 52), 12.11),
        (30, 29, 138, (102, 105), 12.07),
        (12, 12, 121, (256, 279), 12.14),
        (4, 4, 68, (512, 512), 8.00),
    ],
)
def test_cold_start_vectors(build, fps, first_second, ten_seconds, scales, long_run):
    ticks, seen = ticks_of(build(cold_start=True), fps, fps * 310, scale_ticks_from_cold)

    assert (sum(ticks[:fps]), sum(ticks[: 10 * fps])) == (first_second, ten_seconds)
    assert (min(seen[10 * fps :]), max(seen[10 * fps :])) == scales
    assert sum(ticks[10 * fps :]) / 300 == pytest.approx(long_run, abs=0.015)


def test_a_new_world_gives_12_frames_of_one_tick(build):
    hud = build(cold_start=True)
    ticks_of(hud, 60, 300, scale_ticks_from_cold)
    hud.player.world = 3
    ticks, _ = ticks_of(hud, 60, 22, scale_ticks_from_cold)

    assert ticks[:12] == [1] * 12
    assert sum(ticks[12:]) == 2


def test_a_modal_screen_is_not_measured_as_a_slow_frame(build):
    hud = build(cold_start=True)
    ticks_of(hud, 60, 300, scale_ticks_from_cold)
    hud.screen = "inventory"
    stopped, _ = ticks_of(hud, 60, 300, scale_ticks_from_cold)
    hud.screen = None
    ticks, _ = ticks_of(hud, 60, 60, scale_ticks_from_cold)

    assert sum(stopped) == 0
    assert sum(ticks) in (12, 13)


@pytest.mark.parametrize(("fps", "ticks"), [(60, 121), (15, 121), (7, 121), (4, 80)])
def test_the_steady_clock_runs_at_12_14_from_the_start_and_slows_below_6_fps(hud, fps, ticks):
    each, _ = ticks_of(hud, fps, 10 * fps)

    assert sum(each) == ticks
    assert max(each) <= 2


@pytest.mark.parametrize("cold_start", [False, True])
def test_frame_rates_of_0_take_their_defaults(install, build, cold_start):
    install.system["system"] |= {"normal_frame_rate": 0, "min_frame_rate": 0, "max_frame_rate": 0}
    hud, systems = build(cold_start=cold_start), [scale_ticks_from_cold] * cold_start
    ticks_of(hud, 0.2, 20, *systems)
    ticks_of(hud, 30, 150, *systems)

    assert sum(ticks_of(hud, 30, 300, *systems)[0]) == pytest.approx(121, abs=2)
