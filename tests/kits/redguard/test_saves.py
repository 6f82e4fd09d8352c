"""Our own saves, and the original's."""

import json
import struct

import pytest

from ecs_hud import HudError
from ecs_hud.components import Timer
from ecs_hud.components.redguard import Logbook, LogEntry
from ecs_hud.kits.redguard import RedguardHud, ScreenChanged, Topic
from ecs_hud.testing import shown, tap
from tests.formats.redguard.samples import chunk
from tests.redguard_fixtures import click, entry, frames_until_hidden
from tests.support import events


@pytest.fixture
def played(shipped_folder):
    hud = RedguardHud(shipped_folder)
    hud.player.health, hud.player.heading, hud.player.world = 50, 1000, 3
    hud.add_item(0)
    hud.use_item(0)
    hud.drop_item(2, 3)
    hud.select_item(2)
    hud.show_bitmap(1, 1)
    hud.add_log("log1")
    for _ in range(10):
        hud.step()
    return hud


def test_a_fresh_hud_carries_on_from_a_save(played, hud, tmp_path):
    played.save(tmp_path / "hud.toml")
    player, hud.settings.candle_mode = hud.player, 0
    hud.load(tmp_path / "hud.toml")
    hud.add_log("log1")
    hud.step()

    assert {name: entry(hud, name) for name in shown(hud)} == {
        "compass": (546, 396, 17),
        "candle": (12, 8, 31),
        "powerup_1": (576, 6, 1),
        "item": (12, 386, 2),
        "item_count": (99, 394, "50"),
    }
    assert frames_until_hidden(hud, "candle", hud.step) == 14
    assert hud.player is player
    assert hud.world.single(Logbook).entries == [LogEntry("FIRST")]


def test_a_save_holds_neither_settings_nor_the_installs_anchors(played, install, build):
    tap(played, "candle_mode")
    install.system["system"]["candle_xco"] = 100
    hud = build()
    hud.restore(json.loads(json.dumps(played.snapshot())))
    hud.step()

    assert (hud.settings.candle_mode, entry(hud, "candle")[0]) == (2, 100)


def test_loading_ends_passing_things_and_restarts_the_candle(hud):
    hud.add_log("log1")
    hud.say("bell")
    click(hud, "use", "walk_mode")
    assert hud.activate("door", "owner")
    hud.open_topics([Topic("talk")])
    hud.step()
    hud.screen = "inventory"
    hud.step()
    hud.take_events()
    hud.restore(hud.snapshot())
    assert list(shown(hud)) == ["candle", "health"]
    hud.step()

    assert list(shown(hud)) == ["candle", "health", "item"]
    assert (entry(hud, "candle")[2], hud.screen, hud.topics_open) == (1, None, False)
    assert events(hud, ScreenChanged) == [ScreenChanged(None)]
    hud.press("use")
    assert hud.activate("door", "another")


def test_a_save_made_on_the_inventory_screen_does_not_hold_the_candle(hud):
    hud.settings.candle_mode = 0
    tap(hud, "inventory")
    hud.restore(hud.snapshot())
    hud.step()

    assert entry(hud, "candle") is None


def test_a_bad_save_changes_nothing(played, hud, tmp_path):
    path = tmp_path / "hud.toml"
    played.save(path)
    good = path.read_text()
    tap(hud, "walk_mode")
    before = hud.snapshot(), hud.display_list
    for old, new in (
        ("selected = 2", "selected = 99"),
        ("18 = 1", "99 = 1"),
        ("18 = 1", "18 = -1"),
        ("frame = 1", "frame = 2"),
        ("next_slot = 1", "next_slot = 2"),
        ("health = 50", 'health = "ill"'),
        ('torch = "out"', 'torch = "wet"'),
        ('name = "player"', 'name = "player"\nwithout = 3'),
        ('kit = "redguard"', 'kit = "blupi"'),
        ("version = 2", "version = 99"),
        (good[len(good) // 2 :], ""),
    ):
        assert old in good
        path.write_text(good.replace(old, new))
        with pytest.raises(HudError, match=r"hud\.toml"):
            hud.load(path)
        assert (hud.snapshot(), hud.display_list) == before


def original_save(health=37, powerup_frame=1, selected=4, version=b"1.31"):
    header, state, script = bytearray(272), bytearray(1666), bytearray(1542)
    header[:4] = version
    struct.pack_into("<i", header, 0x8C, 7)
    struct.pack_into("<2i", state, 0, health, 1)
    state[22:26] = b"log1"
    struct.pack_into("<6i", state, 1622, 0, 0, 1, -1, powerup_frame, 1)
    struct.pack_into("<i", state, 1662, 20)
    items = bytearray(22 * 29)
    for item in range(29):
        count = {0: 1, 2: 700, 4: 3, 5: 1}.get(item, 0)
        struct.pack_into(
            "<Bx3i", items, 22 * item, item == 5, 10000, 4 if item == 4 else 500, count
        )
    chunks = {b"SVGM": header, b"SMOB": b"other", b"SVG2": state, b"SVGV": script}
    chunks[b"SVIT"] = items + struct.pack("<i", selected)
    return b"".join(chunk(tag, bytes(data)) for tag, data in chunks.items()) + b"END "


@pytest.fixture
def slot(tmp_path):
    folder = tmp_path / "SAVEGAME.001"
    folder.mkdir()
    (folder / "savegame.sav").write_bytes(original_save())
    (folder / "Logbook.txt").write_bytes(b"FIRST\r\n9,CAF\x90\r\n")
    return folder


def test_importing_an_original_save(install, build, slot):
    def files():
        return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in slot.iterdir()}

    install.items[29]["player_total"] = 2
    hud, before = build(), files()
    hud.import_save(slot)
    assert hud["candle"][Timer].left == 20
    hud.add_log("log1")
    hud.add_item(4, 10)
    hud.step()

    assert {name: entry(hud, name)[2] for name in shown(hud)} == {
        "compass": 16,
        "candle": 37,
        "health": "37",
        "powerup_2": 1,
        "item": 4,
        "item_count": "4",
    }
    assert [hud.item_count(item) for item in (1, 2, 29)] == [0, 700, 2]
    assert hud.world.single(Logbook).entries == [LogEntry("FIRST"), LogEntry("CAFÉ", 9)]
    tap(hud, "next_item")
    assert hud.selected_item == 29
    assert files() == before

    copy = build()
    copy.restore(hud.snapshot())
    copy.add_item(4)
    assert copy.item_count(4) == 4


def test_an_imported_health_is_clamped_and_an_unknown_selection_is_none(hud, slot):
    (slot / "savegame.sav").write_bytes(original_save(health=900, selected=77))
    (slot / "Logbook.txt").unlink()
    hud.import_save(slot / "savegame.sav")

    assert (hud.player.health, hud.selected_item) == (100, None)


def test_a_bad_original_save_changes_nothing(hud, slot):
    before = hud.snapshot()
    for data in (
        original_save(powerup_frame=9),
        original_save(version=b"1.30"),
        original_save()[:999],
    ):
        (slot / "savegame.sav").write_bytes(data)
        with pytest.raises(HudError, match=r"SAVEGAME\.001"):
            hud.import_save(slot)
    for path in slot.parent, slot / "absent", None, "\0", "x" * 5000:
        with pytest.raises(HudError):
            hud.import_save(path)

    assert hud.snapshot() == before
