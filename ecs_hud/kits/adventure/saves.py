"""Refuses a save that does not fit the game, before any of it is loaded."""

from ecs_hud.components import Layer, Visibility
from ecs_hud.components.adventure.content import Figure, Game, Location
from ecs_hud.components.adventure.state import (
    STATE,
    Aux,
    Dialogue,
    Inventory,
    Place,
    ZoneFlags,
)
from ecs_hud.ecs.fields import saved_name
from ecs_hud.errors import HudError, brief, require_known
from ecs_hud.kits.adventure.elements import STATE_KINDS
from ecs_hud.persist.saves import SavedElements
from ecs_hud.systems.adventure.checks import check_array, check_types
from ecs_hud.systems.adventure.dialogue import check_page
from ecs_hud.systems.adventure.figures import check_figure
from ecs_hud.systems.adventure.inventory import check_item, entries_of
from ecs_hud.systems.adventure.scene import find_location, find_picture


def check_elements(elements: SavedElements, game: Game) -> None:
    elements.require(STATE, *STATE_KINDS)
    state = elements[STATE]
    for kind in STATE_KINDS:
        check_types(state[kind], kind, saved_name(kind))
    place: Place = state[Place]
    location = find_location(game, place.location)
    if place.slide is not None:
        require_known("slide", place.slide, game.slides)
    _check_residents(game, location, elements)
    _check_aux(game, location, state[Aux])
    _check_inventory(game, state[Inventory])
    for page in state[Dialogue].pages:
        check_page(game, location, page)


def _check_residents(game: Game, location: Location, elements: SavedElements) -> None:
    for name, components in elements.items():
        if ZoneFlags in components:
            require_known("zone", name, location.zones)
        if ZoneFlags not in components and name in location.zones:
            raise HudError(f"The element {brief(name)} has a zone's name, but no zone_flags.")
        if Figure in components:
            check_figure(game, location, name, components[Figure])
        if Figure in components or ZoneFlags in components:
            for kind in components.keys() & {Layer, Visibility}:
                check_types(components[kind], kind, f"element {brief(name)}, {saved_name(kind)}")


def _check_aux(game: Game, location: Location, aux: Aux) -> None:
    for name, patch in aux.patches.items():
        require_known("zone", name, location.zones)
        find_picture(game, location, location.zones[name].sheet or "", patch.frame)
    if aux.puts is not None or aux.put_heights is not None:
        check_array(aux.puts, "What has been put", game.style.size)
        heights = aux.put_heights
        if heights is None or heights.shape != location.background.shape:
            raise HudError("put_heights must have the shape of the background.")


def _check_inventory(game: Game, inventory: Inventory) -> None:
    for item in inventory.items:
        check_item(game, item)
    entries = entries_of(inventory, game.style)
    if len(entries) > game.style.slots:
        raise HudError(f"Its inventory has more than the game's {game.style.slots} slots.")
    if inventory.held is not None:
        require_known("verb or carried item", inventory.held, entries)
