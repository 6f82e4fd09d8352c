"""Real events for the tests of controls."""

import pygame

from ecs_hud import ControlEvent, Hud
from ecs_hud.components import Anchor, Button, Extent, Modal, Panel, Scroll, Stack, Visibility
from tests.support import events

DOWN, UP, MOVE = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION


def send(hud, *some):
    """Hand over events and run a frame. Returns whether the HUD took the first."""
    taken = [hud.handle_event(event) for event in some]
    hud.step()
    return taken[0]


def mouse(hud, kind, position):
    return send(hud, pygame.Event(kind, pos=position, button=1))


def click_at(hud, position):
    return [mouse(hud, kind, position) for kind in (DOWN, UP)]


def wheel(hud, position, notches):
    mouse(hud, MOVE, position)
    return send(hud, pygame.Event(pygame.MOUSEWHEEL, x=0, y=notches))


def key_events(name, mod=0):
    code = getattr(pygame, f"KSCAN_{name.upper()}")
    return [pygame.Event(kind, scancode=code, mod=mod) for kind in (pygame.KEYDOWN, pygame.KEYUP)]


def key(hud, name, mod=0):
    return send(hud, *key_events(name, mod))


def pad(hud, name):
    number = getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}")
    kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
    return send(hud, *(pygame.Event(kind, instance_id=0, button=number) for kind in kinds))


def reported(hud):
    return events(hud, ControlEvent)


def menu():
    """Three buttons of 100 by 40, at y = 0, 50 and 100."""
    hud = Hud((640, 360))
    for row, name in enumerate(["resume", "options", "quit"]):
        hud.spawn(name, Anchor(0, 50 * row), Panel((100, 40), color="#345"), Button())
    hud.step()
    return hud


def add_dialog(hud, name="sure", y=200, **settings):
    """A hidden modal row of two buttons, "NAME_yes" and "NAME_no"."""
    hud.spawn(name, Anchor(200, y), Stack(), Modal(**settings), Visibility(False))
    for answer in "yes", "no":
        hud.spawn(f"{name}_{answer}", Anchor(parent=name), Extent(50, 20), Button())
    return hud[name][Visibility]


def add_list(hud, control=Button):
    """A box of 100 by 60 at (200, 0), over ten rows of 20."""
    hud.spawn("list", Anchor(200, 0), Extent(100, 60), Stack("down"), Scroll())
    for row in range(10):
        hud.spawn(f"row{row}", Anchor(parent="list"), Extent(100, 20), control())
    hud.step()
    return hud
