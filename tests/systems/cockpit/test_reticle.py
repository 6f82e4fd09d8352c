import math
from collections import Counter

import numpy as np
import pytest

from ecs_hud.components import Circle, Line
from ecs_hud.components.cockpit.reticle import Tracking
from ecs_hud.kits.cockpit import Calibration, Pip
from ecs_hud.systems.cockpit.reticle_figures import hotbox_edges
from ecs_hud.testing import picture, shown
from tests.kits.cockpit.rigs import cockpit

GREEN, YELLOW, RED, AMBER, BLUE = (
    (0, 255, 0),
    (255, 255, 0),
    (255, 0, 0),
    (153, 102, 0),
    (0, 0, 255),
)


@pytest.fixture
def hud(tmp_path):
    hud = cockpit(tmp_path, "")
    hud.reticle.pips = [
        *(Pip(500, RED, column=column) for column in (0, 1, 1)),
        *(Pip(800, AMBER) for _ in range(2)),
        *(Pip(900, BLUE) for _ in range(2)),
    ]
    hud.step(0)
    return hud


def points(hud, name):
    """The corners of each of an element's figures, in pixels of the virtual screen."""
    entry = shown(hud)[name]

    def corners(figure):
        if isinstance(figure, Line):
            return figure.start, figure.end
        return (figure.center,) if isinstance(figure, Circle) else figure.points

    return [
        [(round(entry.x + x, 2), round(entry.y + y, 2)) for x, y in corners(figure)]
        for figure in entry.figures
    ]


def colors(hud, name):
    return [figure.color for figure in shown(hud)[name].figures] if name in shown(hud) else []


def test_the_sample_loadout_makes_51_shapes(hud):
    figures = [figure for entry in hud.display_list for figure in entry.figures]

    kinds = Counter((type(figure).__name__, figure.width) for figure in figures)

    assert kinds == {("Line", 1): 39, ("Circle", 0): 8, ("Polygon", 1): 3, ("Circle", 1): 1}


def test_ladder_and_tape_have_their_major_ticks(hud):
    ladder, tape = points(hud, "range_ladder"), points(hud, "twist_tape")

    assert ladder == [
        [(404, 300 - 10 * n), (407.6 if n % 3 else 411.2, 300 - 10 * n)] for n in range(13)
    ]
    assert tape == [
        [(260 + 6 * n, 325.8 if n % 5 else 327.6), (260 + 6 * n, 322.2 if n % 5 else 320.4)]
        for n in range(21)
    ]


@pytest.mark.parametrize(
    ("metres", "y"), [(-5, 300), (0, 300), (600, 240), (1200, 180), (9e9, 180)]
)
def test_the_caret_marks_the_range_and_the_bar_reaches_it(hud, metres, y):
    hud.reticle.range = metres
    hud.step(180)

    assert points(hud, "range_caret") == [[(404, y), (396.8, y - 3.6), (396.8, y + 3.6)]]
    if y == 180:
        assert hud.explain("range_bar") == "hidden: the range is full"
    else:
        assert points(hud, "range_bar") == [[(404, 180), (404, y)]]
        assert [(f.color, f.width) for f in shown(hud)["range_bar"].figures] == [(YELLOW, 2)]


@pytest.mark.parametrize("rate", [30, 60, 240])
def test_the_range_slides_at_500_metres_a_second_both_ways(hud, rate):
    def after(seconds):
        for _ in range(round(seconds * rate)):
            hud.update(1 / rate)
        return hud.world.single(Tracking).shown_range

    hud.update(1 / 60)
    hud.reticle.range = 300
    assert [after(1), after(0.8), after(1)] == [pytest.approx(700), 300, 300]
    hud.reticle.range = None
    assert [after(1), after(1)] == [pytest.approx(800), 1200]


def test_pips_stand_at_their_range_and_column(hud):
    assert [center for (center,) in points(hud, "pips")] == [
        (416, 250), (423.2, 250), (423.2, 250), (416, 220), (423.2, 220), (416, 210), (423.2, 210)
    ]  # fmt: skip


