"""Opacity, clips and transforms: what an element adds to those that it inherits."""

import math

from ecs_hud.arguments import whole
from ecs_hud.components.boxes import Scroll
from ecs_hud.components.computed import Computed
from ecs_hud.components.placement import MAX_SCALE, Clip, Marker, Transform, Visibility
from ecs_hud.components.timing import Fade
from ecs_hud.draw.affine import Affine, turn_about
from ecs_hud.draw.draw_list import NO_EFFECTS, OPAQUE, Effects
from ecs_hud.draw.paintings import BAD_FIELD
from ecs_hud.errors import HudError, brief
from ecs_hud.geometry import Rect, halves_of
from ecs_hud.systems.layout.state import ANY_ORIGIN, ANY_PLACE, ANY_SPOT, Layout

_UNTURNED = Transform()
_NOWHERE = Rect(0, 0, 0, 0)
_ONLY_OPACITY = *map(Effects, range(OPAQUE)), NO_EFFECTS
# Below this, nothing would cover a pixel, and the inverse would overflow.
_SMALLEST_AREA = 1e-8


def effects_of(node: Computed, is_plain: bool) -> Effects | None:
    """An element's effects; None if it is fully transparent, or scaled to nothing."""
    inherited = NO_EFFECTS if node.parent is None else node.parent.effects
    if not (opacity := _opacity(node)):
        return None
    if is_plain:
        if opacity == inherited.opacity:
            return inherited
        effects = Effects(opacity, *inherited[1:])
    else:
        transform, smooth = _transform(node, inherited)
        if transform is not None and abs(transform.determinant) < _SMALLEST_AREA:
            return None
        effects = Effects(opacity, *_clip(node, inherited, transform), transform, smooth)
    # Back ends do less for siblings that share one object.
    return NO_EFFECTS if effects == NO_EFFECTS else inherited if effects == inherited else effects


def _opacity(node: Computed) -> int:
    parts = node.entity.parts
    opacity = OPAQUE if node.parent is None else node.parent.effects.opacity
    if Visibility in parts:
        opacity *= parts[Visibility].opacity
    if Fade in parts:
        opacity *= parts[Fade].level
    return OPAQUE if opacity >= OPAQUE else round(opacity) if opacity > 0 else 0


def follow_fades(layout: Layout) -> None:
    """Give a new opacity to the elements that have faded, and to their children."""
    fading = [node for node in map(layout.nodes.get, layout.faded.changed) if node is not None]
    layout.faded.changed.clear()
    for node in fading:
        try:
            opacity = 0 if node.hidden else _opacity(node)
        except BAD_FIELD:
            opacity = 0
        old, clip, masks, transform, smooth = node.effects
        if not opacity:  # It may come or go.
            layout.invalidate(node)
        elif opacity != old:
            if clip is None and transform is None:
                node.effects = effects = _ONLY_OPACITY[opacity]
            else:
                node.effects = effects = Effects(opacity, clip, masks, transform, smooth)
            for item in node.items:
                item.effects = effects
                node.draw_list.changed[item] = None
            if node.children:
                fading += [child for child in node.children if not child.fault]


def _transform(node: Computed, inherited: Effects) -> tuple[Affine | None, bool]:
    parts, projection = node.entity.parts, node.draw_list.projection
    own, marker = parts.get(Transform, _UNTURNED), parts.get(Marker)
    # A marker is at its pixel, however its parent is turned.
    outer, smooth = (inherited.transform, inherited.smooth) if marker is None else (None, False)
    angle = own.angle + ((node.bearing or 0) if marker is not None and marker.arrow else 0)
    across, down = own.scale if hasattr(own.scale, "__len__") else (own.scale, own.scale)
    if not (math.isfinite(angle) and abs(across) <= MAX_SCALE and abs(down) <= MAX_SCALE):
        raise HudError(
            f"a transform's angle is finite and its scale at most {MAX_SCALE:,}, "
            f"unlike {brief(own.angle)} and {brief(own.scale)}."
        )
    pivot_x, pivot_y = halves_of(own.pivot)
    if angle % 360 == 0 and across == down == 1 and not own.smooth:
        return outer, smooth
    node.freedom = 0
    x, y, width, height = projection.to_output(node.box, node.origin)
    pivot = x + width * pivot_x / 2, y + height * pivot_y / 2
    aspect = projection.across.scale / projection.down.scale
    turn = turn_about(pivot, angle, (across, down), aspect)
    return turn if outer is None else outer @ turn, smooth or bool(own.smooth)


def clip_of(node: Computed) -> Rect | None:
    """The rectangle to which an element itself clips, in its own virtual pixels."""
    parts = node.entity.parts
    if (clip := parts.get(Clip)) is None:
        return node.box if Scroll in parts else None
    sides = zip((clip.x, clip.y, clip.width, clip.height), node.box, strict=True)
    rect = Rect(*(own if side is None else whole(side, "A clip's side") for side, own in sides))
    return rect.clipped(node.box) if Scroll in parts else rect


def _clip(
    node: Computed, inherited: Effects, transform: Affine | None
) -> tuple[Rect | None, tuple[Rect, ...]]:
    if (own := clip_of(node)) is None:
        return inherited.clip, inherited.masks
    clip = node.entity.parts.get(Clip)
    node.freedom &= ~(ANY_ORIGIN | ANY_SPOT)
    if clip is None or clip.x is None or clip.y is None or Scroll in node.entity.parts:
        node.freedom &= ~ANY_PLACE
    rect = node.draw_list.projection.to_output(own, node.origin)
    if transform is not None:
        rect = _upright(rect, transform)
    masks = (*inherited.masks, rect) if clip is not None and clip.round else inherited.masks
    rect = rect.clipped(inherited.clip or node.draw_list.projection.bounds)
    return _NOWHERE if rect.empty else rect, masks


def _upright(rect: Rect, transform: Affine) -> Rect:
    """A clip moves and scales with its element, but does not turn."""
    x, y = transform.apply(rect.x + rect.width / 2, rect.y + rect.height / 2)
    width = rect.width * math.hypot(transform.xx, transform.yx)
    height = rect.height * math.hypot(transform.xy, transform.yy)
    return Rect(round(x - width / 2), round(y - height / 2), round(width), round(height))
