import pytest

from ecs_hud.components.isometric import Fog
from tests.kits.blupi.support import crops, drawn

CELL = (106, 97)
X, Y = 414, 240 - 35


def test_a_characters_parts_come_in_order(hud):
    flags = dict.fromkeys(("selected", "repeating", "pointed_out", "stopping"), True)
    hud.add_character(CELL, icon=2, z=-7, energy=2000, carried_icon=36, **flags)
    hud.tick = 7

    assert drawn(hud, "blupi", "blupi_halves", "button", "object_0") == [
        ("blupi_halves", 129, (X, Y + 30)),
        ("blupi_halves", 116, (X, Y + 30)),
        ("blupi", 132, (X, Y - 60 - 16)),
        ("button", 46, (X + 9, Y - 24)),
        ("blupi", 2, (X, Y - 7)),
        ("object_0", 36, (X - 30, Y - 7 - 96 - 4)),
    ]


@pytest.mark.parametrize(("energy", "ring"), [(-50, 120), (4011, 137)])
def test_a_ring_stays_among_its_icons_and_rides_higher_in_a_boat(hud, energy, ring):
    hud.add_character(CELL, selected=True, energy=energy, vehicle=1)

    assert drawn(hud, "blupi_halves") == [("blupi_halves", ring, (X, Y + 24))]


@pytest.mark.parametrize("fields", [{"hidden": True}, {"icon": -1}, {"icon": 999}, {"channel": 9}])
def test_some_characters_draw_nothing(hud, fields):
    hud.add_character(CELL, **fields)

    assert drawn(hud, "blupi") == []


@pytest.mark.parametrize(
    ("cell", "destination", "icon", "is_behind"),
    [
        ((106, 96), None, 6, True),
        ((107, 96), None, 6, False),
        ((107, 96), None, 4, True),  # The cell in front is blocked.
        ((106, 97), None, 4, True),  # The cell to its right is blocked.
        ((107, 96), (106, 96), 6, True),
        ((106, 96), (105, 97), 6, True),
        ((107, 95), None, 6, False),
        ((107, 95), (106, 96), 6, True),
    ],
)
def test_a_character_is_sorted_among_objects(hud, cell, destination, icon, is_behind):
    hud.set_tile((106, 96), object=icon)
    hud.add_character(cell, destination=destination)

    assert (drawn(hud, "blupi", "object_0")[0][0] == "blupi") is is_behind


def test_characters_on_one_cell_are_sorted_further_back_until_there_is_no_room(hud):
    for icon in range(5):
        hud.add_character((106, 96), icon=icon)

    assert [icon for _, icon, _ in drawn(hud, "blupi")] == [2, 1, 3, 0]


@pytest.mark.parametrize(
    ("z", "outlines", "crop"), [(0, False, (34, 0, 480, 450)), (-60, False, None), (0, True, None)]
)
def test_a_doorway_hides_the_left_of_a_character(hud, z, outlines, crop):
    hud.set_tile((106, 96), object=28)
    hud.add_character((107, 97), z=z, selected=True, stopping=True)
    hud.outlines = outlines

    assert crops(hud, "blupi_halves", "button", "blupi") == [(137, crop), (46, None), (48, crop)]


@pytest.mark.parametrize(("kind", "quarters"), [(0, 0), (8, 0), (3, 15)])
def test_only_friends_lift_the_fog(hud, kind, quarters):
    record = hud.add_character(CELL, kind=kind).record
    hud.step(0)

    hud.move_character(record, (20, 20))
    hud.step(0)

    assert hud["map"][Fog].quarters[10, 10] == quarters
