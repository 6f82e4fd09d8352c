import codecs
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ecs_hud import HudError
from ecs_hud.formats.explore.audit import audit
from ecs_hud.formats.explore.folder import read_environment
from ecs_hud.kits.explore.hud import BUNDLED
from tests.formats.damage import mutations, quick, result_or_refusal
from tests.kits.explore.rooms import WORLD, room_text, write_rooms


def refusal(folder):
    with pytest.raises(HudError) as caught:
        read_environment(folder)
    return str(caught.value)


@pytest.mark.parametrize(
    ("rows", "tables", "words"),
    [
        ("... .. ...", "", "map, row 2: it has 2 characters, but row 1 has 3"),
        ("... .?.", "", "map, row 2, column 2: '?' is not in the legend"),
        ("", "", "map: draw the room in 1 to 128"),
        ("." * 129, "", "map: draw the room in 1 to 128"),
        (".", "[legend.X]\nlevel = 3", "legend.'X'.level: 3 is out of range. Use 0 to 2"),
        (".", "[legend.X]\nstate = 2", "legend.'X'.state: 2 is out of range"),
        (".", "[legend.X]\nflipped.image = 256", "legend.'X'.flipped.image: 256 is out of range"),
        (".", "[legend.X]\nimgae = 1", "Did you mean 'image'?"),
        (".", "[legend.X]\nfunction = 'swich'", "legend.'X'.function: unknown kind 'swich'"),
        (".", "[legend.X]\nfunction = 'exit'", "function: the key 'room' is missing"),
        (".", "[legend.X]\ntrigger = 'death'", "trigger: a death needs exactly one of"),
        (".", "[legend.X]\nchange = { kind = 'death', slots = [2, 1] }", "the slots run backward"),
        (".", "[legend.X]\nlike = 'Y'", "legend.'X'.like: unknown legend character 'Y'"),
        (".", "[legend.XY]", "a legend's key is one character"),
        (".", "[strings]\n256 = 'x'", "strings: the key '256' is not a number from 0 to 255"),
        (".", "[strings]\n1 = 2", "strings.1: expected"),
        (".", "[object]\nmodel = 1", "object: expected up to 256 tables"),
        (".", "[[object]]\nmodel = 0\nat = [0, 0]", "object[0].model: 0 is out of range"),
        (".", "[[object]]\nmodel = 1", "object[0]: the key 'at' is missing"),
        (".", "[[object]]\nmodel = 1\nat = [1, 0]", "object[0].at: (1, 0) is outside room 1"),
        (".", "[[object]]\nmodel = 1\nat = [0, 0]\n" * 2, "object[1].at: object[0] is there too"),
        (".", "[[object]]\nname = '3'", "object[0].name: '3' is not a word"),
        (".", "[[npc]]\nmodel = 7\nat = [0, 0]", "npc[0].model: 7 is out of range. Use 8 to 255"),
        (".", "[[npc]]\nmodel = 8\nat = [0, 0]\nbox = [0, 0, 33, 9]", "npc[0].box"),
        (".", "[[npc]]\nmodel = 8\nat = [0, 0]\nhealth = 0", "npc[0].health is out of range"),
        (".", "[[npc]]\nmodel = 8\nat = [0, 0]\npatrol = [[0, 4]]", "npc[0].patrol: (0, 4)"),
        (".", "[[npc]]\nstride = 1", "npc[0]: unknown key 'stride'"),
        (".", "[[lamp]]\nlight = 3", "lamp[0]: a lamp needs `at`"),
        (".", "[[lamp]]\nat = [0, 0]\narc = [0, 256]", "lamp[0].arc[1]: 256 is out of range"),
        (".", "[[lamp]]\nat = [0, 1]", "lamp[0].at: (0, 1) is outside"),
        (".", "[[lamp]]\nat = [0, 0]\nname = 'a'\n" * 2, "lamp[1]: another lamp is called 'a'"),
    ],
)
def test_a_bad_room_is_refused_by_file_and_place(tmp_path, rows, tables, words):
    message = refusal(write_rooms(tmp_path, room_text(rows, tables)))

    assert message.startswith(str(tmp_path / "001.toml"))
    assert words in message


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ("party = [0, 1, 2, 3, 4]", "party: list 1 to 4 different heroes"),
        ("party = [0, 0]", "party: list 1 to 4 different heroes"),
        ("party = [7]", "party: there is no hero 7"),
        ("items = [9]", "items: 9 is no model"),
        ("start_room = 9", "start_room: there is no room 9"),
        ("start_at = [5, 0]", "start_at: (5, 0) is outside room 1"),
        ("falloff = 0", "falloff: 0 is out of range"),
        ("tile_size = [24, 32]", "art.png is 512x160"),
        ("tile_size = [8, 8]", "8x8 frames, and at most 256. Or change tile_size"),
        ("fallof = 3", "Did you mean 'falloff'?"),
    ],
)
def test_a_bad_main_file_is_refused_by_file_and_place(tmp_path, settings, words):
    message = refusal(write_rooms(tmp_path, room_text("."), settings=settings))

    assert message.startswith(str(tmp_path / "world.toml"))
    assert words in message


