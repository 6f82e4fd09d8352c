"""From keys, buttons and pygame events to named actions."""

from collections.abc import Callable

import pygame

from ecs_hud.arguments import checked_text
from ecs_hud.ecs.frame import Input, Stroke
from ecs_hud.errors import MISSHAPEN, HudError, brief, require_known, unknown
from ecs_hud.geometry import Point

#: Beyond this many between two frames, the oldest strokes and typed characters are dropped.
MAX_STROKES = 256

_BY_SCANCODE = {
    code: name.removeprefix("KSCAN_").lower()
    for name, code in sorted(vars(pygame.constants).items(), key=lambda item: "_KP_" in item[0])
    if name.startswith("KSCAN_") and code and name not in ("KSCAN_LMETA", "KSCAN_RMETA")
}
_KEY_ALIASES = {"apostrophe": "quote", "grave": "backquote"}
_BY_KEY = {
    key: name
    for name in _BY_SCANCODE.values()
    for spelling in (_KEY_ALIASES.get(name, name).upper(), name)
    if (key := getattr(pygame, f"K_{spelling}", None))
}
_MOUSE = {1: "mouse_left", 2: "mouse_middle", 3: "mouse_right", 4: "wheel_up", 5: "wheel_down"}
_JOY_AXES = (("joy_left", "joy_right"), ("joy_up", "joy_down"))
_JOY_THRESHOLD = 0.5
_TILTING = pygame.JOYAXISMOTION, pygame.JOYHATMOTION
_CONTROLS = sorted(
    {*_BY_SCANCODE.values(), *_MOUSE.values(), *_JOY_AXES[0], *_JOY_AXES[1]}
    | {f"joy_{number}" for number in range(1, 33)}
)
_HOST = "the host"


