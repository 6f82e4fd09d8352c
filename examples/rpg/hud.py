"""All of the game's HUD code: it loads hud.toml, and passes on what the player does there."""

from pathlib import Path

from emberfall.controls import BINDINGS
from emberfall.rules import Game

from ecs_hud import Cancelled, Clicked, Dropped, Hud, ValueChanged


def load_hud(game: Game) -> Hud:
    hud = Hud.from_layout(Path(__file__).with_name("hud.toml"), watch=True)
    for name, source in {"game": game, "hero": game.hero, "view": game.view}.items():
        hud.bind(name, source)
    for action, controls in BINDINGS.items():
        hud.controls.bind(action, *controls)
    return hud


def update_hud(hud: Hud, game: Game, dt: float) -> None:
    hud.language = None if game.options.language == "en" else game.options.language
    hud.viewport.scale = game.options.size / 100
    if game.frames % 15 == 0:
        hud.reload_layouts()
    for hit in game.take_hits():
        hud.spawn_copy("hit", **hit._asdict())
    hud.update(dt)
    for event in hud.take_events():
        match event:
            case Clicked(group="answers" | "menu", key=entry):
                game.choose(entry)
            case Clicked(group=group, key=index):
                game.use(group, index)
            case Dropped(group=group, key=start, target_group=other, target_key=end):
                game.hero.move(group, start, other, end)
            case ValueChanged(name, value, key=option):
                setattr(game.options, option or name, value)
            case Cancelled():
                game.screen = None
