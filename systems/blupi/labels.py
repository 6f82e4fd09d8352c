"""Centring and spacing text as the game does."""

from ecs_hud.components.drawables import Text
from ecs_hud.components.placement import Anchor
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import Entity


def write_label(element: Entity, frame: Frame, label: str, room: int) -> None:
    """Show a label, or the host's text for it, in the middle of so many pixels."""
    text = element[Text]
    text.text = frame.assets.strings.get(label, label)
    element[Anchor].x = (room - frame.assets.text_width(text.font, text.text)) // 2


def spaced(text: str) -> str:
    """Text for a pitch of half a line, as an empty line is half as high as the others."""
    *lines, last = text.split("\n")
    return "".join(f"{line}\n\n" if line else "\n" for line in lines) + last
