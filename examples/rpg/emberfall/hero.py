"""The hero: pools, buffs and belongings."""

from pygame import Vector2

from emberfall.things import ITEMS, SKILLS, Body, Pool, Slot

_BAG_SLOTS = 20
_CARRIED = {"potion": 5, "ether": 3, "apple": 4, "axe": 1, "helm": 1, "ring": 1, "scroll": 1}


class Hero(Body):
    def __init__(self, at: Vector2) -> None:
        super().__init__("hero", at, Vector2(0, -1))
        self.health, self.mana, self.experience = Pool(240, 240), Pool(120, 120), Pool(35, 100)
        self.level, self.gold = 3, 120
        #: The seconds that each has left.
        self.buffs: dict[str, float] = {}
        self.hotbar = [Slot(name, action=name) for name in SKILLS]
        self.gear = [Slot(takes=(kind,)) for kind in ("weapon", "shield", "helm", "charm")]
        self.bag = [Slot() for _ in range(_BAG_SLOTS)]
        for slot, name in zip(self.gear, ("sword", "shield"), strict=False):
            slot.holds, slot.count = name, 1
        for name, count in _CARRIED.items():
            self.take(name, count)

    @property
    def attack(self) -> int:
        return (2 * self.level + self.gear[0].item.power) * (2 if "fury" in self.buffs else 1)

    @property
    def armour(self) -> int:
        return sum(slot.item.power for slot in self.gear[1:]) + 12 * ("ward" in self.buffs)

    def update(self, dt: float) -> None:
        self.buffs = {name: left - dt for name, left in self.buffs.items() if left > dt}
        self.mana.add(4 * dt)
        self.health.add(10 * dt * ("warmth" in self.buffs))
        for slot in self.hotbar:
            cooldown, cost = SKILLS[slot.holds]
            slot.wait = max(0, slot.wait - dt / cooldown)
            slot.count = sum(one.count for one in self.bag if one.holds == slot.holds)
            slot.ready = slot.count > 0 if slot.holds in ITEMS else self.mana.now >= cost

    def take(self, name: str, count: int = 1) -> bool:
        """Put something in the bag. Returns whether there was room."""
        stack = [slot for slot in self.bag if slot.holds == name and not slot.item.worn]
        for slot in stack or [slot for slot in self.bag if not slot.holds]:
            slot.holds, slot.count = name, slot.count + count
            return True
        return False

    def move(self, start: Slot, end: Slot) -> None:
        """Swap what two slots hold, if each takes the other's."""
        if _fits(start, end) and _fits(end, start):
            start.holds, end.holds = end.holds, start.holds
            start.count, end.count = end.count, start.count

    def use(self, slot: Slot) -> int:
        """Drink, eat, put on or take off what a slot holds. Returns what that restores."""
        item = slot.item
        if item.restores:
            getattr(self, item.restores).add(item.power)
            slot.count -= 1
            slot.holds = slot.holds if slot.count else ""
            return item.power
        if slot.takes:
            self.move(slot, next((one for one in self.bag if not one.holds), slot))
        elif item.worn:
            self.move(slot, next(one for one in self.gear if item.worn in one.takes))
        return 0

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


def _fits(load: Slot, place: Slot) -> bool:
    return not (load.holds and place.takes) or load.item.worn in place.takes
