import math

import numpy as np
import pytest

from ecs_hud import Hud
from ecs_hud.components import Anchor, Arc, Box, Circle, Line, Polygon, Shape
from ecs_hud.testing import picture


def coverage(figure, scale, smooth=True):
    hud = Hud((60, 60))
    hud.spawn("shape", Anchor(30, 30), Shape((figure,), smooth=smooth))
    return picture(hud, (round(60 * scale),) * 2)[..., 0] / 255


@pytest.mark.parametrize("scale", [1, 2.25, 4])
@pytest.mark.parametrize(
    ("figure", "area", "centroid"),
    [
        (Circle((3, -2), 20), math.pi * 400, (3, -2)),
        (Circle((0, 0), 20, width=4), math.pi * (22**2 - 18**2), (0, 0)),
        (Arc((0, 0), 20, 0, 90, width=4), math.pi * 40, (12.77, -12.77)),
        (Arc((0, 0), 21, 90, 270, width=0), math.pi * 220.5, (0, 28 / math.pi)),
        (Line((-10, -10), (20, -10), width=4), 34 * 4, (5, -10)),
        (Line((-15, -20), (15, 20), width=3), 53 * 3, (0, 0)),
        (Polygon(((0, 0), (24, 0), (0, -18))), 216, (8, -6)),
        (Polygon(((-9, -9), (9, -9), (9, 9), (-9, 9)), width=2), 400 - 256, (0, 0)),
        (Box((-20, 0), (30, 10), width=2), 300 - 26 * 6, (-5, 5)),
        (Box((-20, -20), (40, 40), radius=10), 1600 - 400 + math.pi * 100, (0, 0)),
    ],
)
def test_a_figure_covers_what_geometry_says(figure, area, centroid, scale):
    covered = coverage(figure, scale)
    anchor = math.ceil(30 * scale - 0.5)  # A smooth shape lies at a whole output pixel.
    center = [
        np.average(at + 0.5 - anchor, weights=covered) / scale for at in np.indices(covered.shape)
    ]
    assert covered.sum() / scale**2 == pytest.approx(area, rel=0.015)
    assert center[::-1] == pytest.approx(centroid, abs=0.1)


@pytest.mark.parametrize("scale", [0.5, 0.75, 1, 1.3])
@pytest.mark.parametrize("y", [0, 0.5, 1, 2, 3])
@pytest.mark.parametrize("smooth", [False, True])
def test_a_hairline_is_one_output_pixel_thick_wherever_it_lies(y, scale, smooth):
    covered = coverage(Line((-20, y), (20, y), width=0.1), scale, smooth)
    assert covered[:, len(covered) // 2].sum() == pytest.approx(1, abs=0.01)


def test_a_hard_edged_figure_has_no_soft_pixels():
    assert set(np.unique(coverage(Circle((0, 0), 20), 2.25, smooth=False))) == {0, 1}


def test_a_translucent_outline_is_no_darker_at_its_corners():
    square = Polygon(((-9, -9), (9, -9), (9, 9), (-9, 9)), (255, 255, 255, 51), 4)
    assert set(np.unique(coverage(square, 1))) == {0, 0.2}
