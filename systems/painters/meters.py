"""Bars, radial gauges and icon rows."""

import math
from collections.abc import Iterator

from ecs_hud.arguments import whole
from ecs_hud.arithmetic import fraction, round_half_away
from ecs_hud.color import Color, to_rgba
from ecs_hud.components.widgets import MAX_REPEATS, Bar, Gauge, IconRow
from ecs_hud.draw.figures import Arc, Figure, Line
from ecs_hud.draw.painters import Space
from ecs_hud.draw.primitives import Fill, Primitive, Quad, image_quad
from ecs_hud.errors import unknown
from ecs_hud.geometry import Rect, Size
from ecs_hud.systems.painters.art import checked_size

_SEGMENT_GAP = 0.1


def filled_part(area: Rect, share: float, direction: str) -> Rect:
    """The part of a rectangle that is lit when it has filled by `share` toward `direction`."""
    x, y, width, height = area
    wide, high = round_half_away(width * share), round_half_away(height * share)
    match direction:
        case "right":
            return Rect(x, y, wide, height)
        case "left":
            return Rect(x + width - wide, y, wide, height)
        case "down":
            return Rect(x, y, width, high)
        case "up":
            return Rect(x, y + height - high, width, high)
    raise unknown("direction", direction, ("right", "left", "up", "down"))


def lit_segments(share: float, start: float, end: float, count: int) -> list[tuple[float, float]]:
    """The angles of the lit segments of a ring in `count` slots, each over its middle 80%."""
    slot = (end - start) / count
    return [
        (start + slot * (index + _SEGMENT_GAP), start + slot * (index + 1 - _SEGMENT_GAP))
        for index in range(round_half_away(count * share))
    ]


def measure_bar(bar: Bar, space: Space) -> Size:
    return space.stretch(checked_size(bar.size))


def paint_bar(bar: Bar, size: Size, space: Space) -> list[Primitive]:
    width, height = size
    area = Rect(0, 0, width, height)
    primitives: list[Primitive] = []
    if bar.border is not None:
        primitives += [Fill(side, to_rgba(bar.border)) for side in _sides(area)]
        area = Rect(1, 1, max(0, width - 2), max(0, height - 2))
    if bar.track is not None:
        primitives.append(Fill(area, to_rgba(bar.track)))
    share = fraction(bar.value, bar.minimum, bar.maximum)
    lit = filled_part(area, share, bar.direction)
    if bar.sheet is None:
        return [*primitives, Fill(lit, to_rgba(bar.color))]
    image = space.assets.image(bar.sheet, 0)
    crop = filled_part(Rect(0, 0, *image.size), share, bar.direction)
    if not crop.empty:
        primitives.append(Quad(lit, image, crop, to_rgba(bar.color)))
    return primitives


def _sides(area: Rect) -> list[Rect]:
    """The outermost pixels of a rectangle at (0, 0)."""
    top, left = Rect(0, 0, area.width, 1), Rect(0, 1, 1, area.height - 2)
    bottom, right = top.moved(0, area.height - 1), left.moved(area.width - 1, 0)
    return [side.clipped(area) for side in (top, bottom, left, right)]


def measure_gauge(gauge: Gauge, _space: Space) -> Size:
    return checked_size((gauge.radius * 2,) * 2)


def paint_gauge(gauge: Gauge, _size: Size, _space: Space) -> Iterator[Figure]:
    share = fraction(gauge.value, gauge.minimum, gauge.maximum)
    if gauge.track is not None:
        yield from _ring(gauge, 1.0, gauge.track)
    yield from _ring(gauge, share, gauge.color)
    if gauge.needle is not None:
        angle = math.radians(gauge.start + (gauge.end - gauge.start) * share)
        middle, reach = gauge.radius, gauge.radius - gauge.thickness - 2
        tip = middle + reach * math.sin(angle), middle - reach * math.cos(angle)
        yield Line((middle, middle), tip, gauge.needle, width=2)


def _ring(gauge: Gauge, share: float, color: Color) -> Iterator[Arc]:
    if segments := whole(gauge.segments, "segments", 0, MAX_REPEATS):
        spans = lit_segments(share, gauge.start, gauge.end, segments)
    else:
        spans = [(gauge.start, gauge.start + (gauge.end - gauge.start) * share)] if share else []
    center, radius = (gauge.radius, gauge.radius), gauge.radius - gauge.thickness / 2
    return (Arc(center, radius, start, end, color, gauge.thickness) for start, end in spans)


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
    for index in range(count):
        frame = row.empty_frame
        if row.value >= index + 1:
            frame = row.frame
        elif row.value >= index + 0.5 and row.half_frame is not None:
            frame = row.half_frame
        if frame is not None:
            x, y = index % columns * step_x, index // columns * step_y
            yield image_quad(space.assets.image(row.sheet, frame), x, y)
