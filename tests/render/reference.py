"""A plain renderer to check the tuned one against. It shares no code with it, and keeps nothing.

Every frame it places each element anew, paints it pixel by pixel, samples that for every pixel of
the output, and blits the whole layer.
"""

import math
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
import pygame

from ecs_hud.components import (
    Anchor,
    Bar,
    Canvas,
    Clip,
    Layer,
    Panel,
    Scene,
    Sprite,
    Text,
    Visibility,
)

DRAWABLES = Sprite, Text, Bar, Panel, Canvas, Scene


@dataclass
class Art:
    """RGBA pixels that cover `extent` virtual pixels, from `origin` of the element's corner."""

    size: tuple
    pixels: np.ndarray
    origin: tuple = (0, 0)
    extent: tuple | None = None


@dataclass
class Placed:
    x: int
    y: int
    art: Art | None
    size: tuple
    opacity: int
    clips: list
    pin: tuple
    order: float


def draw(hud, target):
    """Draw what the HUD's components say over the target."""
    if target.get_bitsize() == 8:
        draw_with_palette(hud, target)
        return
    for layer, opacity in layers(hud, target.get_size()):
        surface = surface_of(layer)
        surface.set_alpha(opacity)
        target.blit(surface, (0, 0))


def layers(hud, output):
    placed = [place(hud, entity) for entity in hud.world.get_entities()]
    shown = [one for one in placed if one and one.art and one.art.pixels.size]
    return [
        (output_layer(hud, one, output), one.opacity)
        for one in sorted(shown, key=lambda one: one.order)
    ]


def draw_with_palette(hud, target):
    true_color = pygame.Surface(target.get_size(), 0, 32)
    true_color.blit(target, (0, 0))
    true_color.set_clip(target.get_clip())
    before = pygame.surfarray.array3d(true_color)
    draw(hud, true_color)
    after = pygame.surfarray.array3d(true_color)
    for position in np.argwhere((before != after).any(axis=2)).tolist():
        target.set_at(position, true_color.get_at(position))


def surface_of(pixels):
    return pygame.image.frombytes(pixels[..., [2, 1, 0, 3]].tobytes(), pixels.shape[1::-1], "BGRA")


def halves(corner):
    across = 0 if "left" in corner else 2 if "right" in corner else 1
    return across, 0 if "top" in corner else 2 if "bottom" in corner else 1


def place(hud, entity):
    """Where an element is, or None if it is hidden."""
    get = lambda kind: hud.world.try_component(entity, kind)  # noqa: E731
    anchor, visibility = get(Anchor) or Anchor(), get(Visibility) or Visibility()
    parent = Placed(0, 0, None, hud.size, 255, [], None, 0)
    if anchor.parent is not None:
        parent = place(hud, hud[anchor.parent]) if anchor.parent in hud else None
    if parent is None or not visibility.shown:
        return None
    drawable = next(filter(None, map(get, DRAWABLES)), None)
    art = drawable and PAINTERS[type(drawable)](drawable, hud.assets)
    size = art.size if art else (0, 0)
    to, pivot = halves(anchor.to), halves(anchor.pivot or anchor.to)
    x, y = (
        start + math.floor(offset) + parent.size[i] * to[i] // 2 - size[i] * pivot[i] // 2
        for i, (start, offset) in enumerate([(parent.x, anchor.x), (parent.y, anchor.y)])
    )
    if anchor.pin:
        pin = halves(anchor.pin)
    elif anchor.parent:
        pin = parent.pin
    elif anchor.to != "top_left":
        pin = to
    else:
        pin = nearest(x, size[0], hud.size[0]), nearest(y, size[1], hud.size[1])
    opacity = round(parent.opacity * visibility.opacity)
    clips = [*parent.clips, *([(get(Clip), pin)] if get(Clip) else [])]
    order = get(Layer).order if get(Layer) else parent.order
    return Placed(x, y, art, size, opacity, clips, pin, order) if opacity else None


