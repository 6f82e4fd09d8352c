"""Faults that other engines' HUDs have had, one test or more for each kind."""

import errno
import gc
import itertools
import os
import random
import shutil
import string
from dataclasses import make_dataclass

import esper
import numpy as np
import pygame
import pytest

from ecs_hud import Announcement, Hud, HudWarning, SoundWanted, SystemFailedError, find_faults
from ecs_hud.cli.kits import KITS, commands_of
from ecs_hud.components import Anchor, Bar, Panel, Sprite, Text, Visibility
from ecs_hud.formats.images import write_png
from ecs_hud.formats.redguard.rtx import RtxEntry, encode_rtx
from ecs_hud.kits.redguard import RedguardHud
from ecs_hud.kits.redguard.install import BUNDLED
from ecs_hud.testing import picture, shown, tap

ACROSS, DOWN = ("left", "", "right"), ("top", "", "bottom")


@pytest.fixture
def redguard():
    return RedguardHud()


@pytest.fixture(params=KITS)
def kit_hud(request):
    """Each kit's HUD, a little way into its demo's tour."""
    demo = commands_of(request.param).make_demo(None)
    for _ in itertools.islice(demo.tour(), 30):
        demo.update(1 / 60)
    return demo.hud


@pytest.fixture
def install(tmp_path):
    return shutil.copytree(BUNDLED, tmp_path / "install", copy_function=shutil.copyfile)


def nine_boxes(hud):
    """Boxes of 60x30, 12 pixels in from each corner and edge, and one in the middle."""
    for (column, across), (row, down) in itertools.product(enumerate(ACROSS), enumerate(DOWN)):
        corner = "_".join(filter(None, (down, across))) or "center"
        hud.spawn(corner, Anchor(12 - 12 * column, 12 - 12 * row, corner), Panel((60, 30)))
        yield corner, column, row


def offer(hud, label):
    hud.activate(label)
    hud.step()


@pytest.mark.parametrize("fps", [60, 144, 240])
def test_pace_does_not_follow_the_refresh_rate(redguard, fps):
    redguard.update(0)
    redguard.add_log("log1")
    redguard.press("walk_mode")
    seconds = {"logbook": 0, "walk_notice": 0}
    for _ in range(3 * fps):
        redguard.update(1 / fps)
        for name in seconds.keys() & shown(redguard).keys():
            seconds[name] += 1 / fps
    ticks_per_second = 1193182 / 65536 * 12 / 18
    expected = {"logbook": 32 / 60, "walk_notice": 24 / ticks_per_second}
    assert seconds == pytest.approx(expected, abs=1 / 60)


def test_messages_do_not_age_in_a_pause(redguard):
    redguard.add_log("log1")
    tap(redguard, "walk_mode")
    before, surface = (redguard.snapshot(), redguard.display_list), pygame.Surface((640, 480))
    redguard.paused = True
    for _ in range(600):
        redguard.update(1 / 60)
        redguard.draw(surface)
        redguard.draw(surface)
    assert (redguard.snapshot(), redguard.display_list) == before

    redguard.paused, still_shown = False, []
    for _ in range(24):
        redguard.step()
        still_shown.append("walk_notice" in shown(redguard))
    assert still_shown == [True] * 23 + [False]


def test_nothing_ages_in_a_pause_in_any_kit(kit_hud):
    kit_hud.hover(None)  # Hover is meant to go on.
    kit_hud.paused = True
    kit_hud.update(1 / 60)
    before, pixels = kit_hud.snapshot(), picture(kit_hud)
    for _ in range(120):
        kit_hud.update(1 / 60)
    assert kit_hud.snapshot() == before
    assert np.array_equal(picture(kit_hud), pixels)


