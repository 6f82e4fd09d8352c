import math

import numpy as np
import pygame
import pytest
from pygame.event import Event

from ecs_hud import HudWarning
from ecs_hud.kits.redguard import ItemUsed, ScreenChanged
from ecs_hud.testing import picture, shown, tap
from tests.redguard_fixtures import entry
from tests.redguard_installs import add_art
from tests.support import events


@pytest.fixture
def install(install):
    install.items[83] = {"bitmap": 0, "player_total": 1}
    add_art(install, "mapmap", np.ones((401, 640)), colours=[(1, 1, 1)])
    crosses = [np.eye(4) * 2, np.eye(4)[::-1] * 2, np.ones((4, 4)) * 2]
    add_art(install, "cross", *crosses, colours=[(10, 20, 30), (63, 0, 0)])
    return install


@pytest.fixture
def hud(build):
    return build()


def open_and_wait(hud):
    tap(hud, "map")
    hud.update(0.3)


@pytest.mark.parametrize(
    ("world", "marker"),
    [
        *((world, (277, 173)) for world in (1, 27, 28, 30)),
        (6, (78, 132)), (0, (537, 310)), (7, (46, 168)), (14, (46, 168)), (2, (537, 310)),
    ],
)  # fmt: skip
def test_the_marker_in_each_world(hud, world, marker):
    hud.player.world, hud.player.x, hud.player.z = world, 20480, 45056
    tap(hud, "map")

    assert list(shown(hud)) == ["map_backdrop", "map_picture", "map_cross"]
    assert [entry(hud, "map_picture"), entry(hud, "map_cross")] == [(0, 39, 0), (*marker, 0)]


@pytest.mark.parametrize(("world", "x"), [(2, 0), (1, math.nan), (1, 1e300)])
def test_another_world_or_an_absurd_place_keeps_the_last_position(hud, world, x):
    hud.player.world, hud.player.x, hud.player.z = 1, 20480, 45056
    tap(hud, "map")
    hud.screen, hud.player.world, hud.player.x = None, world, x
    tap(hud, "map")

    assert entry(hud, "map_cross") == (277, 173, 0)


def test_the_map_is_drawn_in_the_crosses_palette_on_black(hud):
    tap(hud, "map")
    pixels = picture(hud, background=(9, 9, 9))

    assert [tuple(pixels[y, x]) for x, y in ((0, 38), (0, 39), (537, 310), (538, 310))] == [
        (0, 0, 0), (40, 80, 120), (252, 0, 0), (40, 80, 120),
    ]  # fmt: skip


def test_the_cross_plays_once_at_100_ms_a_frame_and_no_key_is_read_meanwhile(hud):
    tap(hud, "map")
    frames = []
    for step in range(10):
        if step < 6:
            hud.press("cancel")
            hud.release("cancel")
        hud.update(0.05)
        frames.append(entry(hud, "map_cross")[2])

    assert frames == [0, 1, 1, 2, 2, 2, 2, 2, 2, 2]


@pytest.mark.parametrize(
    "happenings",
    [
        [Event(pygame.KEYDOWN, key=pygame.K_z), Event(pygame.KEYUP, key=pygame.K_z)],
        [Event(pygame.KEYDOWN, key=pygame.K_m), Event(pygame.KEYUP, key=pygame.K_m)],
        [Event(pygame.KEYDOWN, key=pygame.K_i), Event(pygame.KEYUP, key=pygame.K_i)],
        [Event(pygame.KEYDOWN, key=pygame.K_e), Event(pygame.KEYUP, key=pygame.K_e)],
        [Event(pygame.JOYBUTTONDOWN, button=9), Event(pygame.JOYBUTTONUP, button=9)],
        [
            Event(kind, button=2, pos=(1, 1))
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        ],
    ],
)
def test_any_key_or_button_closes_it_and_does_nothing_else(hud, happenings):
    open_and_wait(hud)
    for event in happenings:
        hud.handle_event(event)
        hud.step()
    hud.step()

    assert events(hud, ScreenChanged | ItemUsed) == [ScreenChanged("map"), ScreenChanged(None)]
    assert "candle" in shown(hud)
    assert not hud.play_stopped


def test_it_stays_while_the_map_key_is_down(hud):
    hud.press("map")
    hud.step()
    hud.update(1)
    tap(hud, "cancel")
    hud.release("map")
    hud.step()
    hud.press("map")
    hud.step()
    assert hud.screen == "map"

    hud.release("map")
    hud.step()
    assert hud.screen is None


def test_a_key_held_since_before_it_opened_does_not_close_it(hud):
    hud.press("up")
    open_and_wait(hud)
    hud.update(1)

    assert hud.screen == "map"


def test_using_item_83_opens_it_and_it_stops_the_clock(hud):
    hud.select_item(83)
    tap(hud, "walk_mode")
    tap(hud, "use")
    hud.step(1000)
    assert (hud.screen, hud.play_stopped) == ("map", True)

    tap(hud, "cancel")
    hud.step()
    assert "walk_notice" in shown(hud)


@pytest.mark.parametrize("refusal", ["lockout", "player_type", "no map"])
def test_a_refused_request_is_forgotten(hud, refusal):
    if refusal == "no map":
        hud.drop_item(83)
    else:
        setattr(hud.player, refusal, 1)
    hud.press("map")
    hud.step()
    hud.add_item(83)
    hud.player.lockout = hud.player.player_type = 0
    hud.step()

    assert events(hud, ScreenChanged) == []


def test_plain_art_stands_in_for_a_missing_or_damaged_map(install, tmp_path, build):
    del install.atlases["cross"]
    hud = build()
    (tmp_path / "0/system/mapmap.gxa").write_bytes(b"BMHD")
    with pytest.warns(HudWarning, match="mapmap.gxa.*Plain art"):
        tap(hud, "map")

    assert [entry(hud, "map_picture"), entry(hud, "map_cross")] == [(0, 0, 0), (537, 310, 0)]


def test_a_mod_can_replace_the_map_and_tint_the_cross(hud, tmp_path):
    hud.assets.add_sheet("map", [np.zeros((100, 320, 3), np.uint8)])
    (tmp_path / "mod.toml").write_text(
        'version = 1\n[elements.map_cross]\nsprite = {tint = "#0f0"}\n'
    )
    hud.load_layout(tmp_path / "mod.toml")
    tap(hud, "map")

    assert [entry(hud, "map_picture"), entry(hud, "map_cross")] == [(0, 190, 0), (319, 141, 0)]
