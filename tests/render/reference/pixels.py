"""Arithmetic on arrays of RGBA pixels with straight alpha."""

import numpy as np
import pygame


def surface_of(pixels):
    return pygame.image.frombytes(pixels[..., [2, 1, 0, 3]].tobytes(), pixels.shape[1::-1], "BGRA")


def times(channels, factors):
    return np.floor(channels.astype(int) * factors / 255 + 0.5).astype(np.uint8)


def rgba(color):
    return np.array([*color, 255][:4])


def with_alpha(pixels):
    opaque = np.full((*pixels.shape[:2], 1), 255, np.uint8)
    return np.concatenate([pixels, opaque], axis=2)[..., :4]


def resized(pixels, size):
    columns, rows = (
        [(2 * i + 1) * pixels.shape[1 - axis] // (2 * size[axis]) for i in range(size[axis])]
        for axis in (0, 1)
    )
    return pixels[np.ix_(rows, columns)]


def lay(layer, pixels, left=0, top=0):
    """Porter and Duff's "over", in exact fractions, rounded half up."""
    ys, xs = np.nonzero(pixels[..., 3])
    above, below = pixels[ys, xs].astype(int), layer[top + ys, left + xs].astype(int)
    cover, rest = above[:, 3:] * 255, below[:, 3:] * (255 - above[:, 3:])
    total = cover + rest
    colors = (2 * (above[:, :3] * cover + below[:, :3] * rest) + total) // (2 * total)
    layer[top + ys, left + xs] = np.hstack([colors, (2 * total + 255) // 510])


def inked(alpha, color):
    """A shape in one colour."""
    return times(np.dstack([np.full((*alpha.shape, 3), 255), alpha]), rgba(color))


def thickened(alpha, radius):
    """The most that a disc round each pixel holds, in an array larger by `radius` at each side."""
    padded, reach = np.pad(alpha, radius), range(-radius, radius + 1)
    steps = [(x, y) for x in reach for y in reach if np.hypot(x, y) <= radius + 0.5]
    return np.max([np.roll(padded, step, (0, 1)) for step in steps], axis=0)
