"""KEYS.INI, pygame's events, and the settings that keys write."""

import pygame
import pytest

from ecs_hud import HudError, HudWarning, SettingChanged
from ecs_hud.kits.redguard import ItemUsed, RedguardHud, Topic
from ecs_hud.kits.redguard.install import BUNDLED
from ecs_hud.testing import tap
from tests.support import events


def key(name, kind=pygame.KEYDOWN, mod=0):
    return pygame.event.Event(kind, scancode=getattr(pygame, f"KSCAN_{name}"), key=0, mod=mod)


def actions_of(hud, event):
    hud.handle_event(event)
    actions = set(hud.frame.input.pressed)
    hud.controls.release_all()
    hud.controls.end_frame()
    return actions


def test_scan_codes_give_their_actions_and_the_defined_section_binds_nothing(hud):
    table = {"COMMA": "prev_item", "PERIOD": "next_item", "E": "use", "F8": "candle_mode"}
    table |= {"TAB": "walk_mode", "F7": "auto_defend", "I": "inventory", "L": "logbook"}
    table |= {"W": "up", "UP": "up", "LSHIFT": "modifier", "RALT": "view", "ESCAPE": "cancel"}

    assert {name: actions_of(hud, key(name)) for name in table} == {
        name: {action} for name, action in table.items()
    }
    assert actions_of(hud, key("K")) == set()


def test_user_keys_replace_slot_0_and_absent_or_0_is_unbound(install, build):
    install.keys |= {"user_key_d": 29, "user_key_up": 0, "key_d[1]": 132, "prev_key": 0}
    install.keys |= {"next_key": 77, "log_key": None}
    hud = build()

    names = "E", "LCTRL", "RCTRL", "W", "COMMA", "RIGHT", "L"
    found = [actions_of(hud, key(name)) for name in names]
    assert found == [set(), {"use"}, {"use"}, {"up"}, set(), {"next_item"}, set()]
    assert actions_of(hud, pygame.event.Event(pygame.JOYBUTTONDOWN, button=0)) == {"use"}


def test_a_mouse_button_acts_on_release(install, build):
    install.keys |= {"key_d[0]": 128, "next_key": 129}
    hud = build()
    for button, action in (1, "use"), (3, "next_item"):
        down, up = (
            pygame.event.Event(kind, button=button, pos=(0, 0))
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        )
        assert [actions_of(hud, down), actions_of(hud, up)] == [set(), {action}]


def test_alt_tab_is_not_the_walk_key(hud):
    assert not hud.handle_event(key("TAB", mod=pygame.KMOD_LALT))
    hud.step()

    assert hud.settings.walk_mode


def test_key_repeats_are_ignored(hud):
    for _ in range(3):
        hud.handle_event(key("E"))
        hud.step()

    assert events(hud, ItemUsed) == [ItemUsed(1)]


def test_losing_focus_releases_every_key(hud):
    hud.handle_event(key("E"))
    hud.step()
    hud.handle_event(pygame.event.Event(pygame.WINDOWFOCUSLOST))

    assert not hud.activate("door")


def test_which_keys_the_hud_alone_owns(hud):
    def owned():
        names = "E", "W", "A", "ESCAPE", "PERIOD", "F8", "TAB", "I", "Z"
        claims = {name: hud.handle_event(key(name)) for name in names}
        assert {name: hud.handle_event(key(name, pygame.KEYUP)) for name in names} == claims
        return {name for name in names if claims[name]}

    always = {"PERIOD", "F8", "TAB", "I"}
    assert owned() == always
    hud.open_topics([Topic("talk")])
    assert owned() == always | {"E", "W"}
    hud.screen = "inventory"
    assert owned() == always | {"E", "W", "A", "ESCAPE"}


def test_what_is_not_an_event_or_an_action_is_refused(hud):
    with pytest.raises(HudError, match="pygame event"):
        hud.handle_event("e")
    with pytest.raises(HudError, match="next_item"):
        hud.press("next_itme")


@pytest.fixture
def system_ini(install, tmp_path):
    path = install.write(tmp_path) / "SYSTEM.INI"
    path.write_bytes(path.read_bytes().replace(b"candle_mode = 2", b"Candle_Mode = 2 ; caf\x82"))
    return path


@pytest.mark.parametrize(
    ("action", "old", "new", "value"),
    [
        ("candle_mode", b"Candle_Mode = 2", b"Candle_Mode = 0", 0),
        ("walk_mode", b"walk_mode = 1", b"walk_mode = 0", False),
        ("auto_defend", b"auto_defend = 1", b"auto_defend = 0", False),
    ],
)
def test_a_setting_key_changes_one_value_of_system_ini(system_ini, action, old, new, value):
    before, hud = system_ini.read_bytes(), RedguardHud.from_install(system_ini.parent)
    tap(hud, action)

    assert system_ini.read_bytes() == before.replace(old, new) != before
    assert events(hud, SettingChanged) == [SettingChanged(action, value)]
    assert RedguardHud(system_ini.parent).settings == hud.settings


def test_writing_can_be_switched_off(system_ini):
    before = system_ini.read_bytes()
    hud = RedguardHud.from_install(system_ini.parent, write_settings=False)
    tap(hud, "candle_mode")

    assert (hud.settings.candle_mode, system_ini.read_bytes()) == (0, before)


def test_a_read_only_install_warns_once_and_plays_on(system_ini, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    before, hud = system_ini.read_bytes(), RedguardHud.from_install(system_ini.parent)
    # File modes do not stop root, who runs many CI jobs.
    monkeypatch.setattr("os.replace", refuse)
    with pytest.warns(HudWarning, match="SYSTEM.INI"):
        tap(hud, "candle_mode")
    tap(hud, "candle_mode")

    assert (hud.settings.candle_mode, system_ini.read_bytes()) == (1, before)


def test_the_bundled_install_is_never_written(monkeypatch):
    writes = []
    monkeypatch.setattr("ecs_hud.kits.redguard.install.write_setting", lambda *a: writes.append(a))
    for hud in RedguardHud(), RedguardHud.from_install(BUNDLED / "system"):
        tap(hud, "candle_mode")
        assert hud.settings.candle_mode == 0

    assert writes == []
