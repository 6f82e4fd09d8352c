"""Drawing at four times the size, and putting icons on sheets."""

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFilter

from ecs_hud.components.blupi.layout import Channel
from ecs_hud.formats.blupi.sheets import SHEET_FILES

FINE = 4
INK = "#22202e"


def shade(color, light):
    """A colour made darker, below 1, or lighter."""
    channels = ImageColor.getrgb(color) if isinstance(color, str) else color
    return tuple(min(255, round(channel * light)) for channel in channels[:3])


class Brush:
    """Paints one icon. Coordinates are in its final pixels."""

    def __init__(self, width, height):
        self._size = width, height
        self._image = Image.new("RGBA", (width * FINE, height * FINE))
        self._draw = ImageDraw.Draw(self._image)

    def oval(self, x, y, rx, ry, color):
        self._draw.ellipse(_fine([(x - rx, y - ry), (x + rx, y + ry)]), color)

    def ball(self, x, y, rx, ry, color):
        """An oval that is lit from the upper left."""
        for light, size in ((0.72, 1), (0.88, 0.88), (1, 0.7), (1.14, 0.38)):
            back = (1 - size) * 0.6
            self.oval(x - rx * back, y - ry * back, rx * size, ry * size, shade(color, light))

    def arc(self, x, y, rx, ry, start, end, color, width):
        box = _fine([(x - rx, y - ry), (x + rx, y + ry)])
        self._draw.arc(box, start, end, color, round(width * FINE))

    def polygon(self, points, color):
        self._draw.polygon(_fine(points), color)

    def line(self, points, color, width=1):
        self._draw.line(_fine(points), color, round(width * FINE))
        for x, y in points:
            self.oval(x, y, width / 2, width / 2, color)

    def box(self, left, top, right, bottom, color, radius=0):
        corners = [(left * FINE, top * FINE), (right * FINE - 1, bottom * FINE - 1)]
        self._draw.rounded_rectangle(corners, radius * FINE, color)

    def block(self, x, y, reach, height, color):
        """An isometric box whose square foot is centred on (x, y)."""
        left, front, right = (x - reach, y), (x, y + reach / 2), (x + reach, y)
        rim = [(a, b - height) for a, b in (left, front, right, (x, y - reach / 2))]
        self.polygon([left, front, rim[1], rim[0]], color)
        self.polygon([front, right, rim[2], rim[1]], shade(color, 0.74))
        self.polygon(rim, shade(color, 1.15))

    def finish(self, edge=INK, hard=True):
        """The icon as an array, with a line round it unless `edge` is None."""
        image = self._image
        if edge is not None:
            image = Image.new("RGBA", image.size, edge)
            image.putalpha(self._image.getchannel("A").filter(ImageFilter.MaxFilter(FINE * 2 - 1)))
            image.alpha_composite(self._image)
        pixels = np.array(image.reduce(FINE))
        if hard:
            pixels[..., 3] = np.where(pixels[..., 3] > 127, 255, 0)
        pixels[pixels[..., 3] == 0] = 0
        return pixels


def _fine(points):
    return [(x * FINE, y * FINE) for x, y in points]


def noise(shape, grain, seed):
    """Smooth random values from about 0 to 1, in blotches of `grain` (height, width) pixels."""
    coarse = np.random.default_rng(seed).random(
        [n // g + 2 for n, g in zip(shape, grain, strict=True)]
    )
    smooth = Image.fromarray(coarse.astype(np.float32)).resize(
        shape[::-1], Image.Resampling.BICUBIC
    )
    return np.asarray(smooth)


def sheet_of(channel: Channel, icons: dict[int, np.ndarray]) -> np.ndarray:
    """Lay icons out by their numbers. The others stay blank."""
    _, (width, height), columns, fewest_rows, _ = SHEET_FILES[channel]
    rows = max(fewest_rows, max(icons) // columns + 1)
    sheet = np.zeros((rows * height, columns * width, 4), np.uint8)
    for number, icon in icons.items():
        row, column = divmod(number, columns)
        sheet[row * height : (row + 1) * height, column * width : (column + 1) * width] = icon
    return sheet
