"""The hero: pools, buffs and belongings. A slot holds an item's name, or ""."""

from pygame import Vector2

from emberfall.things import ITEMS, SKILLS, Body, Pool

_BAG_SLOTS = 20
_GEAR = "weapon", "shield", "helm", "charm"
_CARRIED = {"potion": 5, "ether": 3, "apple": 4, "axe": 1, "helm": 1, "ring": 1, "scroll": 1}


class Hero(Body):
    def __init__(self, at: Vector2) -> None:
        super().__init__("hero", at, Vector2(0, -1))
        self.health, self.mana, self.experience = Pool(240, 240), Pool(120, 120), Pool(35, 100)
        self.level, self.gold = 3, 120
        #: The seconds that each has left.
        self.buffs: dict[str, float] = {}
        self.hotbar, self.gear = list(SKILLS), ["sword", "shield", "", ""]
        self.bag = [""] * _BAG_SLOTS
        #: How many he has of each item that is not worn.
        self.counts: dict[str, int] = {}
        #: The share of each skill's cooldown that is left; 1 while he cannot pay for it.
        self.waits = dict.fromkeys(SKILLS, 0.0)
        self._cooldowns = dict(self.waits)
        for name, count in _CARRIED.items():
            self.take(name, count)

    @property
    def attack(self) -> int:
        return (2 * self.level + _power(self.gear[:1])) * (2 if "fury" in self.buffs else 1)

    @property
    def armour(self) -> int:
        return _power(self.gear[1:]) + 8 * ("ward" in self.buffs)

    def update(self, dt: float) -> None:
        self.buffs = {name: left - dt for name, left in self.buffs.items() if left > dt}
        self.mana.add(4 * dt)
        self.health.add(10 * dt * ("warmth" in self.buffs))
        for name, (seconds, cost) in SKILLS.items():
            self._cooldowns[name] = max(0, self._cooldowns[name] - dt / seconds)
            can_pay = self.mana.now >= cost and self.counts.get(name) != 0
            self.waits[name] = self._cooldowns[name] if can_pay else 1

    def pay_for(self, skill: str) -> None:
        self.mana.add(-SKILLS[skill][1])
        self._cooldowns[skill] = 1
        self.update(0)

    def take(self, name: str, count: int = 1) -> bool:
        """Put something in the bag. Returns whether there was room."""
        if not self.counts.get(name):
            if "" not in self.bag:
                return False
            self.bag[self.bag.index("")] = name
        if not ITEMS[name].worn:
            self.counts[name] = self.counts.get(name, 0) + count
        return True

    def consume(self, name: str) -> None:
        getattr(self, ITEMS[name].restores).add(ITEMS[name].power)
        self.counts[name] -= 1
        if not self.counts[name]:
            self.bag[self.bag.index(name)] = ""
        self.update(0)

    def move(self, where: str, start: int, to: str, end: int) -> None:
        """Swap two slots of the "bag" or the "gear", if each takes what the other holds."""
        source, target = getattr(self, where), getattr(self, to)
        if _fits(source[start], to, end) and _fits(target[end], where, start):
            source[start], target[end] = target[end], source[start]

    def change_gear(self, where: str, index: int) -> None:
        """Put on what is in the bag, or take off what is worn."""
        if where == "gear" and "" in self.bag:
            self.move(where, index, "bag", self.bag.index(""))
        elif where == "bag" and (worn := ITEMS[self.bag[index]].worn):
            self.move(where, index, "gear", _GEAR.index(worn))

    def learn(self, experience: int) -> bool:
        """Returns whether that brings a new level."""
        self.experience.now += experience
        if self.experience.now < self.experience.most:
            return False
        self.experience.now -= self.experience.most
        self.experience.most += 50
        self.level += 1
        for pool in self.health, self.mana:
            pool.now = pool.most = pool.most + 20
        return True


def _power(names: list[str]) -> int:
    return sum(ITEMS[name].power for name in names if name)


def _fits(name: str, where: str, index: int) -> bool:
    return not name or where == "bag" or ITEMS[name].worn == _GEAR[index]
