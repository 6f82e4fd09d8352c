"""The scripted tour. It looks at the game as a player would, and changes it by keys alone."""

import math
from collections.abc import Callable

from ecs_hud.demos.demo import Frames, wait, wait_until
from ecs_hud.demos.redguard.game import SABRE, Game
from ecs_hud.demos.redguard.scenario import Spot, turn_towards
from ecs_hud.systems.redguard.compass import COMPASS_ITEM

#: Another install may never give what a step waits for.
_PATIENCE_SECONDS = 6


class Tour:
    def __init__(self, game: Game) -> None:
        self._game, self._hud = game, game.hud
        places = game.scenario.places.values()
        self._spots = {name: thing.at for place in places for name, thing in place.things.items()}

    def play(self) -> Frames:
        yield from self._gather_things()
        yield from self._drink_potions()
        yield from self._talk()
        yield from self._swim_to_the_door()
        yield from self._die_and_load()

    def _gather_things(self) -> Frames:
        yield from wait(0.7)
        yield from self._visit("compass", 2.9)
        yield from wait(0.5)
        yield from self._use(COMPASS_ITEM, "prev_item")
        yield from self._visit("chest", 3.5)

    def _drink_potions(self) -> Frames:
        potions = self._game.scenario.potions
        yield from wait(0.5)
        yield from self._tap("inventory", 0.3)
        for key in ("down", "down", "down"):
            yield from self._tap(key, 0.25)
        yield from self._tap("view", 1.1)
        yield from self._tap("cancel", 0.2)
        yield from self._tap("cancel", 0.1)
        yield from self._tap("map", 1.6)
        if self._hud.screen == "map":
            yield from self._tap("cancel", 0.1)
        for name in ("strength", "ironskin"):
            yield from self._use(potions[name].item, "next_item")
        yield from self._select(potions["health"].item, "prev_item")
        yield from self._face((-2.2, 10))
        yield True
        yield from self._tap("quick_save")

    def _talk(self) -> Frames:
        hud = self._hud
        yield from self._visit("master", 3.2)
        for keys in (("down", "use"), ("down", "down", "use")):
            yield from wait_until(lambda: hud.topics_open, _PATIENCE_SECONDS)
            yield from wait(0.3)
            for key in keys:
                yield from self._tap(key, 0.15)
        yield from self._tap("logbook", 1.1)
        yield from self._tap("logbook", 0.1)

    def _swim_to_the_door(self) -> Frames:
        if self._game.count_of(SABRE):
            yield from self._go(self._spots["crab"], within=2.55)
            yield from wait_until(lambda: self._hud.player.health < 70, _PATIENCE_SECONDS)
            yield from self._tap("quick_sword", 0.15)
            yield from self._tap("use", 0.35)
            yield from self._tap("quick_health")
        yield from self._tap("walk_mode")
        yield from self._tap("auto_defend")
        yield from self._visit("lighthouse", 4.9)
        yield from wait_until(lambda: not self._game.is_busy, _PATIENCE_SECONDS)

    def _die_and_load(self) -> Frames:
        player = self._hud.player
        yield from wait(0.6)
        yield from self._tap("quick_sword", 0.4)
        yield from self._go(self._spots["fire"], within=2.9)
        yield from wait_until(lambda: player.health == 0, _PATIENCE_SECONDS)
        yield from wait_until(lambda: not self._game.is_busy, _PATIENCE_SECONDS)
        yield from wait(0.8)
        yield from self._tap("quick_load", 0.9)

    def _tap(self, action: str, then_seconds: float = 0.05) -> Frames:
        self._hud.press(action)
        yield False
        self._hud.release(action)
        yield from wait(then_seconds)

    def _select(self, item: int, key: str) -> Frames:
        for _ in range(20):
            if self._game.count_of(item) and self._hud.selected_item != item:
                yield from self._tap(key, 0.08)

    def _use(self, item: int, key: str) -> Frames:
        yield from self._select(item, key)
        if self._hud.selected_item == item:
            yield from self._tap("use", 0.2)

    def _visit(self, name: str, within: float) -> Frames:
        spot = self._spots[name]
        yield from self._go(spot, within)
        yield from wait(0.45)
        yield from self._tap("use", 0.1)

    def _face(self, spot: Spot) -> Frames:
        yield from self._steer(spot, lambda: abs(self._turn_to(spot)) < 12, may_walk=False)

    def _go(self, spot: Spot, within: float) -> Frames:
        yield from self._steer(spot, lambda: math.dist(self._game.state.at, spot) < within)

    def _steer(self, spot: Spot, is_there: Callable[[], bool], may_walk: bool = True) -> Frames:
        hud = self._hud
        for _ in wait_until(is_there, _PATIENCE_SECONDS):
            turn = self._turn_to(spot)
            keys = {
                "left": turn > 10,
                "right": turn < -10,
                "up": may_walk and abs(turn) < 160,
                "modifier": hud.settings.walk_mode,
            }
            for action, is_down in keys.items():
                (hud.press if is_down else hud.release)(action)
            yield False
        for action in ("left", "right", "up", "modifier"):
            hud.release(action)

    def _turn_to(self, spot: Spot) -> float:
        return turn_towards(spot, self._game.state.at, self._hud.player.heading)
