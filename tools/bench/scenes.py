"""Scenes that real games have, each with the pygame loop that a careful author would write."""

import random
from collections import deque
from dataclasses import dataclass

import numpy as np
import pygame

from ecs_hud import BitmapFont, Hud, TrueTypeFont, bitmap_glyph
from ecs_hud.components import (
    Anchor,
    Bar,
    Bind,
    Canvas,
    Clip,
    Marker,
    Number,
    Panel,
    Repeat,
    Text,
    Tween,
    Visibility,
)
from tools.bench.by_hand import EM, GREEN, GREY, VIRTUAL, Blits, Pen, bitmap_glyphs
from tools.bench.harness import FRAME_SECONDS, WORDS, Size


@dataclass(slots=True)
class Unit:
    name: str
    x: int
    y: int
    health: int
    dx: int = 1
    dy: int = 1


class Scene:
    """`host` is the game's part. `tell` is what the game tells the HUD, and counts as its update.

    `by_hand` is the whole hand-written frame.
    """

    title: str
    #: The most that ours may cost, as a multiple of the loop.
    target: float
    warm_up = 30

    def __init__(self, size: Size, font: str, premultiplied: bool = False) -> None:
        self.size, self.rng, self.pen = size, random.Random(1), Pen(size, font, premultiplied)
        self.hud = Hud(VIRTUAL, mode="stretch")
        glyphs = bitmap_glyphs()
        made = {char: bitmap_glyph(art, art.get_width()) for char, art in glyphs.items()}
        bitmap = BitmapFont(made, glyphs["a"].get_height())
        self.hud.assets.add_font("f", TrueTypeFont(None, EM) if font == "TrueType" else bitmap)
        self.hud.resize(size)
        self.build()

    def build(self) -> None: ...

    def blits(self, number: int) -> Blits:
        raise NotImplementedError

    def host(self, number: int) -> None: ...

    def tell(self, number: int) -> None: ...

    def by_hand(self, screen: pygame.Surface, number: int) -> None:
        screen.fblits(self.blits(number))


