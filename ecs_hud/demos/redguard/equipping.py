"""What the demo adds to a HUD. A replay needs it too, without the game."""

import math
from dataclasses import dataclass

from ecs_hud import Frame, World, read_rgba, split_grid
from ecs_hud.components import Anchor, Layer, Sprite
from ecs_hud.components.redguard import BiosClock, Player
from ecs_hud.demos.redguard.keys import bind_fallback_keys
from ecs_hud.demos.redguard.scenario import FOLDER, load_scenario
from ecs_hud.kits.redguard import RedguardHud
from ecs_hud.systems.redguard.examine import examined_item
from ecs_hud.systems.redguard.tables import Tables

_COMMANDS = ("quick_save", "quick_load", "use")


@dataclass(frozen=True, slots=True)
class Command:
    """The player pressed one of the keys that the host acts on."""

    action: str


def report_commands(world: World, frame: Frame) -> None:
    """A system of the host's own, so that it hears each press once and none under a screen."""
    for stroke in frame.input.strokes:
        if stroke.pressed and stroke.action in _COMMANDS and not frame.paused:
            frame.emit(Command(stroke.action))


def keep_the_dead_from_drinking(world: World, frame: Frame) -> None:
    """A lockout would do it, but would also hide the candle as it goes out."""
    if "quick_health" in frame.input.pressed and world.single(Player).health == 0:
        frame.input.pressed.remove("quick_health")


def turn_model(world: World, frame: Frame) -> None:
    """The examine view is the host's. A swaying icon stands in for a 3D model."""
    if "model" in world:
        item, model = examined_item(world), world["model"][Sprite]
        model.frame = None if item is None else frame.assets[Tables].items[item].frame
        if model.frame is not None:
            angle = math.sin(2 * world.single(BiosClock).seconds)
            model.size = round(357 * math.cos(angle)), 249


def equip(hud: RedguardHud) -> RedguardHud:
    """Give a HUD on any install the demo's texts, art, keys and systems."""
    scenario = load_scenario()
    hud.strings.update(scenario.texts)
    for label, text in scenario.spare_texts.items():
        if label not in hud.strings:
            hud.strings[label] = text
    hud.assets.add_sheet("badges", split_grid(read_rgba(FOLDER / "art" / "badges.png"), (44, 44)))
    bind_fallback_keys(hud)
    hud.spawn("model", Anchor(to="center"), Sprite("items", None), Layer(201), saved=False)
    hud.systems.add(keep_the_dead_from_drinking, before="use_quick_keys")
    hud.systems.add(turn_model)
    hud.systems.add(report_commands)
    # The original stretches to fill the window. This keeps the art's shape in any window.
    hud.viewport.mode = "edges"
    return hud
