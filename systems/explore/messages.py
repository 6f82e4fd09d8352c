"""Signs and descriptions."""

from ecs_hud.components.explore.environment import Environment, string_label
from ecs_hud.components.explore.events import MessageShown
from ecs_hud.components.explore.party import Message
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World

_LEAST_SECONDS = 2
_CHARACTERS_READ_PER_SECOND = 20


def find_string(world: World, number: int | None, room: int | None = None) -> str:
    """A room's string, or else the global one of that number, or else nothing."""
    if number is None:
        return ""
    strings = world.assets.strings
    labels = string_label(number, room), string_label(number)
    return next((strings[label] for label in labels if label in strings), "")


def show_message(world: World, frame: Frame, text: str) -> None:
    """Show a text for long enough to read it."""
    if text:
        seconds = _LEAST_SECONDS + len(text) // _CHARACTERS_READ_PER_SECOND
        message = world.single(Message)
        message.text = text
        message.steps_left = seconds * frame.assets[Environment].settings.steps_per_second
        frame.emit(MessageShown(text))


def age_message(world: World, frame: Frame) -> None:
    """Spend a step of the message's time."""
    message = world.single(Message)
    message.steps_left = max(0, message.steps_left - 1)
