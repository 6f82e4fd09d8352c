import math

import pytest

from ecs_hud import HudError
from ecs_hud.kits.cockpit import valve_settings


@pytest.mark.parametrize("count", [0, 1, 3, 6])
def test_without_the_game_modes_flag_each_of_n_valves_has_1_over_n(count):
    assert valve_settings(range(count)) == [1 / count for _ in range(count)]


@pytest.mark.parametrize(
    ("openings", "shares"), [([3, 0, 1], [0.75, 0, 0.25]), ([0, 0], [0.5, 0.5])]
)
def test_with_the_flag_the_whole_flow_is_shared_by_the_openings(openings, shares):
    assert valve_settings(openings, valve_control=True) == shares


@pytest.mark.parametrize("openings", [[-1], [math.nan], [math.inf], ["1"], [10**400], None])
def test_an_opening_that_is_no_amount_is_refused(openings):
    with pytest.raises(HudError, match="openings"):
        valve_settings(openings)
