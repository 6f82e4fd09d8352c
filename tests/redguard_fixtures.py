"""Fixtures and helpers for the Redguard kit's tests, on the install with the shipped figures."""

from itertools import count

import pytest

from ecs_hud.kits.redguard import RedguardHud
from ecs_hud.testing import Bench, shown
from tests.redguard_installs import shipped_install

__all__ = ["bench", "build", "hud", "install", "shipped_folder"]


@pytest.fixture(scope="session")
def shipped_folder(tmp_path_factory):
    return shipped_install().write(tmp_path_factory.mktemp("shipped"))


@pytest.fixture
def hud(shipped_folder):
    return RedguardHud(shipped_folder)


@pytest.fixture
def bench(hud):
    return Bench(hud)


@pytest.fixture
def install():
    return shipped_install()


@pytest.fixture
def build(install, tmp_path):
    """Makes a HUD of `install`, as the test has changed it by then."""
    numbers = count()
    return lambda **options: RedguardHud(install.write(tmp_path / str(next(numbers))), **options)


def entry(hud, name):
    """An element's x, y and its frame or text; None while it is hidden."""
    found = shown(hud).get(name)
    return found and (found.x, found.y, found.frame if found.text is None else found.text)


def click(hud, *actions):
    """Press and release, without running a frame."""
    for action in actions:
        hud.press(action)
        hud.release(action)


def frames_until_hidden(hud, name, run_frame, limit=2000):
    for frames in range(limit):
        run_frame()
        if name not in shown(hud):
            return frames
    return limit
