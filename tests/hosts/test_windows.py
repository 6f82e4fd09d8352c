"""Each layer in a real window, on a virtual X screen, driven by a real mouse and keyboard."""

import importlib.util
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import ImageGrab

from tests.hosts.conftest import lacking

#: The engine, and what else it is run with.
HOSTS = {
    "pygame": ("pygame", {}),
    "pyglet": ("pyglet", {}),
    "arcade": ("arcade", {}),
    "panda3d": ("panda3d", {}),
    "panda3d on OpenGL 2.1": ("panda3d", {"MESA_GL_VERSION_OVERRIDE": "2.1"}),
}


@pytest.fixture
def display(new_context):
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        lacking("Xvfb with xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1100x700x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


@pytest.fixture(params=HOSTS)
def game(request, display):
    engine, settings = HOSTS[request.param]
    if importlib.util.find_spec(engine) is None:
        pytest.skip(f"{engine} is not installed")
    environment = {**os.environ, **settings, "DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
    environment.update(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_VIDEO_X11_WMCLASS="ecs_hud")
    command = [sys.executable, Path(__file__).with_name("engines.py"), engine]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment, **pipes) as process:
        yield Game(process, environment)
    assert process.returncode == 0


class Game:
    def __init__(self, process, environment):
        self._process, self._environment = process, environment
        self.report = self._ask()

    def do(self, words, **wanted):
        """Give xdotool a command for the window, and run frames until the report has these."""
        command = [
            "xdotool",
            "search",
            "--onlyvisible",
            "--name",
            "--class",
            "ecs_hud",
            *words.split(),
        ]
        subprocess.run(command, env=self._environment, check=True, timeout=60)
        for _ in range(50):
            self.report = self._ask()
            if wanted.items() <= self.report.items():
                break
        assert {key: self.report[key] for key in wanted} == wanted

    def screen(self):
        self._ask()
        return np.array(ImageGrab.grab(xdisplay=self._environment["DISPLAY"]))

    def _ask(self):
        print(file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())


def test_a_hud_follows_its_window_and_takes_only_its_own_input(game, request):
    game.do("windowmove 0 0 windowsize 800 360 windowfocus", size=[800, 360])
    rows, columns = np.nonzero((game.screen() == (255, 0, 0)).all(axis=2)[:360, :800])
    assert (columns.min(), columns.max(), rows.min(), rows.max()) == (700, 779, 260, 319)

    game.do("mousemove 701 262", pointer=[701, 262])
    game.do("click 1", hud=["fire"], host=["click"])
    game.do("click 3", hud=["fire", "aim"])
    game.do("click 5", hud=["fire", "aim", "zoom"])
    game.do("key --window 0 m", typed="m")
    game.do("keydown --window 0 j", typed="mj", held=["jump"])
    game.do("keyup --window 0 j", held=[])
    game.do("mousemove 1000 600", pointer=None)

    assert game.report["hud"] == ["fire", "aim", "zoom", "map", "jump"]
    assert game.report["host"] == ["click", "j"]
    assert game.report["pygame"] == (request.node.callspec.id == "pygame")

    game.do("keydown --window 0 3 keydown --window 0 shift", held=["jump"])
    game.do("keyup --window 0 3 keyup --window 0 shift", held=[])


def test_controls_are_worked_by_mouse_and_keys_which_the_host_never_hears(game):
    game.do("windowmove 0 0 windowsize 640 360 windowfocus", size=[640, 360])
    game.do("mousemove 100 160 click 1", events=["Clicked"])
    game.do("mousemove 120 100 mousedown 1", volume=5)
    game.do("mousemove 500 300", volume=10)
    game.do("mouseup 1", held=[])
    game.do("mousemove 100 40 click 1", focus="name")
    game.do("key --window 0 shift+j a m space 2", name="Jam 2")
    game.do("key --window 0 Left BackSpace minus", name="Jam-2")
    game.do("key --window 0 Home Delete", name="am-2")
    game.do("key --window 0 Return", events=["Clicked", "Submitted"])
    game.do("key --window 0 Tab", focus="volume")
    game.do("key --window 0 Left", volume=9)
    game.do("key --window 0 shift+Tab", focus="name")
    game.do("key --window 0 Escape", focus=None, host=[])
    game.do("key --window 0 j", host=["j"], name="am-2")
