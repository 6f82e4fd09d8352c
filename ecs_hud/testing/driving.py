"""Driving a whole HUD, and reading what it shows."""

import numpy as np
import pygame

from ecs_hud.assets.image import Pixels
from ecs_hud.color import Color, to_rgba
from ecs_hud.ecs.world import MAIN_OUTPUT
from ecs_hud.errors import HudError, brief
from ecs_hud.geometry import Point, Rect, Size
from ecs_hud.hud import Hud
from ecs_hud.systems.layout.display_list import DisplayEntry


def tap(hud: Hud, action: str, ticks: float = 1) -> None:
    """Press and release an action, then run the frame in which it acts."""
    hud.press(action)
    hud.release(action)
    hud.step(ticks)


def point_at(hud: Hud, name: str) -> None:
    """Move the mouse to the middle of what shows of an element, and run a frame.

    Raises:
        HudError: none of it shows.
    """
    _send(hud, pygame.MOUSEMOTION, _middle(hud, name))


def click(hud: Hud, name: str) -> None:
    """Press and release the left button there, a frame each. Whatever lies on top gets it."""
    position = _middle(hud, name)
    _send(hud, pygame.MOUSEBUTTONDOWN, position)
    _send(hud, pygame.MOUSEBUTTONUP, position)


def drag(hud: Hud, name: str, to: str | Point) -> None:
    """Drag from the middle of an element to that of another, or to an output pixel."""
    start, end = _middle(hud, name), _middle(hud, to) if isinstance(to, str) else to
    _send(hud, pygame.MOUSEBUTTONDOWN, start)
    _send(hud, pygame.MOUSEMOTION, end)
    _send(hud, pygame.MOUSEBUTTONUP, end)


def type_into(hud: Hud, name: str, text: str) -> None:
    """Click a text field, and type at the end of what it holds."""
    click(hud, name)
    if hud.focus != name:
        raise HudError(f"{brief(name)} took no focus. Is it an enabled TextField, and on top?")
    tap(hud, "ui_end")
    hud.type_text(text)
    hud.step()


def shown(hud: Hud) -> dict[str, DisplayEntry]:
    """The display list by name, back to front."""
    return {entry.name: entry for entry in hud.display_list}


def picture(
    hud: Hud, size: Size | None = None, background: Color = (0, 0, 0), output: str = MAIN_OUTPUT
) -> Pixels:
    """Draw over a plain colour, by default at the virtual size: a (height, width, 3) array."""
    surface = pygame.Surface(size or hud.world.screens[hud.output(output).name], 0, 32)
    surface.fill(to_rgba(background))
    hud.output(output).draw(surface)
    return np.ascontiguousarray(pygame.surfarray.array3d(surface).swapaxes(0, 1))


def _middle(hud: Hud, name: str) -> Point:
    rect = hud.rect_of(name)
    if rect is None or (rect := rect.clipped(Rect(0, 0, *hud.output().size))).empty:
        raise HudError(f"The mouse cannot reach {brief(name)}, which is {hud.explain(name)}.")
    return rect.x + rect.width // 2, rect.y + rect.height // 2


def _send(hud: Hud, kind: int, position: Point) -> None:
    """Positions are output pixels here, wherever in a window the HUD has been drawn."""
    area, hud.controls.area = hud.controls.area, (0, 0, *hud.output().size)
    try:
        hud.handle_event(pygame.Event(kind, pos=position, button=pygame.BUTTON_LEFT))
    finally:
        hud.controls.area = area
    hud.step()
