import pytest
from stamina import Stamina, run_stamina

from ecs_hud.components import Bar


@pytest.mark.parametrize("fps", [30, 60, 144])
def test_sprinting_drains_it_at_the_same_pace_at_any_frame_rate(bench, fps):
    runner = bench.spawn(Stamina(), Bar())

    bench.press("sprint")
    bench.run(run_stamina, frames=2 * fps, seconds_per_frame=1 / fps)

    assert runner[Bar].value == pytest.approx(20)
