"""Wins the bundled rooms with nothing but key presses."""

from collections.abc import Callable

import pygame

from ecs_hud.demos.demo import Frames, wait, wait_until
from ecs_hud.errors import HudError
from ecs_hud.kits.explore import Character, ExploreHud

_PATIENCE_SECONDS = 10
_TILE = 16
#: Each way's key, its axis, and its sign along that axis.
_WAYS = {
    "up": (pygame.K_UP, 1, -1),
    "right": (pygame.K_RIGHT, 0, 1),
    "down": (pygame.K_DOWN, 1, 1),
    "left": (pygame.K_LEFT, 0, -1),
}


class Walkthrough:
    """A player who watches the HUD, and presses keys through `send_key`."""

    def __init__(self, hud: ExploreHud, send_key: Callable[[int, bool], None]) -> None:
        self._hud = hud
        self._send_key = send_key

    def play(self) -> Frames:
        yield from self._gatehouse()
        yield from self._cistern()
        yield from self._crypt()
        yield from self._go(up=9)
        yield from wait(1.5)

    def _gatehouse(self) -> Frames:
        yield from wait(0.3)
        yield from self._go(up=8, right=11)
        yield from self._operate("up")  # The sign.
        yield from self._go(left=7)
        yield from self._operate("up")  # The lever.
        yield from self._go(left=5)
        yield from self._operate("up")  # The bell calls a fourth hero.
        yield from self._go(right=9)
        yield from self._tap(pygame.K_DOWN, times=3)
        yield True
        yield from self._go(up=3)
        yield from self._go(right=14)  # The crate lands on the plate.
        yield from self._go(left=9, up=1)

    def _cistern(self) -> Frames:
        yield from self._go(up=9, left=6)  # This plate holds the bridge up.
        yield from self._tap(pygame.K_TAB)
        yield from self._go(left=9, up=3, right=17)
        yield from self._face("up")
        yield from self._tap(pygame.K_x, times=2)  # The urn holds a key.
        yield from self._go(left=16)
        yield from self._operate("up")
        yield from self._go(left=9, up=2)
        yield from self._tap(pygame.K_e)
        yield from self._go(up=1)

    def _crypt(self) -> Frames:
        yield from self._go(up=11)
        yield from self._tap(pygame.K_c, times=2)  # The ice melts.
        yield from self._go(up=8)
        yield from self._fight()
        yield from self._go(right=12)
        yield from self._face("up")
        yield from self._fight()
        yield from self._go(right=16, up=3)
        yield from self._tap(pygame.K_SPACE)  # The ember.
        yield from self._go(down=6, left=9, up=5)
        yield from self._tap(pygame.K_e)
        yield from self._go(left=8, up=2, right=9)
        yield from self._go(up=1)

    @property
    def _leader(self) -> Character:
        return self._hud.leader or self._hud.party[0]

    def _go(self, **legs: int) -> Frames:
        """Walk each way in turn, to the middle of that row or column, or out of the room."""
        for way, line in legs.items():
            key, axis, sign = _WAYS[way]
            self._send_key(key, True)
            yield from self._until(self._arrival(axis, sign, line))
            self._send_key(key, False)

    def _arrival(self, axis: int, sign: int, line: int) -> Callable[[], bool]:
        room, goal = self._hud.room, line * _TILE + (_TILE if axis else _TILE // 2)
        return lambda: self._hud.room != room or (goal - self._leader.pixel[axis]) * sign <= 1

    def _face(self, way: str) -> Frames:
        yield from self._tap(_WAYS[way][0])

    def _operate(self, way: str) -> Frames:
        yield from self._face(way)
        yield from self._tap(pygame.K_SPACE)

    def _fight(self) -> Frames:
        """Wait for a guard to pass in front, and cut it down."""
        yield from self._until(lambda: self._hud.character_at(self._hud.faced_tile()) is not None)
        yield from self._tap(pygame.K_x, times=2)

    def _tap(self, key: int, times: int = 1) -> Frames:
        for _ in range(times):
            self._send_key(key, True)
            self._send_key(key, False)
            yield from wait(0.1)

    def _until(self, is_done: Callable[[], bool]) -> Frames:
        yield from wait_until(is_done, _PATIENCE_SECONDS)
        if not is_done():
            raise HudError(f"The tour is stuck at {self._leader.tile} of room {self._hud.room}.")