@pytest.mark.parametrize(
    "size", [(1280, 1024), (800, 600), (1920, 1080), (3840, 1080), (720, 1280)]
)
def test_edge_anchors_keep_their_scaled_margin(hud, redguard, size):
    scale = min(size[0] / 640, size[1] / 480)
    hud.resize(size)
    for corner, column, row in nine_boxes(hud):
        x = (12 * scale, size[0] / 2 - 30 * scale, size[0] - 72 * scale)[column]
        y = (12 * scale, size[1] / 2 - 15 * scale, size[1] - 42 * scale)[row]
        assert hud.rect_of(corner) == pytest.approx((x, y, 60 * scale, 30 * scale), abs=1)

    redguard.viewport.mode = "edges"
    redguard.resize(size)
    tap(redguard, "walk_mode")
    notice = redguard.rect_of("walk_notice")
    assert notice.y == pytest.approx(10 * scale, abs=1)
    assert notice.x + notice.width / 2 == pytest.approx(size[0] / 2, abs=scale + 1)


@pytest.mark.parametrize("scale", [0.5, 0.8, 1, 1.5, 2])
@pytest.mark.parametrize("mode", ["stretch", "fit", "integer", "edges"])
def test_no_hud_scale_pushes_a_panel_out_of_the_window(mode, scale):
    hud = Hud(mode=mode)
    hud.viewport.scale = scale
    corners = [corner for corner, _, _ in nine_boxes(hud)]
    inked = picture(hud, (1000, 480)).any(axis=2)
    rects = [hud.rect_of(corner) for corner in corners]
    assert all(pygame.Rect(0, 0, 1000, 480).contains(rect) for rect in rects)
    assert inked.sum() == sum(rect.width * rect.height for rect in rects)
    assert [rect.height for rect in rects] == pytest.approx([30 * scale] * 9, abs=1)


@pytest.mark.parametrize("scale", [1.25, 1.6, 2.25])
@pytest.mark.parametrize("x", range(5))
def test_touching_sprites_neither_part_nor_overlap(scale, x):
    hud = Hud((40, 20))
    hud.assets.add_sheet("tile", [np.full((7, 7, 4), (255, 255, 255, 128), np.uint8)])
    for column, row in itertools.product((0, 7), (0, 7)):
        hud.spawn(f"{column} {row}", Anchor(x + column, x + row), Sprite("tile"))
    pixels = picture(hud, (round(40 * scale), round(20 * scale)))[..., 0]
    ys, xs = np.nonzero(pixels)
    block = pixels[ys.min() : ys.max() + 1, xs.min() : xs.max() + 1]
    assert block.shape == pytest.approx((14 * scale, 14 * scale), abs=1)
    assert np.unique(block).tolist() == pytest.approx([128], abs=1)


def test_a_window_of_no_height_does_no_harm(kit_hud):
    kit_hud.viewport.mode = "integer"
    before = picture(kit_hud, (1280, 960))
    for size in (640, 0), (1, 1), (320, 200):
        kit_hud.draw(pygame.Surface(size))
        kit_hud.overlay()
    assert before.any()
    assert np.array_equal(picture(kit_hud, (1280, 960)), before)


def test_high_resolution_art_keeps_its_logical_size(redguard, tmp_path):
    stripes = np.full((98 * 4, 50 * 4, 3), 255, np.uint8)
    stripes[:, 1::2] = 100
    write_png(tmp_path / "candle.png", stripes)
    mod = f"version = 1\n[sheets.candle]\nfiles = {['candle.png'] * 81}\n"
    (tmp_path / "mod.toml").write_text(mod)
    redguard.step()
    before = redguard.display_list

    redguard.load_layout(tmp_path / "mod.toml")

    assert redguard.display_list == before
    assert shown(redguard)["candle"].rect == (12, 8, 50, 98)
    assert np.array_equal(picture(redguard, (2560, 1920))[32:424, 48:248], stripes)


def test_the_cache_stays_under_its_limit():
    hud, most = Hud((160, 120)), 0
    assert hud.output().cache.limit == 192 << 20
    hud.output().cache.limit = 100_000
    text = hud.spawn("text", Text(font="pixel", announce=False))[Text]
    strings = map("".join, itertools.product(string.ascii_letters, repeat=3))
    for size in range(500):
        surface = pygame.Surface((160 + size, 120 + size), 0, 32)
        for text.text in itertools.islice(strings, 20):
            hud.draw(surface)
            most = max(most, hud.output().cache.bytes)
    assert 20_000 < most <= 100_000


