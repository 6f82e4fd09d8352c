import zlib
from typing import get_args

import numpy as np
import pygame
import pytest

from ecs_hud.cli.explore import make_demo, make_hud
from ecs_hud.components.explore.conditions import Condition
from ecs_hud.components.explore.functions import Function
from ecs_hud.demos.demo import TOUR_RATE
from ecs_hud.formats.explore.folder import read_environment
from ecs_hud.formats.images import read_rgba
from ecs_hud.kits.explore import MessageShown
from ecs_hud.kits.explore.hud import BUNDLED
from ecs_hud.testing import picture, replay
from tests.kits.explore.rooms import room_text, write_rooms
from tests.support import events
from tools.art.explore.__main__ import pictures

DAWN = 4
PICTURE_STRIDE = 50


def fingerprint(hud):
    return zlib.crc32(picture(hud).tobytes())


def press(demo, key):
    demo.handle_event(pygame.Event(pygame.KEYDOWN, key=key))
    demo.handle_event(pygame.Event(pygame.KEYUP, key=key))
    demo.update(1 / 30)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """The tour's recording, its demo, its messages, and fingerprints of some of its frames."""
    demo, path = make_demo(None), tmp_path_factory.mktemp("tour") / "win.hudrec"
    prints, messages = [], []
    with demo.hud.record(path):
        for number, _ in enumerate(demo.tour()):
            demo.update(1 / TOUR_RATE)
            messages += events(demo.hud, MessageShown)
            if number % PICTURE_STRIDE == 0:
                prints.append(fingerprint(demo.hud))
    return path, demo, messages, prints


def test_key_presses_alone_win_the_demo(played):
    _, demo, messages, _ = played

    assert demo.hud.room == DAWN
    assert "You have won" in messages[-1].text
    assert [member.on for member in demo.hud.party] == [True] * 4


def test_the_recording_wins_it_again_with_the_same_pictures(played):
    path, demo, _, prints = played
    hud = make_hud(None)

    frames = enumerate(replay(path, hud))
    again = [fingerprint(hud) for number, _ in frames if number % PICTURE_STRIDE == 0]

    assert again == prints
    assert hud.room == DAWN
    assert hud.snapshot() == demo.hud.snapshot()


def test_the_rooms_use_every_function_condition_and_kind_of_lamp():
    rooms = read_environment(BUNDLED).rooms.values()
    blocks = [block for room in rooms for entry in room.legend for block in entry.states]
    lamps = [lamp for room in rooms for lamp in room.lamps.values()]

    assert {type(block.function) for block in blocks} == set(get_args(Function))
    conditions = {type(one) for block in blocks for one in (block.trigger, block.change)}
    assert conditions == set(get_args(Condition))
    assert (len(get_args(Function)), len(conditions)) == (10, 9)
    assert {lamp.kind for lamp in lamps} == {"normal", "flicker", "switch", "pulse"}


def test_a_quick_load_returns_to_the_quick_save():
    demo = make_demo(None)
    press(demo, pygame.K_UP)
    press(demo, pygame.K_F5)
    saved = demo.hud.leader.pixel
    press(demo, pygame.K_UP)
    assert demo.hud.leader.pixel != saved

    press(demo, pygame.K_F9)

    assert demo.hud.leader.pixel == saved


def test_a_dead_party_ignores_the_keys():
    demo = make_demo(None)
    for member in demo.hud.party:
        demo.hud.kill(member.name)

    for key in (pygame.K_x, pygame.K_c, pygame.K_SPACE, pygame.K_TAB, pygame.K_UP):
        press(demo, key)

    assert [sprite.name for sprite in demo.hud.sprites if "hero" in sprite.name] == []


def test_the_users_own_rooms_get_a_still(tmp_path):
    assert any(make_demo(write_rooms(tmp_path, room_text(".."))).tour())


def test_the_bundled_pictures_are_what_the_script_draws():
    for name, pixels in pictures():
        assert np.abs(read_rgba(BUNDLED / name).astype(int) - pixels).max() <= 1, name
