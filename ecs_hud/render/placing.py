"""Which output pixels an item's picture covers, for every back end that bakes it."""

from ecs_hud.draw.draw_list import FAR, DrawItem
from ecs_hud.draw.primitives import Picture
from ecs_hud.draw.projection import Projection
from ecs_hud.geometry import Rect
from ecs_hud.render.spans import Span, Spans

#: Where a picture begins, in output pixels from its item's origin, and its span.
Placed = tuple[int, Span]

_LARGE_PIXELS = 1 << 18


def window_of(
    item: DrawItem, picture: Picture, projection: Projection, is_reusable: bool
) -> Rect | None:
    """What can show, from an item's origin, if the whole picture is too large to bake."""
    box = picture.box
    pixels = box.width * projection.across.scale * box.height * projection.down.scale
    if pixels < _LARGE_PIXELS:
        return None
    visible = projection.bounds
    if item.effects.clip is not None and not is_reusable:
        visible = visible.clipped(item.effects.clip)
    if pixels <= 2 * visible.width * visible.height:
        return None
    return visible.moved(-item.origin[0], -item.origin[1])


def place(
    item: DrawItem, picture: Picture, columns: Spans, rows: Spans, window: Rect | None
) -> tuple[Placed, Placed] | None:
    """Across and down; None if it covers no pixel."""
    placed = []
    for axis, (spans, start) in enumerate([(columns, item.x), (rows, item.y)]):
        # A picture that snaps is drawn as it would be at the origin, and then moved.
        moved = spans.axis.to_output(start) if picture.snaps else 0
        start = picture.box[axis] + (0 if picture.snaps else start)
        low = window[axis] - moved if window else 0
        within = (low, low + window[axis + 2]) if window else None
        found = spans.span(start, picture.box[axis + 2], picture.sharp, within)
        if found is None or abs(moved) > FAR:
            return None
        placed.append((found[0] + moved, found[1]))
    return placed[0], placed[1]