def test_a_faded_scaled_sprite_is_the_same_each_time(hud):
    art = np.random.default_rng(0).integers(0, 256, (9, 9, 4), np.uint8)
    art[..., 3] = np.where(art[..., 3] < 100, 0, 255)
    hud.assets.add_sheet("art", [art.copy()])
    visibility, frames = hud.spawn("sprite", Sprite("art"), Visibility())[Visibility], []
    for visibility.opacity in 1, 0.5, 0.5, 1:
        frames.append(picture(hud, (1000, 750), "#345"))
    assert np.array_equal(frames[1], frames[2])
    assert np.array_equal(frames[0], frames[3])
    assert not np.array_equal(frames[0], frames[1])
    assert np.array_equal(hud.assets.image("art", 0).pixels, art)


def test_letters_that_the_font_lacks_show_warn_once_and_are_measured(redguard):
    redguard.strings["door"] = "Žluť 剣"
    with pytest.warns(HudWarning) as caught:
        offer(redguard, "door")
    assert [str(warning.message).split("'")[3] for warning in caught] == ["Ž", "ť", "剣"]
    redguard.strings["door"] = "剣 Žluť剣"
    offer(redguard, "door")

    prompt = shown(redguard)["prompt"]
    band = picture(redguard, background="#00f")[prompt.y : prompt.rect.bottom]
    columns = np.flatnonzero((band != (0, 0, 255)).any(axis=(0, 2)))
    assert prompt.width == redguard.assets.text_width(redguard["prompt"][Text].font, prompt.text)
    assert (columns[0], columns[-1] + 1) == pytest.approx((12, 12 + prompt.width), abs=1)


def test_a_long_translation_wraps_at_the_edge_and_is_reported(redguard):
    redguard.strings["door"] = "OPEN THE HEAVY OAK DOOR "
    offer(redguard, "door")
    short = shown(redguard)["prompt"]
    assert find_faults(redguard) == []

    redguard.strings["door"] *= 3
    offer(redguard, "door")

    long = shown(redguard)["prompt"]
    assert 12 + 3 * short.width > 640
    assert 620 < long.rect.right <= 641
    assert long.height == 2 * short.height
    assert ("clipped", ("prompt",)) in [(one.kind, one.names) for one in find_faults(redguard)]


def test_a_held_prompt_is_announced_once_in_unicode(install):
    (install / "ENGLISH.RTX").write_bytes(encode_rtx([RtxEntry("door", b"Caf\x82 \x94ffnen")]))
    hud = RedguardHud.from_install(install)
    for _ in range(300):
        hud.activate("door")
        hud.update(1 / 144)
    announced = [event for event in hud.take_events() if isinstance(event, Announcement)]
    assert announced == [Announcement("prompt", "Café öffnen")]


