"""What each stock drawable looks like."""

import math
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
import pygame

from ecs_hud import Fill, Space, TrueTypeFont
from ecs_hud.components import (
    Arc,
    Bar,
    Box,
    Canvas,
    Gauge,
    IconRow,
    Line,
    Number,
    Panel,
    Scene,
    Shape,
    Sprite,
    Sweep,
    Text,
)
from ecs_hud.components.controls import ControlLook
from ecs_hud.draw.painters import painter_for
from tests.render.reference.parts import Bitmap, Lettering, Region
from tests.render.reference.pixels import (
    inked,
    lay,
    resized,
    rgba,
    surface_of,
    thickened,
    times,
    with_alpha,
)

HALVES = {"start": 0, "left": 0, "center": 1, "right": 2, "end": 2}


@dataclass
class Art:
    size: tuple
    parts: list


@dataclass
class Room:
    #: The sides that an `Extent` sets.
    given: tuple
    #: The halves of its width that lie left of its pivot.
    side: int
    #: The element's box, once that is known.
    box: tuple | None = None

    def fit(self, own):
        """A bar, a panel or a sweep fills an extent; with no size, it covers the box."""
        if own is None:
            return self.box
        return tuple(own[i] if self.given[i] is None else self.given[i] for i in (0, 1))


def filled(size, color):
    return np.full((size[1], size[0], 4), rgba(color), np.uint8)


