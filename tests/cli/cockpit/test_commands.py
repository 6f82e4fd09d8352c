import shutil
from collections import defaultdict
from pathlib import Path

import pygame
import pytest

from ecs_hud import HudWarning
from ecs_hud.cli.cockpit import check, make_demo
from ecs_hud.components.cockpit.panel import Cockpit, Instrument
from ecs_hud.kits.cockpit import BATTLETECH, ENGINE
from ecs_hud.kits.cockpit.hud import BUNDLED_CONFIG
from ecs_hud.systems.cockpit.reticle_layout import PARTS
from ecs_hud.testing import picture, shown
from tests.kits.cockpit.rigs import OPENING, write_config


def tap(demo, key, seconds=1 / 60):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        demo.handle_event(pygame.event.Event(kind, key=key))
    demo.update(seconds)


def test_check_lists_gauges_skips_and_unresolved_bindings(tmp_path):
    text = OPENING + "box(1, 1, 1);\nlater();\ncmCrit(1, Torso/Damage); cmCrit(1, Tail/Damage); }"

    report = check(write_config(tmp_path, text))

    assert "gauges 3, skips 1" in report.found[0]
    assert "resolved 1, unresolved 1" in report.found[0]
    assert report.found[1:] == ["  p/box x1, line 2", "  p/cmCrit x2, line 4"]
    assert "line 3: later is not a keyword" in report.notes[0]
    assert "line 4: Tail/Damage is unresolved" in report.notes[1]
    assert not report.faults


@pytest.mark.parametrize("text", ["aInit {\n box(; }", "aInit {} bInit {\n gone; }"])
def test_check_finds_a_fault_in_any_model(tmp_path, text):
    (fault,) = check(write_config(tmp_path, text)).faults

    assert "test.cfg, line 2" in fault


def test_check_passes_the_bundled_config_and_leaves_other_files_alone():
    report = check(BUNDLED_CONFIG)

    assert not report.notes + report.faults
    assert check(BUNDLED_CONFIG.with_name("doll.pcc")) is check(BUNDLED_CONFIG.parent) is None


def test_every_kind_of_instrument_moves_in_the_tour():
    demo, samples, parts = make_demo(None), defaultdict(set), set()
    hud = demo.hud

    for frame, _ in enumerate(demo.tour()):
        demo.update(1 / 60)
        if frame % 20 == 0:
            parts.update(shown(hud))
            for name, sample in hud.world.single(Cockpit).samples.items():
                samples[name].add(sample)

    moved = {hud[name][Instrument].keyword.lower() for name in samples if len(samples[name]) > 1}
    assert set(BATTLETECH) - moved == {"box", "text", "image", "prepengr"}
    assert parts == set(PARTS)
    assert all(picture(hud, output=f"surface_{n}").any(axis=2).mean() > 0.05 for n in range(6))


def test_keys_switch_once_at_any_frame_rate_and_take_over_from_the_autopilot():
    demo = make_demo(None)
    demo.update(0)

    tap(demo, pygame.K_TAB, 1 / 240)
    for _ in range(9):
        demo.update(1 / 240)
    assert demo.hud.mode == 2

    tap(demo, pygame.K_w)
    speed = demo.fight.mech.speed
    demo.update(0.1)
    assert demo.fight.mech.speed == speed


@pytest.mark.parametrize("size", [(1, 1), (300, 900), (1920, 700)])
def test_the_demo_paints_a_window_of_any_size(size):
    demo, surface = make_demo(None), pygame.Surface(size)
    demo.update(1 / 60)
    surface.fill((255, 0, 255))

    demo.draw(surface)

    assert not pygame.mask.from_threshold(surface, (255, 0, 255), (1, 1, 1)).count()


def test_the_demo_shows_why_an_edit_was_refused(tmp_path):
    shutil.copytree(BUNDLED_CONFIG.parent, tmp_path, dirs_exist_ok=True)
    demo = make_demo(tmp_path)

    (tmp_path / "cockpit.cfg").write_text("\n\nbroken {")
    with pytest.warns(HudWarning):
        demo.update(1 / 60)
    demo.update(1 / 60)

    assert "line 3" in shown(demo.hud)["notice"].text


def test_the_manual_gives_every_keywords_signature():
    manual = (Path(__file__).parents[3] / "docs" / "cockpit.md").read_text("utf-8")

    for keyword in (*ENGINE.values(), *BATTLETECH.values()):
        assert f"| `{keyword.signature}` |" in manual


def test_the_valves_follow_the_pilot_only_in_the_game_mode_that_allows_it():
    demo, seen = make_demo(None), []
    for key in pygame.K_3, pygame.K_v, pygame.K_v:
        tap(demo, key)
        demo.update(1 / 60)
        seen.append([condenser.valve for condenser in demo.fight.mech.condensers])

    assert seen == [[1 / 3] * 3, [0.25, 0.25, 0.5], [1 / 3] * 3]


def test_the_demos_charging_amber_pips_keep_their_colour():
    demo = make_demo(None)
    for weapon in demo.fight.mech.weapons:
        weapon.charge = 0
    demo.update(1 / 60)
    pips = next(entry for entry in demo.hud.display_list if entry.name == "pips")

    assert [(pip.color, pip.width) for pip in pips.figures[3:5]] == [((153, 102, 0), 1)] * 2
