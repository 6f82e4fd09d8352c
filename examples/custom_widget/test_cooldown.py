import pytest
from cooldown import AbilityUsed, Cooldown, add_ability, run_cooldowns

from ecs_hud import Hud
from ecs_hud.components import Anchor, Gauge
from ecs_hud.testing import shown, tap


def make_hud():
    hud = Hud((84, 44))
    add_ability(hud, "dash", "q", Anchor(6, 6), seconds=2)
    add_ability(hud, "heal", "e", Anchor(46, 6), seconds=8)
    return hud


@pytest.mark.parametrize("fps", [30, 60, 144])
def test_the_ring_fills_at_the_same_pace_at_any_frame_rate(bench, fps):
    gauge = Gauge()
    bench.spawn(Cooldown("dash", seconds=4, left=4), gauge)

    bench.run(run_cooldowns, frames=fps, seconds_per_frame=1 / fps)

    assert gauge.value == pytest.approx(25)


@pytest.mark.parametrize(("left", "events"), [(0, [AbilityUsed("dash")]), (1, [])])
def test_a_press_counts_only_when_it_is_ready(bench, left, events):
    bench.spawn(Cooldown("dash", left=left), Gauge())

    bench.press("dash")
    bench.run(run_cooldowns)

    assert bench.take_events() == events


def test_a_cooldown_is_saved_with_no_code_of_its_own(tmp_path):
    hud, loaded = make_hud(), make_hud()
    tap(hud, "heal")
    hud.save(tmp_path / "save.toml")

    loaded.load(tmp_path / "save.toml")
    loaded.update(2)

    assert shown(loaded)["heal"].value == 25


def test_one_ready_and_one_charging(assert_picture):
    hud = make_hud()
    tap(hud, "heal")
    hud.update(5)

    assert_picture(hud, size=(168, 88), background="#345", tolerance=1)
