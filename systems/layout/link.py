"""Linking: each element's `Computed`, its parent, its output and its place in the draw order."""

import functools
from numbers import Real
from operator import attrgetter

from ecs_hud.components.boxes import Scroll, Stack
from ecs_hud.components.computed import Computed, Container, PaintedItem
from ecs_hud.components.placement import Anchor, Copy, Hidden, Layer
from ecs_hud.draw.draw_list import DrawList
from ecs_hud.draw.painters import Drawable
from ecs_hud.ecs.world import MAIN_OUTPUT, Entity
from ecs_hud.errors import brief, unknown
from ecs_hud.limits import MAX_NESTING
from ecs_hud.systems.hierarchy import tree_of
from ecs_hud.systems.layout.state import PLACED, Layout, Nodes

_DEFAULT_LAYER = Layer()
_SEQUENCE = attrgetter("entity.sequence")


def link(layout: Layout) -> None:
    """Follow the elements that came, went, or changed their components, parent or layer."""
    if layout.restructured:
        added, changed, removed = layout.restructured.take()
        for entity in removed:
            _drop(layout, entity)
        for entity in added | changed:
            _build(layout, entity)
        # A camera that comes or goes matters to its markers, as one that changes does.
        layout.cameras.changed |= layout.cameras.added | layout.cameras.removed
        for tracker in layout.field_trackers:
            tracker.added.clear()
            tracker.removed.clear()
    if layout.unlinked:
        _link_all(layout)


def _build(layout: Layout, entity: Entity) -> None:
    parts = entity.parts
    if not any(map(_is_placed, parts)):
        _drop(layout, entity)
        return
    if (node := layout.nodes.get(entity)) is None:
        node = layout.nodes[entity] = Computed(entity, layout.draw_lists[MAIN_OUTPUT])
        layout.world.add_component(entity, node)
    drawables = [part for part in parts.values() if isinstance(part, Drawable)]
    if len(drawables) > 1:
        drawables.sort(key=lambda drawable: not getattr(drawable, "behind", False))
    if not node.items or [id(item.drawable) for item in node.items] != list(map(id, drawables)):
        _drop_items(layout, node)
        node.items = tuple([PaintedItem(node, drawable) for drawable in drawables])
    if (Stack in parts or Scroll in parts) != (node.container is not None):
        node.container = None if node.container else Container()
    if node.children:
        _relink_children(layout, entity)
    if node in layout.announced:
        layout.unannounced[node] = None
    node.sizes = None
    layout.reflow(node)
    layout.unlinked[node] = None


@functools.lru_cache(maxsize=1024)
def _is_placed(kind: type) -> bool:
    return issubclass(kind, PLACED)


def _drop(layout: Layout, entity: Entity) -> None:
    if (node := layout.nodes.pop(entity, None)) is None:
        return
    if Computed in entity.parts:
        layout.world.remove_component(entity, Computed)
    _drop_items(layout, node)
    node.items, node.hidden = (), "it has been deleted"
    for waiting in layout.unlinked, layout.unmeasured, layout.dirty, layout.unannounced:
        waiting.pop(node, None)
    layout.announced.pop(node, None)
    if node.parent is not None and node.parent.entity in layout.nodes:
        del node.parent.children[node]
        layout.reflow(node.parent)
    _relink_children(layout, entity)


def _drop_items(layout: Layout, node: Computed) -> None:
    node.draw_list.remove(node.items)
    node.order = ()
    for item in node.items:
        layout.labelled.pop(item, None)


def _relink_children(layout: Layout, entity: Entity) -> None:
    for child in tree_of(layout.world).children(entity):
        if (node := layout.nodes.get(child)) is not None:
            layout.unlinked[node] = None


def _link_all(layout: Layout) -> None:
    unlinked, reordered, unsorted = layout.unlinked, Nodes(), Nodes()
    while unlinked:
        batch = list(unlinked)
        unlinked.clear()
        for node in batch:
            before = _links_of(node)
            _link(layout, node)
            if before[2] is not node.parent or before[1][-1:] != node.order[-1:]:
                _adopt(node, before[2], unsorted)
            if before[:2] != (node.draw_list, node.order):
                before[0].remove(node.items)
                reordered[node] = None
            if before != _links_of(node):
                _relink_children(layout, node.entity)
            node.slot = None
            layout.invalidate(node)
            for parent in before[2], node.parent:
                if parent is not None and parent.entity in layout.nodes:
                    layout.reflow(parent)
    for node in unsorted:
        node.children = dict.fromkeys(sorted(node.children, key=_SEQUENCE))
    # Only now, since two that swap places would for a moment have had the same one.
    for node in reordered:
        for index, item in enumerate(node.items):
            # Each further drawable comes after the first, and before any copies under it.
            order = (*node.order, index - len(node.items)) if index else node.order
            node.draw_list.add(item, order)


def _adopt(node: Computed, old_parent: Computed | None, unsorted: Nodes) -> None:
    """Put an element last among its parent's children, and note if that is not its place."""
    if old_parent is not None:
        del old_parent.children[node]
    if (parent := node.parent) is not None:
        if not parent.children:
            parent.children = {}
        elif _SEQUENCE(next(reversed(parent.children))) > node.entity.sequence:
            unsorted[parent] = None
        parent.children[node] = None


def _links_of(node: Computed) -> tuple[DrawList, tuple[float, ...], Computed | None, int, str]:
    return node.draw_list, node.order, node.parent, node.depth, node.stranded


def _link(layout: Layout, node: Computed) -> None:
    line, fault = _lineage(layout, node.entity)
    node.parent = layout.nodes[line[1]] if len(line) > 1 else None
    node.depth = len(line) - 1
    layer = _layer_of(line)
    if layer is not _DEFAULT_LAYER and (wrong := _wrong_layer(layout, layer)):
        layer, fault = _DEFAULT_LAYER, wrong
    hidden = node.entity.parts.get(Hidden)
    node.stranded = fault if hidden is None else hidden.reason
    node.draw_list = layout.draw_lists[layer.output]
    # Whatever lies in a copy is drawn where the parent of the outermost copy is.
    outermost = 0
    for index, entity in enumerate(line):
        if Copy in entity.parts:
            outermost = index + 1
    node.order = (layer.order, *[entity.sequence for entity in line[outermost::-1]])


def _lineage(layout: Layout, entity: Entity) -> tuple[list[Entity], str]:
    """An element and its ancestors, nearest first; and why it has no parent, if it names one."""
    line, world = [entity], layout.world
    while (anchor := line[-1].parts.get(Anchor)) is not None and anchor.parent is not None:
        name = anchor.parent
        if not isinstance(name, str) or name not in world or world[name] not in layout.nodes:
            wanted = "an element with a place" if isinstance(name, str) else "an element's name"
            return line, "" if len(line) > 1 else f"its parent {brief(name)} is not {wanted}"
        if len(line) > MAX_NESTING:
            return [entity], f"its parents form a loop, or nest over {MAX_NESTING} deep"
        line.append(world[name])
    return line, ""


def _layer_of(line: list[Entity]) -> Layer:
    for entity in line:
        if Layer in entity.parts:
            return entity[Layer]
    return _DEFAULT_LAYER


def _wrong_layer(layout: Layout, layer: Layer) -> str:
    if not isinstance(layer.output, str) or layer.output not in layout.draw_lists:
        return f"it is on an {unknown('output', layer.output, layout.draw_lists)}"
    if not isinstance(layer.order, (int, float, Real)) or layer.order != layer.order:
        return f"its layer {brief(layer.order)} is not a number"
    return ""
