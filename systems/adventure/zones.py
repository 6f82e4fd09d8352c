"""Zones: which one is hit, and what taking and using do to them."""

from dataclasses import asdict, replace

from ecs_hud.components.adventure.content import Figure, Game, Zone
from ecs_hud.components.adventure.state import Place, ZoneFlags
from ecs_hud.components.placement import Visibility
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.errors import HudError, brief, require_known
from ecs_hud.geometry import Point
from ecs_hud.systems.adventure.figures import pose_of
from ecs_hud.systems.adventure.inventory import add_item
from ecs_hud.systems.adventure.patches import has_place
from ecs_hud.systems.adventure.scene import UNDER_SLIDE, current_location
from ecs_hud.systems.showing import show_unless


def explain_zones(world: World, frame: Frame) -> None:
    """Give each zone's Visibility the reason why it is not in the scene."""
    zones, is_covered = current_location(world).zones, world.single(Place).slide is not None
    for entity, (flags, visibility) in world.get_components(ZoneFlags, Visibility):
        zone = zones.get(entity.name)
        if flags.removed:
            reason = "it has been taken or removed"
        elif zone is None or not has_place(zone):
            reason = "its limits give it no place on screen"
        else:
            reason = UNDER_SLIDE if is_covered else ""
        show_unless(visibility, reason)


def target_at(world: World, point: Point) -> str | None:
    """The last declared zone around a point, or else the last labelled figure."""
    game, location = world.assets[Game], current_location(world)
    x, y = point
    for name, zone in reversed(location.zones.items()):
        left, top, right, bottom = zone.limits
        is_inside = left < x < right and top < y < bottom
        if is_inside and has_place(zone) and not world[name][ZoneFlags].removed:
            return name
    for entity, figure in reversed(world.get_component(Figure)):
        if figure.label and figure.shown:
            picture, left, top, _ = pose_of(game, location, entity.name, figure)
            if left < x < left + picture.shape[1] and top < y < top + picture.shape[0]:
                return entity.name
    return None


def find_zone(world: World, name: str, kind: str | None = None) -> Zone:
    """A zone of this location with its flags as they are now, or a HudError."""
    zones = current_location(world).zones
    require_known("zone", name, zones, f"Location {brief(world.single(Place).location)}")
    if kind not in (None, zones[name].kind):
        raise HudError(f"The zone {brief(name)} is a {zones[name].kind} zone, not a {kind} zone.")
    return replace(zones[name], **asdict(world[name][ZoneFlags]))


def set_flags(world: World, name: str, **changes: bool | None) -> None:
    """Set those of a zone's flags that are not None."""
    find_zone(world, name)
    flags = {flag: bool(value) for flag, value in changes.items() if value is not None}
    for flag, value in flags.items():
        setattr(world[name][ZoneFlags], flag, value)


def take_item(world: World, name: str) -> bool:
    """Move a GET zone's item to the inventory, unless it is fixed or gone, or that is full."""
    zone = find_zone(world, name, "get")
    if zone.fixed or zone.removed or not add_item(world, zone.item or name):
        return False
    set_flags(world, name, removed=True)
    return True


def toggle_door(world: World, name: str) -> bool:
    """Open or close a DOOR zone, unless it is locked or gone."""
    zone = find_zone(world, name, "door")
    if zone.locked or zone.removed:
        return False
    set_flags(world, name, open=not zone.open)
    return True
