"""What a drawable's art is made of. Each part gives its pixels, and the levels they may be off."""

import functools
import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pygame

from tests.render.reference.geometry import Probe, contains
from tests.render.reference.pixels import inked, rgba, thickened

#: The share of a pixel by which a soft edge may differ from the area that it covers: where one
#: edge crosses it, and where several do, as at a corner or along a hairline.
EDGE_SLACK, CORNER_SLACK = 0.1, 0.6
#: Points of a pixel and of a quarter of a pixel round it, in a grid of 12x12 for the pixel.
_STEPS = (np.arange(-9, 9) + 0.5) / 12
_OWN = np.logical_and.outer(abs(_STEPS) < 0.5, abs(_STEPS) < 0.5).ravel()
_ACROSS, _DOWN = (steps.ravel() for steps in np.meshgrid(_STEPS, _STEPS))


class Ruler(NamedTuple):
    """Output pixels' centres along one axis, as fractions of virtual pixels from the corner."""

    centers: np.ndarray
    denominator: int
    scale: float

    def texels(self, start, length, count):
        """Which of `count` texels over a stretch lies under each centre, or -1."""
        texel = (self.centers - start * self.denominator) * count // (self.denominator * length)
        return np.where((texel >= 0) & (texel < count), texel, -1)

    @property
    def virtual(self):
        return self.centers / self.denominator


def picked(pixels, columns, rows):
    return np.pad(pixels, ((0, 1), (0, 1), (0, 0)))[np.ix_(rows, columns)]


@dataclass
class Bitmap:
    """RGBA pixels that cover `extent` virtual pixels from `origin`."""

    pixels: np.ndarray
    origin: tuple = (0, 0)
    extent: tuple | None = None
    snaps = False

    def sample(self, *rulers):
        counts = self.pixels.shape[1::-1]
        lengths = [max(1, side) for side in self.extent or counts]
        return picked(self.pixels, *map(Ruler.texels, rulers, self.origin, lengths, counts)), 0


@dataclass
class Region:
    """A figure. A soft one covers each pixel by its area, and a hard one by its centre."""

    figure: object
    smooth: bool = True
    #: A size that it is cut to.
    within: tuple | None = None

    @property
    def snaps(self):
        return self.smooth

    def sample(self, across, down):
        scale, (x, y) = down.scale, np.meshgrid(across.virtual, down.virtual)
        pixels = self.figure.width * scale
        stroke = max(1, pixels if self.smooth else math.floor(pixels + 0.5)) / scale
        probe = Probe(x, y, reach=(1.1 if self.smooth else 0.002) / scale)
        covered = contains(self.figure, stroke, probe).astype(float)
        near, loose = probe.edges > 0, np.zeros(x.shape)
        if self.smooth:
            close = Probe(x[near, None] + _ACROSS / scale, y[near, None] + _DOWN / scale, 0)
            points = contains(self.figure, stroke, close)
            covered[near] = points[:, _OWN].mean(axis=1)
            is_mixed = points.any(axis=1) != points.all(axis=1)
            loose[near] = np.where(probe.edges[near] > 1, CORNER_SLACK, EDGE_SLACK * is_mixed)
        else:
            loose[near] = 1  # The centre is on the edge.
        if self.within:
            covered *= (x >= 0) & (x < self.within[0]) & (y >= 0) & (y < self.within[1])
        color = self.figure.color
        return inked(np.rint(covered * 255), color), loose * rgba(color)[3]


@functools.cache
def face(size):
    pygame.font.init()
    font = pygame.font.Font(None, size)
    font.point_size = size
    return font


@dataclass
class Lettering:
    """A line as pygame renders it at the output's size, on whole output pixels."""

    text: str
    size: int
    color: tuple
    x: int
    baseline: float
    #: The line's width in virtual pixels, and the halves of any difference that go to its left.
    width: int
    halves: int
    rim: int = 0
    snaps = True

    def sample(self, across, down):
        scale = down.scale
        font = face(max(1, round(self.size * scale)))
        art = font.render(self.text, True, "white")
        widest = math.ceil((self.width * 1.05 + 2) * scale)
        if art.get_width() > widest:
            art = pygame.transform.smoothscale(art, (widest, art.get_height()))
        rim = self.rim and max(1, round(self.rim * scale))
        alpha = thickened(pygame.surfarray.array_alpha(art).T, rim)
        spare = round(self.width * scale) - art.get_width()
        left = round(self.x * scale) + spare * self.halves // 2 - rim
        ascent = max(font.get_ascent(), *(glyph[3] for glyph in font.metrics(self.text)))
        top = math.ceil(self.baseline * scale) - ascent - rim
        columns, rows = (
            Ruler(np.floor(ruler.virtual * scale).astype(int), 1, 1).texels(start, count, count)
            for ruler, start, count in ((across, left, alpha.shape[1]), (down, top, len(alpha)))
        )
        alpha = picked(alpha[..., None], columns, rows)[..., 0]
        # SDL multiplies a translucent colour by the coverage, and rounds in its own way.
        return inked(alpha, self.color), 2 * (alpha > 0) * (rgba(self.color)[3] < 255)
