"""Entering a location, and the figures and zones that come and go with it."""

from copy import copy

from ecs_hud.components.adventure.content import MAX_FIGURES, Figure, Game, Location
from ecs_hud.components.adventure.state import (
    Aux,
    Cutout,
    Dialogue,
    Hover,
    Inventory,
    Page,
    Palette,
    Place,
    ZoneFlags,
)
from ecs_hud.components.placement import Layer, Visibility
from ecs_hud.ecs.world import World
from ecs_hud.errors import HudError, brief, unknown
from ecs_hud.systems.adventure.figures import check_figure, why_unseen
from ecs_hud.systems.adventure.inventory import close_panel
from ecs_hud.systems.adventure.scene import current_location, find_location


def enter_location(world: World, name: str) -> None:
    """Load a location. Its zones are as they were left; its figures and PUTs start afresh."""
    game, place = world.assets[Game], world.single(Place)
    location = find_location(game, name)
    leaving = _residents(world, game.locations.get(place.location))
    _check_arrival(world, name, location, leaving)
    if place.location:
        place.left[place.location] = {
            entity.name: flags for entity, flags in world.get_component(ZoneFlags)
        }
    for resident in leaving:
        world.delete_entity(world[resident])
    is_first_visit, place.location = name not in place.left, name
    _spawn_zones(world, place.left.pop(name, {}))
    for figure_name, figure in location.figures.items():
        world.spawn(figure_name, copy(figure))
    _reset_scene(world, location)
    if is_first_visit and location.comment:
        world.single(Dialogue).pages.append(Page("comment", (location.comment,)))


def fit_to_location(world: World) -> None:
    """Let a save play on in a location that has gained zones, colours or cycles since."""
    location, palette = current_location(world), world.single(Palette)
    _spawn_zones(world, {})
    is_whole = sorted(palette.order) == list(range(len(location.palette)))
    if not is_whole or len(palette.timers) != len(location.cycles):
        _restart_cycles(palette, location)


def add_figure(world: World, name: str, figure: Figure) -> None:
    """Bring in a figure that stays from location to location."""
    check_figure(world.assets[Game], current_location(world), name, figure)
    if len(world.get_component(Figure)) >= MAX_FIGURES:
        raise HudError(f"There are {MAX_FIGURES} figures, which is the limit. Remove one first.")
    world.spawn(name, copy(figure))


def find_figure(world: World, name: str) -> Figure:
    if isinstance(name, str) and name in world and Figure in world[name]:
        return world[name][Figure]
    raise unknown("figure", name, (entity.name for entity, _ in world.get_component(Figure)))


def why_absent(world: World, name: str) -> str:
    """What no Visibility can say: that a thing is elsewhere, or is drawn and leaves no pixel."""
    if name not in world:
        for key, location in world.assets[Game].locations.items():
            if key != world.single(Place).location and name in location.zones | location.figures:
                return f"it is in the location {brief(key)}"
        return ""
    element = world[name]
    if Figure in element and Cutout in element and element[Visibility].shown:
        return why_unseen(current_location(world), element[Cutout])
    return ""


def _spawn_zones(world: World, remembered: dict[str, ZoneFlags]) -> None:
    for name, zone in current_location(world).zones.items():
        if name not in world:
            first = ZoneFlags(zone.removed, zone.fixed, zone.locked, zone.open)
            world.spawn(name, remembered.get(name, first), Visibility(), Layer(-1))


def _restart_cycles(palette: Palette, location: Location) -> None:
    palette.order = list(range(len(location.palette)))
    palette.timers = [cycle.timer for cycle in location.cycles]


def _residents(world: World, location: Location | None) -> set[str]:
    names = () if location is None else (*location.zones, *location.figures)
    return {name for name in names if name in world}


def _check_arrival(world: World, name: str, location: Location, leaving: set[str]) -> None:
    for taken in _residents(world, location) - leaving:
        raise HudError(
            f"Location {brief(name)} has a zone or figure {brief(taken)}, but there is already "
            "an element of that name. Rename one of them."
        )
    for entity, figure in world.get_component(Figure):
        if entity.name not in leaving:
            check_figure(world.assets[Game], location, entity.name, figure)


def _reset_scene(world: World, location: Location) -> None:
    aux, palette = world.single(Aux), world.single(Palette)
    aux.pixels, aux.patches, aux.puts, aux.put_heights = None, {}, None, None
    palette.fade_seconds = None
    _restart_cycles(palette, location)
    world.single(Dialogue).pages.clear()
    world.single(Hover).target = None
    close_panel(world.single(Inventory))
