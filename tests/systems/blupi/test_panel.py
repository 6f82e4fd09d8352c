import pytest

from ecs_hud.components.isometric import Fog, IsoMap
from ecs_hud.kits.blupi import StatisticClicked
from ecs_hud.testing import picture, shown
from tests.kits.blupi.support import click

RED, YELLOW, BLACK = [255, 0, 0], [255, 255, 0], [0, 0, 0]


def slots(hud):
    hud.step(0)
    entries = shown(hud)
    icons, counts = (
        [entries.get(f"slot_{n}_{part}") for n in range(12)] for part in ("icon", "count")
    )
    return [
        (icon.frame, count and count.text)
        for icon, count in zip(icons, counts, strict=True)
        if icon
    ]


def minimap(hud):
    hud.step(0)
    return picture(hud)[15:143, 8:136]


def test_blupis_are_counted_by_their_health_unless_they_are_dying(hud):
    for fields in (
        {"sick": True, "energy": 5},
        {"energy": 1000},
        {"energy": 1001},
        {},
        {"action": 11},
    ):
        hud.add_character((50, 50), **fields)

    assert slots(hud) == [(82, "1"), (19, "1"), (20, "2")]


def test_counts_follow_writes_to_the_arrays(hud):
    assert slots(hud) == []

    hud["map"][IsoMap].objects[5, 5:7] = 28, 29
    hud["map"][IsoMap].floors[9, 9] = 54

    assert slots(hud) == [(31, "1"), (41, "2")]


def test_hard_skill_hides_enemies_in_fog_and_shortens_fires(hud):
    hud["map"][Fog].quarters[:] = 15
    hud.fog = True
    hud.add_character((84, 104), kind=3)
    hud.set_tile((50, 50), fire=300)
    assert (slots(hud), minimap(hud)[56, 35].tolist()) == ([(43, "1"), (23, "1")], RED)

    hud.hard = True
    assert (slots(hud), minimap(hud)[56, 35].tolist()) == ([], BLACK)


def test_the_minimap_shows_friends_and_burning_objects(hud):
    hud.add_character((79, 94))
    hud.set_tile((104, 84), object=9, fire=2)

    pixels = minimap(hud)

    assert pixels[49:51, 40:42].tolist() == [[YELLOW] * 2] * 2
    assert pixels[57, 74:78].tolist() == [RED] * 4


def test_the_panel_turns_its_pages(hud):
    icons = 117, 118, 16, 93, 92, 85, 125, 60, 80, 36, 44, 124, 123
    hud["map"][IsoMap].objects[5, :13] = icons
    assert slots(hud)[10:] == [(33, "1"), (74, None)]

    assert click(hud, (100, 385)) == []
    assert slots(hud) == [(72, None), (70, "1"), (68, "1")]
    assert "slot_11_frame" not in shown(hud)

    assert click(hud, (30, 260)) == [StatisticClicked("Flag")]
    assert (shown(hud)["slot_label"].text, "slot_1_frame" in shown(hud)) == ("Flag", True)

    hud.set_tile((10, 0), object=-1)
    assert len(slots(hud)) == 12


@pytest.mark.parametrize(
    ("energy", "expected"), [(4011, (2, 120)), (1001, (2, 34)), (1000, (1, 34)), (39, None)]
)
def test_the_energy_gauge(hud, energy, expected):
    hud.add_character((50, 50), energy=energy, selected=True)
    hud.step(0)

    level = shown(hud).get("energy_level")
    assert (level and (level.frame, level.width)) == expected
    assert "work_gauge" not in shown(hud)


def test_the_gauges_need_exactly_one_selected_character(hud):
    hud.add_character((50, 50), work_done=3, work_total=10, selected=True)
    hud.hover((70, 190))
    hud.step(0)
    level = shown(hud)["work_level"]
    assert (level.frame, level.rect) == (3, (10, 182, 40, 22))
    assert shown(hud)["work_label"].text == "Work done"

    hud.add_character((60, 60), selected=True)
    hud.step(0)
    assert not any(name.startswith(("work", "energy")) for name in shown(hud))


def test_the_compass_gives_way_to_the_pause_caption(hud):
    hud.step(0)
    assert shown(hud)["east"].rect[:2] == (129 - 7 // 2, 70)
    assert "paused" not in shown(hud)

    hud.paused = True
    hud.step(0)
    assert (shown(hud)["paused"].text, "east" in shown(hud)) == ("Game paused", False)


def test_big_digits_are_centred_with_gaps_between(hud):
    hud.mission_number = 12
    hud.step(0)
    pixels = picture(hud)

    left = 205 - (34 + 4 + 46) // 2
    for digit, x in ((1, left), (2, left + 38)):
        art = hud.assets.image("bignum", digit).pixels
        is_solid = art[..., 3] == 255
        assert (pixels[100:152, x : x + art.shape[1]][is_solid] == art[is_solid][:, :3]).all()