def paint_sprite(sprite, assets, *_):
    if sprite.frame is None:
        return Art((0, 0), [])
    image = assets.sheets[sprite.sheet][sprite.frame]
    detail = image.pixels.shape[1] // image.width
    x, y, width, height = (side * detail for side in sprite.crop or (0, 0, *image.size))
    pixels = times(image.pixels[y : y + height, x : x + width], rgba(sprite.tint))
    pixels = np.fliplr(pixels) if sprite.flip_x else pixels
    pixels = np.flipud(pixels) if sprite.flip_y else pixels
    size = sprite.size or (pixels.shape[1] // detail, pixels.shape[0] // detail)
    return Art(
        size, [stretched(pixels, detail > 1, image.offset if sprite.use_offset else (0, 0), size)]
    )


def stretched(pixels, is_fine, origin, size):
    """Pixel art keeps to virtual pixels. Finer art is sampled at the output's."""
    return Bitmap(resized(pixels, size) if pixels.size and not is_fine else pixels, origin, size)


def paint_text(text, assets, room):
    chain = assets.fonts[text.font]
    if isinstance(chain.fonts[0], TrueTypeFont):
        return paint_outline_text(text, chain, room.side)
    font = chain.fonts[0]
    lines = [[font.glyphs[char] for char in line] for line in text.text.split("\n")]
    lengths, reveal = [len(line) for line in lines], 99 if text.reveal is None else text.reveal
    for line in lines if text.wrap_width else ():  # The scenes cut lines, and do not wrap them.
        while sum(glyph.advance for glyph in line) > text.wrap_width:
            line.pop()
    widths = [sum(glyph.advance for glyph in line) for line in lines]
    across = text.wrap_width if text.wrap_width and text.align != "left" else max(widths)
    glyphs = []
    for row, (line, width) in enumerate(zip(lines, widths, strict=True)):
        pen = line_start(text, across, width)
        for glyph in line[: max(0, reveal - sum(lengths[:row]))]:
            glyphs.append(
                (glyph.art.pixels, pen + glyph.box.x, row * font.line_height + glyph.box.y)
            )
            pen += glyph.advance
    if text.outline and text.outline_width:
        glyphs = [joined(glyphs, y) for y in sorted({y for _, _, y in glyphs})]
    size, margin = (across, len(lines) * font.line_height), 8
    layer = filled((size[0] + 2 * margin, size[1] + 2 * margin), (0, 0, 0, 0))
    for (pixels, x, y), color, (dx, dy), rim in passes(text, glyphs):
        ink = times(pixels, rgba(text.color)) if color is None else None
        ink = inked(thickened(pixels[..., 3], rim), color) if ink is None else ink
        lay(layer, ink, margin + x + dx - rim, margin + y + dy - rim)
    return Art(size, [Bitmap(layer, (-margin, -margin))])


def joined(glyphs, top):
    """A line of the pixel font as one glyph, as its rim is one shape."""
    line = [(pixels, x) for pixels, x, y in glyphs if y == top]
    return np.hstack([pixels for pixels, _ in line]), line[0][1], top


def line_start(text, across, width):
    return (0, across // 2 - width // 2, across - width)[HALVES[text.align]]


def passes(text, marks):
    """Marks, back to front, each with the colour of its silhouette, its offset and its rim."""
    rim = text.outline_width if text.outline else 0
    ways = [(text.shadow, text.shadow_offset, rim)] if text.shadow else []
    ways += [(text.outline, (0, 0), rim)] * bool(rim) + [(None, (0, 0), 0)]
    if rim:
        return [(mark, *way) for way in ways for mark in marks]
    return [(mark, *way) for mark in marks for way in ways]


def paint_outline_text(text, chain, side):
    """The font gives its measures, which tests/text checks, and pygame the pixels."""
    font = chain.fonts[0]
    lines = [(line, chain.width(line), row) for row, line in enumerate(text.text.split("\n"))]
    across = max(width for _, width, _ in lines)
    parts = [
        Lettering(
            line,
            font.size,
            color or text.color,
            line_start(text, across, width) + dx,
            row * font.line_height + font.baseline + dy,
            width,
            side if text.align == "start" and len(lines) == 1 else HALVES[text.align],
            rim,
        )
        for (line, width, row), color, (dx, dy), rim in passes(text, lines)
        if line
    ]
    return Art((math.ceil(across), len(lines) * font.line_height), parts)


def paint_number(number, assets, room):
    exact = Fraction(str(number.value)) * Fraction(str(number.scale)) * 10**number.decimals
    nearest = math.floor(abs(exact) + Fraction(1, 2)) * (-1 if exact < 0 else 1)
    units = math.floor(exact) if number.rounding == "down" else nearest
    whole, rest = divmod(abs(units), 10**number.decimals)
    digits = "-" * (units < 0) + str(whole).zfill(number.digits)
    digits += f".{rest:0{number.decimals}}" if number.decimals else ""
    text = Text(number.prefix + digits + number.suffix, number.font, number.color)
    for name in "shadow", "shadow_offset", "outline", "outline_width":
        setattr(text, name, getattr(number, name))
    return paint_text(text, assets, room)


def share_of(value, minimum, maximum):
    return min(1, max(0, (Fraction(value) - minimum) / (maximum - minimum)))


def steps_lit(share, steps, rounding):
    """The count that is nearest, or the most that is not over, among those that are allowed."""
    exact = share * steps
    allowed = [exact] if exact in (0, steps) else range(1, max(2, steps))
    if rounding == "down":
        return int(max((count for count in allowed if count <= exact), default=1))
    return int(min(allowed, key=lambda count: (abs(count - exact), -count)))


def paint_bar(bar, assets, room):
    size = room.fit(bar.size)
    layer = inner = filled(size, bar.border or (0, 0, 0, 0))
    if bar.border:
        inner = layer[1:-1, 1:-1]

    def art(frame):
        if bar.sheet is None:
            return np.full(inner.shape, 255, np.uint8)
        return resized(assets.image(bar.sheet, frame).pixels, inner.shape[1::-1])

    has_empty_art = bar.sheet is not None and bar.empty_frame is not None
    inner[:] = art(bar.empty_frame) if has_empty_art else rgba(bar.track or (0, 0, 0, 0))
    turns = {"right": 0, "down": 1, "left": 2, "up": 3}[bar.direction]
    rightward, fill = np.rot90(inner, turns), np.rot90(art(bar.frame), turns)
    lit, trail = (
        steps_lit(share_of(value, bar.minimum, bar.maximum), fill.shape[1], bar.rounding)
        for value in (bar.value, bar.minimum if bar.trail is None else bar.trail)
    )
    lay(rightward, inked(fill[..., 3], bar.trail_color)[:, lit:trail], lit, 0)
    lay(rightward, times(fill, rgba(bar.color))[:, :lit])
    return Art(size, [Bitmap(layer)])


def paint_icon_row(row, assets, *_):
    parts = 1 if row.half_frame is None else 2
    share = share_of(row.value, 0, row.maximum) if row.maximum else 0
    lit = steps_lit(share, row.maximum * parts, row.rounding)
    (width, height), icons = assets.image(row.sheet, row.frame).size, []
    size = 0, 0
    for place in range(row.maximum):
        down, across = divmod(place, row.columns or row.maximum)
        x, y = across * (width + row.gap), down * (height + row.gap)
        size, left = (max(size[0], x + width), y + height), lit - place * parts
        frame = row.frame if left >= parts else row.half_frame if left > 0 else row.empty_frame
        if frame is not None:
            image = assets.image(row.sheet, frame)
            icons.append(Bitmap(image.pixels, (x, y), image.size))
    return Art(size, icons)


def paint_panel(panel, assets, room):
    if (size := room.fit(panel.size)) is None:
        return None
    if not min(size):
        return Art(size, [])
    stroke, radius = panel.outline_width if panel.outline else 0, min(panel.radius, min(size) / 2)
    if panel.sheet is not None:
        parts = nine_slices(panel, assets.image(panel.sheet, panel.frame), size, stroke and radius)
    elif radius:
        # A solid outline hides the fill's edge, so the panel's edge is as soft as the outline's.
        hidden = min(stroke, min(size) / 2) / 2 if stroke and rgba(panel.outline)[3] == 255 else 0
        inner = size[0] - 2 * hidden, size[1] - 2 * hidden
        parts = [Region(Box((hidden, hidden), inner, panel.color, 0, radius - hidden))]
    else:
        parts = [Bitmap(filled(size, panel.color))]
    if stroke and radius:
        parts.append(Region(Box((0, 0), size, panel.outline, stroke, radius)))
    elif stroke:
        ys, xs = np.indices(size[::-1])
        depth = np.minimum(np.minimum(xs, xs[:, ::-1]), np.minimum(ys, ys[::-1]))
        parts.append(Bitmap(inked((depth < stroke) * 255, panel.outline)))
    return Art(size, parts)


def nine_slices(panel, image, size, is_fine):
    """Beside a round outline, even pixel art is stretched at the output's size."""
    border = panel.border if isinstance(panel.border, tuple) else (panel.border,) * 4
    detail, tinted = image.pixels.shape[1] // image.width, times(image.pixels, rgba(panel.color))

    def thirds(axis):
        """Each third's slice of the art, start and length. In a small panel, corners shrink."""
        art, room, first, last = image.size[axis], size[axis], border[axis], border[axis + 2]
        before = first if first + last <= room else room * first // (first + last)
        after = min(last, room - before) if first + last <= room else room - before
        cuts = [cut * detail for cut in (0, first, art - last, art)]
        places = (0, before), (before, room - before - after), (room - after, after)
        return [(slice(*cuts[n : n + 2]), *places[n]) for n in range(3) if places[n][1]]

    return [
        stretched(tinted[rows, columns], is_fine or detail > 1, (x, y), (width, height))
        for rows, y, height in thirds(1)
        for columns, x, width in thirds(0)
    ]


def off_the_ends(share, length):
    """An arc of so many pixels keeps one lit until it is empty, and one unlit until it is full."""
    pixel = 1 / max(2, length)
    return float(share if share in (0, 1) else sorted([pixel, share, 1 - pixel])[1])


def paint_gauge(gauge, *_):
    share, turn = share_of(gauge.value, gauge.minimum, gauge.maximum), gauge.end - gauge.start
    center, radius = (gauge.radius,) * 2, gauge.radius - gauge.thickness / 2

    def ring(share, color):
        if count := gauge.segments:
            lit = range(steps_lit(share, count, gauge.rounding))
            spans = [((slot + 0.1) / count, (slot + 0.9) / count) for slot in lit]
        else:
            spans = [(0, off_the_ends(share, abs(math.radians(turn)) * radius))] * bool(share)
        angles = ([gauge.start + turn * end for end in span] for span in spans)
        return [Arc(center, radius, *ends, color, gauge.thickness) for ends in angles]

    figures = (ring(1, gauge.track) if gauge.track else []) + ring(share, gauge.color)
    if gauge.needle:
        up = pygame.Vector2(0, -(gauge.radius - gauge.thickness - 2))
        tip = up.rotate(gauge.start + turn * float(share)) + center
        figures.append(Line(center, tuple(tip), gauge.needle, 2))
    return Art((2 * gauge.radius,) * 2, [Region(figure) for figure in figures])


def paint_sweep(sweep, _assets, room):
    if (size := room.fit(sweep.size)) is None:
        return None
    share = off_the_ends(share_of(sweep.value, sweep.minimum, sweep.maximum), math.pi * min(size))
    radius = min(size) / 2 if sweep.round else 999
    degrees = 360 if share == 1 else min(359, max(1, int(360 * share + 0.5)))
    shade = Arc((size[0] / 2, size[1] / 2), radius, -degrees, 0, sweep.color, 0)
    part = Region(shade) if sweep.round else Region(shade, False, size)
    return Art(size, [part] if share and min(size) else [])


def paint_shape(shape, *_):
    return Art(shape.size, [Region(figure, shape.smooth) for figure in shape.figures])


def paint_canvas(canvas, *_):
    pixels = canvas.pixels if canvas.palette is None else canvas.palette[canvas.pixels]
    size = canvas.size or pixels.shape[1::-1]
    return Art(size, [Bitmap(with_alpha(pixels), extent=size)])


def paint_scene(scene, assets, *_):
    is_opaque = scene.background and rgba(scene.background)[3] == 255
    surface = pygame.Surface(scene.size, 0 if is_opaque else pygame.SRCALPHA, 32)
    surface.fill(scene.background or (0, 0, 0, 0))
    for tile, position in scene.tiles:
        pixels = logical(assets, tile.sheet, tile.frame)
        pixels[..., :3] = pixels[..., :3].astype(int) * tile.light // 255
        ys, xs = np.indices(pixels.shape[:2])
        if tile.crop:
            x, y, width, height = tile.crop
            pixels[(xs < x) | (xs >= x + width) | (ys < y) | (ys >= y + height)] = 0
        if tile.mask:
            pixels[np.pad(logical(assets, *tile.mask)[..., 3], (0, 64))[ys, xs] == 0] = 0
        surface.blit(surface_of(pixels), position)
    pixels = np.frombuffer(pygame.image.tobytes(surface, "RGBA"), np.uint8)
    return Art(scene.size, [Bitmap(pixels.reshape(*scene.size[::-1], 4))])


def logical(assets, sheet, frame):
    image = assets.sheets[sheet][frame]
    return resized(image.pixels, image.size)


def paint_control_look(look, assets, room):
    """The controls' design is their painter's to choose. This checks only how it is drawn."""
    painter, space = painter_for(ControlLook), Space(assets, *room.given)
    if (size := painter.measure(look, space) or room.box) is None:
        return None
    parts = [
        Bitmap(
            filled(one.box[2:], one.color)
            if isinstance(one, Fill)
            else times(one.image.pixels, rgba(one.tint)),
            one.box[:2],
        )
        for one in painter.paint(look, size, space)
        if not one.box.empty
    ]
    return Art(size, parts)


PAINTERS = {
    Sprite: paint_sprite,
    Text: paint_text,
    Number: paint_number,
    Bar: paint_bar,
    IconRow: paint_icon_row,
    Panel: paint_panel,
    Gauge: paint_gauge,
    Sweep: paint_sweep,
    Shape: paint_shape,
    Canvas: paint_canvas,
    Scene: paint_scene,
    ControlLook: paint_control_look,
}
