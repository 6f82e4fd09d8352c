"""Spawns the displays, the reticle, and the gauges that a config makes."""

import numpy as np

from ecs_hud.components import Anchor, Canvas, Layer, Shape, Visibility
from ecs_hud.components.cockpit.panel import SURFACES, Cockpit, Instrument, Monitor, Planes, Port
from ecs_hud.components.cockpit.reticle import Reticle, Tracking
from ecs_hud.ecs.world import World
from ecs_hud.errors import HudError
from ecs_hud.geometry import Size
from ecs_hud.hud import Hud
from ecs_hud.kits.cockpit.builder import Blueprint
from ecs_hud.systems.cockpit.reticle_layout import PARTS

COCKPIT, RETICLE = "cockpit", "reticle"
COMPOSITE = "composite"
TILE_SIZE = 320, 192

_COLUMNS, _ROWS = 3, 2


def spawn_elements(hud: Hud, buffer_size: Size) -> None:
    _spawn_displays(hud, buffer_size)
    _spawn_reticle(hud)


def replace_gauges(world: World, blueprint: Blueprint) -> None:
    """Put a blueprint's ports and gauges in place of the last, or raise and change nothing."""
    old = {entity for kind in (Port, Instrument) for entity, _ in world.get_component(kind)}
    new = {f"port/{name}": port for name, port in blueprint.ports.items()} | blueprint.gauges
    for name in new:
        if name in world and world[name] not in old:
            raise HudError(f"The config needs the name {name!r}. Rename your own element.")
    for entity in old:
        world.delete_entity(entity)
    for name, component in new.items():
        world.spawn(name, component)


def _spawn_displays(hud: Hud, size: Size) -> None:
    hud.spawn(COCKPIT, Cockpit(), Planes(np.zeros(size[::-1], np.uint16)))
    hud.add_output(COMPOSITE, (_COLUMNS * TILE_SIZE[0], _ROWS * TILE_SIZE[1]))
    for surface in range(SURFACES):
        name, monitor = f"surface_{surface}", Monitor(surface)
        hud.add_output(name, size)
        hud.spawn(name, monitor, Canvas(), Layer(output=name), saved=False)
        row, column = divmod(surface, _COLUMNS)
        corner = Anchor(column * TILE_SIZE[0], row * TILE_SIZE[1])
        tile = monitor, Canvas(size=TILE_SIZE), corner, Layer(output=COMPOSITE)
        hud.spawn(f"tile_{surface}", *tile, saved=False)


def _spawn_reticle(hud: Hud) -> None:
    hud.spawn(RETICLE, Reticle(), Tracking())
    for order, name in enumerate(PARTS):
        unplaced = Visibility(shown=False, reason="no frame has placed it yet")
        parts = Shape(smooth=False), Anchor(to="center"), unplaced, Layer(order)
        hud.spawn(name, *parts, saved=False)