def nearest(start, length, screen):
    """The least of the margins to the two edges and the distance from the middle."""
    margins = max(0, start), abs(start + length / 2 - screen / 2), max(0, screen - start - length)
    if margins[1] == min(margins):
        return 1
    return 0 if start < screen - start - length else 2


def axes(hud, output):
    """For each axis: the room's start and length, the scaled screen, and where drawing may go."""
    viewport, screen = hud.viewport, hud.size
    capped = list(output)
    if viewport.max_aspect:
        capped[0] = min(output[0], round(output[1] * viewport.max_aspect))
    room = [side - 2 * round(side * viewport.safe_area) for side in capped]
    starts = [(output[i] - room[i]) // 2 for i in (0, 1)]
    scale = min(room[0] / screen[0], room[1] / screen[1])
    if viewport.mode == "integer" and scale >= 1:
        scale = math.floor(scale)
    fitted = room if viewport.mode == "stretch" else [round(side * scale) for side in screen]
    for i in (0, 1):
        scaled = round(fitted[i] * viewport.scale)
        if viewport.mode == "edges":
            yield starts[i], room[i], scaled, (0, output[i])
        else:
            start = starts[i] + (room[i] - fitted[i]) // 2
            yield start, fitted[i], scaled, (start, start + fitted[i])


def output_layer(hud, placed, output):
    """Ask, for every column and row of the output, which of the art's pixels it shows."""
    art, picks = placed.art, []
    for i, (start, room, spread, (low, high)) in enumerate(axes(hud, output)):
        origin, scaled = start + (room - spread) * placed.pin[i] // 2, max(1, spread)
        texels = art.pixels.shape[1 - i]
        corner = (placed.x, placed.y)[i] + art.origin[i]
        pixel = np.arange(output[i])
        twice_center = (2 * (pixel - origin) + 1) * hud.size[i]
        extent = art.extent[i] if art.extent else texels
        texel = (twice_center - corner * 2 * scaled) * texels // (2 * scaled * extent)
        shows = (low <= pixel) & (pixel < high) & (texel >= 0) & (texel < texels)
        for clip, pin in placed.clips:
            first, length = ((clip.x, clip.width), (clip.y, clip.height))[i]
            clip_origin = start + (room - spread) * pin[i] // 2
            virtual = (2 * (pixel - clip_origin) + 1) * hud.size[i] // (2 * scaled)
            shows &= (first <= virtual) & (virtual < first + length)
        picks.append(np.where(shows, texel, -1))
    padded = np.pad(art.pixels, ((0, 1), (0, 1), (0, 0)))
    return padded[np.ix_(picks[1], picks[0])]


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


def lay(layer, pixels, left, top):
    """Porter and Duff's "over", in exact fractions, rounded half up."""
    for y, x in zip(*np.nonzero(pixels[..., 3]), strict=True):
        above, below = pixels[y, x].tolist(), layer[top + y, left + x].tolist()
        if above[3] < 255 and below[3]:
            cover = Fraction(above[3], 255)
            rest = Fraction(below[3], 255) * (1 - cover)
            pairs = zip(above[:3], below[:3], strict=True)
            exact = [(a * cover + b * rest) / (cover + rest) for a, b in pairs]
            above = [math.floor(one + Fraction(1, 2)) for one in (*exact, 255 * (cover + rest))]
        layer[top + y, left + x] = above


def paint_sprite(sprite, assets):
    if sprite.frame is None:
        return None
    image = assets.sheets[sprite.sheet][sprite.frame]
    detail = image.pixels.shape[1] // image.width
    x, y, width, height = (side * detail for side in sprite.crop or (0, 0, *image.size))
    pixels = times(image.pixels[y : y + height, x : x + width], rgba(sprite.tint))
    pixels = np.fliplr(pixels) if sprite.flip_x else pixels
    pixels = np.flipud(pixels) if sprite.flip_y else pixels
    size = sprite.size or (pixels.shape[1] // detail, pixels.shape[0] // detail)
    if detail == 1 and pixels.size:
        pixels = resized(pixels, size)
    return Art(size, pixels, image.offset if sprite.use_offset else (0, 0), size)


def paint_text(text, assets):
    font, margin = assets.fonts[text.font].fonts[0], 8
    lines = [[font.glyphs[char] for char in line] for line in text.text.split("\n")]
    lengths, reveal = [len(line) for line in lines], 99 if text.reveal is None else text.reveal
    for line in lines if text.wrap_width else ():  # The scenes cut lines, and do not wrap them.
        while sum(glyph.advance for glyph in line) > text.wrap_width:
            line.pop()
    widths = [sum(glyph.advance for glyph in line) for line in lines]
    across = text.wrap_width if text.wrap_width and text.align != "left" else max(widths)
    size = across, len(lines) * font.line_height
    layer = np.zeros((size[1] + 2 * margin, size[0] + 2 * margin, 4), np.uint8)
    for row, (line, width) in enumerate(zip(lines, widths, strict=True)):
        pen = {"left": 0, "center": size[0] // 2 - width // 2, "right": size[0] - width}[text.align]
        for number, glyph in enumerate(line, sum(lengths[:row])):
            x, y = margin + pen + glyph.box.x, margin + row * font.line_height + glyph.box.y
            if number >= reveal:
                break
            if text.shadow:
                shape = glyph.art.pixels.copy()
                shape[..., :3] = 255
                dx, dy = text.shadow_offset
                lay(layer, times(shape, rgba(text.shadow)), x + dx, y + dy)
            lay(layer, times(glyph.art.pixels, rgba(text.color)), x, y)
            pen += glyph.advance
    return Art(size, layer, (-margin, -margin))


def steps_lit(value, maximum, steps, rounding):
    """The count that is nearest, or the most that is not over, among those that are allowed."""
    exact = min(1, max(0, Fraction(value) / maximum)) * steps
    allowed = [exact] if exact in (0, steps) else range(1, max(2, steps))
    if rounding == "down":
        return int(max((count for count in allowed if count <= exact), default=1))
    return int(min(allowed, key=lambda count: (abs(count - exact), -count)))


def paint_bar(bar, assets):
    layer = inner = np.zeros((bar.size[1], bar.size[0], 4), np.uint8)
    if bar.border:
        layer[:] = rgba(bar.border)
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
        steps_lit(value, bar.maximum, fill.shape[1], bar.rounding)
        for value in (bar.value, bar.trail or 0)
    )
    shape = fill | np.array([255, 255, 255, 0], np.uint8)
    lay(rightward, times(shape, rgba(bar.trail_color))[:, lit:trail], lit, 0)
    lay(rightward, times(fill, rgba(bar.color))[:, :lit], 0, 0)
    return Art(bar.size, layer)


def paint_panel(panel, _assets):
    layer = np.full((*panel.size[::-1], 4), rgba(panel.color), np.uint8)
    if panel.outline:
        ys, xs = np.indices(layer.shape[:2])
        depth = np.minimum(np.minimum(xs, xs[:, ::-1]), np.minimum(ys, ys[::-1]))
        lay(layer, (depth < panel.outline_width)[..., None] * rgba(panel.outline), 0, 0)
    return Art(panel.size, layer)


def paint_canvas(canvas, _assets):
    pixels = canvas.pixels if canvas.palette is None else canvas.palette[canvas.pixels]
    size = canvas.size or pixels.shape[1::-1]
    return Art(size, with_alpha(pixels), extent=size)


def paint_scene(scene, assets):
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
    return Art(scene.size, pixels.reshape(*scene.size[::-1], 4))


def logical(assets, sheet, frame):
    image = assets.sheets[sheet][frame]
    return resized(image.pixels, image.size)


PAINTERS = {
    Sprite: paint_sprite,
    Text: paint_text,
    Bar: paint_bar,
    Panel: paint_panel,
    Canvas: paint_canvas,
    Scene: paint_scene,
}
