"""The whole HUD of examples/rpg, in a fight, against the careful loop of the plates scene."""

import math
import sys
from collections.abc import Iterator
from pathlib import Path

from pygame import Vector2

from tools.bench.harness import FRAME_SECONDS, Options, Row, Size, cost, new_screen, race
from tools.bench.scenes import Plates

sys.path.append(str(Path(__file__).resolve().parents[2] / "examples" / "rpg"))

from emberfall import vale
from emberfall.rules import Game
from hud import load_hud, update_hud

PLATES = 60

_HEALTH = 600


class Fight:
    """The hero circles the ruin with every foe after him, and uses each skill once it is ready.

    The camera turns for one second in four. Nobody dies, so all the nameplates stay on screen.
    """

    def __init__(self, size: Size) -> None:
        self.game = game = Game(seed=1)
        game.answer("accept")
        game.view.fit(size)
        game.hero.at, game.foes = vale.RUIN + Vector2(0, 60), []
        for number in range(PLATES):
            at = vale.RUIN + Vector2(14 * number**0.5, 0).rotate(number * 137.5)
            game.add_foe(("slime", "skeleton", "wraith")[number % 3], at)
        for foe in game.foes:
            foe.breed, foe.health = foe.breed._replace(health=_HEALTH), _HEALTH
        self.hud = load_hud(game)

    def host(self, number: int) -> None:
        game = self.game
        for foe in game.foes:
            foe.health = foe.health if foe.health > _HEALTH / 2 else _HEALTH
        for skill in "strike", "fireball", "nova", "ward", "potion":
            game.act(skill)
        game.hero.health.add(200 * (game.hero.health.now < 40))
        walk = Vector2(1, 0).rotate(-1.5 * number - game.view.heading)
        game.update(FRAME_SECONDS, walk, turn=number % 240 < 60)
        assert len(game.foes) == PLATES


def run(options: Options) -> Iterator[Row]:
    work = f"The RPG's whole HUD with {PLATES} nameplates, {options.sizes[0][1]}p"
    yield _row(f"{work}, over 32 seconds of a fight", 32, options)
    yield _row("The first 8 of those seconds, when most pictures are new", 8, options)


def _row(work: str, seconds: int, options: Options) -> Row:
    size = options.sizes[0]
    screen = new_screen(size)
    fight, plates = Fight(size), Plates(size, options.fonts[0])

    def host(number: int) -> None:
        fight.host(number)
        plates.host(number)

    def ours(number: int) -> None:
        update_hud(fight.hud, fight.game, FRAME_SECONDS)
        fight.hud.draw(screen)

    contenders = {"ours": ours, "theirs": lambda number: plates.by_hand(screen, number)}
    frames = round(seconds / FRAME_SECONDS)
    mine, theirs = race(contenders, math.inf, screen, 120, host, frames).values()
    return cost(work, "the careful loop of plates", mine, theirs, 3)
