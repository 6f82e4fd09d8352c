import shutil
import sys
from importlib import metadata
from pathlib import Path

import numpy as np
import pygame
import pytest
from PIL import Image

from ecs_hud import Hud, read_rgba
from ecs_hud.cli import main as command
from ecs_hud.cli import redguard, window
from ecs_hud.cli.layout_demo import LayoutDemo
from ecs_hud.components import Anchor
from ecs_hud.content import CONTENT
from ecs_hud.kits.redguard import RedguardHud
from ecs_hud.testing import picture
from tests.persist.layouts.writing import BASE, GREEN, write, write_base
from tests.persist.recording.test_kits import redguard_host


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs the command in a folder that holds hud.toml. Returns its status and all it printed."""
    monkeypatch.chdir(tmp_path)
    write_base(tmp_path)

    def run(line, *more):
        monkeypatch.setattr(sys, "argv", ["ecs-hud", *line.split(), *map(str, more)])
        with pytest.raises(SystemExit) as ended:
            command.main()
        return ended.value.code, "".join(capsys.readouterr())

    return run


def file(name, text):
    return write(Path(), text, name)


def test_version(run):
    assert run("--version") == (0, f"ecs-hud {metadata.version('ecs-hud')}\n")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("demo redgaurd", "Did you mean 'redguard'?"),
        ("render -o a.jpg", "must end in .png or .gif"),
        ("render -o a.png --size 0x5", "is not a size"),
        ("render -o a.png --replay hud.toml", "is not an ecs-hud recording"),
        ("render -o a.png --replay a.rec --layout hud.toml", "holds its own layouts"),
        ("render -o a.png --layout gone.toml", "gone.toml cannot be read"),
        ("check gone", "does not exist"),
        ("check icons.png", "It looked for a layout"),
        ("check hud.toml --scale 0", "scale is from"),
        ("check hud.toml --kit blupy", "Did you mean 'blupi'?"),
    ],
)
def test_a_mistake_is_one_line_and_status_1(run, line, message):
    status, text = run(line)
    assert (status, text.count("\n")) == (1, 1)
    assert message in text


def test_a_sound_layout_passes(run):
    status, text = run("check hud.toml --scale 1")
    assert status == 0
    assert "3 new elements and 1 string\n" in text


def test_a_wrong_layout_is_a_fault_and_its_text_stays_text(run):
    file("bad.toml", '[elements."[red]\\u001b[2J"]\nbar.valu = 1')
    status, text = run("check bad.toml")
    assert status == 1
    assert "'[red]\\x1b[2J'.bar: unknown key 'valu'. Did you mean 'value'?" in text


def test_each_string_table_is_tried_even_on_elements_that_wait_for_a_timer(run):
    file("mod.toml", "elements.title = {anchor.y = 8, visibility.shown = false, fade = {}}")
    file("de.toml", f"strings.title = '{'X' * 24}'")
    file("ja.toml", "[strings]\ntitle = 'é'\nunseen = '剣'")
    status, text = run("check hud.toml --mod mod.toml --strings de.toml --strings ja.toml")
    faults = [line for line in text.splitlines() if line.startswith("  fault")]

    assert status == 1
    assert any("With de.toml: 'title' overlaps the edge of 'health'" in line for line in faults)
    assert any("With ja.toml: 'title' is missing glyphs" in line for line in faults)
    assert any("'unseen' are missing glyphs: no font has '剣'" in line for line in faults)
    assert all("de.toml" in line or "ja.toml" in line for line in faults)


def test_trouble_only_at_a_larger_scale_is_a_note_unless_that_scale_is_asked_for(run):
    file("wide.toml", "elements.bar = {anchor = {}, bar.size = [400, 8]}")
    status, text = run("check wide.toml")
    assert status == 0
    assert "note  'bar' is clipped by the right of the screen, at 640x480, 1280x1024" in text
    assert run("check wide.toml --scale 2")[0] == 1


def test_banners_that_take_turns_may_share_a_place(run):
    banner = (
        'elements.{} = {{text.text = "BANNER", bind.visibility.shown = "{}", visibility = {{}}}}'
    )
    for second, status in (("game.over", 0), ("game.paused", 1)):
        file("a.toml", banner.format("a", "game.paused") + "\n" + banner.format("b", second))
        assert run("check a.toml")[0] == status


def test_the_users_own_components_are_passed_over_by_name(run):
    file("a.toml", "elements.wind = {bar = {}, stamina.rate = 2, bind.stamina.value = 'wind'}")
    assert [run("check a.toml")[0], run("check a.toml --component stamina")[0]] == [1, 0]


def test_a_tripled_redguard_prompt_is_reported(run):
    prompt = "EXAMINE THE OLD TORCH "
    file("fits.toml", f"strings.door = '{prompt}'")
    file("long.toml", f"strings.door = '{prompt * 3}'")
    assert run("check fits.toml")[0] == 0

    status, text = run("check long.toml")
    assert status == 1
    assert "over the redguard kit" in text
    assert "fault 'prompt' overlaps 'compass', " in text
    assert "with 'door' as the prompt" in text


def test_a_mod_is_checked_over_its_kit(run):
    file("mod.toml", "elements.compass.anchor.x = 630")
    status, text = run("check mod.toml")
    assert status == 1
    assert "fault 'compass' is clipped by the right" in text


def test_the_contact_sheet_is_redguards_to_draw(run, monkeypatch):
    calls, install = [], CONTENT / "redguard" / "install"
    monkeypatch.setattr(redguard, "contact_sheet", lambda *both: calls.append(both))
    assert run("check --contact-sheet a.png", install)[0] == 0
    assert calls == [(install, Path("a.png"))]


def test_a_whole_layout_renders_alone_and_a_mod_over_redguard(run):
    assert run("render --layout hud.toml -o a.png")[0] == 0
    assert read_rgba("a.png").shape == (200, 320, 4)
    assert tuple(read_rgba("a.png")[10, 110, :3]) == GREEN

    file(
        "mod.toml",
        "elements.dot = {anchor = {}, panel = {size = [9, 9], color = '#0f0'}, layer.order = 999}",
    )
    assert run("render redguard --layout mod.toml --size 320x240 -o b.png")[0] == 0
    assert tuple(read_rgba("b.png")[1, 1, :3]) == GREEN


def test_a_recording_renders_without_the_game(run):
    hud = RedguardHud()
    with hud.record("a.rec"):
        pictures = [picture(hud, (320, 240)) for _ in redguard_host(hud)]

    assert run("render --replay a.rec -o a.png") == (0, "Wrote a.png\n")
    assert np.array_equal(read_rgba("a.png")[..., :3], pictures[-1])
    assert run("render --replay a.rec -o a.gif")[0] == 0
    with Image.open("a.gif") as gif:
        assert (gif.size, gif.n_frames > 10) == ((320, 240), True)
    assert "it replays: 36 frames of the redguard kit" in run("check a.rec")[1]
    assert "saved by the 'redguard' kit" in run("render blupi --replay a.rec -o a.png")[1]


def test_a_save_is_checked_by_loading_it(run):
    RedguardHud().save("a.toml")
    assert run("check a.toml")[0] == 0
    Path("a.toml").write_text(Path("a.toml").read_text().replace("health =", "helth ="))
    assert "Did you mean 'health'?" in run("check a.toml")[1]


def test_with_no_display_the_demo_is_a_picture_and_can_be_recorded(run):
    status, text = run("demo --layout hud.toml --record a.rec")
    assert (status, "There is no display" in text) == (0, True)
    assert run("render --replay a.rec -o a.png")[0] == 0
    assert tuple(read_rgba("a.png")[10, 110, :3]) == GREEN


def test_the_window_reloads_layouts_and_has_the_inspector_on_f3(tmp_path, monkeypatch):
    class Editing(LayoutDemo):
        frames = 0

        def update(self, seconds):
            self.frames += 1
            if self.frames == 1:
                write(tmp_path, BASE.replace("x = 8", "x = 20"))
                pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_F3))
            if self.frames == 20:
                pygame.event.post(pygame.event.Event(pygame.QUIT))

    demo = Editing()
    demo.hud = Hud.from_layout(write_base(tmp_path), watch=True)
    monkeypatch.setattr(window, "_opening_size", lambda demo: demo.size)
    pygame.display.init()
    window.play(demo)
    assert (demo.hud["health"][Anchor].x, demo.hud.systems.timed) == (20, True)


def test_a_stray_file_called_data_does_not_stop_another_kits_check(run):
    shutil.copytree(CONTENT / "adventure", "game")
    Path("game/data").write_text("notes")
    status, text = run("check game")
    assert (status, "found parlour" in text) == (0, True)
