import numpy as np
import pytest

from ecs_hud.kits.adventure import Figure
from tests.kits.adventure.games import flat, hud_of

LAYERS = (100, 140, 180)


def striped(figure, mask, pixels):
    """What one row of pixels gives over these columns of the depth mask."""
    depth = flat(0, 320, 200)
    depth[:, :4] = mask
    sheets = {"row": [np.uint8([pixels])]}
    hud = hud_of(depth=depth, layers=LAYERS, sheets=sheets, figures={"one": figure})
    return hud.back[figure.y, :4].tolist()


@pytest.mark.parametrize(("feet", "layer"), [(99, 0), (100, 1), (139, 1), (140, 2), (180, 3)])
@pytest.mark.parametrize("z", [None, -500, 500])
def test_the_feet_pick_the_layer_and_z_never_does(feet, layer, z):
    row = striped(Figure("row", 0, feet - 1, z=z), [0, 1, 2, 3], [5] * 4)
    assert row == [5] * (layer + 1) + [9] * (3 - layer)


def test_a_pixel_needs_to_be_opaque_and_near_enough():
    assert striped(Figure("row", 0, 110), [0, 1, 0, 2], [5, 5, 0, 5]) == [5, 5, 9, 9]


def test_an_unmasked_figure_is_before_all_scenery():
    assert striped(Figure("row", 0, 0, masked=False), [3] * 4, [5] * 4) == [5] * 4


def test_figures_go_by_z_and_ties_keep_the_last_order():
    hud = hud_of(figures={"ann": Figure("block"), "bob": Figure("block", frame=1)})
    on_top = []
    for z in (20, 21, 20, 19, 20):  # Bob's feet are at 20.
        hud.figure("ann").z = z
        hud.step()
        on_top.append(hud.front[0, 0])
    assert on_top == [6, 5, 5, 6, 6]


def test_a_figure_loops_but_not_while_the_scene_is_frozen():
    hud = hud_of(figures={"ann": Figure("face", ticks_per_frame=4)})
    hud.step(7)
    hud.say("Stop")
    hud.step(100_000)
    assert hud.figure("ann").frame == 1
    hud.dismiss()
    hud.step(1)
    assert hud.figure("ann").frame == 2