class Controls:
    """`hud.controls`: which keys and buttons give which actions.

    A control is named as pygame's scan code is, in lower case: "e", "f8", "lctrl", "kp_enter".
    So it is a place on the keyboard, whatever the layout. There are also "mouse_left",
    "mouse_middle", "mouse_right", "wheel_up", "wheel_down", "joy_1" to "joy_32", and
    "joy_left", "joy_right", "joy_up" and "joy_down".
    """

    def __init__(self, state: Input) -> None:
        self._state = state
        #: Whether `press` refuses an action that has not been declared. Kits set it.
        self.strict = False
        self._owned: dict[str, bool] = {}
        self._bindings: dict[str, list[str]] = {}
        self._holders: dict[str, set[str]] = {}
        self._down: dict[str, bool] = {}
        self._tilts: set[tuple[str, int]] = set()

    def bind(self, action: str, *controls: str, owned: bool | None = None) -> None:
        """Declare an action, and add controls for it. `owned` ones are the HUD's alone."""
        for control in controls:
            require_known("control", control, _CONTROLS)
        self._owned[action] = self._owned.get(action, False) if owned is None else owned
        for control in controls:
            if action not in self._bindings.setdefault(control, []):
                self._bindings[control].append(action)

    def unbind(self, action: str) -> None:
        """Take every control away from an action. The host can still `press` it."""
        self.release(action)
        for actions in self._bindings.values():
            if action in actions:
                actions.remove(action)

    def bound_to(self, action: str) -> list[str]:
        """The controls that give an action."""
        return [control for control, actions in self._bindings.items() if action in actions]

    def is_owned(self, action: str) -> bool:
        return self._owned.get(action, False)

    def press(self, action: str) -> None:
        self._check(action)
        self._hold(action, _HOST)

    def release(self, action: str) -> None:
        self._check(action)
        for holder in list(self._holders.get(action, ())):
            self._let_go(action, holder)

    def release_all(self) -> None:
        """Let every action go, as losing focus does."""
        self._down.clear()
        self._tilts.clear()
        for action in sorted(self._holders):
            self.release(action)

    def type_text(self, text: str) -> None:
        self._state.typed = (self._state.typed + checked_text(text, "What is typed"))[-MAX_STROKES:]

    def end_frame(self) -> None:
        """Forget the presses that a frame has now seen."""
        state = self._state
        if state.strokes or state.pressed or state.released or state.typed:
            state.pressed.clear()
            state.released.clear()
            state.strokes.clear()
            state.typed = ""

    def handle(
        self,
        event: pygame.event.Event,
        to_virtual: Callable[[Point], Point],
        owns: Callable[[str], bool],
    ) -> bool:
        """Take in a pygame event. Returns whether it is the HUD's alone."""
        try:
            changes, loses_focus = _changes(event), _loses_focus(event)
        except MISSHAPEN:
            raise HudError(
                f"handle_event takes a pygame event with its usual attributes, not {brief(event)}."
            ) from None
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            if hasattr(event, "pos"):
                self._state.pointer = to_virtual(event.pos)
        elif event.type == pygame.WINDOWLEAVE:
            self._state.pointer = None
        elif event.type == pygame.TEXTINPUT:
            self.type_text(getattr(event, "text", ""))
            return owns("text")
        elif loses_focus:
            self.release_all()
        if event.type in _TILTING:
            changes = [self._tilted(control, event.type, is_down) for control, is_down in changes]
        claims = [self._set(control, is_down, owns) for control, is_down in changes]
        return any(claims)

    def _tilted(self, control: str, source: int, is_down: bool) -> tuple[str, bool]:
        """The stick and the hat share directions: a trembling stick must not let go of the hat."""
        (self._tilts.add if is_down else self._tilts.discard)((control, source))
        return control, any((control, either) in self._tilts for either in _TILTING)

    def _set(self, control: str, is_down: bool, owns: Callable[[str], bool]) -> bool:
        """Apply a control's new state. A repeat or a release belongs to whoever had the press."""
        actions = self._bindings.get(control, ())
        if not is_down:
            for action in actions:
                self._let_go(action, control)
            return self._down.pop(control, False)
        if control not in self._down:
            self._down[control] = any(map(owns, actions))
            for action in actions:
                self._hold(action, control)
        return self._down[control]

    def _hold(self, action: str, holder: str) -> None:
        if action not in self._holders:
            self._record(action, pressed=True)
        self._holders.setdefault(action, set()).add(holder)

    def _let_go(self, action: str, holder: str) -> None:
        if holder in self._holders.get(action, ()):
            self._holders[action].remove(holder)
            if not self._holders[action]:
                del self._holders[action]
                self._record(action, pressed=False)

    def _record(self, action: str, pressed: bool) -> None:
        state = self._state
        (state.held.add if pressed else state.held.discard)(action)
        (state.pressed if pressed else state.released).add(action)
        state.strokes.append(Stroke(action, pressed, state.pointer))
        del state.strokes[:-MAX_STROKES]

    def _check(self, action: str) -> None:
        checked_text(action, "An action's name")
        if self.strict and action not in self._owned:
            raise HudError(
                f"{unknown('action', action, self._owned)} "
                "Declare one of your own with hud.controls.bind."
            )


def _loses_focus(event: pygame.event.Event) -> bool:
    if event.type == pygame.ACTIVEEVENT:
        return not event.gain and bool(event.state & pygame.APPINPUTFOCUS)
    return event.type == pygame.WINDOWFOCUSLOST


def _changes(event: pygame.event.Event) -> list[tuple[str, bool]]:
    """The controls that an event moves, each with whether it is now down."""
    match event.type:
        case pygame.KEYDOWN | pygame.KEYUP:
            is_down = event.type == pygame.KEYDOWN
            by_place = _BY_SCANCODE.get(getattr(event, "scancode", 0))
            key = by_place or _BY_KEY.get(getattr(event, "key", 0))
            switches_window = key == "tab" and getattr(event, "mod", 0) & pygame.KMOD_ALT
            return [] if key is None or (is_down and switches_window) else [(key, is_down)]
        case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button in _MOUSE:
            return [(_MOUSE[event.button], event.type == pygame.MOUSEBUTTONDOWN)]
        case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
            return [(f"joy_{event.button + 1}", event.type == pygame.JOYBUTTONDOWN)]
        case pygame.JOYAXISMOTION if event.axis < len(_JOY_AXES):
            return _tilt(event.axis, event.value)
        case pygame.JOYHATMOTION:
            return _tilt(0, event.value[0]) + _tilt(1, -event.value[1])
    return []


def _tilt(axis: int, value: float) -> list[tuple[str, bool]]:
    less, more = _JOY_AXES[axis]
    return [(less, value < -_JOY_THRESHOLD), (more, value > _JOY_THRESHOLD)]
