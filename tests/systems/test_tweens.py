import pytest

from ecs_hud import Hud, HudError
from ecs_hud.components import Anchor, Bar, Bind, Gauge, Tween
from ecs_hud.systems import run_tweens
from ecs_hud.systems.targets import find_target


@pytest.mark.parametrize(
    ("options", "path"),
    [
        ({"ease": "linear"}, [16, 32, 48, 64, 64, 64]),
        ({"ease": "in"}, [4, 16, 36, 64, 64, 64]),
        ({"ease": "out"}, [28, 48, 60, 64, 64, 64]),
        ({"ease": "in_out"}, [10, 32, 54, 64, 64, 64]),
        ({"ease": "linear", "delay": 0.5}, [0, 0, 16, 32, 48, 64]),
        ({"ease": "linear", "repeat": "loop"}, [16, 32, 48, 0, 16, 32]),
        ({"ease": "linear", "repeat": "bounce"}, [16, 32, 48, 64, 48, 32]),
        ({"ease": "linear", "start": {"anchor.x": 32}}, [40, 48, 56, 64, 64, 64]),
        ({"seconds": 0}, [64] * 6),
    ],
)
def test_a_tween_follows_its_curve(bench, options, path):
    anchor, seen = Anchor(), []
    bench.spawn(anchor, Tween({"anchor.x": 64}, **{"seconds": 1, **options}))
    for _ in path:
        bench.run(run_tweens, seconds_per_frame=0.25)
        seen.append(anchor.x)
    assert seen == path


def test_colours_sizes_and_whole_numbers_stay_whole(bench):
    bar, gauge = Bar(color="#000", size=(10, 4)), Gauge(radius=10)
    goals = {"bar.color": (200, 100, 0), "bar.size": (21, 8), "gauge.radius": 21}
    bench.spawn(bar, gauge, Tween({**goals, "bar.border": "#fff"}, 1, "linear"))
    bench.run(run_tweens, seconds_per_frame=0.25)
    assert (bar.color, bar.size, gauge.radius) == ((50, 25, 0, 255), (13, 5), 13)
    assert bar.border == "#fff"


def test_a_finished_tween_lets_go_of_its_field(bench):
    anchor = Anchor()
    bench.spawn(anchor, Tween({"anchor.x": 5}))
    bench.run(run_tweens, seconds_per_frame=1)
    anchor.x = 9
    bench.run(run_tweens)
    assert anchor.x == 9


@pytest.mark.parametrize(("real_time", "x"), [(False, 0), (True, 5)])
def test_only_a_real_time_tween_goes_on_in_a_pause(hud, real_time, x):
    element = hud.spawn("menu", Anchor(), Tween({"anchor.x": 5}, real_time=real_time))
    hud.paused = True
    hud.update(1)
    assert element[Anchor].x == x


@pytest.mark.parametrize(
    ("tween", "hint"),
    [(Tween({"ancor.x": 1}), "anchor.x"), (Tween({"anchor.x": 1}, ease="inout"), "in_out")],
)
def test_a_misspelling_suggests_the_nearest_name(bench, tween, hint):
    bench.spawn(Anchor(), tween)
    with pytest.raises(HudError, match=f"Did you mean '{hint}'"):
        bench.run(run_tweens)


@pytest.mark.parametrize(
    "aim",
    [
        lambda tween: setattr(tween, "to", {"anchor.x": 30}),
        lambda tween: tween.to.__setitem__("anchor.x", 30),
        lambda tween: tween.to.update({"anchor.x": 30}),
    ],
)
def test_a_new_goal_starts_a_finished_tween_again_from_where_it_is(hud, aim):
    element = hud.spawn("it", Anchor(), Tween({"anchor.x": 10}, 1, "linear"))
    for _ in range(3):
        hud.update(1)
    aim(element[Tween])
    hud.restore(hud.snapshot())
    hud.update(0.5)
    assert (element[Anchor].x, element[Tween].done) == (20, False)


def test_a_bound_goal_that_changes_on_the_way_causes_no_jump(hud):
    hud.bind("game", game := {})
    bar = Bar()
    hud.spawn(
        "bar", bar, Tween(seconds=1, ease="linear"), Bind({"tween.to": "{'bar.value': game.hp}"})
    )
    seen = []
    for game["hp"] in 40, 40, 40, 70, 70, 70, 70, 70:
        hud.update(0.25)
        seen.append(bar.value)
    assert seen == [10, 20, 30, 40, 50, 60, 70, 70]


@pytest.mark.parametrize(
    ("part", "target", "goal", "halfway"),
    [
        ("transform.scale = [1, 1]", "transform.scale", "[1.5, 0.5]", (1.25, 0.75)),
        ("transform.scale = 1", "transform.scale", "[2, 1]", (1.5, 1)),
        ("transform.scale = [2, 1]", "transform.scale", "1", (1.5, 1)),
        ("extent.width = '10%'", "extent.width", "'35%'", "22.500000%"),
    ],
)
def test_scales_and_shares_glide_unrounded(tmp_path, part, target, goal, halfway):
    tween = f"tween = {{seconds = 1, to = {{'{target}' = {goal}}}}}"
    (tmp_path / "hud.toml").write_text(f"version = 2\n[elements.it]\n{part}\n{tween}")
    hud = Hud.from_layout(tmp_path / "hud.toml")
    hud.update(0.25)
    hud.restore(hud.snapshot())
    hud.update(0.25)
    assert getattr(*find_target(hud["it"], target)) == halfway
