"""The pictures that an output may come to show, so that a back end can prepare them."""

import copy
from collections.abc import Iterator
from math import floor

from ecs_hud.components.drawables import Sprite
from ecs_hud.components.placement import Anchor
from ecs_hud.draw.draw_list import DrawItem, DrawList
from ecs_hud.draw.paintings import BAD_FIELD
from ecs_hud.systems.layout.arrange import AT_ORIGIN, corner_of
from ecs_hud.systems.layout.picking import items_of
from ecs_hud.systems.layout.state import Layout


def sprite_frames(layout: Layout, draw_list: DrawList) -> Iterator[DrawItem]:
    """Every frame of each sprite, in its place: shown ones first, and none of a hidden parent."""
    sprites = [item for item in items_of(draw_list) if isinstance(item.drawable, Sprite)]
    for item in sorted(sprites, key=lambda item: bool(item.node.hidden)):
        node, sprite = item.node, copy.copy(item.drawable)
        if node.parent is not None and node.parent.hidden:
            continue
        anchor = node.entity.parts.get(Anchor, AT_ORIGIN)
        try:
            for number in range(len(layout.world.assets.sheet(sprite.sheet))):
                sprite.frame = number
                painting, _ = layout.paintings.get(sprite, layout.paintings.unbounded)
                x, y = corner_of(node, anchor, node.slot, painting.size)
                frame = DrawItem()
                frame.picture, frame.origin = painting.picture, draw_list.projection.center
                frame.x, frame.y = x + floor(anchor.x), y + floor(anchor.y)
                yield frame
        except BAD_FIELD:  # It is reported if it is ever shown.
            continue
