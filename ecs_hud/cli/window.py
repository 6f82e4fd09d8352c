"""The window that every demo is played in."""

import itertools
import os
import sys

import pygame

from ecs_hud.components import Anchor, Text
from ecs_hud.demos.demo import Demo
from ecs_hud.hud import Hud
from ecs_hud.inspector import Inspector

_HEADLESS_DRIVERS = ("dummy", "offscreen")
_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
_MARGIN = 6
_DESKTOP_SHARE = 0.85
_FRAMES_BETWEEN_RELOADS = 15


def has_display() -> bool:
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAY_VARIABLES)):
        return False  # Asking SDL would make Wayland's library print an error.
    try:
        pygame.display.init()
    except pygame.error:
        return False
    return pygame.display.get_driver() not in _HEADLESS_DRIVERS


def play(demo: Demo) -> None:
    """Run a demo in a resizable window until it is closed."""
    legend = _Legend([*demo.keys, ("F3", "inspector")])
    width, height = _opening_size(demo)
    pygame.display.set_caption(demo.title)
    pygame.display.set_mode((width, height + legend.height_at(width)), pygame.RESIZABLE)
    pygame.joystick.init()
    joysticks = []  # One that is not kept open sends no events.
    clock = pygame.time.Clock()
    screen = pygame.Surface((0, 0))
    inspector = Inspector(demo.hud)
    try:
        for number in itertools.count():
            if inspector.hud is not demo.hud:
                inspector = Inspector(demo.hud)
            if number % _FRAMES_BETWEEN_RELOADS == 0:
                demo.hud.reload_layouts()
            for event in pygame.event.get():
                if event.type == pygame.QUIT:
                    return
                if event.type == pygame.JOYDEVICEADDED:
                    joysticks.append(pygame.joystick.Joystick(event.device_index))
                if not inspector.handle_event(event):
                    demo.handle_event(event)
            demo.update(clock.tick(60) / 1000)
            window = pygame.display.get_surface()
            assert window is not None
            width, height = window.get_size()
            size = width, max(1, height - legend.height_at(width))
            if screen.get_size() != size:
                screen = pygame.Surface(size, 0, window)
            demo.draw(screen)
            inspector.draw(screen, demo.hud_areas(size))
            window.blit(screen, (0, 0))
            window.blit(legend.picture, (0, size[1]))
            pygame.display.flip()
    finally:
        pygame.display.quit()


def _opening_size(demo: Demo) -> tuple[int, int]:
    """The demo's own size, times the largest half step that the desktop has room for."""
    desktop = pygame.display.get_desktop_sizes()[0]
    room = min(have * _DESKTOP_SHARE / want for have, want in zip(desktop, demo.size, strict=True))
    scale = min(1, room / _DESKTOP_SHARE) if room < 1 else min(2, int(room * 2) / 2)
    return round(demo.size[0] * scale), round(demo.size[1] * scale)


class _Legend:
    """The strip of keys under the picture."""

    def __init__(self, keys: list[tuple[str, str]]) -> None:
        self._keys = keys
        self.picture = pygame.Surface((0, 0))

    def height_at(self, width: int) -> int:
        if self.picture.get_width() != width:
            self._paint(max(1, width))
        return self.picture.get_height()

    def _paint(self, width: int) -> None:
        hud = Hud((width, 1000), mode="stretch")
        line_height = hud.assets.font("default").line_height
        x = y = _MARGIN
        for index, (key, meaning) in enumerate(self._keys):
            key_width = hud.assets.text_width("default", f"{key} ")
            both = key_width + hud.assets.text_width("default", meaning)
            if x > _MARGIN and x + both > width - _MARGIN:
                x, y = _MARGIN, y + line_height
            hud.spawn(f"key {index}", Anchor(x, y), Text(key, color="#f0c060"))
            hud.spawn(f"meaning {index}", Anchor(x + key_width, y), Text(meaning, color="#b8b4ac"))
            x += both + 3 * _MARGIN
        tall = pygame.Surface(hud.size)
        tall.fill((24, 22, 28))
        hud.draw(tall)
        self.picture = tall.subsurface((0, 0, width, min(1000, y + line_height + _MARGIN))).copy()
