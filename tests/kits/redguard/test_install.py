"""Installs that are unusual, incomplete or wrong."""

import numpy as np
import pytest

from ecs_hud import HudError, HudWarning
from ecs_hud.kits.redguard import RedguardHud
from ecs_hud.testing import picture, shown, tap
from tests.redguard_fixtures import entry

BINARY = ["ENGLISH.RTX", "fonts/redsel.fnt"]
BINARY += [f"system/{s}.gxa" for s in ("snuff", "pickups", "compass2", "powerup", "scroll")]
SCREEN_ART = "pickupss", "invbordr", "invarrow", "logpaper", "minimenu"


def test_a_missing_or_cut_file_is_named(install, tmp_path):
    install.write(tmp_path)
    for name in *BINARY, "SYSTEM.INI", "ITEM.INI", "KEYS.INI", "WORLD.INI":
        path = tmp_path / name
        whole = path.read_bytes()
        for length in (0, 9, len(whole) // 2) if name in BINARY else ():
            path.write_bytes(whole[:length])
            with pytest.raises(HudError, match=f"(?i){path.name}"):
                RedguardHud(tmp_path)
        path.unlink()
        with pytest.raises(HudError, match=f"(?i){path.name}"):
            RedguardHud(tmp_path)
        path.write_bytes(whole)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda i: i.atlases["snuff"].pop(), r"snuff\.gxa has 80 frames, but the HUD needs 81"),
        (lambda i: i.atlases["compass2"].pop(), r"compass2\.gxa has 31 frames"),
        (lambda i: i.atlases["scroll"].pop(), r"scroll\.gxa has 31 frames"),
        (lambda i: i.items[5].update(bitmap=12), r"ITEM\.INI.*bitmap\[5\].*no frame 12"),
        (lambda i: i.start_items.append(99), r"ITEM\.INI.*start_item_list.*no item 99"),
        (lambda i: i.system["system"].update(candle_xco="left"), r"SYSTEM\.INI.*candle_xco"),
        (lambda i: i.system["system"].update(normal_frame_rate=-1), "normal_frame_rate"),
        (lambda i: i.system["3dfx"].update(font_sel=(300, 1)), r"SYSTEM\.INI.*font_sel"),
        (lambda i: i.system["system"].update(game_bitmap=r"..\0\x.gxa"), r"x\.gxa"),
    ],
)
def test_an_inconsistent_install_is_refused_with_the_place(install, build, change, message):
    change(install)

    with pytest.raises(HudError, match=f"(?i){message}"):  # As the file system spells names.
        build()


def test_a_list_that_names_no_item_is_a_warning(install, build):
    install.items[5]["add_item_list"] = [99, 6]
    with pytest.warns(HudWarning, match=r"add_item_list\[5\].*no item 99"):
        hud = build()
    hud.add_item(5)

    assert hud.item_count(6) == 1


def test_absent_keys_take_the_shipped_values(install, build, hud):
    install.system = {"system": {}}
    bare = build()
    for one in hud, bare:
        one.add_item(0)
        one.use_item(0)
        one.add_log("log1")
        one.show_bitmap(0, 0)
        one.say("bell", by_player=True)
        one.activate("door")
        tap(one, "walk_mode")

    assert bare.display_list == hud.display_list
    assert np.array_equal(picture(bare), picture(hud))


def test_items_and_worlds_may_stand_in_system_ini(install, tmp_path):
    del install.system["system"]["item_ini"], install.system["system"]["world_ini"]
    install.system["items"] = {"bitmap[0]": 3, "player_total[0]": 1}
    install.system["world"] = {"start_world": 5, "world_compass[5]": 1024}
    hud = RedguardHud(install.write(tmp_path))
    tap(hud, "use")

    assert (entry(hud, "item")[2], entry(hud, "compass")[2]) == (3, 16)


def test_any_integer_anchor_is_valid(install, build):
    far = {
        key: 2**31 - 1 if "1" in key or "x" in key else -(2**31)
        for key in install.system["system"]
        if "co" in key
    }
    install.system["system"] |= far
    install.system["dialog"] |= {"menu_start_x": -(2**31), "menu_start_y": 2**31 - 1}
    hud = build()
    hud.activate("door")
    hud.step()

    assert entry(hud, "candle") == (2**31 - 1, -(2**31), 1)
    assert not picture(hud, (1920, 1080)).any()


def test_a_localised_edition_names_its_code_page(install, build):
    install.texts["door"] = b"CAF\x8a"
    hud = build(encoding="cp1252")
    hud.activate("door")
    hud.step()

    assert (shown(hud)["prompt"].text, shown(hud)["prompt"].width) == ("CAFŠ", 40)
    with pytest.raises(HudError, match="code page"):
        build(encoding="klingon")


def test_the_screens_work_without_their_art(install, build):
    install.atlases = {s: art for s, art in install.atlases.items() if s not in SCREEN_ART}
    install.fonts = {"redsel": install.fonts["redsel"]}
    hud = build()
    tap(hud, "inventory")
    assert entry(hud, "inventory_item_1") == (98, 85, 7)
    assert picture(hud)[300, 300].any()

    hud.add_log("log1")
    hud.screen = "logbook"
    tap(hud, "view")
    assert entry(hud, "note_title")
    assert len(np.unique(picture(hud)[70:82, 30:70].reshape(-1, 3), axis=0)) == 2


def test_damaged_screen_art_is_a_warning(install, tmp_path):
    (install.write(tmp_path) / "system/logpaper.gxa").write_bytes(b"BMHD")
    with pytest.warns(HudWarning, match=r"(?i)logpaper\.gxa.*Plain art"):
        hud = RedguardHud(tmp_path)
    tap(hud, "logbook")

    assert picture(hud).all()
