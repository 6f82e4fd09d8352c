"""The real game's data, and a bare meadow for tests that need none."""

import os
from pathlib import Path

import numpy as np
import pytest

from ecs_hud.components import Scene
from ecs_hud.components.isometric import IsoMap
from ecs_hud.kits.blupi import BlupiHud
from ecs_hud.kits.blupi.install import find_game


def game_folder():
    folder = find_game(Path(__file__).resolve().parents[3] / ".cache" / "planetblupi")
    if folder is None:
        reason = "Planet Blupi's data is missing: run .ci/get-blupi-data, or set PLANETBLUPI_DATA"
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)
    return folder


def meadow():
    """Only grass, with no fog, at the corner (94, 94). Cell (106, 97) is at (414, 240)."""
    hud = BlupiHud()
    hud.stop_animation((102, 100))
    hud.set_tile((102, 100), fire=0)
    for record in hud.characters:
        hud.remove_character(record)
    hud["map"][IsoMap].floors[:], hud["map"][IsoMap].objects[:] = 1, -1
    # Our tile set has only some of the game's icons.
    for sheet, count in (("object_0", 128), ("outline_0", 128), ("floor_0", 96)):
        frames = hud.assets.sheet(sheet)
        hud.assets.add_sheet(sheet, [*frames, *[frames[0]] * (count - len(frames))])
    hud.corner, hud.fog = (94, 94), False
    return hud


def drawn(hud, *sheets):
    """Run a frame of no time. Returns the map's sheets, icons and screen positions, in order."""
    hud.step(0)
    tiles = hud["map"][Scene].tiles
    return [(t.sheet, t.frame, (x + 144, y + 15)) for t, (x, y) in tiles if t.sheet in sheets]


def crops(hud, *sheets):
    hud.step(0)
    return [(t.frame, t.crop) for t, _ in hud["map"][Scene].tiles if t.sheet in sheets]


def middle(hud, cell):
    return tuple(np.add(hud.position_of(cell), (30, 15)).tolist())


def click(hud, position, action="point"):
    """Returns the events of the frame in which it acts."""
    hud.step(0)
    hud.take_events()
    hud.hover(position)
    hud.press(action)
    hud.release(action)
    hud.step(0)
    return [event for event in hud.take_events() if type(event).__name__ != "Announcement"]
