"""Passes an engine's input to a HUD as the pygame events that it reads. No display is opened."""

import itertools
from typing import Any

import pygame

from ecs_hud.geometry import Point, Rect, Size
from ecs_hud.hud import Hud

_FULL_TILT = 32767


def viewport_of(hud: Hud, window: Size) -> tuple[Size, Point]:
    """The size of the HUD's part of a window, and its corner as OpenGL counts."""
    area = hud.controls.area or Rect(0, 0, *window)
    return (area.width, area.height), (area.x, window[1] - area.bottom)


class Relay:
    """Each method returns whether that input is the HUD's alone."""

    def __init__(self, hud: Hud) -> None:
        self._hud = hud
        self._pad_numbers = itertools.count()
        self._scrolled = 0.0

    def key(self, name: str, is_down: bool, shift: bool, alt: bool) -> bool:
        """The name is that of a scan code, such as "LCTRL". An unknown one is the host's."""
        return self._send(
            pygame.KEYDOWN if is_down else pygame.KEYUP,
            scancode=getattr(pygame, f"KSCAN_{name}", 0),
            mod=shift * pygame.KMOD_LSHIFT | alt * pygame.KMOD_LALT,
        )

    def text(self, text: str) -> bool:
        # Engines report Enter and Backspace as text too, where SDL does not.
        typed = "".join(char for char in text if char >= " " and char != "\x7f")
        return self._send(pygame.TEXTINPUT, text=typed)

    def move(self, position: Point | None) -> bool:
        """The position is in the window's pixels from its top left; None is outside it."""
        if position is None:
            return self._send(pygame.WINDOWLEAVE)
        return self._send(pygame.MOUSEMOTION, pos=position)

    def button(self, number: int, is_down: bool, position: Point) -> bool:
        kind = pygame.MOUSEBUTTONDOWN if is_down else pygame.MOUSEBUTTONUP
        return self._send(kind, button=number, pos=position)

    def wheel(self, notches: float) -> bool:
        """A touch pad's parts of a notch add up."""
        self._scrolled += notches
        whole = int(self._scrolled)
        self._scrolled -= whole
        return self._send(pygame.MOUSEWHEEL, x=0, y=whole)

    def lose_focus(self) -> bool:
        return self._send(pygame.WINDOWFOCUSLOST)

    def new_pad(self) -> int:
        return next(self._pad_numbers)

    def pad_button(self, pad: int, name: str, is_down: bool) -> bool:
        """The name is SDL's, such as "DPAD_UP". An unknown one is the host's."""
        button = getattr(pygame, f"CONTROLLER_BUTTON_{name}", None)
        kind = pygame.CONTROLLERBUTTONDOWN if is_down else pygame.CONTROLLERBUTTONUP
        return button is not None and self._send(kind, instance_id=pad, button=button)

    def pad_axis(self, pad: int, name: str, tilt: float) -> bool:
        """The name is SDL's, such as "LEFTY". Down and right are positive, up to 1."""
        axis, value = getattr(pygame, f"CONTROLLER_AXIS_{name}"), round(tilt * _FULL_TILT)
        return self._send(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=value)

    def unplug(self, pad: int) -> bool:
        return self._send(pygame.CONTROLLERDEVICEREMOVED, instance_id=pad)

    def _send(self, kind: int, **fields: Any) -> bool:
        return self._hud.handle_event(pygame.Event(kind, fields))
