"""From keys, the mouse and pads to the hero's actions."""

import pygame
from pygame import Vector2
from pygame._sdl2 import controller

from emberfall.rules import Game

#: Each action's key or mouse button, and its button on a pad.
BINDINGS = {
    "talk": ("f", "pad_a"),
    "strike": ("space", "mouse_left", "pad_a"),
    "fireball": ("1", "mouse_right", "pad_x"),
    "nova": ("2", "pad_y"),
    "dash": ("3", "lshift", "pad_b"),
    "ward": ("4", "pad_lb"),
    "fury": ("5", "pad_rb"),
    "potion": ("6", "pad_lt"),
    "ether": ("7", "pad_rt"),
    "bag": ("i", "pad_back"),
    "options": ("escape", "pad_start"),
}
_KEYS = {code: name[6:].lower() for name, code in vars(pygame).items() if name[:6] == "KSCAN_"}
_MOUSE = {1: "mouse_left", 3: "mouse_right"}
_PAD = dict(enumerate(("a", "b", "x", "y", "back", "guide", "start", "ls", "rs", "lb", "rb")))
_TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: "pad_lt",
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "pad_rt",
}
_DEAD_ZONE, _PULLED, _FULL = 8000, 16384, 32767


class Controls:
    def __init__(self, game: Game) -> None:
        self._game, self._held, self._pads = game, set[str](), []
        self._axes = [0.0] * pygame.CONTROLLER_AXIS_MAX

    def follow(self, event: pygame.Event) -> None:
        """Keep up with the devices, whoever the event is for."""
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self._pads.append(controller.Controller(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED:
                self._axes = [0.0] * len(self._axes)
            case pygame.CONTROLLERAXISMOTION:
                self._axes[event.axis] = event.value / _FULL * (abs(event.value) > _DEAD_ZONE)
                if abs(event.value) > _PULLED:
                    self._game.device = "pad"
            case pygame.CONTROLLERBUTTONDOWN:
                self._game.device = "pad"
            case pygame.KEYDOWN | pygame.MOUSEBUTTONDOWN:
                self._game.device = "key"
            case pygame.KEYUP:
                self._held.discard(_KEYS.get(event.scancode))

    def handle(self, event: pygame.Event, window: tuple[int, int]) -> None:
        """Act on an event that is the game's."""
        control, aim = None, None
        match event.type:
            case pygame.KEYDOWN:
                self._held.add(control := _KEYS.get(event.scancode))
            case pygame.MOUSEBUTTONDOWN:
                control = _MOUSE.get(event.button)
                aim = self._game.view.to_ground(event.pos - Vector2(window) / 2)
            case pygame.CONTROLLERBUTTONDOWN:
                control = f"pad_{_PAD.get(event.button)}"
            case pygame.CONTROLLERAXISMOTION if event.value > _PULLED:
                control = _TRIGGERS.get(event.axis)
            case pygame.QUIT:
                self._game.is_over = True
        for action, controls in BINDINGS.items():
            if control in controls:
                self._game.act(action, aim)

    @property
    def walk(self) -> Vector2:
        keys = Vector2(self._way("a left", "d right"), self._way("w up", "s down"))
        return Vector2().move_towards(keys + self._axes[:2], 1)

    @property
    def turn(self) -> float:
        return self._way("q", "e") + self._axes[pygame.CONTROLLER_AXIS_RIGHTX]

    def _way(self, back: str, forth: str) -> int:
        return self._held.isdisjoint(back.split()) - self._held.isdisjoint(forth.split())
