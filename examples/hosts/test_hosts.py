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
OPEN_GL = {
    "moderngl_host": "offscreen_context()",
    "panda3d_host": "open_window(offscreen=True)",
}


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


def skip_without_opengl(host):
    """CI installs OpenGL, so there its absence is a failure."""
    if host in OPEN_GL and os.environ.get("CI", "").lower() != "true":
        probe = python("-c", f"import {host}; {host}.{OPEN_GL[host]}")
        if probe.returncode:
            pytest.skip(f"{host} has no OpenGL here: {probe.stderr.strip().splitlines()[-1:]}")


@pytest.mark.parametrize(
    ("host", "levels"),
    [("pygame_host", 0), ("esper_host", 0), ("moderngl_host", 2), ("panda3d_host", 2)],
)
def test_each_host_draws_the_same_picture(host, levels, expected, tmp_path):
    result = python(f"{host}.py", "--offscreen", tmp_path / "frame.png")
    if result.returncode:
        skip_without_opengl(host)
    assert result.returncode == 0, result.stderr
    assert abs(read_rgba(tmp_path / "frame.png")[..., :3] - expected).max() <= levels
