"""Writes small folders of rooms. Their characters walk exactly one tile a step."""

import functools
import textwrap

import numpy as np

from ecs_hud.formats.images import encode_png
from ecs_hud.kits.explore import BlockRan, Blocks, ExploreHud
from ecs_hud.testing import tap
from tests.support import events

TILE = 32

WORLD = """
objects = "art.png"
heroes = "art.png"
[strings]
1 = "global one"
2 = "global two"
[hero]
0 = { speed = 32 }
1 = { speed = 32 }
2 = { speed = 32 }
3 = { speed = 32 }
4 = { speed = 32 }
[object]
7 = { solid = true, push = true, image = 7 }
5 = { take = true, image = 5, description = 2 }
[npc]
8 = { speed = 32 }
[legend]
"." = {}
"-" = { function = "nothing" }
"#" = { image = 1, top = 2, level = 1, transparent = false }
"""


def colour_of(image):
    return 255 - image, 100 + image, 3 * image


@functools.cache
def _art():
    """Eighty tiles, each of one colour."""
    colours = np.array([colour_of(image) for image in range(80)], np.uint8).reshape(5, 16, 3)
    return encode_png(colours.repeat(TILE, 0).repeat(TILE, 1))


def room_text(rows, tables="", head=""):
    drawn = "\n".join(rows.split())
    pictures = 'tiles = "art.png"\nsprites = "art.png"'
    return f'{head}\n{pictures}\nmap = """\n{drawn}\n"""\n{textwrap.dedent(tables)}'


def write_rooms(folder, *rooms, settings=""):
    (folder / "art.png").write_bytes(_art())
    (folder / "world.toml").write_text(settings + WORLD)
    for number, text in enumerate(rooms, 1):
        (folder / f"{number:03}.toml").write_text(text, "utf-8")
    return folder


def open_rooms(folder, *rooms, settings=""):
    hud = ExploreHud(write_rooms(folder, *rooms, settings=settings), panel=False)
    hud.take_events()
    return hud


def go(hud, *directions):
    for direction in directions:
        tap(hud, direction)


def states(hud):
    """The first row's states, such as "0110"."""
    return "".join(map(str, hud["explore"][Blocks].state[0]))


def ran(hud):
    """The columns of the blocks that have run since the events were last taken."""
    return [event.tile[0] for event in events(hud, BlockRan)]
