"""The demo's host game. Combat is the host's part, so it is here."""

from pathlib import Path

import pygame

from ecs_hud.demos.demo import Demo, Frames, wait
from ecs_hud.demos.explore.walkthrough import Walkthrough
from ecs_hud.kits.explore import ExploreHud

_BLOW = 10
_BLOW_RETURNED = 7
_HEAT = 50
_HOST_CONTROLS = {
    "strike": ("x", "joy_3"),
    "heat": ("c", "joy_7"),
    "quick_save": ("f5",),
    "quick_load": ("f9",),
}


class ExploreDemo(Demo):
    """Light the altar with the last ember, or walk through the user's own rooms."""

    hud: ExploreHud
    title = "ecs_hud: explore"
    keys = (
        ("Arrows", "walk"),
        ("Space", "operate, take"),
        ("E", "use item"),
        ("Q", "next item"),
        ("Tab", "next hero"),
        ("L", "look"),
        ("X", "strike"),
        ("C", "heat"),
        ("F5", "save"),
        ("F9", "load"),
    )

    def __init__(self, folder: Path | None) -> None:
        self.hud = ExploreHud(folder)
        width, height = self.hud.size
        scale = 2 if height <= 300 else 1
        self.size = width * scale, height * scale
        self._is_bundled = folder is None
        for action, controls in _HOST_CONTROLS.items():
            self.hud.controls.bind(action, *controls)
        self._saved = self.hud.snapshot()

    def update(self, seconds: float) -> None:
        pressed = self.hud.frame.input.pressed
        if "quick_save" in pressed:
            self._saved = self.hud.snapshot()
        if "quick_load" in pressed:
            self.hud.restore(self._saved)
        if "heat" in pressed and self.hud.leader:
            self.hud.hit_entropy(_HEAT)
        if "strike" in pressed and self.hud.leader:
            self._strike(self.hud.leader.name)
        self.hud.update(seconds)

    def _strike(self, hero: str) -> None:
        target = self.hud.character_at(self.hud.faced_tile())
        if target is None:
            self.hud.hit(_BLOW)
        elif not target.is_hero:
            self.hud.hurt(target.name, _BLOW)
            if target.on:
                self.hud.hurt(hero, _BLOW_RETURNED)

    def tour(self) -> Frames:
        if self._is_bundled:
            yield from Walkthrough(self.hud, self._send_key).play()
        else:
            yield from wait(2)
            yield True

    def _send_key(self, key: int, is_down: bool) -> None:
        self.handle_event(pygame.Event(pygame.KEYDOWN if is_down else pygame.KEYUP, key=key))
