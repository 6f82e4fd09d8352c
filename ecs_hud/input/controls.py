"""Which keys and buttons give which actions, and whose each event is."""

from collections import Counter
from collections.abc import Callable, Collection
from typing import NamedTuple

import pygame

from ecs_hud.arguments import checked_text, listed
from ecs_hud.ecs.frame import Input
from ecs_hud.errors import MISSHAPEN, HudError, brief, require_known, unknown
from ecs_hud.geometry import Rect
from ecs_hud.input import events, names
from ecs_hud.input.actions import Actions
from ecs_hud.input.events import Change, Device
from ecs_hud.input.mouse import Mouse

_HOST = "the host"
_CLICK = "ui_click"
_PROMPTS_KEPT = 256
_is_stock = names.UI_BINDINGS.__contains__


class Claims(NamedTuple):
    """Two questions that a HUD answers about an action, or about "text"."""

    #: Whether the host should ignore it.
    owns: Callable[[str], bool]
    #: Whether a stock control, such as a button, would act on it now.
    wants: Callable[[str], bool]


class _Press(NamedTuple):
    actions: list[str]
    is_owned: bool
    sources: set[str]


class Controls:
    """`hud.controls`: which keys and buttons give which actions.

    A control is named as pygame's scan code is, in lower case: "e", "f8", "lctrl", "kp_enter".
    So it is a place on the keyboard, whatever the layout. There are also "mouse_left",
    "mouse_middle", "mouse_right", "wheel_up", "wheel_down", "joy_1" to "joy_32", and
    "joy_left", "joy_right", "joy_up" and "joy_down". SDL's controllers also give "pad_a" and so on.
    """

    def __init__(self, state: Input, mouse: Mouse) -> None:
        #: Whether `press` refuses an action that has not been declared. Kits set it.
        self.strict = False
        self._state, self._mouse, self._actions = state, mouse, Actions(state)
        self._devices: frozenset[Device] | None = None
        self._owned: dict[str, bool] = {}
        self._bindings: dict[str, list[str]] = {}
        self._ui_bindings = dict(names.UI_BINDINGS)
        self._prompts: dict[tuple[str, str, bool], str] = {}
        self._down: dict[tuple[Device, str], _Press] = {}
        #: SDL reports some inputs twice. This is whose each device's last press or release was.
        self._last: dict[Device, bool] = {}
        self._echoes: dict[Device, tuple[bool, bool]] = {}
        self._notches: Counter[Change] = Counter()
        self._is_controller = False
        #: The last key, if it types a character that no text field was there to take.
        self._letter: _Press | None = None

    @property
    def devices(self) -> Collection[str | int] | None:
        """The devices to listen to: "keyboard", "mouse" and pads' instance ids. None is all."""
        return self._devices

    @devices.setter
    def devices(self, devices: Collection[str | int] | None) -> None:
        chosen = None if devices is None else listed(devices, "The devices")
        for device in chosen or ():
            if not isinstance(device, int):
                require_known("device", device, ("keyboard", "mouse"))
        self._devices = None if chosen is None else frozenset(chosen)
        for device in {device for device, _ in self._down if not self._hears(device)}:
            self._unplug(device)
        if not self._hears("mouse"):
            self._state.pointer = self._state.output_pointer = None

    @property
    def area(self) -> Rect | None:
        """The part of the window that shows the output, in the mouse's units.

        None takes it from the surface that was last drawn on.
        """
        return self._mouse.area

    @area.setter
    def area(self, area: tuple[int, int, int, int] | None) -> None:
        self._mouse.set_area(area)

    def bind(self, action: str, *controls: str, owned: bool | None = None) -> None:
        """Declare an action, and add controls for it. `owned` ones are the HUD's alone."""
        for control in controls:
            require_known("control", control, names.CONTROLS)
        self._owned[action] = self._owned.get(action, False) if owned is None else owned
        self._prompts.clear()
        for control in controls:
            if action not in self._bindings.setdefault(control, []):
                self._bindings[control].append(action)

    def unbind(self, action: str) -> None:
        """Take every control away from an action. The host can still `press` it."""
        self.release(action)
        self._ui_bindings.pop(action, None)
        self._prompts.clear()
        for actions in self._bindings.values():
            if action in actions:
                actions.remove(action)

    def bound_to(self, action: str) -> list[str]:
        """The controls that give an action."""
        own = [control for control, actions in self._bindings.items() if action in actions]
        return list(dict.fromkeys((*own, *self._ui_bindings.get(action, ()))))

    def control_for(self, action: str) -> str | None:
        """An action's first control on the device that was last used, or else on another."""
        controls = self.bound_to(checked_text(action, "An action's name"))
        on_pad = self._state.device == "pad"
        if on_pad and self._is_controller:
            controls = [names.on_controller(control) for control in controls]
        elif on_pad:
            controls.sort(key=lambda control: control.startswith("pad_"))
        return min(controls, key=lambda one: names.is_on_pad(one) != on_pad, default=None)

    def prompt(self, action: str) -> str:
        """What the player calls that control, such as "E" or "Left click"; empty if none."""
        key = checked_text(action, "An action's name"), self._state.device, self._is_controller
        if (label := self._prompts.get(key)) is None:  # Bindings ask in every frame.
            if len(self._prompts) > _PROMPTS_KEPT:
                self._prompts.clear()
            label = self._prompts[key] = names.label_of(self.control_for(action) or "")
        return label

    def is_owned(self, action: str) -> bool:
        return self._owned.get(action, False)

    def press(self, action: str) -> None:
        self._check(action)
        self._actions.hold(action, _HOST)

    def release(self, action: str) -> None:
        self._check(action)
        self._actions.release(action)

    def release_all(self) -> None:
        """Let every action go, as losing focus does."""
        self._down.clear()
        self._actions.abandon(_CLICK)
        self._actions.release_all()

    def type_text(self, text: str) -> None:
        self._actions.type_text(checked_text(text, "What is typed"))

    def end_frame(self) -> None:
        """Forget the presses that a frame has now seen."""
        state = self._state
        if self._last or state.strokes or state.pressed or state.released or state.typed:
            for seen in (state.pressed, state.released, state.strokes):
                seen.clear()
            state.typed = ""
            self._last, self._echoes, self._notches, self._letter = {}, {}, Counter(), None

    def handle(self, event: pygame.event.Event, claims: Claims) -> bool:
        """Take in a pygame event. Returns whether it is the HUD's alone."""
        try:
            device, changes = events.device_of(event), events.changes_in(event)
            loses_focus = events.loses_focus(event)
        except MISSHAPEN:
            raise HudError(
                f"handle_event takes a pygame event with its usual attributes, not {brief(event)}."
            ) from None
        if loses_focus:
            self.release_all()
        elif event.type == pygame.WINDOWLEAVE:
            self._state.pointer = self._state.output_pointer = None
        if device is None or not self._hears(device):
            return False
        if device == "mouse":
            return self._mouse_event(event, changes, claims)
        if device == "keyboard":
            return self._keyboard_event(event, changes, claims)
        return self._pad_event(event, device, changes, claims)

    def _keyboard_event(
        self, event: pygame.event.Event, changes: list[Change], claims: Claims
    ) -> bool:
        letter, self._letter = self._letter, None
        if event.type not in events.TEXT:
            backward = bool(getattr(event, "mod", 0) & pygame.KMOD_SHIFT)
            return self._apply("keyboard", changes, claims, backward)
        if letter and (claims.wants("text") or any(map(_is_stock, letter.actions))):
            return letter.is_owned  # The key that opens a text field is not typed into it.
        if event.type == pygame.TEXTINPUT:
            self.type_text(getattr(event, "text", ""))
        is_owned_key = self._last.get("keyboard", False)
        return is_owned_key or claims.wants("text") or claims.owns("text")

    def _mouse_event(
        self, event: pygame.event.Event, changes: list[Change], claims: Claims
    ) -> bool:
        left = self._down.get(("mouse", "mouse_left"))
        if event.type in events.TOUCH:  # SDL has just sent the same touch as the left button.
            return left.is_owned if left else self._last.get("mouse", False)
        is_dragging = left is not None and left.is_owned and _CLICK in left.actions
        if event.type in events.POINTING and hasattr(event, "pos"):
            self._mouse.follow(event, captured=is_dragging)
        if event.type == pygame.MOUSEMOTION:
            return is_dragging
        if self._mouse.is_outside:
            changes = [change for change in changes if not change.is_down]
        fresh = [change for change in changes if not self._is_counted(change)]
        if changes and not fresh:
            return self._last.get("mouse", False)
        return self._apply("mouse", fresh, claims)

    def _is_counted(self, change: Change) -> bool:
        """pygame gives a wheel's notch as a button and as MOUSEWHEEL. The first to come counts."""
        if not change.control.startswith("wheel_"):
            return False
        self._notches[change] += 1
        twin = change._replace(source="button" if change.source == "wheel" else "wheel")
        return self._notches[change] <= self._notches[twin]

    def _pad_event(
        self, event: pygame.event.Event, pad: Device, changes: list[Change], claims: Claims
    ) -> bool:
        if event.type in events.UNPLUGGING:
            self._unplug(pad)
            return False
        presses = any(change.is_down for change in changes)
        if event.type in events.CONTROLLER:
            is_owned = self._apply(pad, changes, claims)
            self._echoes[pad] = presses, is_owned or self._echoes.get(pad, (False, False))[1]
            return is_owned
        # A controller's event comes again as a joystick's, under another number.
        echo = self._echoes.pop(pad, None)
        if echo is None or (changes and echo[0] != presses):
            return self._apply(pad, changes, claims)
        self._apply(pad, [change for change in changes if not change.is_down], claims)
        return echo[1]

    def _apply(
        self, device: Device, changes: list[Change], claims: Claims, backward: bool = False
    ) -> bool:
        """Move some controls. A repeat or a release belongs to whoever had the press."""
        is_owned = False
        for change in changes:
            key = device, change.control
            if change.is_down and key not in self._down:
                self._down[key] = self._begin(device, change, claims, backward)
            press = self._down.get(key)
            if press is not None and (change.is_down or change.source in press.sources):
                is_owned |= press.is_owned
                (press.sources.add if change.is_down else press.sources.remove)(change.source)
                if not press.sources:
                    self._end(key)
        self._last[device] = is_owned
        return is_owned

    def _begin(self, device: Device, change: Change, claims: Claims, backward: bool) -> _Press:
        """A press that a stock control takes gives no other action."""
        control = change.control
        actions = [*self._bindings.get(control, ()), *self._bindings.get(change.alias or "", ())]
        stock = (action for action, keys in self._ui_bindings.items() if control in keys)
        offered = (*filter(_is_stock, actions), *stock)
        if is_typed := control in names.TYPING and claims.wants("text"):
            press = _Press([], True, set())
        elif taken := next(filter(claims.wants, offered), None):
            press = _Press(
                ["ui_previous" if backward and taken == "ui_next" else taken], True, set()
            )
        else:
            press = _Press(actions, any(map(claims.owns, actions)), set())
            if _CLICK in offered and claims.wants("text"):  # The game's click also ends typing.
                actions.append(_CLICK)
        self._letter = press if control in names.TYPING and not is_typed else None
        self._state.device = "pad" if isinstance(device, int) else "keyboard"
        self._is_controller = change.source in ("controller", "stick", "trigger")
        for action in press.actions:
            self._actions.hold(action, (device, control))
        return press

    def _end(self, key: tuple[Device, str]) -> None:
        for action in self._down.pop(key).actions:
            self._actions.let_go(action, key)

    def _unplug(self, device: Device) -> None:
        for key in [key for key in self._down if key[0] == device]:
            self._end(key)

    def _hears(self, device: Device) -> bool:
        return self._devices is None or device in self._devices

    def _check(self, action: str) -> None:
        checked_text(action, "An action's name")
        if self.strict and action not in self._owned and action not in names.UI_BINDINGS:
            raise HudError(
                f"{unknown('action', action, self._owned)} "
                "Declare one of your own with hud.controls.bind."
            )
