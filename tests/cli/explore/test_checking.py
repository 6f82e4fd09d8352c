import pytest
from typer.testing import CliRunner

from ecs_hud.cli.explore import check
from ecs_hud.cli.main import app
from ecs_hud.kits.explore.hud import BUNDLED
from tests.kits.explore.rooms import room_text, write_rooms


def function(fields):
    return f"[legend.X]\nfunction = {{ {fields} }}"


@pytest.mark.parametrize(
    ("tables", "words"),
    [
        (function('kind = "exit", room = 9, to = [0, 0]'), "leads to room 9, and there is none"),
        (function('kind = "exit", room = 1, to = [3, 0]'), "leads to (3, 0), outside room 1"),
        (function('kind = "exit", room = 0, to = [2, 0]'), "which is a wall or a void"),
        (function('kind = "switch", group = 4'), "no block on the map is in the switch's group, 4"),
        (function('kind = "switch"'), "no block on the map is in the switch's group, 0"),
        (function('kind = "sign", string = 9'), "legend.'X'.function: there is no string 9"),
        (function('kind = "spawn", what = "npc", model = 9'), "Add [npc.9]"),
        ("[legend.X]\nimage = 80", "legend.'X'.image needs image 80, but 'art.png' has 0 to 79"),
        ("[legend.X]\nflipped = { level = 1, top = 99 }", "legend.'X'.flipped.top needs image 99"),
        ("[legend.X]\ndescription = 3", "legend.'X'.description: there is no string 3"),
        ("[legend.X]\n[[object]]\nmodel = 1\nat = [1, 0]\nimage = 90", "object[0] needs image 90"),
        ("[legend.X]\n[[object]]\nmodel = 1\nat = [1, 0]\ndescription = 9", "no global string 9"),
        ("[legend.X]\n[[npc]]\nmodel = 8\nat = [1, 0]\nimage_set = 5", "needs image 95"),
        ("[legend.X]\n[[lamp]]\nlocked = 'npc/4'", "lamp/0 is locked to 'npc/4'"),
    ],
)
def test_a_reference_to_nothing_is_one_fault(tmp_path, tables, words):
    [fault] = check(write_rooms(tmp_path, room_text(".X#", tables))).faults

    assert fault.startswith(str(tmp_path / "001.toml"))
    assert words in fault


def test_a_missing_picture_is_reported_once_for_each_file(tmp_path):
    (write_rooms(tmp_path, room_text(".#")) / "art.png").unlink()

    faults = check(tmp_path).faults

    assert [fault.split(".toml: ")[1] for fault in faults] == [
        f"the picture 'art.png' is missing. Add it, or mend `{key}`."
        for key in ("heroes", "objects", "tiles")
    ]


def test_every_bad_room_is_reported_and_the_good_are_still_checked(tmp_path):
    way_out = function('kind = "exit", room = 2, to = [0, 0]')
    rooms = room_text("X", way_out), room_text(". .."), room_text("?")

    report = check(write_rooms(tmp_path, *rooms))

    assert [fault.split(".toml")[0][-3:] for fault in report.faults] == ["002", "003"]
    assert len(report.found) == 1


def test_a_room_that_no_exit_reaches_is_only_a_note(tmp_path):
    report = check(write_rooms(tmp_path, room_text("."), room_text(".")))

    assert (report.faults, report.notes) == ([], ["No exit leads from the start to room 2."])


def test_the_bundled_rooms_are_sound_by_folder_or_by_file():
    for path in (BUNDLED, BUNDLED / "world.toml", BUNDLED / "003-crypt.toml"):
        report = check(path)
        assert (len(report.found), report.faults, report.notes) == (4, [], [])


def test_other_things_are_left_to_other_kits(tmp_path):
    assert check(tmp_path) is None
    assert check(BUNDLED / "heroes.png") is None


def test_the_command_fails_on_a_fault(tmp_path):
    write_rooms(tmp_path, room_text("X", function('kind = "switch"')))

    assert CliRunner().invoke(app, ["check", str(tmp_path)]).exit_code == 1
    assert CliRunner().invoke(app, ["check", str(BUNDLED)]).exit_code == 0