def test_a_pip_is_lit_by_its_charge_and_hidden_by_damage_or_group(hud):
    hud.reticle.range, hud.reticle.element_mask = 1100, 0x20 | 0x3
    hud.reticle.pips = [
        Pip(500, RED, destroyed=True),
        Pip(500, AMBER, recharge=0.99, groups=2),
        Pip(500, RED, groups=4 | 0x20),
        Pip(500, BLUE),
    ]
    hud.step(60)

    assert [(f.color, f.width) for f in shown(hud)["pips"].figures] == [((54, 36, 0), 1), (BLUE, 0)]
    assert points(hud, "pips") == [[(423.2, 250)], [(437.6, 250)]]


@pytest.mark.parametrize(
    ("twist", "limit", "x"), [(0.5, 1, 290), (-9, 2, 380), (0, 1, 320), (1, 0, 320)]
)
def test_the_bowtie_shows_the_twist(hud, twist, limit, x):
    hud.reticle.twist, hud.reticle.twist_limit = twist, limit
    hud.step()

    assert points(hud, "twist_carets") == [
        [(x, 324), (x - 3.6, y), (x + 3.6, y)] for y in (316.8, 331.2)
    ]
    assert colors(hud, "twist_line") == [YELLOW] * (x != 320)


def test_facing_west_the_stem_points_right_and_a_western_attacker_is_up(hud):
    hud.reticle.heading = math.pi / 2
    hud.add_threat(-1, 0)
    hud.step()

    # The centre's 352.8 is in row 352.
    assert points(hud, "compass") == [[(260, 352)]]
    assert points(hud, "compass_stem") == [[(267.2, 352), (272, 352)]]
    assert points(hud, "threats") == [[(260, 344.8), (260, 332.8)]]


def test_a_threat_is_red_then_blinks_yellow_and_is_gone_at_6_seconds(hud):
    hud.step(59)
    hud.add_threat(0, 1)
    seen = []

    for _ in range(7 * 60):
        hud.step()
        seen.append(colors(hud, "threats"))

    # The clock was at 1 s when it came.
    dark, yellow = [[]] * 60, [[YELLOW]] * 60
    assert seen == [[RED]] * 119 + dark + yellow + dark + yellow + [[]] * 61


def test_the_newest_16_threats_are_kept_and_one_from_nowhere_is_ignored(hud):
    for x, z in [(1, 0)] * 5 + [(0, -1)] * 16 + [(0, 0)]:
        hud.add_threat(x, z)

    assert [threat.bearing for threat in hud.world.single(Tracking).threats] == [0] * 16


@pytest.mark.parametrize(
    ("zones", "zone", "own_damage", "locked"),
    [
        (None, 0, 0, False),
        ((0.99,), 0, 0.74, True),
        ((0,), 0, 0.75, False),
        ((1, 0), 0, 0, False),
        ((1, 0), 1, 0, True),
        ((0,), 5, 0, False),
    ],
)
def test_lock_needs_a_live_target_and_a_working_computer(hud, zones, zone, own_damage, locked):
    reticle = hud.reticle
    reticle.target_damage, reticle.target_zone, reticle.hud_damage = zones, zone, own_damage
    reticle.range, reticle.hotbox = 300, (0, 0, 300)
    hud.step()

    assert colors(hud, "lock_ring") == [RED] * 5 * locked
    assert "hotbox" in shown(hud)


def test_the_ring_turns_4_degrees_a_locked_frame_and_keeps_its_angle(hud):
    hud.reticle.target_damage, hud.reticle.on = (0,), False
    for ticks in (1, 0, 500) * 32:
        hud.step(ticks)
    hud.reticle.target_damage = None
    hud.step()
    hud.reticle.target_damage, hud.reticle.on, hud.paused = (0,), True, True
    hud.step()

    x, y = math.sin(math.radians(24)), -math.cos(math.radians(24))
    arm = [(round(320 + reach * x, 2), round(240 + reach * y, 2)) for reach in (16.8, 31.2)]
    assert points(hud, "lock_ring")[:2] == [[(320, 240)], arm]


@pytest.mark.parametrize("rate", [60, 144, 240])
def test_the_ring_does_not_follow_the_refresh_rate(hud, rate):
    hud.reticle.target_damage = (0,)
    for _ in range(rate):
        hud.update(1 / rate)

    assert hud.world.single(Tracking).spin_degrees == pytest.approx(240, abs=4)


