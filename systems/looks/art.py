"""Sprites, panels, shapes, canvases and scenes."""

from itertools import pairwise

import numpy as np

from ecs_hud.arguments import whole, whole_pair
from ecs_hud.assets.catalog import Assets
from ecs_hud.color import to_rgba
from ecs_hud.components.drawables import Canvas, Scene, Shape, Sprite
from ecs_hud.components.widgets import Panel
from ecs_hud.draw.figures import Figure
from ecs_hud.draw.primitives import Contour, Fill, Quad, figure_box
from ecs_hud.errors import HudError
from ecs_hud.geometry import Rect, Size
from ecs_hud.limits import MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE
from ecs_hud.systems.looks.sketch import Sketch


def checked_size(size: object) -> Size:
    """A widget's size in whole pixels. A negative side counts as 0."""
    width, height = whole_pair(size, "size", high=MAX_IMAGE_SIDE)
    return max(0, width), max(0, height)


def sketch_sprite(sprite: Sprite, assets: Assets) -> Sketch:
    if sprite.frame is None:
        return Sketch((0, 0))
    image = assets.image(sprite.sheet, sprite.frame)
    crop = Rect(0, 0, *image.size)
    if sprite.crop is not None:
        crop = crop.clipped(Rect(*(whole(side, "crop") for side in sprite.crop)))
    size = checked_size(sprite.size or crop[2:])
    offset = image.offset if sprite.use_offset else (0, 0)
    flip = bool(sprite.flip_x), bool(sprite.flip_y)
    stamp = Quad(Rect(*offset, *size), image, crop, to_rgba(sprite.tint), flip)
    return Sketch(
        size,
        [] if crop.empty else [stamp],
        offset,
        frame=assets.sheet(sprite.sheet).number(sprite.frame),
    )


def sketch_panel(panel: Panel, assets: Assets) -> Sketch:
    width, height = size = checked_size(panel.size)
    color = to_rgba(panel.color)
    if panel.sheet is None:
        return Sketch(size, [Fill(Rect(0, 0, *size), color)])
    image = assets.image(panel.sheet, panel.frame)
    border = panel.border if isinstance(panel.border, tuple) else (panel.border,) * 4
    left, top, right, bottom = (whole(side, "border", 0) for side in border)
    if left + right >= image.width or top + bottom >= image.height:
        raise HudError(f"the border leaves no middle in {image.width}x{image.height} art.")
    stamps = [
        Quad(Rect(x, y, wide, high), image, Rect(art_x, art_y, art_wide, art_high), color)
        for (art_y, art_high), (y, high) in _slices(image.height, height, top, bottom)
        for (art_x, art_wide), (x, wide) in _slices(image.width, width, left, right)
    ]
    return Sketch(size, stamps, frame=assets.sheet(panel.sheet).number(panel.frame))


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


def trace(figure: Figure, smooth: bool = True) -> Contour:
    """The primitive for a figure, with room for the soft or rounded-up edge of its stroke."""
    x, y, width, height = figure_box(figure)
    box = Rect(x - 1, y - 1, width + 2, height + 2)
    return Contour(box, figure, to_rgba(figure.color), smooth)


def sketch_shape(shape: Shape, _assets: Assets) -> Sketch:
    primitives = [trace(figure, bool(shape.smooth)) for figure in shape.figures]
    return Sketch(checked_size(shape.size), primitives)


def sketch_canvas(canvas: Canvas, _assets: Assets) -> Sketch:
    pixels, palette = canvas.pixels, canvas.palette
    colors = pixels if palette is None else palette[np.newaxis]
    has_colors = colors.ndim == 3 and colors.shape[2] in (3, 4) and colors.dtype == np.uint8
    has_indices = pixels.ndim == 2 and pixels.dtype.kind in "iu"
    if not (has_colors and (palette is None or (has_indices and len(palette)))):
        raise HudError(
            "a canvas is (height, width, 3 or 4) bytes, or (height, width) integers "
            "with a palette of (colours, 3 or 4) bytes."
        )
    size = checked_size(canvas.size or pixels.shape[1::-1])
    return Sketch(size, live=pixels.size > 0, stretched=size != pixels.shape[1::-1])


def sketch_scene(scene: Scene, _assets: Assets) -> Sketch:
    width, height = size = checked_size(scene.size)
    if width * height > MAX_IMAGE_PIXELS:
        raise HudError(f"a scene has at most {MAX_IMAGE_PIXELS:,} pixels.")
    return Sketch(size, live=True)
