"""The demo's places, things and words, as content/redguard/demo/scenario.toml gives them.

Lengths are metres. As in the game, heading 0 faces +z, and turning right lowers the heading.
"""

import math
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from typing import Literal

from ecs_hud.content import CONTENT
from ecs_hud.formats.toml import read_toml
from ecs_hud.persist.codec.decoding import Decoder

FOLDER = CONTENT / "redguard" / "demo"
CIRCLE = 2048
#: The side of a place's ground picture, which is centred on (0, 0).
GROUND_METRES = 64

Spot = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Look:
    """How to show art/NAME.png, which holds `frames` pictures side by side."""

    height: float
    #: The radius that nobody can walk into.
    solid: float = 0
    frames: int = 1
    lift: float = 0
    bob: float = 0
    glows: bool = False


@dataclass(frozen=True, slots=True)
class Patch:
    """The ground within `radius` of a path."""

    kind: Literal["sand", "grass", "paving", "planks"]
    path: list[Spot]
    radius: float

    def distance(self, spot: Spot) -> float:
        """How far outside the patch a spot is; negative inside it."""
        here, points = complex(*spot), [complex(*point) for point in self.path]
        gaps = (
            abs(here - a - (b - a) * min(1, max(0, ((here - a) / (b - a)).real)))
            for a, b in pairwise(points)
        )
        return min(gaps) - self.radius


@dataclass(frozen=True, slots=True)
class House:
    """A box between its south-west and north-east corners."""

    wall: str
    corners: tuple[Spot, Spot]
    height: float
    dome: str | None = None

    @property
    def centre(self) -> Spot:
        (west, south), (east, north) = self.corners
        return (west + east) / 2, (south + north) / 2

    def distance(self, spot: Spot) -> float:
        (west, south), (east, north) = self.corners
        return max(west - spot[0], spot[0] - east, south - spot[1], spot[1] - north)


@dataclass(frozen=True, slots=True)
class Answer:
    """A topic, and the reply to it."""

    topic: str
    says: str
    log: str | None = None


@dataclass(frozen=True, slots=True)
class Thing:
    """Something to activate, or to keep away from. Its words are labels of `Scenario.texts`."""

    look: str
    at: Spot
    prompt: str | None = None
    #: A greeting locks the player out until the talk is over. A remark does not.
    says: str | None = None
    remark: str | None = None
    log: str | None = None
    answers: list[Answer] = field(default_factory=list)
    #: Item IDs. A thing gives them once, and then has the look `emptied`, or is gone.
    gives: list[int] = field(default_factory=list)
    emptied: str | None = None
    heals: float = 0
    leads_to: str | None = None
    #: Health a second, to anybody within `harm_radius`.
    harms: float = 0
    harm_radius: float = 2.6
    #: A foe can be parried and driven off.
    foe: bool = False


@dataclass(frozen=True, slots=True)
class Place:
    """One of the game's worlds, with the pictures art/NAME_sky.png and art/NAME_ground.png."""

    #: Its number in WORLD.INI, which gives it a compass offset.
    world: int
    start: Spot
    heading: float
    light: tuple[int, int, int]
    ground: list[Patch]
    scenery: dict[str, list[Spot]]
    things: dict[str, Thing]
    houses: list[House] = field(default_factory=list)

    def distance_from_land(self, spot: Spot) -> float:
        return min(patch.distance(spot) for patch in self.ground)


@dataclass(frozen=True, slots=True)
class Potion:
    """An item that heals, or that shows a power-up for a while."""

    item: int
    heals: float = 0
    powerup: int | None = None
    seconds: float = 0


@dataclass(frozen=True, slots=True)
class Scenario:
    """The whole file. Play begins in its first place."""

    looks: dict[str, Look]
    places: dict[str, Place]
    potions: dict[str, Potion]
    texts: dict[str, str]
    #: For the game's own labels, where an install lacks them.
    spare_texts: dict[str, str]


@cache
def load_scenario() -> Scenario:
    path = FOLDER / "scenario.toml"
    return Decoder().record(Scenario, read_toml(path), f"{path}:")


def direction(heading: float) -> Spot:
    """One metre ahead."""
    angle = heading * math.tau / CIRCLE
    return -math.sin(angle), math.cos(angle)


def turn_towards(target: Spot, at: Spot, heading: float) -> float:
    """The shortest change of heading that faces a target."""
    wanted = math.atan2(at[0] - target[0], target[1] - at[1]) * CIRCLE / math.tau
    return (wanted - heading + CIRCLE / 2) % CIRCLE - CIRCLE / 2