def test_the_hotbox_hugs_the_projected_mech(hud):
    hud.reticle.hotbox = 0, 0, 100
    hud.step()

    edges = hotbox_edges(0, 0, 100, Calibration())
    assert edges == pytest.approx((-0.11258, 0.02815, 0.11258, -0.32367), abs=1e-5)
    assert points(hud, "hotbox") == [[(292, 233), (347, 233), (347, 317), (292, 317)]]


def test_a_host_may_give_its_own_projection(hud):
    hud.reticle.hotbox, hud.reticle.calibration = (0, 0, 10), Calibration(projection=(1, 0.5))
    hud.step()

    assert points(hud, "hotbox")[0][::2] == [(224, 228), (416, 378)]


@pytest.mark.parametrize(
    ("point", "tip"),
    [((56, 0, 100), None), ((57, 0, 100), 628), ((-1, 0, -5), 12), ((0, 0, 0), 628)],
)
def test_an_arrow_replaces_the_box_past_the_limit_or_behind(hud, point, tip):
    hud.reticle.hotbox = point
    hud.step()

    if tip is None:
        assert hud.explain("hotbox") == "hidden: it is outside the screen"
        assert "edge_arrow" not in shown(hud)
    else:
        base = round(tip + math.copysign(19.2, 320 - tip), 2)
        assert points(hud, "edge_arrow") == [[(tip, 240), (base, 228), (base, 252)]]
        assert "hotbox" not in shown(hud)


def test_only_the_aim_group_follows_the_boresight(hud):
    before = shown(hud)
    hud.reticle.position = 0.5, 0.25
    hud.step()

    assert [name for name, entry in shown(hud).items() if entry != before[name]] == ["cross"]
    assert points(hud, "cross")[::4] == [[(440, 170.4), (440, 141.6)], [(440, 180)]]


def test_the_simple_x_is_four_arms_and_nothing_else(hud):
    hud.reticle.element_mask, hud.reticle.position = 0x0F, (-0.5, 0)
    hud.step()

    assert list(shown(hud)) == ["simple_x"]
    assert points(hud, "simple_x") == [
        [(200, 235.2), (200, 220.8)], [(204.8, 240), (219.2, 240)],
        [(200, 244.8), (200, 259.2)], [(195.2, 240), (180.8, 240)],
    ]  # fmt: skip


@pytest.mark.parametrize(("switch", "reason"), [("on", "is off"), ("cockpit_view", "the view")])
def test_nothing_shows_when_off_or_outside_the_cockpit(hud, switch, reason):
    setattr(hud.reticle, switch, False)
    hud.step()

    assert not hud.display_list
    assert reason in hud.explain("cross")


@pytest.mark.parametrize(
    "size", [(640, 480), (1920, 1080), (1280, 1024), (3840, 1080), (720, 1280)]
)
def test_the_unit_is_half_the_height_and_strokes_are_sharp_at_any_size(hud, size):
    (width, height), unit = size, size[1] / 2
    hud.reticle.range, hud.reticle.hotbox, hud.reticle.pips = 0, (1, 0, -1), []
    hud.resize(size)
    hud.step(180)

    pixels = picture(hud, size).astype(int) @ [1 << 16, 1 << 8, 1]

    assert set(np.unique(pixels)) == {0, 0x00FF00, 0xFFFF00}
    rows, columns = np.nonzero(pixels == 0xFFFF00)
    stroke = int(2 * height / 480 + 0.5)
    assert len(set(columns)) == stroke
    assert columns.mean() + 0.5 == pytest.approx(width / 2 + 0.35 * unit, abs=1)
    assert (rows.min(), rows.max()) == pytest.approx((0.75 * unit, 1.25 * unit), abs=stroke)
    tip = width / 2 + (min(1.6, width / height) - 0.05) * unit
    assert np.flatnonzero(pixels.any(axis=0))[-1] == pytest.approx(tip, abs=stroke)


def test_the_whole_reticle(hud, assert_picture):
    reticle = hud.reticle
    reticle.range, reticle.target_damage, reticle.hotbox = 420, (0.2,), (-14, 3, 180)
    reticle.heading, reticle.twist, reticle.twist_limit = 0.6, -0.4, 1
    reticle.pips[3].recharge = 0.5
    hud.add_threat(1, 1)
    hud.step(125)
    hud.add_threat(-1, 0)
    for _ in range(7):
        hud.step()

    assert_picture(picture(hud)[165:380, 225:445])
