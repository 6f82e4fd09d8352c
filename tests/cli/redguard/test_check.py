import platform
import shutil
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given

from ecs_hud import HudError, read_rgba
from ecs_hud.cli.redguard import check, contact_sheet
from ecs_hud.cli.redguard.retail import sentence_extent
from ecs_hud.content import CONTENT
from ecs_hud.formats.redguard.fnt import Fnt, FntGlyph, encode_fnt
from ecs_hud.formats.redguard.gxa import Gxa, GxaFrame, encode_gxa
from ecs_hud.formats.redguard.rtx import RtxEntry, Speech, encode_rtx
from ecs_hud.kits.redguard import RedguardHud
from tests.formats.damage import mutations, quick
from tests.formats.redguard.samples import GXA
from tests.formats.redguard.test_savegame import save
from tests.redguard_installs import as_the_demo, shipped_install

BUNDLED = CONTENT / "redguard" / "install"
#: Index n is the colour (4n, 0, 252), which no caption or background has.
PALETTE = np.array([(index % 64, 0, 63) for index in range(256)], np.uint8)


@pytest.fixture
def install(tmp_path):
    return Path(shutil.copytree(BUNDLED, tmp_path / "owner" / "Game" / "Redguard"))


def edit(path, old, new):
    data = path.read_bytes()
    assert old in data
    path.write_bytes(data.replace(old, new))


def block(width, height, index=1):
    return np.full((height, width), index, np.uint8)


def sheet(count, width, height):
    frames = [GxaFrame(block(width, height, 1 + number % 63)) for number in range(count)]
    return encode_gxa(Gxa(PALETTE, frames))


def block_font(width, count=208):
    glyphs = [FntGlyph(True, 0, 5, block(width, 17, code % 64)) for code in range(count)]
    return Fnt(PALETTE, 26, 32, glyphs)


def text(report):
    return "\n".join([report.title, *report.found, *report.notes, *report.faults])


def test_bundled_install_has_no_faults():
    report = check(BUNDLED)
    assert report.faults == []
    assert "system/SNUFF.GXA: 81 frames of 50x98" in text(report).replace("\\", "/")
    assert "The HUD loads from this install." in report.found
    assert platform.python_version() in report.title


def test_files_with_retail_figures_get_no_note(reference_install):
    report = check(reference_install)
    assert report.faults == []
    assert [note.split()[0] for note in report.notes] == ["REDSEL.FNT", "The", "ENGLISH.RTX"]
    assert "INVBORDR.GXA" in report.notes[1]


@pytest.mark.parametrize("way", ["..", "system", "SYSTEM.INI", "."])
def test_install_is_found_from_nearby(install, way):
    assert "The HUD loads from this install." in check(install / way).found


def test_every_fault_is_reported_with_a_remedy_and_no_path(install):
    (install / "system" / "SNUFF.GXA").unlink()
    (install / "system" / "COMPASS2.GXA").write_bytes(sheet(31, 73, 65))
    (install / "fonts" / "REDSEL.FNT").write_bytes(b"FNHD")
    (install / "ENGLISH.RTX").write_bytes(b"cut")
    edit(install / "SYSTEM.INI", b"candle_xco = 12", b"candle_xco = left")
    edit(install / "SYSTEM.INI", b"menu_start_y = 25", b"menu_start_y = top")
    edit(install / "KEYS.INI", b"prev_key = 51", b"prev_key = comma")
    edit(install / "WORLD.INI", b"[7] = 1024", b"[7] = south")
    edit(install / "ITEM.INI", b"bitmap[3] = 3", b"bitmap[3] = 18")
    edit(install / "ITEM.INI", b"1, 2, 4, 18", b"1, 2, 4, 19")
    report = check(install)
    places = (
        "SNUFF", "COMPASS2", "REDSEL", "ENGLISH", "candle_xco", "menu_start_y", "prev_key",
        "world_compass[7]", "bitmap[3]", "no item 19",
    )  # fmt: skip
    assert [sum(place in fault for fault in report.faults) for place in places] == [1] * 10
    assert len(report.faults) == 10
    assert all(". " in fault for fault in report.faults)
    assert "owner" not in text(report)


def test_fault_that_only_the_kit_knows_is_reported(install):
    edit(install / "SYSTEM.INI", b"font_sel = 255,255", b"font_sel = 255")
    (fault,) = check(install).faults
    assert "font_sel" in fault


def test_folder_without_its_settings_still_gets_a_report(install):
    (install / "SYSTEM.INI").unlink()
    report = check(install.parent)
    assert len(report.faults) == 1
    assert "SYSTEM.INI" in report.faults[0]
    assert "81 frames" in text(report)


def test_path_that_leaves_the_install_is_a_fault(install):
    edit(install / "SYSTEM.INI", rb"system\powerup.gxa", rb"..\powerup.gxa")
    (fault,) = check(install).faults
    assert "outside" in fault


