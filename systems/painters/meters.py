"""Bars and icon rows, and the rule for how much of any meter is lit."""

import functools
import math
from collections.abc import Iterator

import numpy as np

from ecs_hud.arguments import whole
from ecs_hud.arithmetic import fraction
from ecs_hud.assets.image import Image
from ecs_hud.color import WHITE, Rgba, to_rgba
from ecs_hud.components.widgets import MAX_REPEATS, Bar, IconRow
from ecs_hud.draw.painters import Space
from ecs_hud.draw.primitives import Fill, Primitive, Quad, image_quad
from ecs_hud.errors import unknown
from ecs_hud.geometry import Rect, Size
from ecs_hud.systems.painters.art import checked_size
from ecs_hud.systems.painters.panels import frame_fills

# Without the small amount, 29 of 100 would round down to 28.
_ADDED = {"nearest": 0.5, "down": 1e-9}


def lit_steps(share: float, steps: int, rounding: str = "nearest") -> int:
    """How many pixels, segments or icons are lit: none only at 0, and all only at 1.

    A meter of one step is lit unless it is empty.
    """
    if rounding not in _ADDED:
        raise unknown("rounding", rounding, _ADDED)
    lit = math.floor(steps * share + _ADDED[rounding])
    return max(1, min(lit, steps - 1)) if 0 < share < 1 and steps else lit


def filled_part(area: Rect, share: float, direction: str, rounding: str = "nearest") -> Rect:
    """The part of a rectangle that is lit when it has filled by `share` toward `direction`."""
    x, y, width, height = area
    lit = lit_steps(share, height if direction in ("up", "down") else width, rounding)
    match direction:
        case "right":
            return Rect(x, y, lit, height)
        case "left":
            return Rect(x + width - lit, y, lit, height)
        case "down":
            return Rect(x, y, width, lit)
        case "up":
            return Rect(x, y + height - lit, width, lit)
    raise unknown("direction", direction, ("right", "left", "up", "down"))


def measure_bar(bar: Bar, space: Space) -> Size:
    return space.stretch(checked_size(bar.size))


def paint_bar(bar: Bar, size: Size, space: Space) -> Iterator[Primitive]:
    area = Rect(0, 0, *size)
    if bar.border is not None:
        yield from frame_fills(size, 1, to_rgba(bar.border))
        area = Rect(1, 1, max(0, size[0] - 2), max(0, size[1] - 2))
    if bar.sheet is not None and bar.empty_frame is not None:
        empty = space.assets.image(bar.sheet, bar.empty_frame)
        yield from _revealed(empty, area, area, bar.direction)
    elif bar.track is not None:
        yield Fill(area, to_rgba(bar.track))
    lit = _lit_part(bar, bar.value, area)
    strip = Rect(0, 0, 0, 0) if bar.trail is None else _beyond(lit, _lit_part(bar, bar.trail, area))
    if bar.sheet is None:
        if not strip.empty:
            yield Fill(strip, to_rgba(bar.trail_color))
        yield Fill(lit, to_rgba(bar.color))
        return
    art = space.assets.image(bar.sheet, bar.frame)
    yield from _revealed(art, area, strip, bar.direction, to_rgba(bar.trail_color), silhouette=True)
    yield from _revealed(art, area, lit, bar.direction, to_rgba(bar.color))


def _lit_part(bar: Bar, value: float, area: Rect) -> Rect:
    share = fraction(value, bar.minimum, bar.maximum)
    return filled_part(area, share, bar.direction, bar.rounding)


def _beyond(lit: Rect, longer: Rect) -> Rect:
    """The part of one fill that another, from the same end, does not reach."""
    x, y, width, height = longer
    if width != lit.width:
        return Rect(lit.right if lit.x == x else x, y, width - lit.width, height)
    return Rect(x, lit.bottom if lit.y == y else y, width, height - lit.height)


def _revealed(
    art: Image, area: Rect, part: Rect, direction: str, tint: Rgba = WHITE, silhouette: bool = False
) -> list[Quad]:
    """Part of a picture that is stretched over the whole area, so that it stays put."""
    if part.empty or not art.pixels.size or not art.width or not art.height:
        return []
    if direction in ("up", "down"):
        art, crop = (
            _stretched(art, 0, area.height),
            Rect(0, part.y - area.y, art.width, part.height),
        )
    else:
        art, crop = _stretched(art, 1, area.width), Rect(part.x - area.x, 0, part.width, art.height)
    return [Quad(part, art, crop, tint, silhouette=silhouette)]


@functools.lru_cache(maxsize=64)
def _stretched(art: Image, axis: int, length: int) -> Image:
    """The art at this length along an axis of its array, with whole pixels to each virtual one."""
    have = art.pixels.shape[axis]
    count = length * (-(-have // length) if art.high_resolution else 1)
    pixels = art.pixels.take((2 * np.arange(count) + 1) * have // (2 * count), axis)
    return Image(pixels, (length, art.height) if axis else (art.width, length), smooth=art.smooth)


def measure_icon_row(row: IconRow, space: Space) -> Size:
    count, columns, step_x, step_y = _icon_grid(row, space)
    rows, gap = -(-count // columns), whole(row.gap, "gap")
    return (columns * step_x - gap, rows * step_y - gap) if count else (0, 0)


def _icon_grid(row: IconRow, space: Space) -> tuple[int, int, int, int]:
    """The number of places, how many are in a row, and the steps across and down."""
    count = whole(row.maximum, "maximum", 0, MAX_REPEATS)
    columns = max(1, min(count, whole(row.columns or count, "columns", 0)))
    icon, gap = space.assets.image(row.sheet, row.frame), whole(row.gap, "gap")
    return count, columns, icon.width + gap, icon.height + gap


def paint_icon_row(row: IconRow, _size: Size, space: Space) -> Iterator[Quad]:
    count, columns, step_x, step_y = _icon_grid(row, space)
    parts = 1 if row.half_frame is None else 2
    full, half = divmod(
        lit_steps(fraction(row.value, 0, count), count * parts, row.rounding), parts
    )
    frames = [row.frame] * full + [row.half_frame] * half
    for index, frame in enumerate(frames + [row.empty_frame] * (count - len(frames))):
        if frame is not None:
            x, y = index % columns * step_x, index // columns * step_y
            yield image_quad(space.assets.image(row.sheet, frame), x, y)