def test_a_picture_outside_the_folder_is_refused(tmp_path):
    text = room_text(".").replace('tiles = "art.png"', 'tiles = "../art.png"')

    assert re.search(r"001\.toml.*leads outside", refusal(write_rooms(tmp_path, text)))


def test_two_rooms_of_one_number_are_refused(tmp_path):
    (tmp_path / "1-again.toml").write_text(room_text("."))

    assert "a number of its own" in refusal(write_rooms(tmp_path, room_text(".")))


def test_a_legend_entry_inherits_and_state_1_gives_only_what_differs(tmp_path):
    legend = '[legend.X]\nlike = "#"\ngroup = 4\nflipped = { level = 0, light = 7 }'
    folder = write_rooms(tmp_path, room_text("X", legend, "ambient = 33"))

    states = read_environment(folder).rooms[1].legend[0].states

    assert [(b.image, b.group, b.level, b.light) for b in states] == [(1, 4, 1, 33), (1, 4, 0, 7)]


@pytest.mark.parametrize(
    ("mark", "encoding", "line_end"),
    [
        (codecs.BOM_UTF8, "utf-8", "\r\n"),
        (codecs.BOM_UTF16_LE, "utf-16-le", "\r\n"),
        (b"", "utf-16-be", "\n"),
        (b"", "utf-8", "\r"),
    ],
)
def test_files_are_read_however_they_were_saved(tmp_path, mark, encoding, line_end):
    folder = tmp_path / "mes pièces"
    folder.mkdir()
    text = room_text(".▓ ..", '[legend."▓"]\n\timage\t= 9', 'title = "Salle à manger"')
    write_rooms(folder).joinpath("world.toml").unlink()
    (folder / "art.png").rename(folder / "ART.PNG")
    for name, content in (("World.TOML", WORLD), ("1 Hall.TOML", text)):
        (folder / name).write_bytes(mark + content.replace("\n", line_end).encode(encoding))

    environment = read_environment(folder)

    room = environment.rooms[1]
    assert (room.title, room.grid.tolist()) == ("Salle à manger", [[0, 1], [0, 0]])
    assert audit(environment) == []


_VALUES = [
    "-1",
    "0",
    "999",
    "1.5",
    "nan",
    "true",
    "false",
    '""',
    '"x"',
    "[]",
    "[[1]]",
    "{}",
    "[9, 99]",
]


@st.composite
def with_another_value(draw, text):
    start, end = draw(st.sampled_from([m.span() for m in re.finditer(r'\b\d+\b|"\w+"|true', text)]))
    return (text[:start] + draw(st.sampled_from(_VALUES)) + text[end:]).encode()


@pytest.mark.parametrize("name", ["world.toml", "002-cistern.toml"])
@settings(quick, max_examples=80)
@given(data=st.data())
def test_a_damaged_file_is_read_or_refused(tmp_path, name, data):
    for file in ("world.toml", "002-cistern.toml"):
        text = (BUNDLED / file).read_text().replace("start_room = 1", "start_room = 2")
        damaged = mutations(text.encode()) | with_another_value(text)
        (tmp_path / file).write_bytes(data.draw(damaged) if file == name else text.encode())

    with result_or_refusal(str(tmp_path)):
        audit(read_environment(tmp_path))
