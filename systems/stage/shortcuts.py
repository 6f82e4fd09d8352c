"""The commonest changes, settled without working the whole node out again.

Each function passes the nodes that it cannot settle on to `Node.settle`, through `changes.other`.
"""

from math import floor

from ecs_hud.systems.looks.library import Look, LookLibrary
from ecs_hud.systems.stage.node import NO_LOOKS, Changes, Node

_AT_TOP_LEFT = "top_left", None


def settle_moves(changes: Changes) -> None:
    """Move the nodes whose anchor has a new x or y, and on which nothing else depends."""
    for node in changes.moved:
        anchor, origin = node.anchor, node.origin
        try:
            if origin and node.anchoring == (anchor.to, anchor.pivot, anchor.parent, anchor.pin):
                node.x = origin[0] + floor(anchor.x)
                node.y = origin[1] + floor(anchor.y)
                node.pin = None
                continue
        except (TypeError, ValueError, OverflowError):
            pass
        changes.other[node] = None


def settle_new_looks(changes: Changes) -> None:
    """Swap in a look that has been seen before, where that moves nothing."""
    for node in changes.redrawn:
        node.by_value = NO_LOOKS
        try:
            look = node.looks.get(node.key_of(node.drawable))
        except (TypeError, ValueError):  # A field holds something unhashable.
            look = None
        if look is None or node.hidden or node.is_text:
            changes.other[node] = None
        elif look.width == node.look.width and look.height == node.look.height:
            node.look, node.picture = look, look.picture
        elif node.origin and node.anchoring[:2] == _AT_TOP_LEFT:
            node.look, node.picture, node.pin = look, look.picture, None
        else:
            changes.other[node] = None


def settle_new_values(changes: Changes, library: LookLibrary) -> None:
    """The same where a binding has changed only the value, which is then key enough."""
    for node in changes.revalued:
        try:
            look = node.by_value.get(node.drawable.value) or _file_by_value(node, library)
        except (TypeError, ValueError):
            look = None
        if look is None or node.hidden:
            changes.other[node] = None
        elif look.width == node.look.width and look.height == node.look.height:
            node.look, node.picture = look, look.picture
        elif node.origin and node.anchoring[:2] == _AT_TOP_LEFT:
            node.look, node.picture, node.pin = look, look.picture, None
        else:
            changes.other[node] = None


def _file_by_value(node: Node, library: LookLibrary) -> Look | None:
    node.by_value = library.by_value(node.drawable)
    if look := node.looks.get(node.key_of(node.drawable)):
        node.by_value[node.drawable.value] = look
    return look
