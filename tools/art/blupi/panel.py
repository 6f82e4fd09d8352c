"""The backdrop, buttons, gauges and the drag box's dashes."""

import numpy as np
from PIL import Image

from ecs_hud.components.blupi.layout import MINIMAP, VIEWPORT
from ecs_hud.components.blupi.tables import ACTION_ICONS, STATISTICS
from ecs_hud.geometry import Rect
from tools.art.blupi import folk, things
from tools.art.blupi.brush import INK, Brush, shade

_SLATE, _WELL, _BRASS, _CREAM = "#34465c", "#161e2c", "#c8a058", "#f4e8c8"


def backdrop():
    brush = Brush(640, 480)
    brush.box(0, 0, 640, 480, _SLATE)
    for x, y, width, height in (VIEWPORT, MINIMAP, Rect(8, 154, 128, 53), Rect(8, 217, 128, 200)):
        for margin, color in ((3, shade(_SLATE, 0.6)), (2, _BRASS), (1, INK), (0, _WELL)):
            brush.box(
                x - margin, y - margin, x + width + margin, y + height + margin, color, margin
            )
    return brush.finish(None)


def gauges():
    icons = {}
    for row, color in enumerate((None, "#e85040", "#48c8e0", "#f8d048")):
        brush = Brush(124, 22)
        brush.box(1, 2, 123, 20, shade(_SLATE, 1.4), 8)
        brush.box(3, 4, 121, 18, "#0c1018", 7)
        if color:
            brush.box(4, 5, 120, 17, color, 6)
            brush.box(9, 7, 115, 9, shade(color, 1.35), 1)
        icons[row] = brush.finish(None)
    return icons


def dashes():
    icons = {}
    for icon, (start, slope) in enumerate(((0.5, 0.5), (32.5, -0.5))):
        brush = Brush(64, 33)
        for x in range(0, 64, 8):
            color = "#ffffff" if x % 16 else INK
            brush.line([(x, start + x * slope), (x + 8, start + (x + 8) * slope)], color, 2)
        icons[icon] = brush.finish(None)
    return icons


def buttons(objects, characters):
    icons = dict(enumerate(map(_plate, ("#587494", "#3c5068", "#7898bc", "#4c6480", "#484c54"))))
    pictures = {
        row.icon: objects[row.among[0]]
        for row in STATISTICS
        if row.counts == "object" and row.among[0] in objects
    }
    islander = characters[folk.STANDING + 1]
    pictures |= {
        20: islander,
        19: _tinted(islander, (0.7, 0.7, 0.8)),
        82: _tinted(islander, (0.6, 1, 0.5)),
        21: characters[folk.CRAB],
        43: objects[49],
        ACTION_ICONS["go"]: characters[1],
        ACTION_ICONS["pick_flower"]: objects[things.FLOWERS],
    }
    icons |= {icon: _thumbnail(picture) for icon, picture in pictures.items()}
    icons |= dict(
        enumerate((_triangle(way, ink) for way in (-1, 1) for ink in (_BRASS, _CREAM)), 72)
    )
    return icons | {46: _stop(), 53: _sliders(), 59: _save()}


def _plate(color):
    brush = Brush(40, 40)
    brush.box(1, 1, 39, 39, shade(color, 0.65), 6)
    brush.box(1, 1, 39, 36, shade(color, 1.25), 6)
    brush.box(2, 3, 38, 36, color, 5)
    return brush.finish()


def _tinted(icon, shares):
    return (icon * (*shares, 1)).astype(np.uint8)


def _thumbnail(icon):
    picture = Image.fromarray(icon)
    picture = picture.crop(picture.getbbox())
    picture.thumbnail((28, 27), Image.Resampling.LANCZOS)
    button = Image.new("RGBA", (40, 40))
    button.paste(picture, (20 - picture.width // 2, 20 - picture.height // 2))
    return np.array(button)


def _triangle(way, color):
    brush = Brush(40, 40)
    brush.polygon([(8, 21 - 7 * way), (32, 21 - 7 * way), (20, 21 + 9 * way)], color)
    return brush.finish()


def _stop():
    brush = Brush(40, 40)
    brush.oval(20, 19, 11, 11, "#e85040")
    brush.box(13, 17, 27, 21, _CREAM, 1)
    return brush.finish(hard=False)


def _sliders():
    brush = Brush(40, 40)
    for y, x in ((12, 15), (19, 26), (26, 18)):
        brush.line([(10, y), (30, y)], _CREAM, 2)
        brush.oval(x, y, 3, 3, _BRASS)
    return brush.finish(hard=False)


def _save():
    brush = Brush(40, 40)
    brush.line([(10, 23), (10, 29), (30, 29), (30, 23)], _CREAM, 2.5)
    brush.polygon([(17, 9), (23, 9), (23, 16), (27, 16), (20, 24), (13, 16), (17, 16)], _BRASS)
    return brush.finish(hard=False)
