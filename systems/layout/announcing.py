"""Telling the host of each message that appears or changes, for screen readers."""

from collections.abc import Callable

from ecs_hud.ecs.events import Announcement
from ecs_hud.systems.layout.display_list import describe
from ecs_hud.systems.layout.state import Layout


def announce(layout: Layout, emit: Callable[[object], None]) -> None:
    nodes = sorted(layout.unannounced, key=lambda node: node.entity.sequence)
    layout.unannounced.clear()
    for node in nodes:
        said = layout.announced.pop(node, None)
        items = () if node.hidden else node.items
        speaker = next((item for item in items if getattr(item.drawable, "announce", False)), None)
        if speaker is not None and (message := describe(layout, speaker).get("text")):
            layout.announced[node] = message
            if message != said:
                emit(Announcement(node.entity.name, message))
