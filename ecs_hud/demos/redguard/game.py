"""The demo's rules: an ordinary host of the Redguard HUD, which uses only its public API."""

import math
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from ecs_hud import HudError
from ecs_hud.demos.redguard.equipping import Command
from ecs_hud.demos.redguard.scenario import (
    CIRCLE,
    Place,
    Spot,
    Thing,
    direction,
    load_scenario,
    turn_towards,
)
from ecs_hud.kits.redguard import (
    DrawWanted,
    ItemUsed,
    RedguardHud,
    SheatheWanted,
    Topic,
    TopicChosen,
    TorchWanted,
)

#: Runs a little in each update, like one of the game's own scripts.
Script = Iterator[None]

FULL_HEALTH = 100
SABRE = 1
SWING_SECONDS = 0.3

# Metres, or units of heading, a second.
_WALK, _RUN, _SWIM, _TURN = 3.6, 6.5, 3.6, 720
_BODY_RADIUS, _REACH, _WADING_DISTANCE, _SWIMMING_DISTANCE = 0.45, 3.0, 1.3, 12
_FIELD_OF_REACH = CIRCLE / 10
#: Where the harbour lies on the island's map, and the map units to a metre.
_ON_THE_MAP, _MAP_SCALE = (49_500, 32_000), 150
_LOADING_SECONDS = 2.2
_SWIMMING_BADGE, _SAVED_BADGE, _LOADED_BADGE = range(3)


@dataclass(slots=True)
class State:
    """The host's half of a saved game. The HUD's half holds health, heading and items."""

    place: str
    at: Spot
    #: The things that have been emptied or driven off, and the topics that have been asked.
    spent: set[str] = field(default_factory=set)
    #: The seconds that each potion has left.
    effects: dict[str, float] = field(default_factory=dict)


