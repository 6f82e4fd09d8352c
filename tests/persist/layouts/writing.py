"""Layout files and art for tests."""

import numpy as np

from ecs_hud.formats.images import write_png

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)

BASE = """
[screen]
size = [320, 200]

[sheets.icons]
file = "icons.png"
grid = [4, 4]

[strings]
title = "QUEST"

[elements.health]
anchor = {x = 8, y = 8}
bar = {size = [100, 6], color = "#ff0000"}
bind = {"bar.value" = "player.health"}

[elements.heart]
anchor = {x = 2, to = "right", pivot = "left", parent = "health"}
sprite = {sheet = "icons", frame = 1}

[elements.title]
anchor = {to = "top"}
text = {label = "title", font = "pixel"}
timer = {left = 5}
"""


def write(folder, text, name="hud.toml"):
    (folder / name).write_text(f"version = 1\n{text}", "utf-8")
    return folder / name


def strip(path, colors=(RED, GREEN, BLUE), side=4):
    """A row of plain squares."""
    write_png(path, np.hstack([np.full((side, side, 3), color, np.uint8) for color in colors]))


def write_base(folder):
    strip(folder / "icons.png")
    return write(folder, BASE)


def everything(hud):
    """All that a layout can change."""
    return (
        hud.snapshot(),
        hud.display_list,
        hud.size,
        repr(hud.viewport),
        dict(hud.strings),
        dict(hud.assets.sheets),
        dict(hud.assets.fonts),
    )
