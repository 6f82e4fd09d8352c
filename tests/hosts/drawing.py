"""Pictures drawn by OpenGL, beside those drawn on a surface."""

import numpy as np

from ecs_hud.testing import picture

BACKGROUND = 51, 102, 153


def read(target):
    width, height = target.size
    return np.frombuffer(target.read(), np.uint8).reshape(height, width, 3)[::-1].astype(int)


def cleared(context, size):
    target = context.simple_framebuffer(size)
    target.use()
    target.clear(*(channel / 255 for channel in BACKGROUND), 1)
    return target


def drawn(layer, context, size):
    target = cleared(context, size)
    layer.draw(size)
    return read(target)


def error_of(layer, context, hud, size):
    """The most levels by which a pixel differs from what `draw` gives."""
    return abs(drawn(layer, context, size) - picture(hud, size, BACKGROUND)).max()
