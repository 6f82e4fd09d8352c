"""Reading pygame's events: which device sent one, and which controls it moves."""

from typing import NamedTuple

import pygame

from ecs_hud.input import names

#: "keyboard", "mouse", or a pad's instance id.
Device = str | int

POINTING = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
TOUCH = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP
TEXT = pygame.TEXTINPUT, pygame.TEXTEDITING
JOYSTICK = pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYAXISMOTION, pygame.JOYHATMOTION
CONTROLLER = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION
UNPLUGGING = pygame.JOYDEVICEREMOVED, pygame.CONTROLLERDEVICEREMOVED

_DEVICES = {
    **dict.fromkeys((pygame.KEYDOWN, pygame.KEYUP, *TEXT), "keyboard"),
    **dict.fromkeys((pygame.MOUSEWHEEL, *POINTING, *TOUCH), "mouse"),
}
#: A stick presses past the first and lets go within the second, so that a tremor is no press.
_TILT, _REST = 0.5, 0.4
_FULL_TILT = 32767


class Change(NamedTuple):
    """A control's new state."""

    control: str
    is_down: bool
    #: Tells apart the things on one pad that give this control, such as its stick and its hat.
    source: str = "button"
    #: The further name that a controller's button has.
    alias: str | None = None


def device_of(event: pygame.event.Event) -> Device | None:
    """None for an event that is no input."""
    if event.type in JOYSTICK + CONTROLLER + UNPLUGGING:
        return int(getattr(event, "instance_id", getattr(event, "joy", 0)))
    return _DEVICES.get(event.type)


def loses_focus(event: pygame.event.Event) -> bool:
    if event.type == pygame.ACTIVEEVENT:
        return not event.gain and bool(event.state & pygame.APPINPUTFOCUS)
    return event.type == pygame.WINDOWFOCUSLOST


def changes_in(event: pygame.event.Event) -> list[Change]:
    match event.type:
        case pygame.KEYDOWN | pygame.KEYUP:
            is_down = event.type == pygame.KEYDOWN
            by_place = names.BY_SCANCODE.get(getattr(event, "scancode", 0))
            key = by_place or names.BY_KEY.get(getattr(event, "key", 0))
            switches_window = key == "tab" and getattr(event, "mod", 0) & pygame.KMOD_ALT
            return [] if key is None or (is_down and switches_window) else [Change(key, is_down)]
        case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button in names.MOUSE:
            return [Change(names.MOUSE[event.button], event.type == pygame.MOUSEBUTTONDOWN)]
        case pygame.MOUSEWHEEL:
            control = "wheel_up" if event.y > 0 else "wheel_down"
            notch = [Change(control, True, "wheel"), Change(control, False, "wheel")]
            return notch * min(abs(int(event.y)), 100)
        case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
            return [Change(f"joy_{event.button + 1}", event.type == pygame.JOYBUTTONDOWN)]
        case pygame.JOYAXISMOTION if event.axis < len(names.AXES):
            return _tilt(event.axis, event.value, "axis")
        case pygame.JOYHATMOTION:
            return _tilt(0, event.value[0], "hat") + _tilt(1, -event.value[1], "hat")
        case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
            return [_pad_button(event.button, event.type == pygame.CONTROLLERBUTTONDOWN)]
        case pygame.CONTROLLERAXISMOTION if event.axis < len(names.AXES):
            return _tilt(event.axis, event.value / _FULL_TILT, "stick")
        case pygame.CONTROLLERAXISMOTION if event.axis in names.TRIGGERS:
            return [Change(names.TRIGGERS[event.axis], event.value / _FULL_TILT > _TILT, "trigger")]
    return []


def _pad_button(number: int, is_down: bool) -> Change:
    name = names.PAD_BUTTONS[number] if 0 <= number < len(names.PAD_BUTTONS) else None
    if name is not None and name.startswith("joy_"):
        return Change(name, is_down, "controller")
    return Change(f"joy_{number + 1}", is_down, "controller", name)


def _tilt(axis: int, value: float, source: str) -> list[Change]:
    less, more = names.AXES[axis]
    ways = (less, -value), (more, value)
    return [Change(way, tilt > _TILT, source) for way, tilt in ways if not _REST < tilt <= _TILT]
