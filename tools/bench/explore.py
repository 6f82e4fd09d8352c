"""The explore kit: moving lamps against the plain loop, and the cost of a larger room."""

import random
import tempfile
from pathlib import Path

import pygame

from ecs_hud.geometry import Size
from ecs_hud.kits.explore import Lamp
from ecs_hud.systems.explore.lamps import light_room
from tests.kits.explore.rooms import open_rooms, room_text
from tests.systems.explore.plain_light import plain_light
from tools.bench.harness import Options, Row, cost, race, speed_up

ROOM, TEN_TIMES = (20, 15), (60, 50)
LAMPS, AMBIENT, FALLOFF = 8, 16, 32


class LitRoom:
    """A room that is one eighth wall, in which every lamp is on a new tile in every frame."""

    def __init__(self, size: Size) -> None:
        dice, (width, height) = random.Random(0), size
        self.walls = [[dice.random() < 1 / 8 for _ in range(width)] for _ in range(height)]
        rows = " ".join("".join(".#"[wall] for wall in row) for row in self.walls)
        with tempfile.TemporaryDirectory() as folder:
            self.hud = open_rooms(Path(folder), room_text(rows, head=f"ambient = {AMBIENT}"))
        self.lamps = [Lamp(light=200) for _ in range(LAMPS)]
        for number, lamp in enumerate(self.lamps):
            self.hud.spawn(f"moving {number}", lamp)
        self._starts = [(dice.randrange(width), row * height // LAMPS) for row in range(LAMPS)]
        self._surface = pygame.Surface(self.hud.size, 0, 32)

    def move_lamps(self, frame: int) -> None:
        for lamp, (x, y) in zip(self.lamps, self._starts, strict=True):
            lamp.at = (x + frame) % len(self.walls[0]), y

    def light(self, frame: int) -> list[list[int]]:
        self.move_lamps(frame)
        light_room(self.hud.world, self.hud.frame)
        return self.hud.light.tolist()

    def light_plainly(self, frame: int) -> list[list[int]]:
        self.move_lamps(frame)
        return plain_light(self.walls, AMBIENT, self.lamps, FALLOFF)

    def play(self, frame: int) -> None:
        self.move_lamps(frame)
        self.hud.step()
        self.hud.draw(self._surface)


def run(options: Options) -> list[Row]:
    small, large = LitRoom(ROOM), LitRoom(TEN_TIMES)
    for room, frames in ((small, ROOM[0]), (large, 3)):
        if any(room.light(frame) != room.light_plainly(frame) for frame in range(frames)):
            raise AssertionError("The light differs from the plain loop's.")
    lights = {"ours": small.light, "large": large.light, "plain": small.light_plainly}
    light = race(lights, options.seconds, warm_up=4)
    whole = race({"small": small.play, "large": large.play}, options.seconds, warm_up=60)
    lamps, larger = "Explore: eight moving lamps", "ten times the tiles (60x50)"
    return [
        speed_up(f"{lamps}, 20x15", "the plain loop", light["ours"], light["plain"], 20),
        cost(f"{lamps}, {larger}", "20x15", light["large"], light["ours"], 10),
        cost(
            f"Explore: a step and a draw, {larger}", "20x15", whole["large"], whole["small"], None
        ),
    ]
