import numpy as np
import pytest

from ecs_hud.components import Anchor, Animation, Fade, Sprite, Text, Timer, Tween, Visibility
from ecs_hud.systems import run_animations, run_fades, run_timers
from ecs_hud.testing import shown


@pytest.mark.parametrize(
    ("timer", "ticks_per_frame", "frames"),
    [
        (Timer(24, "ticks"), 1, 24),
        (Timer(24, "ticks"), 5, 5),
        (Timer(7, "frames"), 0, 7),
        (Timer(0.5), 1, 30),
        (Timer(0), 1, 0),
    ],
)
def test_a_timer_is_tested_first_and_spent_afterwards(bench, timer, ticks_per_frame, frames):
    element, seen = bench.spawn(timer), []
    for _ in range(40):
        bench.run(run_timers, ticks_per_frame=ticks_per_frame)
        seen.append(element[Visibility].shown)
    assert seen == [True] * frames + [False] * (40 - frames)


def test_held_and_hidden_timers_keep_their_time(bench):
    held, hidden = Timer(5, held=True), Timer(5, hides=False)
    bench.spawn(held)
    bench.spawn(hidden, Visibility(shown=False))
    bench.run(run_timers, frames=10, seconds_per_frame=1)
    assert held.left == hidden.left == 5


def test_a_pause_on_a_timers_last_frame_keeps_it_on_screen(hud):
    hud.spawn("notice", Text("Saved"), Timer(1, "frames"))
    hud.step()
    hud.paused = True
    hud.step()
    assert hud.explain("notice") == "shown"
    hud.paused = False
    hud.step()
    assert hud.explain("notice") == "hidden: its timer has run out"


def play(bench, animation, frames):
    bench.assets.add_sheet("art", [np.zeros((1, 1, 3), np.uint8)] * 3)
    sprite, seen = Sprite("art"), []
    element = bench.spawn(sprite, animation)
    for _ in range(frames):
        bench.run(run_animations, seconds_per_frame=0.1)
        seen.append(sprite.frame)
    bench.world.delete_entity(element)
    return seen


@pytest.mark.parametrize(
    ("animation", "frames"),
    [
        (Animation(), [0, 1, 2, 0, 1, 2, 0]),
        (Animation(rate=5), [0, 0, 1, 1, 2, 2, 0]),
        (Animation(rate=-10), [0, 2, 1, 0, 2, 1, 0]),
        (Animation((2, 0), rate=1, unit="frames"), [2, 0, 2, 0, 2, 0, 2]),
        (Animation(loop=False), [0, 1, 2, 2, 2, 2, 2]),
        (Animation(playing=False, position=1), [0] * 7),
    ],
)
def test_animations(bench, animation, frames):
    assert play(bench, animation, 7) == frames


def test_an_animation_recovers_from_a_rate_that_was_nan(bench):
    animation = Animation(rate=float("nan"))
    assert play(bench, animation, 2) == [0, 0]
    animation.rate = 10
    assert play(bench, animation, 3) == [0, 1, 2]


def test_a_fade_goes_in_and_out_at_its_own_speeds(bench):
    element = bench.spawn(Text("Hi"), Visibility(), Fade(0.4, 0.2), name="hint")
    levels = []
    for element[Visibility].shown in [True] * 5 + [False] * 3:
        bench.run(run_fades, seconds_per_frame=0.1)
        levels.append(sum(entry.opacity for entry in bench.display_list))
    assert levels == pytest.approx([0.25, 0.5, 0.75, 1, 1, 0.5, 0, 0], abs=1 / 255)
    assert bench.display_list == []


def test_only_a_real_time_fade_goes_on_in_a_pause(hud):
    hud.spawn("hint", Text("Run"), Fade())
    hud.spawn("menu", Text("Paused"), Fade(real_time=True))
    hud.paused = True
    hud.update(1)
    assert list(shown(hud)) == ["menu"]


def test_a_timer_can_remove_its_element_and_children_once_it_has_faded(hud):
    hud.spawn("hit", Timer(1, remove=True), Fade(0, 1), Visibility())
    hud.spawn("part", Anchor(parent="hit"), Timer(9))
    present = []
    for _ in range(5):
        hud.update(0.5)
        present.append(("hit" in hud, "part" in hud))
    assert present == [(True, True)] * 4 + [(False, False)]


def test_spent_timers_fades_and_tweens_are_not_looked_at_until_they_change(hud, monkeypatch):
    element = hud.spawn("it", Anchor(), Timer(0.1), Fade(), Tween({"anchor.x": 5}, 0.1))
    for _ in range(5):
        hud.update(1)
    with monkeypatch.context() as patch:
        for kind, field in (Timer, "left"), (Fade, "level"), (Tween, "done"):
            patch.setattr(kind, field, property())
        hud.update(1)
    element[Timer].left = 5
    hud.update(1)
    assert (element[Visibility].shown, element[Fade].level) == (True, 1)
