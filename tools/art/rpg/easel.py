"""Paints in relief: a shape gets a height, light from the upper left, and a ramp of colours."""

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFilter

from tools.art.rpg.paths import polylines

#: Each material's colours, from its deepest shade to its glint.
RAMPS = {
    "gold": "#1d1008 #5a3512 #a9752c #e0b55c #fff6d0",
    "bronze": "#0e0908 #2e1d12 #5c3f22 #957040 #e0c48c",
    "iron": "#050509 #12131c #232634 #41475c #8d97b0",
    "steel": "#10131e #39425a #7886a2 #bfcbdf #ffffff",
    "stone": "#14151f #33384a #565e72 #838c9c #b9c0c4",
    "wood": "#170c0a #3d2216 #68401f #95642f #c79655",
    "bone": "#2a2028 #6f6260 #b5a88f #e2d8b9 #fffbe8",
    "hair": "#2c2c40 #70728a #b2b4c4 #e2e2ea #ffffff",
    "skin": "#3a1820 #8c4a3e #cf8b66 #efb88c #ffe4c0",
    "red": "#1e040e #620c1e #b01c2a #ee4a3a #ffc0a0",
    "blue": "#060a2a #12287c #1f5cd0 #4aa8ff #d8f6ff",
    "navy": "#090a1c #1b1f48 #303c7c #4f66ac #8fa8dc",
    "ice": "#0a2848 #1f6aa4 #52bce4 #b0f0ff #ffffff",
    "green": "#05201a #126034 #35a848 #8ce060 #f0ffc0",
    "violet": "#14082c #44187c #8440d0 #c488ff #fbe8ff",
    "fire": "#6c0c08 #d03810 #ff8418 #ffcc48 #fffbd8",
    "leaf": "#081820 #113833 #1f5c3e #3f8846 #86b858",
    "pine": "#07141e #0e2c33 #174a44 #2a6e54 #5a9c68",
    "autumn": "#200c18 #5c1c20 #a03c22 #d8722c #f8b850",
}
_LIGHT = np.array([-0.48, -0.62, 0.62])

Shape = str | np.ndarray


def rgb(color: str) -> np.ndarray:
    return np.array(ImageColor.getrgb(color)[:3], np.float32) / 255


def ramp(colors: str, tone: np.ndarray) -> np.ndarray:
    """A material's colours, or those listed, at tones from 0 to 1."""
    stops = np.array([rgb(color) for color in RAMPS.get(colors, colors).split()])
    places = np.linspace(0, 1, len(stops))
    return np.stack([np.interp(tone, places, stops[:, n]) for n in range(3)], -1)


def blur(field: np.ndarray, radius: float) -> np.ndarray:
    picture = Image.fromarray((field.clip(0, 1) * 255).astype(np.uint8))
    return np.asarray(picture.filter(ImageFilter.GaussianBlur(radius)), np.float32) / 255


def _cast(mask: np.ndarray, radius: float) -> np.ndarray:
    """A shape's shadow, which falls a little below it."""
    return np.pad(blur(mask, radius), ((round(radius * 0.7), 0), (0, 0)))[: len(mask)]


def noise(shape: tuple[int, int], cell: float, seed: int = 0, octaves: int = 3) -> np.ndarray:
    """Clouds, mostly from -1 to 1."""
    rng, total = np.random.default_rng(seed), np.zeros(shape, np.float32)
    for octave in range(octaves):
        cells = [int(side * 2**octave / cell) + 2 for side in shape]
        coarse = Image.fromarray(rng.uniform(-1, 1, cells).astype(np.float32))
        total += np.asarray(coarse.resize(shape[::-1], Image.Resampling.BICUBIC)) / 2**octave
    return total


def _depth(inside: np.ndarray, reach: int) -> np.ndarray:
    """How far each pixel is from the outside, up to `reach`."""
    squared = np.where(inside, np.float32(reach**2), np.float32(0))
    for _ in range(2):
        padded, rows = np.pad(squared, ((reach, reach), (0, 0))), len(squared)
        for step in range(-reach, reach + 1):
            squared = np.minimum(squared, padded[reach + step :][:rows] + step**2)
        squared = squared.T
    return np.sqrt(squared)


def _softened(field: np.ndarray, passes: int) -> np.ndarray:
    for _ in range(2 * passes):
        padded = np.pad(field, ((1, 1), (0, 0)))
        field = ((padded[:-2] + padded[1:-1] + padded[2:]) / 3).T
    return field


