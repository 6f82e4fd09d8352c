"""A supersampled picture that shapes are embossed onto, back to front."""

import math

import numpy as np
from numpy.typing import NDArray

from tools.art.redguard.materials import OUTLINE, Material, rgb
from tools.art.redguard.shapes import Field, Plane

Picture = NDArray[np.uint8]
"""Rows of RGBA pixels whose alpha is 0 or 255, since the game has nothing between."""

_NOISE_CELLS = 256
_NOISE = np.random.RandomState(1998).uniform(-1, 1, (_NOISE_CELLS, _NOISE_CELLS))


def noise(x: Field, y: Field, period: int = _NOISE_CELLS) -> Field:
    """Smooth noise from -1 to 1, with features one unit wide, that repeats in y."""
    column, row = np.floor(x).astype(int), np.floor(y).astype(int)
    u, v = (t * t * (3 - 2 * t) for t in (x - column, y - row))
    upper, lower = (
        _NOISE[line % period, column % _NOISE_CELLS] * (1 - u)
        + _NOISE[line % period, (column + 1) % _NOISE_CELLS] * u
        for line in (row, row + 1)
    )
    return np.asarray(upper * (1 - v) + lower * v)


def blur(field: Field, radius: int) -> Field:
    """A field averaged over a square, twice."""
    span = 2 * radius + 1
    for _ in range(4):
        sums = np.pad(field, ((radius + 1, radius), (0, 0)), "edge").cumsum(0, dtype=np.float64)
        field = ((sums[span:] - sums[:-span]) / span).T
    return field


def grow(mask: NDArray[np.bool_], corners: bool = False) -> NDArray[np.bool_]:
    """A mask with its neighbouring pixels added."""
    padded = np.pad(mask, 1)
    wide = padded[:, :-2] | padded[:, 1:-1] | padded[:, 2:]
    tall = wide if corners else padded[:, 1:-1]
    return np.asarray(wide[1:-1] | tall[:-2] | tall[2:])


def edged(picture: Picture, colour: str, corners: bool = False) -> Picture:
    """A picture with a line of one pixel drawn round it."""
    solid = picture[..., 3] > 0
    result = picture.copy()
    result[grow(solid, corners) & ~solid] = (*rgb(colour), 255)
    return result


def over(back: Picture, front: Picture) -> Picture:
    """One picture laid on another."""
    return np.where(front[..., 3:] > 0, front, back)


class Canvas(Plane):
    """A plane that holds paint. Lengths are in pixels until `place` scales them."""

    def __init__(self, width: int, height: int, samples: int = 4) -> None:
        rows, columns = np.mgrid[: height * samples, : width * samples].astype(np.float32)
        super().__init__((columns + 0.5) / samples, (rows + 0.5) / samples)
        self._screen = Plane(self.x, self.y)
        self._samples = samples
        self._scale = 1.0
        self._colour = np.zeros((*self.x.shape, 3), np.float32)
        self._cover = np.zeros(self.x.shape, bool)
        self._grain = (noise(self.x / 1.1, self.y / 1.1) + noise(self.x / 4, self.y / 4)) / 2

    def place(
        self, x: float, y: float, turn: float = 0, scale: float = 1, squash: float = 1
    ) -> None:
        """Move the origin to a pixel, turn clockwise in degrees, then flatten by `squash`."""
        u, v = (self._screen.x - x) / scale, (self._screen.y - y) / (scale * squash)
        cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
        self.x, self.y = u * cos + v * sin, v * cos - u * sin
        self._scale = scale

    def emboss(
        self,
        shape: Field,
        material: Material,
        bevel: float = 1.5,
        *,
        relief: Field | float = 0,
        tone: Field | float = 0,
        shadow: float = 0.6,
    ) -> None:
        """Paint a lit solid whose edge is rounded over `bevel`, on top of any `relief`."""
        height = np.zeros_like(shape) + relief
        if bevel:
            height += bevel * np.sqrt(1 - np.clip(1 + shape / bevel, 0, 1) ** 2)
        if bevel > 4:
            # A deep bevel has creases where two edges are equally near.
            height = blur(height, self._samples)
        slope_y, slope_x = np.gradient(height * self._scale * self._samples)
        mask = shape < 0
        if shadow:
            self._cast_shadow(shape, shadow)
        tones = tone + material.grain * self._grain
        self._colour[mask] = material.shade(slope_x[mask], slope_y[mask], tones[mask])
        self._cover |= mask

    def turn(self, profile: str, material: Material, bow: float = 0, tone: float = 0) -> None:
        """Paint a solid turned on a lathe about x = 0."""
        outline, relief = self.lathe(profile, bow)
        self.emboss(outline, material, 0.7, relief=relief, tone=tone)

    def fill(self, shape: Field, colour: str | Field) -> None:
        """Paint a shape unlit, in one colour or a colour for each sample."""
        mask = shape < 0
        self._colour[mask] = rgb(colour) if isinstance(colour, str) else colour[mask]
        self._cover |= mask

    def stain(self, shape: Field, colour: str, strength: float = 1, soft: float = 0.25) -> None:
        """Tint what is already painted, fading out over `soft`."""
        amount = strength * np.clip(0.5 - shape / soft, 0, 1)
        self._colour += (rgb(colour) - self._colour) * amount[..., None]

    def sparkle(self, x: float, y: float, size: float) -> None:
        """Add a four-pointed glint."""
        star = np.abs(self.x - x) ** 0.6 + np.abs(self.y - y) ** 0.6 - size**0.6
        self.stain(self.circle(x, y, size / 2), "fffce8", 0.5, soft=size)
        self.stain(star, "ffffff")

    def picture(self, outline: str | None = OUTLINE) -> Picture:
        """The finished pixels."""
        count = self._samples
        blocks = (self.x.shape[0] // count, count, self.x.shape[1] // count, count)
        cover = self._cover.reshape(blocks).mean((1, 3))[..., None]
        colour = (self._colour * self._cover[..., None]).reshape(*blocks, 3).mean((1, 3))
        if outline:
            colour += rgb(outline) * (1 - cover)
        else:
            colour /= np.maximum(cover, 1e-6)
        solid = cover > 0.35
        picture = (np.dstack([colour.clip(0, 255), cover * 0 + 255]) * solid).astype(np.uint8)
        return edged(picture, outline) if outline else picture

    def _cast_shadow(self, shape: Field, strength: float) -> None:
        step = self._samples
        moved = np.pad(shape, ((step, 0), (step // 2, 0)), "edge")[:-step, : -(step // 2)]
        cast = np.clip(0.7 - moved * self._scale / 2.2, 0, 1) * 0.7
        contact = np.clip(1.2 - shape * self._scale / 0.7, 0, 1)
        amount = strength * np.maximum(cast, contact)
        self._colour += (rgb(OUTLINE) - self._colour) * amount[..., None]
