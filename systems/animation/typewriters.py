"""Typewriters, which reveal a text a character at a time."""

import contextlib
import zlib

from ecs_hud.components.computed import Computed
from ecs_hud.components.drawables import Text
from ecs_hud.components.placement import Visibility
from ecs_hud.components.timing import Typewriter
from ecs_hud.draw.painters import Space
from ecs_hud.draw.paintings import BAD_FIELD
from ecs_hud.ecs.changes import Changes
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import Entity, World
from ecs_hud.systems.clock import ROUNDING
from ecs_hud.systems.painters.text import typeset_of


class _Typing:
    """The typewriters that have not finished, and the changes that can start one."""

    def __init__(self, world: World) -> None:
        self.typewriters: Changes = world.track(Typewriter, only=("done",))
        self.texts: Changes = world.track(Text, only=("text", "label"))
        self.running: dict[Entity, None] = {}


def run_typewriters(world: World, frame: Frame) -> None:
    """Reveal more of each shown text, from the start whenever it changes."""
    if not world.get_component(Typewriter):
        return
    typing = world.resource(_Typing)
    for changes in typing.typewriters, typing.texts:
        if changes:
            typing.running |= dict.fromkeys((*changes.added, *changes.changed))
            changes.clear()
    for entity in list(typing.running):
        typewriter, text = entity.find(Typewriter), entity.find(Text)
        if typewriter is None or text is None or _type(frame, entity, typewriter, text):
            del typing.running[entity]


def _type(frame: Frame, entity: Entity, typewriter: Typewriter, text: Text) -> bool:
    """Returns whether it has finished."""
    checksum = zlib.crc32(ascii((text.text, text.label)).encode())
    if typewriter.checksum not in (None, checksum):
        typewriter.position, typewriter.done = 0.0, False
    typewriter.checksum = checksum
    if not typewriter.done and _shows(entity):
        seconds = frame.real_seconds if typewriter.real_time else frame.seconds
        typewriter.position += typewriter.rate * seconds
        with contextlib.suppress(*BAD_FIELD):  # The layout reports it, and hides the text.
            if (
                not typewriter.position + ROUNDING
                < typeset_of(text, Space(frame.assets)).block.length
            ):
                typewriter.done = True
    reveal = None if typewriter.done else (typewriter.position + ROUNDING) // 1
    if text.reveal != reveal:
        text.reveal = reveal
    return typewriter.done


def _shows(entity: Entity) -> bool:
    visibility, computed = entity.find(Visibility), entity.find(Computed)
    return (visibility is None or visibility.shown) and (computed is None or not computed.hidden)