class Easel:
    """A picture in progress. Lengths are in its own units, each of which becomes `zoom` pixels."""

    def __init__(self, width: int, height: int, zoom: float = 2, fine: int = 2) -> None:
        self.size, self.fine = (round(width * zoom), round(height * zoom)), fine
        self.width, self.unit = width, zoom * fine
        self.shape = self.size[1] * fine, self.size[0] * fine
        self.y, self.x = (np.indices(self.shape, np.float32) + 0.5) / self.unit
        #: Premultiplied.
        self.color = np.zeros((*self.shape, 4), np.float32)

    def mask(self, shape: Shape, width: float = 0, mirror: bool = False) -> np.ndarray:
        """A path's inside, or with `width` its stroke. `mirror` adds its image in the middle."""
        if isinstance(shape, str):
            picture = Image.new("L", (2 * self.shape[1], 2 * self.shape[0]))
            draw, radius = ImageDraw.Draw(picture), width * self.unit
            for line in polylines(shape):
                points = [tuple(point) for point in line * 2 * self.unit - 0.5]
                if not width:
                    draw.polygon(points, 255)
                    continue
                draw.line(points, 255, max(1, round(2 * radius)))
                for x, y in points:
                    draw.ellipse((x - radius + 0.5, y - radius + 0.5, x + radius, y + radius), 255)
            shape = np.asarray(picture.reduce(2), np.float32) / 255
        return np.maximum(shape, shape[:, ::-1]) if mirror else shape.astype(np.float32)

    def reach(self, x: float, y: float, squash: float = 1) -> np.ndarray:
        return np.hypot(self.x - x, (self.y - y) / squash)

    def ring(self, x: float, y: float, inner: float, outer: float) -> np.ndarray:
        reach = self.reach(x, y)
        return (np.minimum(reach - inner, outer - reach) * self.unit + 0.5).clip(0, 1)

    def clouds(self, cell: float, seed: int = 0) -> np.ndarray:
        return noise(self.shape, cell * self.unit, seed)

    def flat(self, shape: Shape, color: str | np.ndarray, alpha=1.0, width=0.0, mirror=False):
        cover = (self.mask(shape, width, mirror) * alpha).clip(0, 1)[..., np.newaxis]
        self.color *= 1 - cover
        self.color[..., :3] += cover * (rgb(color) if isinstance(color, str) else color)
        self.color[..., 3:] += cover

    def glow(self, shape: Shape, color: str, radius: float, strength=1.0, width=0.0) -> None:
        self.flat(blur(self.mask(shape, width), radius * self.unit), color, strength)

    def shade(self, amount: np.ndarray, color: str = "#05040c") -> None:
        """Tint what is there, and cover no more."""
        amount = amount.clip(0, 1)[..., np.newaxis]
        self.color[..., :3] += (rgb(color) * self.color[..., 3:] - self.color[..., :3]) * amount

    def relief(
        self,
        shape: Shape,
        material: str,
        bevel: float = 2,
        *,
        width: float = 0,
        mirror: bool = False,
        chisel: bool = False,
        tone: float | np.ndarray = 0,
        grain: float = 0,
        shadow: float = 1,
        edge: float = 0.5,
    ) -> np.ndarray:
        """A raised shape, round or chiselled, with a dark edge and a shadow. Returns its mask."""
        mask, reach = self.mask(shape, width, mirror), max(1, round(bevel * self.unit))
        rise = _depth(mask > 0.5, reach) / reach
        height = reach * (0.8 * rise if chisel else np.sqrt(1 - (1 - rise) ** 2))
        down, across = np.gradient(_softened(height, 1 if chisel else 2 + reach // 3))
        lit = (-across * _LIGHT[0] - down * _LIGHT[1] + _LIGHT[2]) / np.sqrt(
            across**2 + down**2 + 1
        )
        rows = np.flatnonzero(mask.any(axis=1))
        fall = (self.y * self.unit - rows.mean()) / (np.ptp(rows) + 1)
        lit = 0.24 + 0.44 * lit + 0.24 * lit.clip(0) ** 10 - 0.18 * fall + tone
        if grain:
            lit = lit + grain * self.clouds(2.5, len(rows))
        if shadow:
            cast = _cast(mask, shadow * self.unit)
            self.shade(0.75 * cast)
        if edge:
            self.flat((blur(mask, edge * self.unit * 0.7) * 4).clip(0, 1), "#08060c", 0.9)
        self.flat(mask, ramp(material, lit))
        return mask

    def gem(self, x: float, y: float, radius: float, material: str) -> None:
        """A cut stone in a gold setting."""
        for size, stuff, bevel in (
            (radius * 1.55, "gold", radius * 0.35),
            (radius, material, radius),
        ):
            diamond = f"M{x} {y - size}l{size} {size}l{-size} {size}l{-size} {-size}Z"
            self.relief(diamond, stuff, bevel, chisel=True, tone=0.08, edge=0.35)

    def finish(self, shadow: float = 0) -> Image.Image:
        """The picture, over a soft shadow if that has a size."""
        color = self.color.copy()
        if shadow:
            cast = _cast(color[..., 3], shadow * self.unit)
            color[..., 3] += (1 - color[..., 3]) * cast * 0.8
        color = color.reshape(self.size[1], self.fine, self.size[0], self.fine, 4).mean((1, 3))
        color[..., :3] /= np.maximum(color[..., 3:], 1e-4)
        return Image.fromarray((color.clip(0, 1) * 255 + 0.5).astype(np.uint8))

    def sprite(self, outline: bool = True) -> Image.Image:
        """The picture as pixel art: hard edges, few tones, and a dark line round it."""
        pixels = np.array(self.finish())
        solid = np.pad(pixels[..., 3] > 120, 1)
        pixels[..., :3] = pixels[..., :3] // 12 * 12 + 3
        pixels[..., 3] = 255
        pixels[~solid[1:-1, 1:-1]] = 0
        if outline:
            near = solid[:-2, 1:-1] | solid[2:, 1:-1] | solid[1:-1, :-2] | solid[1:-1, 2:]
            pixels[near & ~solid[1:-1, 1:-1]] = 12, 10, 24, 230
        return Image.fromarray(pixels)