class Game:
    """Moves the player, and tells the HUD what happens."""

    def __init__(self, hud: RedguardHud) -> None:
        self.hud = hud
        self.scenario = load_scenario()
        self.state = State(next(iter(self.scenario.places)), (0, 0))
        self.seconds = 0.0
        #: From 0 to 1, for the view.
        self.darkness = self.pain = 0.0
        self.swung_at = -math.inf
        self._script: Script | None = None
        self._chosen: Any = None
        self._saved: tuple[State, dict[str, Any]] | None = None
        self._badge_until = 0.0
        self._enter(self.state.place)
        hud.add_log("log_arrival")

    @property
    def place(self) -> Place:
        return self.scenario.places[self.state.place]

    @property
    def is_busy(self) -> bool:
        """Whether a script is running."""
        return self._script is not None

    def things(self) -> Iterator[tuple[str, Thing]]:
        """What is here now, by name."""
        for name, thing in self.place.things.items():
            if name not in self.state.spent:
                yield name, thing
            elif thing.emptied:
                yield name, Thing(thing.emptied, thing.at)

    def count_of(self, item: int) -> int | None:
        """How many the player has; None if the install has no such item."""
        try:
            return self.hud.item_count(item)
        except HudError:
            return None

    def update(self, seconds: float) -> None:
        player = self.hud.player
        if self.hud.loading or not self.hud.play_stopped:
            self._play(seconds)
        player.x = _ON_THE_MAP[0] + _MAP_SCALE * self.state.at[0]
        player.z = _ON_THE_MAP[1] + _MAP_SCALE * self.state.at[1]
        self.hud.update(seconds)
        while events := self.hud.take_events():
            for event in events:
                match event:
                    case TopicChosen(value=answer):
                        self._chosen = answer
                    # An install need not say that the sabre is a weapon.
                    case ItemUsed(item) if item == SABRE and self._is_free():
                        player.sword_drawn = True
                    case ItemUsed(item, spent=spent) if player.health > 0:
                        self._drink(item, spent)
                    case DrawWanted() | SheatheWanted() if self._is_free():
                        player.sword_drawn = isinstance(event, DrawWanted)
                    case TorchWanted(lit):
                        player.torch = "burning" if lit else "out"
                        self.hud.say("torch_lit" if lit else "torch_out", by_player=True)
                    case Command(action) if self._is_free():
                        self._obey(action)

    def _play(self, seconds: float) -> None:
        self.seconds += seconds
        self.pain = max(0, self.pain - 2 * seconds)
        if self._is_free():
            self._move(seconds)
            self._suffer(seconds)
            self._wear_off(seconds)
        if self._script is None and self.hud.player.health == 0:
            self._script = self._die()
        elif self._script is None:
            self._offer()
        elif next(self._script, "ended"):
            self._script = None
        self._show_badges()

    def _is_free(self) -> bool:
        player = self.hud.player
        return player.health > 0 and not (player.lockout or self.darkness or self.hud.loading)

    def _move(self, seconds: float) -> None:
        player, held = self.hud.player, self.hud.frame.input.held
        turn = ("left" in held) - ("right" in held)
        player.heading = (player.heading + turn * _TURN * seconds) % CIRCLE
        speed = _WALK if self.hud.settings.walk_mode != ("modifier" in held) else _RUN
        if player.in_deep_water:
            speed = _SWIM * (2 if "strength" in self.state.effects else 1)
        stride = (("up" in held) - ("down" in held)) * speed * seconds
        (x, z), (east, north) = self.state.at, direction(player.heading)
        # Trying each axis alone slides the player along whatever is in the way.
        steps = ((east, north), (east, 0), (0, north)) if stride else ()
        spots = ((x + dx * stride, z + dz * stride) for dx, dz in steps)
        self.state.at = next(filter(self._has_room, spots), self.state.at)
        player.in_deep_water = self.place.distance_from_land(self.state.at) > _WADING_DISTANCE
        player.sword_drawn &= not player.in_deep_water

    def _has_room(self, spot: Spot) -> bool:
        standing = [(look, at) for look, spots in self.place.scenery.items() for at in spots]
        standing += [(thing.look, thing.at) for _, thing in self.things()]
        solids = ((self.scenario.looks[look].solid, at) for look, at in standing)
        gaps = [math.dist(spot, at) - radius for radius, at in solids if radius]
        gaps += [house.distance(spot) for house in self.place.houses]
        return min(gaps) > _BODY_RADIUS and self.place.distance_from_land(spot) < _SWIMMING_DISTANCE

    def _suffer(self, seconds: float) -> None:
        player = self.hud.player
        parries = player.sword_drawn and self.hud.settings.auto_defend
        harm = sum(
            thing.harms * seconds * (0.5 if "ironskin" in self.state.effects else 1)
            for _, thing in self.things()
            if math.dist(self.state.at, thing.at) < thing.harm_radius
            and not (thing.foe and parries)
        )
        if harm:
            # The HUD floors health, so less than 1 is death.
            player.health, self.pain = player.health - harm, 1
            if player.health < 1:
                player.health = 0

    def _wear_off(self, seconds: float) -> None:
        for name in list(self.state.effects):
            self.state.effects[name] -= seconds
            if self.state.effects[name] <= 0:
                del self.state.effects[name]
                self.hud.unshow_bitmap(self.scenario.potions[name].powerup or 0)

    def _within_reach(self) -> list[tuple[str, Thing]]:
        """The things that the player faces, nearest first."""
        at, heading = self.state.at, self.hud.player.heading
        near = [
            (name, thing)
            for name, thing in self.things()
            if math.dist(at, thing.at) < _REACH + self.scenario.looks[thing.look].solid * 1.5
            and abs(turn_towards(thing.at, at, heading)) < _FIELD_OF_REACH
        ]
        return sorted(near, key=lambda named: math.dist(at, named[1].at))

    def _offer(self) -> None:
        for name, thing in self._within_reach():
            if thing.prompt and self.hud.activate(thing.prompt, owner=name):
                self._script = self._activated(name, thing)

    def _obey(self, action: str) -> None:
        hud = self.hud
        if action == "use" and hud.player.sword_drawn:
            self.swung_at = self.seconds
            self.state.spent |= {name for name, thing in self._within_reach() if thing.foe}
        elif action == "quick_save":
            self._saved = deepcopy(self.state), hud.snapshot()
            self._flash_badge(_SAVED_BADGE)
        elif action == "quick_load" and self._saved:
            self.state, self._script = deepcopy(self._saved[0]), None
            hud.restore(self._saved[1])
            self._flash_badge(_LOADED_BADGE)

    def _drink(self, item: int, spent: bool) -> None:
        for name, potion in self.scenario.potions.items():
            if potion.item == item:
                if not spent:
                    self.hud.drop_item(item)
                self._heal(potion.heals)
                if potion.powerup is not None:
                    self.state.effects[name] = potion.seconds
                    frames = len(self.hud.assets.sheet("powerups"))
                    self.hud.show_bitmap(potion.powerup, min(potion.powerup, frames - 1))

    def _heal(self, amount: float) -> None:
        self.hud.player.health = min(FULL_HEALTH, self.hud.player.health + amount)

    def _flash_badge(self, badge: int) -> None:
        self.hud.show_extra(2, "badges", badge, (76, 62))
        self._badge_until = self.seconds + 1.2

    def _show_badges(self) -> None:
        if self.hud.player.in_deep_water:
            self.hud.show_extra(1, "badges", _SWIMMING_BADGE, (76, 12))
        else:
            self.hud.hide_extra(1)
        if self.seconds > self._badge_until:
            self.hud.hide_extra(2)

    def _enter(self, place: str) -> None:
        self.state.place = place
        self.state.at, player = self.place.start, self.hud.player
        player.world, player.heading = self.place.world, self.place.heading
        player.in_deep_water = False

    def _activated(self, name: str, thing: Thing) -> Script:
        for item in thing.gives:
            self.state.spent.add(name)
            if self.count_of(item) is not None:
                self.hud.add_item(item)
                if len(thing.gives) == 1:
                    self.hud.select_item(item)
        if thing.remark:
            self.hud.say(thing.remark)
        if thing.heals:
            self._heal(thing.heals)
        if thing.says:
            yield from self._converse(thing.says, thing)
        if thing.leads_to:
            yield from self._travel(thing.leads_to)
        if thing.log:
            self.hud.add_log(thing.log)
        # Without this wait, one long press would activate the thing again and again.
        while "use" in self.hud.frame.input.held:
            yield
        self.hud.deactivate(name)

    def _travel(self, place: str) -> Script:
        """Nothing here takes time to load, so the bar only follows the clock."""
        self.hud.start_loading(self.scenario.places[place].world, fade=True)
        began = self.seconds
        while self.seconds < began + _LOADING_SECONDS:
            yield
            self.hud.show_progress((self.seconds - began) / _LOADING_SECONDS)
        self._enter(place)
        self.hud.end_loading()
        while self.hud.loading:
            yield

    def _converse(self, greeting: str, thing: Thing) -> Script:
        self.hud.player.lockout = 1
        yield from self._say(greeting)
        while thing.answers:
            topics = [Topic(a.topic, a, used=a.topic in self.state.spent) for a in thing.answers]
            self.hud.open_topics([*topics, Topic("goodbye")])
            while self.hud.topics_open:
                yield
            if (answer := self._chosen) is None:
                break
            self.state.spent.add(answer.topic)
            yield from self._say(answer.says)
            if answer.log:
                self.hud.add_log(answer.log)
        self.hud.player.lockout = 0

    def _say(self, label: str) -> Script:
        slot = self.hud.say(label)
        while self.hud.is_saying(slot):
            yield

    def _die(self) -> Script:
        """There is no lockout, as that would hide the candle while it is snuffed."""
        self.hud.player.sword_drawn = False
        self._wear_off(math.inf)
        yield from self._fade(to=1, seconds=1.1)
        self._enter(self.state.place)
        self._heal(FULL_HEALTH)
        self.hud.say("on_waking", by_player=True)
        yield from self._fade(to=0, seconds=0.3)

    def _fade(self, to: float, seconds: float) -> Script:
        start, began = self.darkness, self.seconds
        while (share := (self.seconds - began) / seconds) < 1:
            self.darkness = start + (to - start) * max(share, 0.01)
            yield
        self.darkness = to
