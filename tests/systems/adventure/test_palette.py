import numpy as np
import pytest

from ecs_hud.kits.adventure import ColorCycle, Style
from ecs_hud.testing import picture
from tests.kits.adventure.games import PALETTE, click, colors, flat, hud_of, room

A, B, C = PALETTE[4:7].tolist()


def turns(hud, ticks):
    """The ticks on which the palette changes."""
    found = []
    for tick in range(1, ticks + 1):
        before = colors(hud)
        hud.step(1)
        found += [tick] * (colors(hud) != before)
    return found


def test_six_bit_channels_fill_the_byte():
    hud = hud_of(background=flat(0, 320, 200), palette=np.uint8([(1, 32, 63)]))
    assert picture(hud)[0, 0].tolist() == [4, 130, 255]


def test_step_1500_rotates_on_ticks_6_12_and_18():
    assert turns(hud_of(cycles=(ColorCycle(4, 6, 1500),)), 20) == [6, 12, 18]


@pytest.mark.parametrize(("backward", "expected"), [(True, [B, C, A]), (False, [C, A, B])])
def test_a_range_rotates_either_way(backward, expected):
    hud = hud_of(cycles=(ColorCycle(4, 6, 8192, backward),))
    hud.step(1)
    assert colors(hud) == [*PALETTE[:4].tolist(), *expected, *PALETTE[7:].tolist()]


def test_the_timer_has_16_bits():
    assert turns(hud_of(cycles=(ColorCycle(4, 6, 32768 + 1500),)), 7) == [6]


def test_only_the_active_ones_of_the_first_four_ranges_run():
    idle, busy = ColorCycle(4, 6, 8192, active=False), ColorCycle(4, 6, 8192)
    assert turns(hud_of(cycles=(idle,) * 4 + (busy,) * 2), 3) == []


@pytest.mark.parametrize("fps", [20, 60, 240])
def test_cycling_keeps_its_pace_at_any_frame_rate(fps):
    hud = hud_of(cycles=(ColorCycle(0, 31, 1500),))
    for _ in range(fps):
        hud.update(1 / fps)
    assert colors(hud)[5] == PALETTE[0].tolist()  # 33 ticks, so 5 turns.


def test_cycling_goes_on_under_balloons_and_the_inventory_but_not_slides_or_pause():
    hud = hud_of(cycles=(ColorCycle(4, 6, 8192),))
    hud.press("inventory")
    assert turns(hud, 2) == [1, 2]
    hud.say("Hello")
    assert turns(hud, 2) == [1, 2]
    before = colors(hud)
    hud.show_slide("menu")
    hud.step(1)
    hud.dismiss()
    hud.paused = True
    hud.step(1)
    assert colors(hud) == before


def test_the_entry_comment_is_over_grey_and_fades_in_six_steps():
    hud = hud_of(background=flat(0, 320, 200), palette=np.uint8([(60, 50, 10)] * 2), comment="Dusk")
    hud.update(5)
    seen = [colors(hud)[0]]
    click(hud, (0, 0))
    assert hud.area_of("balloon") is None
    while hud.play_stopped:
        seen.append(colors(hud)[0])
        hud.update(0.02)
    assert seen == [
        [60, 60, 60], [60, 56, 56], [60, 52, 52], [60, 50, 48],
        [60, 50, 44], [60, 50, 40], [60, 50, 36],
    ]  # fmt: skip
    assert colors(hud)[0] == [60, 50, 10]


def test_the_entry_comment_comes_on_the_first_visit_only():
    hud = hud_of(comment="Dusk")
    hud.add_location("yard", room(comment="Dawn"))
    frozen = []
    for name in ("yard", "hall", "yard"):
        hud.enter(name)
        frozen.append(hud.play_stopped)
    assert frozen == [True, False, False]


@pytest.mark.parametrize(("dims", "ground"), [(False, [18, 45, 63]), (True, [9, 22, 31])])
def test_only_the_amiga_halves_the_scene_behind_a_detail(dims, ground):
    hud = hud_of(Style(dim_behind_detail=dims))
    hud.describe("Look", "close_up")
    hud.step()
    screen = picture(hud) >> 2
    assert (screen[0, 0].tolist(), screen[100, 200].tolist()) == (ground, PALETTE[16].tolist())
    click(hud, (300, 190))
    assert (picture(hud)[0, 0] >> 2).tolist() == [18, 45, 63]
