import struct

import pytest
from hypothesis import given, settings

from ecs_hud import HudError
from ecs_hud.formats.blupi.world import parse_world, read_world
from tests.formats.damage import mutations, quick, result_or_refusal
from tests.kits.blupi.support import game_folder

CHARACTERS = 160_436


def world_bytes(minor):
    """A world with one tile, one character and one animation, written field by field."""
    length = 592 if minor == 3 else 892
    data = bytearray({3: 224_036, 4: 254_036, 5: 254_436}[minor])
    struct.pack_into("<2h6i", data, 0, 1, minor, 40_000, 16, 100, length, 100, 44)
    struct.pack_into("<2i", data, 228, 12, 34)
    struct.pack_into("<h", data, 334, 2)
    struct.pack_into("<8h", data, 436 + 16 * (3 * 100 + 7), 1, 33, 2, 129, 4, 9, 5, 20)
    character, animation = CHARACTERS + 2 * length, CHARACTERS + 100 * length + 9 * 44
    struct.pack_into("<2ih", data, character, 1, 1, 8)
    struct.pack_into("<4i", data, character + 36, 6, 14, 7, 14)
    struct.pack_into("<2h", data, character + 542, -1, 77)
    struct.pack_into("<2h", data, character + 560, 1, 1)
    struct.pack_into("<5i11h", data, animation, 1, 6, 14, 0, 1, 1, 52, 7, 3, 0, 0, 11, 16, 2, -5, 4)
    return bytes(data)


@pytest.mark.parametrize(
    ("minor", "icon", "repeating"), [(3, 18, False), (4, 18, True), (5, 129, True)]
)
def test_each_version_is_read(minor, icon, repeating):
    file = parse_world(world_bytes(minor), "w.blp")

    assert (file.version, file.corner, file.level.region) == ((1, minor), (12, 34), 2)
    assert (file.grid.floors[3, 7], file.grid.objects[3, 7]) == (33, icon)
    assert (file.fog_quarters[3, 7], file.states.workers[3, 7], file.states.fire[3, 7]) == (
        15,
        5,
        20,
    )
    [one], [spark] = file.characters, file.animations
    assert (one.record, one.kind, one.cell, one.destination) == (2, 8, (6, 14), (7, 14))
    assert (one.selected, one.pointed_out, one.stopping) == (False, False, True)
    assert (one.carried_icon, one.repeating) == (-1, repeating)
    assert (spark.cell, spark.is_floor, spark.icon, spark.mask_icon) == ((6, 14), True, 52, 3)
    assert (spark.cycle, spark.steps, spark.delay, spark.rise, spark.counter) == (11, 16, 2, -5, 4)


def test_the_first_mission_has_its_known_values():
    file = read_world(game_folder() / "data" / "world100.blp")

    assert (file.version, file.level.region, file.corner) == ((1, 5), 0, (94, 94))
    assert (file.characters[0].cell, file.characters[0].icon) == ((106, 97), 50)
    assert (file.grid.floors[50, 50], file.grid.objects[50, 50]) == (33, 6)


def test_the_games_other_files_are_refused_as_no_worlds():
    others = [p for p in game_folder().glob("data/**/*.blp") if p.name[:4] not in ("worl", "user")]
    for path in others:
        with pytest.raises(HudError, match=f"{path.name} is not a Planet Blupi world"):
            read_world(path)

    assert len(others) >= 5


@pytest.mark.parametrize(
    ("at", "patch", "words"),
    [
        (2, b"\0", r"version 1\.0"),
        (16, b"\1", "record sizes"),
        (334, b"\x09", "region is 9"),
        (CHARACTERS + 2 * 892 + 39, b"\x7f", "character 2.*out of range"),
    ],
)
def test_damage_is_named(at, patch, words):
    data = world_bytes(5)

    with pytest.raises(HudError, match=words):
        parse_world(data[:at] + patch + data[at + 1 :], "w.blp")


@pytest.mark.parametrize("missing", [1, 400])
def test_a_world_needs_none_of_its_last_400_bytes(missing):
    file = parse_world(world_bytes(5)[:-missing], "w.blp")

    assert (file.version, file.grid.objects[3, 7], len(file.animations)) == ((1, 5), 129, 1)


@pytest.mark.parametrize(("size", "words"), [(0, "only 0 bytes"), (20, "cut"), (254_035, "cut")])
def test_a_cut_file_is_named(size, words):
    with pytest.raises(HudError, match=words):
        parse_world(world_bytes(5)[:size], "w.blp")


PLACES = [*range(28), *range(228, 344), *range(162_220, 162_300), *range(250_032, 250_076)]


@settings(quick, max_examples=80)
@given(mutations(world_bytes(5), PLACES))
def test_any_bytes_give_a_world_or_a_refusal(data):
    with result_or_refusal("w.blp"):
        assert parse_world(data, "w.blp").grid.floors.shape == (100, 100)