class Idle(Scene):
    """20 bound bars with numbers. Nothing changes."""

    title, target = "idle: 40 elements", 1.5
    count, changing = 20, 0

    def place(self, index: int) -> tuple[int, int]:
        return 8 + index % 2 * 570, 8 + index // 2 * 14

    def build(self) -> None:
        self.units = [Unit("", *self.place(n), self.rng.randrange(1000)) for n in range(self.count)]
        self.hud.bind("units", self.units)
        for n, unit in enumerate(self.units):
            bar, path = Bar(0, 1000, size=(20, 3), color=GREEN, track=GREY), f"units.{n}.health"
            self.hud.spawn(f"bar {n}", Anchor(unit.x, unit.y + 4), bar, Bind({"bar.value": path}))
            at, bind = Anchor(unit.x + 22, unit.y), Bind({"number.value": path})
            self.hud.spawn(f"number {n}", at, Number(font="f"), bind)
        at = self.pen.at
        self.places = [(at(u.x, u.y + 4), at(u.x + 22, u.y)) for u in self.units]
        self.shown, self.list = [None] * self.count, [None] * (2 * self.count)

    def host(self, number: int) -> None:
        for unit in self.rng.sample(self.units, self.changing):
            unit.health = (unit.health + self.rng.randrange(1, 1000)) % 1000

    def blits(self, number: int) -> Blits:
        shown, blits, bar, text = self.shown, self.list, self.pen.bar, self.pen.text
        for n, unit in enumerate(self.units):
            if (health := unit.health) != shown[n]:
                shown[n], (bar_at, text_at) = health, self.places[n]
                blits[2 * n] = bar((health + 25) // 50, 20, 3), bar_at
                blits[2 * n + 1] = text(str(health)), text_at
        return blits


class Busy(Idle):
    """The same, with two of them changing in each frame, mostly to values not yet seen."""

    title, target = "busy: two values change", 3
    changing = 2


class Crowd(Idle):
    """1,000 of them, all changing."""

    title, target = "crowd: 1,000 change", 2
    count, changing, warm_up = 1000, 1000, 12

    def place(self, index: int) -> tuple[int, int]:
        return self.rng.randrange(595), self.rng.randrange(345)


class Plates(Scene):
    """200 moving nameplates: a name, and a bar as its child. Four lose health in each frame."""

    title, target = "plates: 200 moving nameplates", 2

    def build(self) -> None:
        rng, self.units, self.anchors = self.rng, [], []
        self.hud.bind("units", self.units)
        for n in range(200):
            name, place = (
                f"{rng.choice(WORDS).title()} {n}",
                (rng.randrange(580), rng.randrange(340)),
            )
            self.units.append(Unit(name, *place, 100, rng.choice((-1, 1, 2)), rng.choice((-1, 1))))
            plate = self.hud.spawn(f"name {n}", Anchor(*place), Text(name, "f", announce=False))
            self.anchors.append(plate[Anchor])
            bar = Bar(size=(25, 3), color=GREEN, track=GREY)
            bind = Bind({"bar.value": f"units.{n}.health"})
            self.hud.spawn(f"bar {n}", Anchor(0, 12, parent=f"name {n}"), bar, bind)

    def host(self, number: int) -> None:
        for unit in self.units:
            unit.x, unit.y = (unit.x + unit.dx) % 580, (unit.y + unit.dy) % 340
        for unit in self.rng.sample(self.units, 4):
            unit.health = self.rng.randrange(101)

    def tell(self, number: int) -> None:
        for anchor, unit in zip(self.anchors, self.units, strict=True):
            anchor.move_to(unit.x, unit.y)

    def blits(self, number: int) -> Blits:
        pen, blits = self.pen, []
        sx, sy, text, bar, drop = pen.sx, pen.sy, pen.text, pen.bar, int(12 * pen.sy)
        for unit in self.units:
            x, y = int(unit.x * sx), int(unit.y * sy)
            blits.append((text(unit.name), (x, y)))
            blits.append((bar((unit.health + 2) // 4, 25, 3), (x, y + drop)))
        return blits


class Markers(Plates):
    """The same plates as one `Repeat` of a template, each placed by a bound `Marker`."""

    title, target = "markers: those plates by Repeat and Marker", 2.5

    def build(self) -> None:
        super().build()
        for n in range(len(self.units)):
            self.hud.remove(f"name {n}")
        self.points = [_Point(0, 0, unit) for unit in self.units]
        self.hud.bind("points", self.points)
        place = {"marker.x": "item.x", "marker.y": "item.y", "text.text": "item.unit.name"}
        bar = Bar(size=(25, 3), color=GREEN, track=GREY)
        plate = {
            "name": (Marker(), Text("", "f", announce=False), Bind(place)),
            "bar": (Anchor(0, 12), bar, Bind({"bar.value": "item.unit.health"})),
        }
        self.hud.add_template("plate", plate)
        self.hud.spawn("plates", Repeat("points", "plate", key="item.unit.name"))

    def host(self, number: int) -> None:
        super().host(number)
        for point in self.points:
            point.x, point.y = self.pen.at(point.unit.x, point.unit.y)

    def tell(self, number: int) -> None:
        pass


@dataclass(slots=True)
class _Point:
    """Where a unit is on the output, as a game knows from drawing it."""

    x: int
    y: int
    unit: Unit


class Damage(Scene):
    """30 numbers are spawned and 30 deleted a frame. Each rises and fades for 16 frames."""

    title, target = "damage: 30 numbers come and go", 4
    LIFE, warm_up = 16, 20

    def build(self) -> None:
        self.entities, self.mine = deque(), deque()

    def host(self, number: int) -> None:
        pick = self.rng.randrange
        self.hits = [(pick(1, 1000), pick(610), pick(20, 345)) for _ in range(30)]

    def tell(self, number: int) -> None:
        while len(self.entities) > 30 * (self.LIFE - 2):
            self.hud.world.delete_entity(self.entities.popleft())
        for n, (value, x, y) in enumerate(self.hits):
            goal = {"anchor.y": y - self.LIFE + 0.01, "visibility.opacity": 0}
            parts = Anchor(x, y + 0.01), Number(value, "f"), Visibility()
            tween = Tween(goal, self.LIFE * FRAME_SECONDS, "linear")
            self.entities.append(self.hud.spawn(f"hit {number} {n}", *parts, tween, saved=False))

    def blits(self, number: int) -> Blits:
        pen, mine, blits = self.pen, self.mine, []
        while len(mine) > 30 * (self.LIFE - 2):
            mine.popleft()
        mine += [
            (pen.plain(str(v)).copy(), int(x * pen.sx), y, number - 1) for v, x, y in self.hits
        ]
        for art, x, y, born in mine:
            age = number - born
            art.set_alpha(255 - 255 * age // self.LIFE)
            blits.append((art, (x, int((y - age) * pen.sy))))
        return blits


class Log(Scene):
    """13 clipped lines scroll a pixel a frame, with a new one of 50 letters in every 12th."""

    title, target = "log: clipped, scrolling", 1.5
    ROWS, PITCH, AREA = 13, 12, (8, 200, 300, 144)

    def build(self) -> None:
        self.group = self.hud.spawn("log", Anchor(8, 200), Clip(*self.AREA))[Anchor]
        self.rows = deque(
            self.hud.spawn(f"row {n}", Anchor(parent="log"), Text("", "f", announce=False))
            for n in range(self.ROWS)
        )
        self.mine, self.warm_up = deque(maxlen=self.ROWS), self.ROWS * self.PITCH
        self.clip = self.pen.at(*self.AREA[:2]), self.pen.at(*self.AREA[2:])

    def host(self, number: int) -> None:
        is_due = number % self.PITCH == 0
        self.line = f"[{number}] " + " ".join(self.rng.choices(WORDS, k=9)) if is_due else None

    def tell(self, number: int) -> None:
        self.group.y = 200 - number
        if self.line:
            self.rows.rotate(-1)
            self.rows[-1][Text].text, self.rows[-1][Anchor].y = self.line, number + 144

    def blits(self, number: int) -> Blits:
        if self.line:
            self.mine.append((self.pen.lasting(self.line), number + 344))
        return [(art, self.pen.at(8, y - number)) for art, y in self.mine]

    def by_hand(self, screen: pygame.Surface, number: int) -> None:
        screen.set_clip(self.clip)
        screen.fblits(self.blits(number))
        screen.set_clip(None)


class Fade(Scene):
    """The whole screen fades to black and back, in a second each way."""

    title, target = "fade: the whole screen", 1.5
    warm_up = 2

    def build(self) -> None:
        self.veil = self.hud.spawn("veil", Panel(VIRTUAL, color="#000"), Visibility())[Visibility]
        self.black = pygame.Surface(self.size, pygame.SRCALPHA)

    def host(self, number: int) -> None:
        self.alpha = 4 + 4 * abs((number + 60) % 120 - 60)

    def tell(self, number: int) -> None:
        self.veil.opacity = self.alpha / 255

    def blits(self, number: int) -> Blits:
        self.black.fill((0, 0, 0, self.alpha))
        return [(self.black, (0, 0))]

    def by_hand(self, screen: pygame.Surface, number: int) -> None:
        screen.fill((255 - self.alpha,) * 3, special_flags=pygame.BLEND_RGB_MULT)


class Minimap(Scene):
    """A 96x96 window on a map that turns. Both pay for the same `transform.rotate`."""

    title, target = "minimap: a turning map", 1.5

    def build(self) -> None:
        tiles = np.random.default_rng(1).integers(0, 256, (18, 18, 3), np.uint8)
        self.map = pygame.transform.scale(
            pygame.surfarray.make_surface(tiles), (144, 144)
        ).convert()
        self.pixels = np.zeros((96, 96, 3), np.uint8)
        self.hud.spawn("map", Anchor(536, 8), Canvas(self.pixels))
        self.big = pygame.Surface(self.pen.at(96, 96))

    def turned(self, number: int) -> pygame.Surface:
        art = pygame.transform.rotate(self.map, number * 1.3)
        return art.subsurface(art.get_width() // 2 - 48, art.get_height() // 2 - 48, 96, 96)

    def tell(self, number: int) -> None:
        self.pixels[:] = pygame.surfarray.pixels3d(self.turned(number)).swapaxes(0, 1)

    def blits(self, number: int) -> Blits:
        pygame.transform.scale(self.turned(number), self.big.get_size(), self.big)
        return [(self.big, self.pen.at(536, 8))]


SCENES = {
    kind.__name__.lower(): kind
    for kind in (Idle, Busy, Crowd, Plates, Markers, Damage, Log, Fade, Minimap)
}
