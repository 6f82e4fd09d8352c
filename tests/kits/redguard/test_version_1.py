"""A recording of the release, with M, the quick keys, used items, notes and scrolling in it."""

import json
from pathlib import Path

from ecs_hud.kits.redguard import RedguardHud
from ecs_hud.testing import replay, shown, tap
from tests.kits.redguard.version_1_play import digest, install

RECORDING = Path(__file__).with_name("version_1.rec")


def test_a_recording_of_the_release_shows_what_it_showed_and_leaves_todays_rules(tmp_path):
    hud = RedguardHud(install().write(tmp_path))
    expected = json.loads(RECORDING.with_suffix(".json").read_text())

    assert [digest(hud) for _ in replay(RECORDING, hud)] == expected
    hud.new_game()
    hud.player.lockout = 0
    hud.controls.release_all()
    hud.frame.input.held.clear()
    hud.step()
    tap(hud, "map")
    assert "map_cross" in shown(hud)
