"""What the tests of several areas share."""

import pytest


def events(hud, kind):
    """Take the HUD's events, and keep those of one type."""
    return [event for event in hud.take_events() if isinstance(event, kind)]


def link(path, target):
    """Make a symbolic link, or skip the test: Windows allows them only to some users."""
    try:
        path.symlink_to(target, (path.parent / target).is_dir())
    except OSError:
        pytest.skip("this system does not allow links")
