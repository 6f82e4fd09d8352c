"""What the demo adds to a HUD. A replay needs it too, without the game."""

from dataclasses import dataclass

from ecs_hud import Frame, World, read_rgba, split_grid
from ecs_hud.demos.redguard.keys import bind_fallback_keys
from ecs_hud.demos.redguard.scenario import FOLDER, load_scenario
from ecs_hud.kits.redguard import RedguardHud

_COMMANDS = ("quick_sword", "quick_health", "quick_save", "quick_load", "use")


@dataclass(frozen=True, slots=True)
class Command:
    """The player pressed one of the keys that the host acts on."""

    action: str


def report_commands(world: World, frame: Frame) -> None:
    """A system of the host's own, so that it hears each press once and none under a screen."""
    for stroke in frame.input.strokes:
        if stroke.pressed and stroke.action in _COMMANDS and not frame.paused:
            frame.emit(Command(stroke.action))


def equip(hud: RedguardHud) -> RedguardHud:
    """Give a HUD on any install the demo's texts, badges, keys and system."""
    scenario = load_scenario()
    hud.strings.update(scenario.texts)
    for label, text in scenario.spare_texts.items():
        if label not in hud.strings:
            hud.strings[label] = text
    hud.assets.add_sheet("badges", split_grid(read_rgba(FOLDER / "art" / "badges.png"), (44, 44)))
    bind_fallback_keys(hud)
    hud.systems.add(report_commands)
    # The original stretches to fill the window. This keeps the art's shape in any window.
    hud.viewport.mode = "edges"
    return hud
