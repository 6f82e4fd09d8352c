"""The render layer sort, which ends every schedule."""

from ecs_hud.ecs.events import Announcement
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.systems.stage import Stage


def sort_layers(world: World, frame: Frame) -> None:
    """Place and order the elements that changed, and announce new messages."""
    stage = world.resource(Stage)
    stage.refresh()
    if stage.changed_texts:
        for node in sorted(stage.changed_texts, key=lambda node: node.entity.sequence):
            message = node.look.text if node.drawable.announce and not node.hidden else None
            if message and message != node.announced:
                frame.emit(Announcement(node.entity.name, message))
            node.announced = message
        stage.changed_texts.clear()
