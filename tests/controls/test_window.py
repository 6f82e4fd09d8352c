"""A menu, an inventory and a text field, worked by a real mouse and keyboard under Xvfb."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.hosts.conftest import lacking
from tests.hosts.test_windows import Game


@pytest.fixture
def game():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        lacking("Xvfb with xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "800x480x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            environment = os.environ | {"DISPLAY": f":{int(server.stdout.readline())}"}
            environment |= {"SDL_VIDEODRIVER": "x11", "SDL_VIDEO_X11_WMCLASS": "ecs_hud"}
            environment["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
            command = [sys.executable, Path(__file__).with_name("game.py")]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            with subprocess.Popen(command, env=environment, **pipes) as process:
                yield Game(process, environment)
        finally:
            server.terminate()


def test_a_field_a_bag_and_a_menu_in_a_real_window(game):
    game.do("windowmove 0 0 windowfocus mousemove 100 40", pointer=[100, 40])
    game.do("click 1", focus="name")
    game.do("key --window 0 A d x BackSpace a space L Return", submitted="Ada L", host=[])
    game.do("mousemove 600 300 click 1", focus=None, host=["click"])

    game.do("mousemove 56 424 mousedown 1 mousemove 300 300", pointer=[300, 300])
    red, green, blue = game.screen()[300, 300]
    assert (red > 200, green < 40, blue < 40) == (True,) * 3
    game.do("mousemove 256 424 mouseup 1", bag=["green", "blue", "red"])

    game.do("key --window 0 Escape", focus="resume")
    game.do("key --window 0 Down space Tab Right", music=True, volume=6)
    assert game.screen()[201, 500].tolist() == [96, 176, 255]  # The frame around the slider.
    game.do("mousemove 440 230 mousedown 1", volume=2)
    game.do("mousemove 790 10 mouseup 1", volume=10)
    game.do("mousemove 500 110 click 1", paused=False, focus=None)
    game.do("key --window 0 Down", host=["click", "escape", "down"])
