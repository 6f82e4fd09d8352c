"""Alpha arithmetic on RGBA arrays."""

import numpy as np
from numpy.typing import NDArray

from ecs_hud.assets.image import Pixels
from ecs_hud.color import Rgba

#: One number for each pixel.
Words = NDArray[np.uint32]


def as_words(pixels: Pixels) -> Words:
    """The same memory with one number for each pixel, which numpy moves far faster."""
    return pixels.view(np.uint32)[..., 0]


def as_bytes(words: Words) -> Pixels:
    return words[..., np.newaxis].view(np.uint8)


def multiply(channels: Pixels, factors: Rgba | Pixels | int) -> Pixels:
    """Each channel times its factor over 255, rounded."""
    return ((channels * np.asarray(factors, np.uint16) + 127) // 255).astype(np.uint8)


def lay_over(below: Pixels, above: Pixels) -> None:
    """Composite `above` onto `below` in place. Both have straight alpha."""
    under, over, alpha = as_words(below), as_words(above), above[..., 3].copy()
    mixed = (alpha - np.uint8(1) < 254) & (below[..., 3] != 0)
    blended = _mix(as_bytes(under[mixed]), as_bytes(over[mixed])) if mixed.any() else None
    np.copyto(under, over, where=alpha != 0)
    if blended is not None:
        under[mixed] = as_words(blended)


def _mix(below: Pixels, above: Pixels) -> Pixels:
    """In whole numbers, so that every machine rounds alike. A float32 holds each exactly."""
    # A row for each channel, since numpy is slow over rows of four.
    under, over = below.T.astype(np.float32, "C"), above.T.astype(np.float32, "C")
    top, bottom = over[3] * 255, under[3] * (255 - over[3])
    total, mixed = top + bottom, np.empty_like(above)
    mixed.T[:3] = (over[:3] * top + under[:3] * bottom + np.floor(total / 2)) / total
    mixed[:, 3] = (total + 127) / 255
    return mixed


def premultiply(pixels: Pixels) -> None:
    """Multiply colours by alpha, which is last, in place. It rounds, where pygame's cuts off."""
    alpha = pixels[..., 3]
    translucent = (alpha - np.uint8(1)) < 254
    as_words(pixels)[alpha == 0] = 0
    if translucent.any():
        some = pixels[translucent]
        some[:, :3] = multiply(some[:, :3], some[:, 3:])
        pixels[translucent] = some


def unpremultiply(pixels: Pixels) -> None:
    """Turn premultiplied pixels, with alpha last, into straight ones in place."""
    translucent = (pixels[..., 3] - np.uint8(1)) < 254
    if translucent.any():
        some = pixels[translucent].astype(np.uint16)
        alpha = some[:, 3:]
        some[:, :3] = np.minimum((some[:, :3] * 255 + alpha // 2) // alpha, 255)
        pixels[translucent] = some
