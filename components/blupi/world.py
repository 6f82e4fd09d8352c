"""What a level holds."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from ecs_hud.components.blupi.layout import MAX_RECORDS, REGIONS, Channel
from ecs_hud.components.isometric import Cell, Offset
from ecs_hud.ecs.fields import between

Short = Annotated[int, between(-32_768, 32_767)]

BLUPI, HELPER_ROBOT = 0, 8
#: The kinds of character that the player commands.
FRIENDS = BLUPI, HELPER_ROBOT
BOAT = 1
FULL_ENERGY, TIRED_ENERGY = 4000, 1000
ENDLESS = 9999


@dataclass(slots=True)
class Level:
    """What holds for the whole world."""

    #: 0 meadow, 1 desert, 2 winter, 3 conifers.
    region: Annotated[int, between(0, REGIONS - 1)] = 0
    tick: Annotated[int, between(0, 2**62)] = 0
    #: On hard skill fires burn out sooner, and fog hides enemies from the minimap and the panel.
    hard: bool = False


@dataclass(slots=True, eq=False)
class TileStates:
    """What goes on at each tile, by [tile x, tile y]."""

    #: How long it has burnt; 0 for no fire.
    fire: NDArray[np.int16]
    #: The record of the character that works there, or -1.
    workers: NDArray[np.int16]


@dataclass(slots=True)
class Character:
    """A Blupi, a helper or an enemy. The host chooses its pose and moves it."""

    #: Its number in the world file, which the API knows it by.
    record: Annotated[int, between(0, MAX_RECORDS - 1)] = 0
    #: Where it stands.
    cell: Cell = (0, 0)
    #: The neighbouring cell that it is stepping to. This affects only the draw order.
    destination: Cell | None = None
    #: Pixels from its cell.
    offset: Offset = (0, 0)
    #: Pixels below its ring: negative in a jump.
    z: Short = 0
    #: 0 Blupi, 1 spider, 2 virus, 3 bulldozer, 4 master robot, 5 bouncing bomb, 6 detonator,
    #: 7 electrocutor, 8 helper robot.
    kind: Short = BLUPI
    #: The game's number for the sheet of its pose.
    channel: Short = Channel.BLUPI.value
    #: Its pose in that sheet.
    icon: Short = 48
    #: From 0 to 4000.
    energy: Short = FULL_ENERGY
    #: The game's number for what it is doing. The statistics leave some out.
    action: Short = 0
    #: 0 is +x and 32 is +y: 16 for each eighth of a turn.
    facing: Short = 0
    #: The sheet of what it carries.
    carried_channel: Short = Channel.OBJECT.value
    #: What it carries; -1 for nothing.
    carried_icon: Short = -1
    #: How much of `work_total` the work gauge shows as done.
    work_done: Short = -1
    #: The work gauge shows while this is above 0.
    work_total: Short = -1
    #: 0 none, 1 boat, 2 jeep, 3 armour.
    vehicle: Short = 0
    #: Whether it is in the selection.
    selected: bool = False
    #: Marks it as repeating an order.
    repeating: bool = False
    #: Marks it as told to stop.
    stopping: bool = False
    #: Puts an arrow over it.
    pointed_out: bool = False
    #: Counts it among the sick.
    sick: bool = False
    #: It is not drawn, and cannot be picked.
    hidden: bool = False
    #: The cell around which it last lifted the fog.
    looked_from: Cell | None = None


@dataclass(slots=True)
class TileAnimation:
    """A fire, a ray, or a floor or object that is being built or taken down."""

    #: Any cell of its tile.
    cell: Cell = (0, 0)
    #: Whether it changes the tile's floor, and not its object.
    is_floor: bool = False
    #: The game's number for the sheet of `icon`.
    channel: Short = Channel.OBJECT.value
    #: What takes the place of the tile's own floor or object, step by step.
    icon: Short = -1
    #: A cycle of effect icons, 1 to 11; or 0.
    cycle: Short = 0
    #: The first step of a floor's dissolve.
    mask_icon: Short = 0
    #: Hundredths of a pixel that an object grows with each step: upward if positive.
    rise: Short = 0
    #: How many it takes; 9999 never ends.
    steps: Short = ENDLESS
    #: Ticks for each step.
    delay: Short = 1
    #: The steps taken so far.
    counter: Annotated[int, between(-32_768, 2**62)] = 0
    #: Since the last step.
    ticks_waited: Short = 0
