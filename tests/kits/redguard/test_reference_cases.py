"""The HUD against pictures and display lists that a separate model of the rules produced."""

import tomllib

import numpy as np
import pytest

from ecs_hud import read_rgba
from ecs_hud.kits.redguard import RedguardHud
from ecs_hud.testing import picture


@pytest.mark.parametrize("index", range(3))
def test_reference_case_has_the_same_display_list_and_pixels(shared_data, reference_install, index):
    folder = shared_data / "redguard"
    case = tomllib.loads((folder / "cases.toml").read_text())["case"][index]
    hud = RedguardHud.from_install(reference_install)
    for name, value in case["player"].items():
        setattr(hud.player, name, value)
    for name, *arguments in case["calls"]:
        getattr(hud, name)(*arguments)

    for _ in range(case["frames"]):
        hud.step(1)

    listed = [[e.name, e.x, e.y, e.frame if e.text is None else e.text] for e in hud.display_list]
    assert listed == case["display_list"]
    drawn = picture(hud, tuple(case["size"]), (40, 90, 140)).astype(int)
    assert np.abs(drawn - read_rgba(folder / case["image"])[..., :3]).max() <= 2