def test_differences_from_retail_are_notes(install):
    (install / "system" / "SCROLL.GXA").write_bytes(sheet(40, 8, 9))
    edit(install / "SYSTEM.INI", b"compass_xco = 546", b"compass_xco = 500")
    edit(install / "SYSTEM.INI", b"candle_mode = 2", b"candle_mode = 0")
    report = check(install)
    assert report.faults == []
    assert "40 frames (retail: 32); 8x9 (retail: 73x58)" in text(report)
    assert "compass_xco = 500 (retail: 546)" in text(report)
    assert "candle_mode" not in text(report)


def test_long_list_of_faults_is_cut(install):
    with (install / "ITEM.INI").open("a") as file:
        file.writelines(f"bitmap[{id}] = 99\n" for id in range(100, 200))
    assert check(install).faults[40:] == ["And 60 more."]


@pytest.mark.parametrize(
    ("files", "store"), [(["rgfx.exe", "RG.EXE"], "GOG"), (["RG.EXE"], "Steam"), ([], "unknown")]
)
def test_store_is_guessed(install, files, store):
    for name in files:
        (install / name).touch()
    assert store in check(install).found[0]


def test_other_things_are_left_to_other_kits(tmp_path, install):
    (tmp_path / "system.ini").write_text("[drivers]")
    (tmp_path / "text.fnt").write_text("info face=Sans")
    (tmp_path / "other.sav").write_bytes(b"something else")
    (install / "layouts").mkdir()
    (install / "hud.toml").touch()
    paths = [tmp_path, *tmp_path.glob("*.*"), install / "layouts", install / "hud.toml"]
    assert [check(path) for path in paths] == [None] * 6


def test_sentence_extent_follows_the_text_rules():
    # 37 glyphs advance 10 each, and 7 spaces 9 more: 433 in all, from 320 - 216.
    assert sentence_extent(block_font(9)) == (104, 104 + 433 - 2, 418 + 5, 418 + 5 + 16)


def test_font_with_the_retail_figures_gets_no_note(tmp_path):
    font = block_font(10)
    # With a wider C and hyphens: 37 * 11 + 7 * 10 + 1 + 2 * 8 = 494, inking x 73 to 565.
    font.glyphs[ord("-") - 32] = FntGlyph(True, 0, 5, block(18, 17))
    font.glyphs[ord("C") - 32] = FntGlyph(True, 0, 5, block(11, 17))
    (tmp_path / "redsel.fnt").write_bytes(encode_fnt(font))
    assert check(tmp_path / "redsel.fnt").notes == []
    (tmp_path / "redsel.fnt").write_bytes(encode_fnt(block_font(9, count=95)))
    (note,) = check(tmp_path / "redsel.fnt").notes
    assert "glyph count 95 (retail: 208)" in note
    assert "x 104-535, y 423-439 (retail: x 73-565, y 423-439)" in note


@pytest.mark.parametrize(("torch", "differs"), [(b"EXAMINE TORCH", False), (b"FACKEL", True)])
def test_rtx_check_strings(tmp_path, torch, differs):
    bone = RtxEntry("#bon", b"BOATMAN BONE SOUND", Speech(22050, 16, bytes(96_548)))
    (tmp_path / "a.rtx").write_bytes(encode_rtx([bone, RtxEntry("xtor", torch)]))
    report = check(tmp_path / "a.rtx")
    assert report.found == ["a.rtx: 2 texts, 1 of them voiced"]
    assert "2 entries (retail: 4,866); 1 voiced (retail: 3,933)" in report.notes[0]
    assert ("check string xtor" in text(report), "#bon" in text(report)) == (differs, False)


def test_each_damaged_rtx_record_is_a_fault(tmp_path):
    data = encode_rtx([RtxEntry(label, b"TEXT") for label in ("xtor", "two_")])
    (tmp_path / "a.rtx").write_bytes(data.replace(b"\4\0\0\0TEXT", b"\7\0\0\0TEXT"))
    first, second = check(tmp_path / "a.rtx").faults
    assert ("'xtor'" in first, "'two_'" in second) == (True, True)


def test_save_is_checked_alone_as_a_slot_and_in_its_install(install):
    slots = [install / "SAVEGAME" / f"SAVEGAME.00{number}" for number in range(3)]
    for slot in slots:
        slot.mkdir(parents=True)
    (slots[0] / "SAVEGAME.SAV").write_bytes(save())
    (slots[1] / "savegame.sav").write_bytes(save()[:300])
    for path in (slots[0] / "SAVEGAME.SAV", slots[0], install):
        assert "'HARBOUR', world 7, health 73, items carried 1" in text(check(path))
    (fault,) = check(install).faults
    assert "SAVEGAME.001" in fault