def test_saving_a_setting_changes_one_value_and_a_failure_changes_none(install, monkeypatch):
    def fill_the_disk(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    ini = install / "SYSTEM.INI"
    original = b"; mine\r\n[Screen]\r\nzoom=3\r\n; candle_mode = 2\r\nCandle_Mode = 2\r\naaa=1\r\n"
    ini.write_bytes(original)
    hud, files = RedguardHud.from_install(install), set(install.iterdir())

    def press_f8():
        for kind in pygame.KEYDOWN, pygame.KEYUP:
            hud.handle_event(pygame.Event(kind, key=pygame.K_F8, scancode=pygame.KSCAN_F8))
        hud.step()

    press_f8()
    assert ini.read_bytes() == original.replace(b"Candle_Mode = 2", b"Candle_Mode = 0")

    monkeypatch.setattr(os, "fsync", fill_the_disk)
    with pytest.warns(HudWarning, match="No space left"):
        press_f8()
    assert ini.read_bytes() == original.replace(b"Candle_Mode = 2", b"Candle_Mode = 0")
    assert (hud.settings.candle_mode, set(install.iterdir())) == (1, files)


# Later releases must load this very text: never bring it up to date.
FIRST_RELEASE_LAYOUT = """version = 1
[screen]
size = [320, 200]
[strings]
title = "Health"
[elements.health]
anchor = { x = -4, y = 4, to = "top_right" }
bar = { size = [50, 6], color = "#f00" }
bind = { "bar.value" = "player.health" }
[elements.title]
anchor = { x = -2, pivot = "top_right", parent = "health" }
text = { label = "title", font = "pixel" }
"""


def test_an_old_layout_loads_and_a_bad_reload_keeps_the_last_good_one(tmp_path):
    layout = tmp_path / "theme.toml"
    layout.write_text(FIRST_RELEASE_LAYOUT)
    hud = Hud.from_layout(layout, watch=True)
    hud.bind("player", {"health": 30})
    hud.step()
    good = hud.display_list
    assert [entry.rect for entry in good] == [(266, 4, 50, 6), (228, 4, 36, 8)]

    layout.write_text(FIRST_RELEASE_LAYOUT.replace("color", "colour").replace("y = 4", "y = 9"))
    with pytest.warns(HudWarning, match=r"theme\.toml: elements\.health\.bar.*'colour'.*'color'"):
        assert not hud.reload_layouts()
    hud.step()
    assert (hud.display_list, hud["health"][Bar].value) == (good, 30)


def test_letter_case_is_ignored_in_folders_as_in_files(install, redguard):
    (install / "fonts" / "REDSEL.FNT").rename(install / "fonts" / "RedSel.fnt")
    (install / "system").rename(install / "SyStEm")
    hud = RedguardHud.from_install(install)
    hud.step()
    redguard.step()
    assert "health" in shown(hud)
    assert np.array_equal(picture(hud), picture(redguard))


def test_two_huds_and_a_host_world_never_leak_into_each_other(host_entity):
    seen = []

    def look(world, frame):
        seen.append([text.text for _, text in world.get_component(Text)])
        if frame.ticks == 2:
            raise ValueError("broken")

    huds = {"a": Hud(), "b": Hud()}
    for hud in huds.values():
        hud.systems.add(look)
    for turn, (name, hud) in itertools.product((1, 2, 3), huds.items()):
        hud.spawn(f"text {turn}", Text(name))
        esper.add_component(host_entity, Text(f"host {turn}"))
        if turn == 2:
            with pytest.raises(SystemFailedError):
                hud.step(turn)
        else:
            hud.step(turn)
        assert seen[-1] == [name] * turn
        assert esper.current_world == "host"
        assert esper.get_component(Text) == [(host_entity, Text(f"host {turn}"))]


def test_queries_of_uneven_sets_equal_a_plain_filter_in_any_order(hud):
    kinds, chance = [make_dataclass(name, []) for name in "ABCD"], random.Random(0)
    held = {}
    for _ in range(200):
        odds = zip(kinds, (0.9, 0.5, 0.2, 0.7), strict=True)
        parts = {kind: kind() for kind, odd in odds if chance.random() < odd}
        held[hud.world.create_entity(*parts.values())] = parts
    for query in (*itertools.permutations(kinds, 3), *itertools.permutations(kinds)):
        expected = [
            (entity, tuple(parts[kind] for kind in query))
            for entity, parts in held.items()
            if parts.keys() >= set(query)
        ]
        assert hud.world.get_components(*query) == expected != []


def test_a_subscribed_lambda_lives_on_and_an_unsubscribed_method_stops(hud):
    by_lambda, by_method = [], []
    hud.systems.add(lambda world, frame: frame.emit(SoundWanted(frame.ticks)))
    hud.subscribe(lambda event: by_lambda.append(event))
    hud.subscribe(by_method.append)
    gc.collect()
    hud.step(1)
    hud.unsubscribe(by_method.append)
    hud.step(2)
    assert (by_lambda, by_method) == ([SoundWanted(1), SoundWanted(2)], [SoundWanted(1)])
