from itertools import islice

import pytest

from ecs_hud.cli.kits import KITS, commands_of
from ecs_hud.demos.demo import TOUR_RATE
from ecs_hud.testing import picture


@pytest.mark.parametrize("kit", KITS)
def test_each_demo_runs_saves_and_loads(kit, tmp_path):
    demo, later = (commands_of(kit).make_demo(None) for _ in range(2))
    fresh = later.hud.snapshot()
    for _ in islice(demo.tour(), 2 * TOUR_RATE):
        demo.update(1 / TOUR_RATE)
    demo.hud.save(tmp_path / "slot.toml")
    later.hud.load(tmp_path / "slot.toml")

    assert later.hud.snapshot() == demo.hud.snapshot() != fresh
    later.update(1 / TOUR_RATE)
    assert picture(later.hud).any()
