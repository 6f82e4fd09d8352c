"""Gives a HUD the art, the strings and the elements of a folder of rooms."""

import random
from dataclasses import replace

from ecs_hud.assets.catalog import Assets
from ecs_hud.components import Anchor, Layer, Scene, Visibility
from ecs_hud.components.explore.blocks import Agenda, Blocks, Memory
from ecs_hud.components.explore.environment import Environment, string_label
from ecs_hud.components.explore.lamps import Dice
from ecs_hud.components.explore.party import Message, Party, Steering
from ecs_hud.components.explore.view import View
from ecs_hud.hud import Hud
from ecs_hud.kits.explore.panel import spawn_panel
from ecs_hud.systems.explore.picture import ROOM

#: The element that holds the components of which there is only one.
GAME = "explore"


def provide_assets(assets: Assets, environment: Environment) -> None:
    assets.provide(environment)
    for name, frames in environment.sheets.items():
        assets.add_sheet(name, frames)
    strings = {string_label(number): text for number, text in environment.strings.items()}
    for room in environment.rooms.values():
        strings |= {string_label(n, room.number): text for n, text in room.strings.items()}
    assets.strings.set_originals(strings)


def spawn_elements(hud: Hud, environment: Environment, panel: bool) -> None:
    """Set up the view, the game's state and the heroes, who are in no room yet."""
    hud.spawn(ROOM, Anchor(), Scene(environment.pixel_size), Layer(0), Visibility(), saved=False)
    if panel:
        spawn_panel(hud, environment)
    settings = environment.settings
    items = [replace(environment.object_models[model]) for model in settings.items]
    party = Party(list(settings.party), settings.party[0], items)
    dice = Dice(random.Random(settings.seed))
    hud.spawn(GAME, Blocks(), Agenda(), Memory(), party, Steering(), Message(), dice, View())
    for model, hero in environment.heroes.items():
        hud.spawn(hero.name, replace(hero, on=model in party.members), Visibility())
