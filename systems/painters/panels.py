"""Panels: plain, round or nine-slice, with an outline."""

import functools
from collections.abc import Iterator
from itertools import pairwise

from ecs_hud.arguments import whole
from ecs_hud.assets.image import Image
from ecs_hud.color import Rgba, to_rgba
from ecs_hud.components.widgets import Panel
from ecs_hud.draw.figures import Box
from ecs_hud.draw.painters import Space
from ecs_hud.draw.primitives import Fill, Quad
from ecs_hud.errors import HudError
from ecs_hud.geometry import Rect, Size
from ecs_hud.systems.painters.art import checked_size


def measure_panel(panel: Panel, space: Space) -> Size | None:
    return None if panel.size is None else space.stretch(checked_size(panel.size))


def paint_panel(panel: Panel, size: Size, space: Space) -> Iterator[Fill | Quad | Box]:
    color = to_rgba(panel.color)
    radius = min(whole(panel.radius, "radius", 0), min(size) / 2)
    stroke = 0 if panel.outline is None else whole(panel.outline_width, "outline_width", 0)
    stroke, outline = min(stroke, min(size)), to_rgba(panel.outline or color)
    if panel.sheet is not None:
        yield from _nine_slices(panel, space.assets.image(panel.sheet, panel.frame), size, color)
    elif not radius:
        yield Fill(Rect(0, 0, *size), color)
    else:
        # Under a solid outline, the fill's own soft edge would show as a fringe.
        inset = min(stroke, min(size) / 2) / 2 if outline[3] == 255 else 0
        yield Box(
            (inset, inset), (size[0] - 2 * inset, size[1] - 2 * inset), color, 0, radius - inset
        )
    if stroke and radius:
        yield Box((0, 0), size, outline, stroke, radius)
    elif stroke:
        yield from frame_fills(size, stroke, outline)


@functools.lru_cache(maxsize=64)  # A bar's border is painted again for each value.
def frame_fills(size: Size, stroke: int, color: Rgba) -> tuple[Fill, ...]:
    """The outermost pixels of a box, each once."""
    width, height = size
    if 2 * stroke >= min(size):
        return (Fill(Rect(0, 0, width, height), color),)
    top, left = Rect(0, 0, width, stroke), Rect(0, stroke, stroke, height - 2 * stroke)
    bottom, right = top.moved(0, height - stroke), left.moved(width - stroke, 0)
    return tuple(Fill(side, color) for side in (top, bottom, left, right))


def _nine_slices(panel: Panel, image: Image, size: Size, color: Rgba) -> list[Quad]:
    border = panel.border if isinstance(panel.border, tuple) else (panel.border,) * 4
    left, top, right, bottom = (whole(side, "border", 0) for side in border)
    for art, length, edges in zip(image.size, size, (left + right, top + bottom), strict=True):
        if edges > art or length > edges == art:
            raise HudError(f"the border leaves no middle in {image.width}x{image.height} art.")
    return [
        Quad(Rect(x, y, wide, high), image, Rect(art_x, art_y, art_wide, art_high), color)
        for (art_y, art_high), (y, high) in _slices(image.height, size[1], top, bottom)
        for (art_x, art_wide), (x, wide) in _slices(image.width, size[0], left, right)
    ]


def _slices(art: int, length: int, before: int, after: int) -> list[tuple[Size, Size]]:
    """Three slices along one axis, as start and length in the art and on screen."""
    art_cuts = 0, before, art - after, art
    if before + after > length:
        before = length * before // (before + after)
        after = length - before
    cuts = 0, before, length - after, length
    return list(zip(_spans(art_cuts), _spans(cuts), strict=True))


def _spans(cuts: tuple[int, ...]) -> list[Size]:
    return [(start, end - start) for start, end in pairwise(cuts)]
