"""The game's tables, and the records that it keeps."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import Vector2


class Breed(NamedTuple):
    health: int
    damage: int
    speed: int
    level: int
    #: How tall it stands, and how far it reaches.
    height: int
    reach: int


class Item(NamedTuple):
    rarity: str = "common"
    #: The kind of gear slot that takes it.
    worn: str = ""
    #: Its attack or armour; or what it restores.
    power: int = 0
    restores: str = ""


BREEDS = {
    "slime": Breed(60, 7, 26, 2, 19, 18),
    "skeleton": Breed(130, 12, 40, 4, 33, 22),
    "wraith": Breed(110, 15, 48, 5, 38, 26),
    "warden": Breed(1200, 34, 24, 9, 70, 46),
}
ITEMS = {
    "potion": Item(power=90, restores="health"),
    "ether": Item(power=70, restores="mana"),
    "apple": Item(power=25, restores="health"),
    "sword": Item("common", "weapon", 14),
    "axe": Item("rare", "weapon", 21),
    "brand": Item("epic", "weapon", 34),
    "shield": Item("common", "shield", 2),
    "helm": Item("rare", "helm", 3),
    "ring": Item("rare", "charm", 1),
    "amulet": Item("epic", "charm", 4),
    "shard": Item("epic"),
    "scroll": Item(),
    "bone": Item(),
}
#: The hotbar: each action's cooldown in seconds, and its cost in mana.
SKILLS = {
    "strike": (0.4, 0),
    "fireball": (1.5, 14),
    "nova": (7, 30),
    "dash": (2.5, 0),
    "ward": (16, 20),
    "fury": (20, 20),
    "potion": (5, 0),
    "ether": (5, 0),
}


@dataclass(slots=True)
class Pool:
    now: float
    most: int

    def add(self, amount: float) -> None:
        self.now = max(0, min(self.most, self.now + amount))


@dataclass(slots=True, eq=False)
class Body:
    kind: str
    at: Vector2
    #: The way that it faces.
    facing: Vector2
    #: How far it has walked.
    walked: float = 0
    #: Seconds for which it still shows a blow.
    flash: float = 0


@dataclass(slots=True, eq=False, kw_only=True)
class Foe(Body):
    breed: Breed
    height: int
    health: int
    home: Vector2
    #: Seconds until it can move and strike again.
    rest: float = 0


@dataclass(slots=True, eq=False)
class Effect:
    """Something brief: a spell in flight, or a burst."""

    kind: str
    at: Vector2
    lasts: float
    heading: Vector2 | None = None
    age: float = 0


class Hit(NamedTuple):
    """The number that a blow or a potion leaves, and where."""

    kind: str
    amount: int
    x: float
    y: float
    z: float


@dataclass(slots=True, eq=False)
class Note:
    """A line of the log: what happened, and to what."""

    event: str
    subject: str
    count: int = 1


@dataclass(slots=True)
class Goal:
    name: str
    needs: int = 1
    has: int = 0


@dataclass(slots=True)
class Options:
    language: str = "en"
    #: The HUD's size, in percent.
    size: float = 100
    plates: bool = True
    numbers: bool = True