@pytest.mark.parametrize("name", ["A.GXA", "a.fnt", "A.Rtx", "SAVEGAME.SAV"])
def test_empty_file_is_a_fault(tmp_path, name):
    (tmp_path / name).touch()
    (fault,) = check(tmp_path / name).faults
    assert fault.startswith(name)


@quick
@given(mutations(GXA))
def test_mutated_file_is_found_or_at_fault(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "mutated.gxa"
    path.write_bytes(data)
    report = check(path)
    assert bool(report.found) != bool(report.faults)


def area_of(picture, index):
    return (picture[..., :3] == (4 * index, 0, 252)).all(axis=2).sum()


def test_contact_sheet_has_every_frame_and_glyph(install, tmp_path):
    (install / "system" / "SCROLL.GXA").write_bytes(sheet(63, 70, 10))
    (install / "fonts" / "FONTNORS.FNT").write_bytes(encode_fnt(block_font(3, count=64)))
    (install / "system" / "SNUFF.GXA").write_bytes(b"cut")
    contact_sheet(install, tmp_path / "sheet.png")
    picture = read_rgba(tmp_path / "sheet.png")
    assert [area_of(picture, index) for index in (1, 19, 40, 63)] == [70 * 10 + 3 * 17] * 4


def test_contact_sheet_of_one_file(tmp_path):
    (tmp_path / "a.gxa").write_bytes(sheet(2, 5, 4))
    contact_sheet(tmp_path / "a.gxa", tmp_path / "a.png")
    assert area_of(read_rgba(tmp_path / "a.png"), 2) == 20


@pytest.mark.parametrize(
    ("source", "output", "message"),
    [(".", "a.jpg", r"end in \.png"), ("ENGLISH.RTX", "a.png", "no art")],
)
def test_contact_sheet_refuses_clearly(tmp_path, source, output, message):
    with pytest.raises(HudError, match=message):
        contact_sheet(BUNDLED / source, tmp_path / output)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("name", "section"), [("SYSTEM.INI", "system"), ("KEYS.INI", "input"), ("WORLD.INI", "world")]
)
def test_an_emptied_ini_file_is_noted(install, name, section):
    assert "section" not in text(check(install))
    (install / name).write_bytes(b"")
    assert f"{name} has no [{section}] section" in text(check(install))


def test_the_demo_is_named_and_what_it_lacks_is_no_mod(tmp_path):
    demo = as_the_demo(shipped_install())
    demo.texts |= {"#bon": b"BOATMAN BONE SOUND", "xtor": b"EXAMINE TORCH"}
    extra = [f"{number:04}" for number in range(4866 - len(demo.texts))]
    demo.texts |= dict.fromkeys(extra, b"A")
    demo.speech_seconds |= dict.fromkeys(extra[:1223], 0.001)
    (demo.write(tmp_path) / "fxart").mkdir()
    report = check(tmp_path)

    assert report.faults == []
    assert "Store: none; this is the free demo of 1998 (engine build 5.0)" in report.found
    assert not [note for note in report.notes if note.startswith(("ENGDEMO", "WORLD", "SYSTEM"))]


@pytest.mark.parametrize("name", ["rgdemo.zip", "data1.cab", "."])
def test_the_demos_installer_is_told_from_an_install(tmp_path, name):
    for file in "rgdemo.zip", "data1.cab":
        (tmp_path / file).write_bytes(b"ISc(")
    for opener in check, RedguardHud.from_install:
        with pytest.raises(HudError, match=r"is an installer.*unshield x data1\.cab"):
            opener(tmp_path / name)


def test_the_settings_in_which_editions_differ_mark_no_mod(install):
    edit(install / "SYSTEM.INI", b"dialog_print_text = 1", b"dialog_print_text = 0")
    edit(install / "SYSTEM.INI", b"walk_mode = 1", b"walk_mode = 0")

    assert "SYSTEM.INI is modded" not in text(check(install))


def test_a_hidden_item_with_no_icon_is_only_a_note(install):
    edit(install / "ITEM.INI", b"bitmap[3] = 3", b"bitmap[3] = 99\nhide[3] = 1")
    report = check(install)

    assert report.faults == []
    assert any("no frame 99. The item is hidden" in note for note in report.notes)


def test_map_and_loading_art_is_optional_but_must_not_be_damaged(install):
    (install / "system" / "MAPMAP.GXA").unlink()
    edit(install / "WORLD.INI", b"[3] = system\\voyage", b"[3] = system\\absent")
    report = check(install)
    assert report.faults == []
    assert "plain art in place of: MAPMAP.GXA" in text(report)
    assert "black in place of: absent.gxa" in text(report)

    (install / "system" / "VOYAGE.GXA").write_bytes(b"BMHD")
    assert "VOYAGE.GXA" in check(install).faults[0]
