"""How lamps vary, and the light that they give the room together."""

import random
from typing import NamedTuple

import numpy as np

from ecs_hud.components.explore.environment import Environment
from ecs_hud.components.explore.lamps import LEADER, Dice, Lamp
from ecs_hud.components.explore.pieces import Character, Piece, Prop
from ecs_hud.components.explore.view import View
from ecs_hud.components.placement import Visibility
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.errors import brief
from ecs_hud.geometry import Point
from ecs_hud.systems.explore.pieces import leader, piece_named
from ecs_hud.systems.explore.rays import FULL_LIGHT, Beam
from ecs_hud.systems.explore.terrain import Grid, Terrain, terrain_of
from ecs_hud.systems.showing import show_unless


def vary_lamps(world: World, frame: Frame) -> None:
    """Move locked lamps to their pieces, and let each lamp flicker, switch or pulse when due."""
    for _, lamp in world.get_component(Lamp):
        if carrier := _carrier(world, lamp):
            lamp.at = carrier.tile
        if lamp.every and lamp.kind != "normal":
            lamp.steps = (lamp.steps + 1) % lamp.every
            if not lamp.steps:
                _vary(lamp, world.single(Dice).generator)


def _vary(lamp: Lamp, generator: random.Random) -> None:
    deepest = min(lamp.amplitude, lamp.light)
    if lamp.kind == "flicker":
        # Only `random` is promised to give the same numbers in every version of Python.
        lamp.dip = int(generator.random() * (deepest + 1))
    elif lamp.kind == "switch":
        lamp.dip = 0 if lamp.dip else deepest
    else:
        lamp.dip = max(0, min(deepest, lamp.dip + (-1 if lamp.rising else 1)))
        if lamp.dip in (0, deepest):
            lamp.rising = lamp.dip > 0


def _carrier(world: World, lamp: Lamp) -> Piece | None:
    if lamp.locked == LEADER:
        return leader(world)
    return piece_named(world, Character, lamp.locked) or piece_named(world, Prop, lamp.locked)


class _Shine(NamedTuple):
    """All that a lamp's light depends on, but for the walls."""

    tile: Point
    arc: Point | None
    strength: tuple[int, int, int]


def light_room(world: World, frame: Frame) -> None:
    """Add the lamps to the ambient light, and note why each dark lamp is dark."""
    terrain, shining = terrain_of(world), []
    for entity, lamp in world.get_component(Lamp):
        carrier = _carrier(world, lamp)
        x, y = lamp.at if carrier is None else carrier.tile
        reason = _why_dark(lamp, carrier, terrain.room.contains((x, y)))
        if visibility := world.try_component(entity, Visibility):
            show_unless(visibility, reason)
        if not reason:
            arc = None if lamp.spot else (lamp.arc[0], lamp.arc[1])
            strength = _byte(lamp.level), _byte(lamp.shadow_max), _byte(lamp.shadow_drop)
            shining.append(_Shine((x, y), arc, strength))
    world.single(View).light = world.resource(_Lighting).light(terrain, shining)


def _byte(value: int) -> int:
    return int(max(0, min(FULL_LIGHT, value)))


def _why_dark(lamp: Lamp, carrier: Piece | None, is_inside: bool) -> str:
    if not lamp.on:
        return "the lamp is off"
    if lamp.locked is not None and carrier is None:
        return f"it is locked to {brief(lamp.locked)}, which is not in play"
    if not is_inside:
        return "it is outside the room"
    return "" if lamp.level else "its level is 0"


class _Lighting:
    """Sums the light again only when a lamp or a block changes, and casts even less often."""

    def __init__(self, world: World) -> None:
        self._falloff = world.assets[Environment].settings.falloff
        self._terrain: Terrain | None = None
        self._shining: list[_Shine] | None = None
        self._beams: dict[tuple[Point, Point | None], Beam] = {}
        self._light: Grid = np.zeros((0, 0), np.uint8)

    def light(self, terrain: Terrain, shining: list[_Shine]) -> Grid:
        before, self._terrain = self._terrain, terrain
        if terrain is not before:
            if before is None or not np.array_equal(before.opaque, terrain.opaque):
                self._beams, self._shining = {}, None
            elif not np.array_equal(before.ambient, terrain.ambient):
                self._shining = None
        if shining != self._shining:
            self._light, self._shining = self._sum(terrain, shining), shining
        return self._light

    def _sum(self, terrain: Terrain, shining: list[_Shine]) -> Grid:
        total, beams = terrain.ambient.copy(), {}
        for tile, arc, strength in shining:
            beam = self._beams.get((tile, arc)) or Beam(terrain.opaque, tile, arc, self._falloff)
            beams[tile, arc] = beam
            total[beam.area] += beam.light(*strength)
        self._beams = beams
        light = np.minimum(total, FULL_LIGHT).astype(np.uint8)
        light.flags.writeable = False
        return light
