"""Between elements and output pixels: where one is, and which are under the pointer."""

from collections.abc import Iterable, Iterator
from typing import cast

from ecs_hud.components.computed import Computed, PaintedItem
from ecs_hud.draw.draw_list import DrawList
from ecs_hud.geometry import Point, Rect


def items_of(draw_list: DrawList) -> list[PaintedItem]:
    """A layout's own draw list holds nothing else."""
    return cast(list[PaintedItem], draw_list.items)


def item_box(item: PaintedItem) -> Rect:
    """A shown item's box in virtual pixels; for one with no size, what it draws."""
    painting = item.painting
    assert painting is not None
    box = Rect(*painting.offset, *painting.size)
    if box.empty and item.picture is not None:
        box = item.picture.box
    return box.moved(item.x, item.y)


def element_box(node: Computed) -> Rect | None:
    """What the pointer finds of an element: its box, or else what it draws. None if hidden."""
    if node.hidden:
        return None
    drawn = [item for item in node.items if item.picture is not None]
    if drawn and (node.box.empty or (drawn[0].painting and drawn[0].painting.size == node.size)):
        return item_box(drawn[0])
    return None if node.box.empty else node.box


def output_rect(node: Computed, box: Rect, clipped: bool = True) -> Rect:
    """The output pixels that hold a box of an element's, once it is turned and clipped."""
    _, clip, _, transform, _ = node.effects
    rect = node.draw_list.projection.to_output(box, node.origin)
    if transform is not None:
        rect = transform.bounds(rect)
    return rect.clipped(clip) if clipped and clip is not None else rect


def to_local(node: Computed, position: Point) -> tuple[float, float]:
    """An output pixel's centre, in virtual pixels from the top left of an element's box."""
    x, y = _unturned(node, position)
    projection, (left, top) = node.draw_list.projection, node.origin
    return (x - left) / projection.across.scale - node.x, (y - top) / projection.down.scale - node.y


def holds(node: Computed, box: Rect, position: Point) -> bool:
    """Whether an output pixel shows a part of a box of an element's."""
    projection, (_, clip, masks, _, _) = node.draw_list.projection, node.effects
    return (
        projection.to_output(box, node.origin).contains(_unturned(node, position))
        and projection.bounds.contains(position)
        and (clip is None or clip.contains(position))
        and all(_ellipse_holds(mask, position) for mask in masks)
    )


def elements_at(
    draw_list: DrawList, position: Point, boxes: Iterable[Computed] = ()
) -> Iterator[Computed]:
    """The elements that draw at an output pixel, topmost first.

    Args:
        boxes: elements whose whole box counts, whatever they draw.
    """
    waiting = sorted(
        (
            node
            for node in boxes
            if node.draw_list is draw_list
            and (box := element_box(node))
            and holds(node, box, position)
        ),
        key=lambda node: node.order,
    )
    to_virtual, last, origin, row = draw_list.projection.down.to_virtual, None, None, 0
    for item in reversed(items_of(draw_list)):
        if item.picture is None or (painting := item.painting) is None:
            continue
        # Each mouse move comes here, so most items are ruled out without making a rectangle.
        width, height = painting.size
        if width and height and item.effects.transform is None:
            if item.origin != origin:
                origin, row = item.origin, to_virtual(position[1] - item.origin[1])
            if not 0 <= row - item.y - painting.offset[1] < height:
                continue
        if item.node is not last and holds(item.node, item_box(item), position):
            last = item.node
            while waiting and waiting[-1].order >= last.order:
                if (box_only := waiting.pop()) is not last:
                    yield box_only
            yield last
    yield from reversed(waiting)


def _unturned(node: Computed, position: Point) -> tuple[float, float]:
    x, y = position[0] + 0.5, position[1] + 0.5
    transform = node.effects.transform
    return (x, y) if transform is None else transform.inverse().apply(x, y)


def _ellipse_holds(rect: Rect, position: Point) -> bool:
    x = (2 * (position[0] - rect.x) + 1) / rect.width - 1
    y = (2 * (position[1] - rect.y) + 1) / rect.height - 1
    return x * x + y * y <= 1
