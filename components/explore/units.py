"""The ranges and directions that the rest of the kit's data is written in."""

from typing import Annotated, Literal

from ecs_hud.ecs.fields import between
from ecs_hud.geometry import Point

MAX_ROOM_SIDE = 128
MAX_TILE_SIDE = 128
#: The most objects, NPCs or lamps in one room.
MAX_SLOTS = 256
MAX_ENTROPY = 250
#: Character models below this are heroes, and the rest are NPCs.
HERO_MODELS = 8
PARTY_SIZE = 4

Byte = Annotated[int, between(0, 255)]
Entropy = Annotated[int, between(0, MAX_ENTROPY)]
HeroModel = Annotated[int, between(0, HERO_MODELS - 1)]
Coordinate = Annotated[int, between(0, MAX_ROOM_SIDE - 1)]
Cell = tuple[Coordinate, Coordinate]
_FARTHEST = 2 * MAX_ROOM_SIDE * MAX_TILE_SIDE
Distance = Annotated[int, between(-_FARTHEST, _FARTHEST)]
Pixel = tuple[Distance, Distance]
Unit = Annotated[int, between(-1, 1)]
Heading = tuple[Unit, Unit]

Direction = Literal["up", "right", "down", "left"]
Side = Literal["top", "right", "bottom", "left"]

STEPS: dict[Direction, Point] = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}
#: The side by which a mover enters a tile.
ENTRY_SIDES: dict[Direction, Side] = {
    "up": "bottom",
    "right": "left",
    "down": "top",
    "left": "right",
}
