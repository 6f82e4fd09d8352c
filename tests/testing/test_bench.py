import pytest

from ecs_hud import SoundWanted
from ecs_hud.components import Panel, Timer
from ecs_hud.testing import picture, tap


def test_only_the_named_systems_run_with_the_time_that_was_given(bench):
    timer, seen = Timer(1), []
    bench.spawn(timer)

    def spy(_world, frame):
        seen.append((frame.ticks, frame.seconds))

    bench.run(spy, frames=2, ticks_per_frame=1.5)
    bench.run(spy, seconds_per_frame=0.5)
    assert seen == [(1, 0.025), (2, 0.025), (30, 0.5)]
    assert timer.left == 1


def test_a_press_lasts_one_frame_and_events_are_kept(bench):
    def beep(_world, frame):
        if "use" in frame.input.pressed:
            frame.emit(SoundWanted("beep"))

    bench.press("use")
    bench.run(beep, frames=3)
    assert bench.take_events() == [SoundWanted("beep")]


def test_a_systems_exception_arrives_unwrapped(bench):
    with pytest.raises(ZeroDivisionError):
        bench.run(lambda world, frame: 1 / 0)


def test_tap_runs_the_frame_in_which_the_action_acts(hud):
    seen = []
    hud.systems.add(lambda world, frame: seen.append((frame.input.presses("use"), frame.ticks)))
    tap(hud, "use", ticks=3)
    assert seen == [(1, 3)]


def test_a_picture_is_rows_of_rgb_over_the_background(hud):
    hud.spawn("strip", Panel((2, 1), color="#f00"))
    pixels = picture(hud, background="#00f")
    assert pixels.shape == (480, 640, 3)
    assert (pixels[0, 1].tolist(), pixels[1, 0].tolist()) == ([255, 0, 0], [0, 0, 255])
