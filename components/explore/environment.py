"""The rooms as their author wrote them. Play never changes these, and saves leave them out."""

from dataclasses import dataclass, field
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from ecs_hud.assets.image import Pixels
from ecs_hud.components.explore.conditions import Condition, Never
from ecs_hud.components.explore.functions import Function, Normal
from ecs_hud.components.explore.lamps import Lamp
from ecs_hud.components.explore.pieces import Character, Prop
from ecs_hud.components.explore.units import MAX_TILE_SIDE, Byte, Cell, HeroModel
from ecs_hud.ecs.fields import between
from ecs_hud.geometry import Point, Size

TileSide = Annotated[int, between(8, MAX_TILE_SIDE)]


@dataclass(frozen=True, slots=True)
class Block:
    """A block in one of its two states."""

    function: Function = field(default_factory=Normal)
    image: Byte = 0
    #: The picture of its top, if it is raised.
    top: Byte = 0
    description: Byte | None = None
    transparent: bool = True
    level: Annotated[int, between(0, 2)] = 0
    #: Its ambient light.
    light: Byte = 0
    trigger: Condition = field(default_factory=Never)
    change: Condition = field(default_factory=Never)
    #: The switches that name this group reach it. 0 is none.
    group: Byte = 0


@dataclass(frozen=True, slots=True)
class LegendEntry:
    """What one character of a map stands for."""

    symbol: str
    states: tuple[Block, Block]
    #: The state that it starts in.
    state: int
    #: Whether it keeps its state when the room is left.
    save: bool


@dataclass(frozen=True, slots=True, eq=False)
class Room:
    """One screen of blocks, with its own pictures, strings, pieces and lamps."""

    number: int
    file: str
    title: str
    #: The string to show on entering.
    description: int | None
    #: The names of its sheets.
    tiles: str
    sprites: str
    strings: dict[int, str]
    legend: tuple[LegendEntry, ...]
    #: Indices into the legend, by [y, x].
    grid: NDArray[np.intp]
    objects: tuple[Prop, ...]
    npcs: tuple[Character, ...]
    lamps: dict[str, Lamp]

    @property
    def size(self) -> Size:
        return self.grid.shape[1], self.grid.shape[0]

    def contains(self, tile: Point) -> bool:
        height, width = self.grid.shape
        return bool(0 <= tile[0] < width and 0 <= tile[1] < height)


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    """The plain values of an environment's main file."""

    tile_size: tuple[TileSide, TileSide] = (32, 32)
    steps_per_second: Annotated[int, between(1, 240)] = 30
    #: How much light is lost with each tile of distance.
    falloff: Annotated[int, between(1, 255)] = 32
    seed: int = 0
    start_room: Byte = 1
    start_at: Cell = (0, 0)
    party: tuple[HeroModel, ...] = (0,)
    #: The object models that the party sets out with.
    items: tuple[Byte, ...] = ()
    #: The pictures of all objects, and of all heroes.
    objects: str = ""
    heroes: str = ""


@dataclass(frozen=True, slots=True, eq=False)
class Environment:
    """A network of linked rooms, and what they have in common."""

    file: str
    settings: Settings
    strings: dict[int, str]
    #: By model.
    heroes: dict[int, Character]
    npc_models: dict[int, Character]
    object_models: dict[int, Prop]
    #: The party's own, which burn in every room.
    lamps: dict[str, Lamp]
    rooms: dict[int, Room]
    #: Each picture's frames, by the name that the files give it. A missing picture has none.
    sheets: dict[str, list[Pixels]]

    @property
    def pixel_size(self) -> Size:
        """The size of a screen that holds any of the rooms."""
        widths, heights = zip(*(room.size for room in self.rooms.values()), strict=True)
        tile_width, tile_height = self.settings.tile_size
        return max(widths) * tile_width, max(heights) * tile_height


def string_label(number: int, room: int | None = None) -> str:
    """The label in `hud.strings` of a room's string, or of a global one."""
    return f"world.{number}" if room is None else f"room{room}.{number}"
