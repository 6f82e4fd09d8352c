"""A plain renderer to check the tuned one against. It keeps nothing from frame to frame.

Every frame it places each element anew, paints it, samples that for every pixel of the output, and
blits the whole layer. `painters` has each drawable's look, and `parts` how that is sampled.
"""

import math
from dataclasses import dataclass

import numpy as np
import pygame

from ecs_hud.components import Anchor, Clip, Drawable, Extent, Layer, Visibility
from tests.render.reference.painters import PAINTERS, Room
from tests.render.reference.parts import Ruler
from tests.render.reference.pixels import lay, surface_of


@dataclass
class Placed:
    x: int
    y: int
    arts: list
    size: tuple
    opacity: int
    clips: list
    pin: tuple
    order: float
    pivot: tuple = (0, 0)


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
    """Each drawable's RGBA pixels at the output's size, with its opacity, from back to front."""
    return [(pixels, opacity) for pixels, opacity, _ in _layers(hud, output)]


def slack(hud, output):
    """The levels by which soft edges let each pixel differ. Away from those it is 0."""
    none = np.zeros((output[1], output[0], 1))
    return sum((levels[..., None] for _, _, levels in _layers(hud, output)), none)


def _layers(hud, output):
    placed = filter(None, (place(hud, entity) for entity in hud.world.get_entities()))
    for one in sorted(placed, key=lambda one: one.order):
        for art in one.arts:
            pixels, levels = output_layer(hud, one, art, output)
            yield pixels, one.opacity, np.ceil(levels * one.opacity / 255)


def draw_with_palette(hud, target):
    true_color = pygame.Surface(target.get_size(), 0, 32)
    true_color.blit(target, (0, 0))
    true_color.set_clip(target.get_clip())
    before = pygame.surfarray.array3d(true_color)
    draw(hud, true_color)
    after = pygame.surfarray.array3d(true_color)
    for position in np.argwhere((before != after).any(axis=2)).tolist():
        target.set_at(position, true_color.get_at(position))


def halves(corner):
    across = 0 if "left" in corner else 2 if "right" in corner else 1
    return across, 0 if "top" in corner else 2 if "bottom" in corner else 1


def painted(hud, entity, side):
    """An element's box and its drawables' art. One with no size of its own covers the box."""
    drawables = [
        one for one in hud.world.components_for_entity(entity) if isinstance(one, Drawable)
    ]
    drawables.sort(key=lambda one: not getattr(one, "behind", False))
    extent = hud.world.try_component(entity, Extent) or Extent()
    room = Room((extent.width, extent.height), side)

    def paint():
        arts = (PAINTERS[type(one)](one, hud.assets, room) for one in drawables)
        return [art for art in arts if art]

    room.box = room.fit(next((art.size for art in paint()), (0, 0)))
    return room.box, paint()


def place(hud, entity):
    """Where an element is, or None if it is hidden."""
    get = lambda kind: hud.world.try_component(entity, kind)  # noqa: E731
    anchor, visibility = get(Anchor) or Anchor(), get(Visibility) or Visibility()
    parent = Placed(0, 0, [], hud.size, 255, [], None, 0)
    if anchor.parent is not None:
        parent = place(hud, hud[anchor.parent]) if anchor.parent in hud else None
    if parent is None or not visibility.shown:
        return None
    to, pivot = halves(anchor.to), halves(anchor.pivot or anchor.to)
    size, arts = painted(hud, entity, pivot[0])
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
    return Placed(x, y, arts, size, opacity, clips, pin, order, pivot) if opacity else None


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
    if viewport.mode == "unscaled":
        scale = 1
    if viewport.mode == "integer" and scale >= 1:
        scale = math.floor(scale)
    fitted = room if viewport.mode == "stretch" else [round(side * scale) for side in screen]
    for i in (0, 1):
        scaled = round(fitted[i] * viewport.scale)
        if viewport.mode in ("edges", "unscaled"):
            yield starts[i], room[i], scaled, (0, output[i])
        else:
            start = starts[i] + (room[i] - fitted[i]) // 2
            yield start, fitted[i], scaled, (start, start + fitted[i])


def output_layer(hud, placed, art, output):
    """Ask each of the art's parts what it shows at every pixel that no clip hides."""
    rulers, shown = [], []
    for i, (start, room, spread, (low, high)) in enumerate(axes(hud, output)):
        origin, scaled = start + (room - spread) * placed.pin[i] // 2, max(1, spread)
        pixel = np.arange(output[i])
        shows = (low <= pixel) & (pixel < high)
        for clip, pin in placed.clips:
            first, length = ((clip.x, clip.width), (clip.y, clip.height))[i]
            clip_origin = start + (room - spread) * pin[i] // 2
            virtual = (2 * (pixel - clip_origin) + 1) * hud.size[i] // (2 * scaled)
            shows &= (first <= virtual) & (virtual < first + length)
        centers = (2 * (pixel[shows] - origin) + 1) * hud.size[i]
        to_pivot = placed.size[i] * placed.pivot[i] // 2 - art.size[i] * placed.pivot[i] // 2
        corner = ((placed.x, placed.y)[i] + to_pivot) * 2 * scaled
        if all(part.snaps for part in art.parts):
            corner = 2 * hud.size[i] * math.ceil(corner / (2 * hud.size[i]) - 0.5)
        rulers.append(Ruler(centers - corner, 2 * scaled, scaled / hud.size[i]))
        shown.append(pixel[shows])
    inside = np.zeros((len(shown[1]), len(shown[0]), 4), np.uint8)
    layer, levels = np.zeros((*output[::-1], 4), np.uint8), np.zeros(output[::-1])
    for part in art.parts if inside.size else ():
        pixels, loose = part.sample(*rulers)
        lay(inside, pixels)
        levels[np.ix_(*shown[::-1])] += loose
    layer[np.ix_(*shown[::-1])] = inside
    return layer, levels
