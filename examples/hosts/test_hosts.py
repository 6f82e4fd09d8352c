import importlib.util
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from pilot import OFFSCREEN_FRAMES, SKY, WINDOW, Pilot, make_hud

from ecs_hud import read_rgba
from ecs_hud.testing import picture

HERE = Path(__file__).parent
OPEN_GL = "moderngl", "pyglet", "arcade", "panda3d"


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], cwd=HERE, capture_output=True, text=True)


@pytest.fixture(scope="module")
def expected():
    pilot = Pilot()
    hud = make_hud(pilot)
    for _ in range(OFFSCREEN_FRAMES):
        pilot.fly(1 / 60, boosting=True)
        hud.update(1 / 60)
    pixels = picture(hud, WINDOW, SKY)
    shadow = np.rint(np.array(SKY) * 55 / 255)
    assert (abs(pixels - shadow) <= 1).all(axis=2).sum() > 50
    return pixels.astype(int)


def skip_without(engine):
    """CI installs the engines and OpenGL, so there an absence is a failure."""
    if engine in OPEN_GL and "ECS_HUD_NEEDS_GL" not in os.environ:
        if importlib.util.find_spec(engine) is None:
            pytest.skip(f"{engine} is not installed")
        probe = python("-c", "import moderngl_host; moderngl_host.offscreen_context()")
        if probe.returncode:
            pytest.skip(f"there is no OpenGL here: {probe.stderr.strip().splitlines()[-1:]}")


@pytest.mark.parametrize("engine", ["pygame", "esper", *OPEN_GL])
def test_each_host_draws_the_same_picture(engine, expected, tmp_path):
    result = python(f"{engine}_host.py", "--offscreen", tmp_path / "frame.png")
    if result.returncode:
        skip_without(engine)
    assert result.returncode == 0, result.stderr
    error = abs(read_rgba(tmp_path / "frame.png")[..., :3] - expected).max()
    assert error <= (2 if engine in OPEN_GL else 0)
