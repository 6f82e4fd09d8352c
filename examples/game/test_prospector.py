import subprocess
import sys

import pytest
from prospector import LAYOUT, autopilot, run_offscreen, start
from rules import Helm

from ecs_hud import read_rgba
from ecs_hud.testing import shown


def test_the_hud_follows_the_game():
    game, hud = start(seed=1)
    while game.score < 2 and not game.over:
        game.update(1 / 30, autopilot(game))
        hud.update(1 / 30)

    entries = shown(hud)
    assert entries["score"].text == "002"
    assert (entries["hull"].value, entries["boost"].value) == (game.hull, game.boost)
    assert entries["pointer"].x == pytest.approx(320 + game.bearing.x, abs=1)
    assert "Gem 2 is aboard" in [entry.text for entry in hud.display_list]


def test_a_weak_hull_warns_and_a_broken_one_ends_the_shift():
    game, hud = start(seed=1)
    seen = []
    for game.hull in 5, 1, 0:
        game.update(0.01, Helm())
        hud.update(1)
        seen.append({"pointer", "warning", "summary"} & shown(hud).keys())
    assert seen == [{"pointer"}, {"pointer", "warning"}, {"summary"}]


def test_the_layout_passes_its_check():
    command = [sys.executable, "-m", "ecs_hud", "check", LAYOUT]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout


def test_it_runs_offscreen(tmp_path):
    run_offscreen(tmp_path / "frame.png", seconds=1)
    middle_of_first_heart = read_rgba(tmp_path / "frame.png")[52, 56]
    assert middle_of_first_heart.tolist() == pytest.approx([0xFF, 0x54, 0x70, 255], abs=3)
