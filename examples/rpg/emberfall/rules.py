"""The rules: walking, fighting, looting and talking."""

import random
from collections import deque

from pygame import Vector2

from emberfall import vale
from emberfall.hero import Hero
from emberfall.story import TALK, Quest
from emberfall.things import BREEDS, ITEMS, SKILLS, Body, Effect, Foe, Hit, Note, Options
from emberfall.view import View

LANGUAGES = "en", "de"
POTION_PRICE = 25

_PACKS = (
    ("slime", vale.POND + Vector2(130, 60), 4),
    ("skeleton", vale.GRAVES, 4),
    ("skeleton", vale.RUIN, 2),
    ("wraith", vale.RUIN, 3),
    ("warden", vale.RUIN, 1),
)
_LOOT = {"slime": "apple", "skeleton": "bone", "wraith": "shard", "warden": "amulet"}
_SIGHT, _HAIL, _LOG_LINES = 130, 80, 6


class Game:
    items = ITEMS

    def __init__(self, seed: int | None = None) -> None:
        self._rng = random.Random(seed)
        self.hero = Hero(vale.CAMP + Vector2(22, 36))
        self.keeper = Body("keeper", vale.CAMP + Vector2(46, -10), Vector2(-1, 0))
        self.view, self.quest, self.options = View(self.hero.at), Quest(), Options()
        self.foes: list[Foe] = []
        self.effects: list[Effect] = []
        self._hits: list[Hit] = []
        self.log = deque([Note("arrived", "quest")], _LOG_LINES)
        #: What is open, and stops the game: "bag", "options" or "talk".
        self.screen: str | None = None
        self.line = self.quest.opening
        #: What the player touched last: "key" or "pad".
        self.device = "key"
        self.time, self.frames, self.is_over = 0.0, 0, False
        for kind, middle, count in _PACKS:
            for number in range(count):
                self.add_foe(kind, middle + Vector2(55 * (count > 1), 0).rotate(number * 100))

    @property
    def answers(self) -> list[str]:
        return list(TALK[self.line])

    @property
    def can_talk(self) -> bool:
        return not self.screen and self.hero.at.distance_to(self.keeper.at) < _HAIL

    @property
    def place(self) -> str:
        return vale.place_at(self.hero.at)

    @property
    def goal(self) -> Vector2:
        """Where the quest leads."""
        if self.quest.stage != "hunt":
            return self.keeper.at
        bones = self.quest.goals[0]
        return vale.GRAVES if bones.has < bones.needs - 2 else vale.RUIN

    @property
    def goal_bearing(self) -> float:
        """Degrees to the right of straight ahead."""
        return self.view.bearing_of(self.goal)

    def add_foe(self, kind: str, at: Vector2) -> None:
        breed = BREEDS[kind]
        self.foes.append(
            Foe(
                kind,
                at,
                Vector2(-1, 0),
                breed=breed,
                height=breed.height,
                health=breed.health,
                home=at,
            )
        )

    def update(self, dt: float, walk: Vector2, turn: float = 0) -> None:
        """`walk` is a way on screen, of length 1 at most."""
        hero, self.frames = self.hero, self.frames + 1
        if self.screen:
            return
        hero.update(dt)
        self.time += dt
        self.view.heading = (self.view.heading + 110 * turn * dt) % 360
        if walk:
            hero.facing = walk.rotate(self.view.heading).normalize()
        pace = 380 if "dash" in hero.buffs else 95 * walk.length()
        self._walk(hero, hero.facing * pace * dt, dt)
        if hero.at.distance_to(vale.CAMP) < 80:
            hero.buffs["warmth"] = 30
        for foe in self.foes:
            self._think(foe, dt)
        for effect in self.effects.copy():
            effect.age += dt
            if effect.kind == "fireball":
                self._fly(effect, dt)
        self.effects = [one for one in self.effects if one.age < one.lasts]
        if hero.health.now <= 0:
            hero.at, hero.health.now, hero.gold = vale.CAMP + Vector2(0, 40), 60, hero.gold // 2
            self.log.append(Note("fell", "skull"))
        self.view.at = hero.at

    def take_hits(self) -> list[Hit]:
        """What has been dealt or restored since the last call."""
        hits, self._hits = self._hits, []
        return hits

    def act(self, action: str, aim: Vector2 | None = None) -> None:
        """Open or close a screen, talk, or use a skill: by default on the nearest foe."""
        if action in ("bag", "options"):
            self.screen = None if self.screen == action else action
        elif action == "talk" and self.can_talk:
            self.screen, self.line = "talk", self.quest.opening
        elif action in SKILLS and not self.screen and not self.hero.waits[action]:
            self.hero.pay_for(action)
            self._cast(action, aim)

    def use(self, where: str, index: int) -> None:
        """Use what is in a slot of the "hotbar", the "bag" or the "gear"."""
        name = getattr(self.hero, where)[index]
        if where == "hotbar":
            self.act(name)
        elif name and ITEMS[name].restores:
            self._consume(name)
        elif name:
            self.hero.change_gear(where, index)

    def answer(self, answer: str) -> None:
        if answer == "accept":
            self.quest.begin("hunt")
            self.log.append(Note("accepted", "quest"))
        elif answer == "claim" and self._find("brand"):
            self.quest.begin("peace")
        elif answer == "buy" and self.hero.gold >= POTION_PRICE and self._find("potion"):
            self.hero.gold -= POTION_PRICE
        if line := TALK[self.line][answer]:
            self.line = line
        else:
            self.screen = None

    def choose(self, entry: str) -> None:
        """One of the buttons of the dialogue or of the options menu."""
        if self.screen == "talk":
            self.answer(entry)
        elif entry == "language":
            self.options.language = LANGUAGES[LANGUAGES.index(self.options.language) - 1]
        else:
            self.screen, self.is_over = None, entry == "quit"

    def _cast(self, skill: str, aim: Vector2 | None) -> None:
        hero = self.hero
        near = sorted(self._near(hero.at, 200), key=lambda foe: foe.at.distance_to(hero.at))
        aim = aim or (near[0].at - hero.at if near else None)
        if aim and skill in ("strike", "fireball"):
            hero.facing = aim.normalize()
        if skill == "strike":
            self.effects.append(Effect(skill, hero.at, 0.18, hero.facing))
            for foe in self._near(hero.at + hero.facing * 18, 16):
                self._wound(foe, hero.attack)
        elif skill == "fireball":
            self.effects.append(Effect(skill, hero.at + hero.facing * 12, 1.2, hero.facing))
        elif skill == "nova":
            self.effects.append(Effect(skill, hero.at, 0.5))
            for foe in self._near(hero.at, 70):
                foe.rest = 2.5
                self._wound(foe, hero.attack * 1.2)
        elif skill in ITEMS:
            self._consume(skill)
        else:
            hero.buffs[skill] = 0.18 if skill == "dash" else 10

    def _consume(self, name: str) -> None:
        self.hero.consume(name)
        self.log.append(Note("used", name))
        self._show(ITEMS[name].restores, self.hero, ITEMS[name].power)

    def _fly(self, ball: Effect, dt: float) -> None:
        ball.at = ball.at + ball.heading * 230 * dt
        if self._near(ball.at, 0):
            ball.age = ball.lasts
            self.effects.append(Effect("burst", ball.at, 0.4))
            for foe in self._near(ball.at, 22):
                self._wound(foe, self.hero.attack * 1.8)

    def _near(self, at: Vector2, reach: float) -> list[Foe]:
        return [foe for foe in self.foes if foe.at.distance_to(at) < reach + foe.breed.reach * 0.7]

    def _wound(self, foe: Foe, power: float) -> None:
        is_critical = self._rng.random() < 0.2
        damage = round(power * self._rng.uniform(0.85, 1.15) * (1 + is_critical))
        foe.health, foe.flash = foe.health - damage, 0.1
        self._show("critical" if is_critical else "blow", foe, damage)
        if foe.health > 0:
            return
        self.foes.remove(foe)
        self.effects.append(Effect("burst", foe.at, 0.4))
        self.quest.count(foe.kind)
        self.hero.gold += (gold := foe.breed.level * self._rng.randint(2, 4))
        self.log.append(Note("slew", foe.kind, gold))
        self._find(_LOOT[foe.kind])
        if self.hero.learn(foe.breed.level * 6):
            self.log.append(Note("levelled", "quest", self.hero.level))

    def _find(self, name: str) -> bool:
        has_room = self.hero.take(name)
        self.log.append(Note("found" if has_room else "dropped", name))
        self.quest.count(name)
        return has_room

    def _think(self, foe: Foe, dt: float) -> None:
        hero, step = self.hero, Vector2()
        gap, foe.rest = hero.at - foe.at, max(0, foe.rest - dt)
        is_angry = gap.length() < _SIGHT * (1 + (foe.health < foe.breed.health))
        if foe.rest:
            pass
        elif gap.length() < foe.breed.reach:
            damage = max(1, foe.breed.damage + self._rng.randint(0, 5) - hero.armour)
            hero.health.add(-damage)
            foe.rest, hero.flash = 1.2, 0.1
            self._show("hurt", hero, damage)
        elif is_angry and self.place != "camp":
            step = gap.normalize() * foe.breed.speed * dt
        else:
            stroll = foe.home + Vector2(24, 0).rotate(self.time * 25 + foe.home.x * 7)
            step = foe.at.move_towards(stroll, foe.breed.speed * dt / 2) - foe.at
        foe.facing = step or foe.facing
        for other in self._near(foe.at, 14):
            if apart := foe.at - other.at:
                step = step + apart.normalize() * 30 * dt
        self._walk(foe, step, dt)

    def _walk(self, body: Body, step: Vector2, dt: float) -> None:
        body.at, body.flash = vale.walkable(body.at + step), max(0, body.flash - dt)
        body.walked = body.walked + step.length() if step else 0

    def _show(self, kind: str, body: Body, amount: int) -> None:
        height = body.height // 2 if isinstance(body, Foe) else 26
        at = body.at + Vector2(self._rng.uniform(-12, 12), self._rng.uniform(-8, 8))
        self._hits.append(Hit(kind, amount, at.x, at.y, height))
