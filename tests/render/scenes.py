"""Seeded random HUDs, and random things that a host may do to them between frames."""

import dataclasses
import random

import numpy as np

from ecs_hud import BitmapFont, Hud, Image, TrueTypeFont, bitmap_glyph
from ecs_hud.components import (
    Anchor,
    Arc,
    Bar,
    BarTrail,
    Box,
    Canvas,
    Circle,
    Clip,
    Extent,
    Gauge,
    IconRow,
    Layer,
    Line,
    Number,
    Panel,
    Polygon,
    Scene,
    Shape,
    Sprite,
    Sweep,
    Text,
    Tile,
    Visibility,
)
from ecs_hud.components.controls import ControlLook

CORNERS = "top_left top top_right left center right bottom_left bottom bottom_right".split()  # noqa: SIM905
MODES = "stretch", "fit", "integer", "edges", "unscaled"
SHEETS = "hard", "soft", "fine"
FRAMES = 3
TOGETHER = ("pixels", "palette"), ("start", "end")
#: These are exact to the last bit, unless their font is an outline or their corners are round.
HARD = Sprite, Text, Number, Bar, IconRow, Panel, Canvas, Scene, ControlLook
SOFT = Gauge, Sweep, Shape


class RandomHud:
    """With `soft`, it has smooth edges too, and pixels that are square and at least half size."""

    def __init__(self, seed, soft=False):
        self.random, self.numpy = random.Random(seed), np.random.default_rng(seed)
        self.soft, self.modes, screen = soft, MODES[soft:], self.pair(24, 64)
        self.hud = Hud(screen[:1] * 2 if soft else screen, mode=self.random.choice(self.modes))
        self.kinds = [*HARD, Sprite, Text, None, *(*SOFT, *SOFT, Text, Panel) * soft]
        self.names = []
        self.spawned = 0
        for sheet in SHEETS:
            self.add_sheet(sheet)
        glyphs = {
            char: bitmap_glyph(self.art(self.pair(2, 5), char < "c"), 4, *self.pair(-1, 1))
            for char in "abcd 0123456789.-"
        }
        self.hud.assets.add_font("noise", BitmapFont(glyphs, 5))
        self.hud.assets.add_font("outline", TrueTypeFont(None, self.random.randint(8, 20)))
        self.fonts = ["pixel", *["outline" if soft else "noise"] * 2]
        for _ in range(self.random.randint(3, 9)):
            self.spawn()
        self.size = self.output_size()

    def pair(self, low, high):
        return self.random.randint(low, high), self.random.randint(low, high)

    def maybe(self, value, chance=0.3, otherwise=None):
        return value if self.random.random() < chance else otherwise

    def color(self):
        alpha = self.random.choice([255, 255, self.random.randrange(256)])
        return *self.random.choices(range(256), k=3), alpha

    def art(self, size, hard, channels=4):
        pixels = self.numpy.integers(0, 256, (size[1], size[0], channels), np.uint8)
        if channels == 4:
            solid = self.numpy.choice([0, 255], size[::-1])
            pixels[..., 3] = np.where(hard | (pixels[..., 0] < 128), solid, pixels[..., 3])
        return pixels

    def add_sheet(self, sheet):
        detail = 3 if sheet == "fine" else 1
        sizes = [self.pair(4, 14) for _ in range(FRAMES)]
        frames = [
            Image(self.art((w * detail, h * detail), sheet != "soft"), (w, h), self.pair(-2, 2))
            for w, h in sizes
        ]
        self.hud.assets.add_sheet(sheet, frames)

    def output_size(self):
        whole = self.random.randint(1, 3)
        any_size = self.pair(self.hud.size[0] if self.soft else 9, 170)
        return self.maybe(tuple(side * whole for side in self.hud.size), 0.25, any_size)

    def make(self, kind):
        return getattr(self, f"make_{kind.__name__.lower()}")()

    def make_anchor(self):
        choice, maybe = self.random.choice, self.maybe
        to = maybe(choice(CORNERS), 0.4, "top_left")
        x, y = self.pair(-6, 50) if to == "top_left" else self.pair(-9, 9)
        pivot, pin = maybe(choice(CORNERS)), maybe(choice(CORNERS), 0.15)
        return Anchor(x + maybe(0.5, 0.2, 0), y, to, pivot, None, pin)

    def make_visibility(self):
        return Visibility(self.random.random() < 0.85, "", self.maybe(self.random.random(), 0.4, 1))

    def make_layer(self):
        return Layer(self.random.randint(-2, 2))

    def make_clip(self):
        return Clip(*self.pair(-5, 20), *self.pair(0, 60))

    def make_extent(self):
        return Extent(*(self.maybe(side, 0.7) for side in self.pair(3, 30)))

    def make_bartrail(self):
        return BarTrail(self.random.choice([0, 0.05]), self.random.uniform(1, 9))

    def make_sprite(self):
        choice, maybe = self.random.choice, self.maybe
        frame, tint = maybe(self.random.randrange(FRAMES), 0.95), maybe(self.color())
        crop, size = maybe((*self.pair(0, 3), *self.pair(1, 12))), maybe(self.pair(1, 25))
        flags = [choice([False, True]) for _ in range(3)]
        return Sprite(choice(SHEETS), frame, tint or (255, 255, 255), crop, size, *flags)

    def ink(self):
        return {
            "font": self.random.choice(self.fonts),
            "color": self.color(),
            "shadow": self.maybe(self.color(), 0.6),
            "shadow_offset": self.pair(-2, 2),
            "outline": self.maybe(self.color()) if self.soft else None,
            "outline_width": self.random.randrange(3),
        }

    def make_text(self):
        words = "".join(self.random.choices("abcd \n", k=self.random.randrange(7)))
        align = self.random.choice(["left", "center", "right"])
        text = Text(words, align=align, overflow="cut", **self.ink())
        if not self.soft:
            text.wrap_width, text.reveal = self.maybe(self.random.randint(4, 24)), self.maybe(3)
        return text

    def make_number(self):
        choice = self.random.choice
        return Number(
            self.random.randint(-999, 999) / choice([1, 10, 200]),
            decimals=choice([0, 0, 1, 2]),
            digits=choice([1, 3]),
            scale=choice([1, 1, 0.1, 100]),
            prefix=choice(["", "a"]),
            suffix=choice(["", " d"]),
            rounding=choice(["nearest", "down"]),
            **self.ink(),
        )

    def level(self):
        """A meter's value, maximum and minimum."""
        return self.random.randint(-9, 70), 64, self.maybe(-4, 0.2, 0)

    def make_bar(self):
        choice, maybe = self.random.choice, self.maybe
        direction = choice(["right", "left", "up", "down"])
        colors = self.color(), maybe(self.color(), 0.7), maybe(self.color())
        bar = Bar(*self.level(), self.pair(3, 14), direction, *colors)
        bar.sheet, bar.frame = maybe(choice(SHEETS[:2])), self.random.randrange(FRAMES)
        bar.empty_frame, bar.rounding = maybe(0), choice(["nearest", "down"])
        bar.trail, bar.trail_color = maybe(self.random.randint(-9, 70), 0.5), self.color()
        return bar

    def make_iconrow(self):
        choice, maybe = self.random.choice, self.maybe
        level = self.random.randint(-2, 26) / 4, choice([0, 1, 3, 5, 6, 6])
        frames = self.random.randrange(FRAMES), maybe(1, 0.6), maybe(2, 0.5)
        grid = self.random.randint(-2, 3), maybe(self.random.randint(1, 4), 0.6)
        return IconRow(choice(SHEETS), *level, *frames, *grid, choice(["nearest", "down"]))

    def make_panel(self):
        choice, maybe = self.random.choice, self.maybe
        art = maybe(choice(SHEETS)), self.random.randrange(FRAMES)
        border = choice([0, 1, (2, 1, 1, 0), (0, 1, 3, 2)])
        outline = maybe(self.color(), 0.5), self.random.randrange(6)
        radius = maybe(self.random.randint(1, 14), 0.7 * self.soft, 0)
        return Panel(maybe(self.pair(0, 40), 0.85), *art, border, self.color(), *outline, radius)

    def make_gauge(self):
        start = self.random.randint(-180, 180)
        turn = self.random.choice([270, 360, -360, self.random.uniform(-360, 360)])
        return Gauge(
            *self.level(),
            self.random.randint(8, 20),
            self.random.uniform(1, 7),
            *self.maybe((start, start + turn), 0.7, (0, 180)),
            self.color(),
            self.maybe(self.color(), 0.7),
            self.maybe(self.random.randint(1, 6), 0.4, 0),
            self.maybe(self.color()),
            self.random.choice(["nearest", "down"]),
        )

    def make_sweep(self):
        size, is_round = self.maybe(self.pair(0, 30), 0.7), self.random.random() < 0.5
        return Sweep(*self.level(), size, self.color(), is_round)

    def make_shape(self):
        figures = tuple(self.figure() for _ in range(self.random.randrange(4)))
        return Shape(figures, self.pair(0, 20), self.random.random() < 0.7)

    def figure(self):
        uniform, color = self.random.uniform, self.color()
        points = [(uniform(-12, 20), uniform(-12, 20)) for _ in range(self.random.randint(3, 5))]
        at = self.maybe(self.pair(-9, 9), 0.5, points[0])
        stroke = self.random.choice([0.2, 1, 2, uniform(1, 5)])
        width, radius, angles = self.maybe(stroke, 0.5, 0), uniform(3, 16), self.pair(-300, 300)
        return self.random.choice(
            [
                Line(at, self.maybe((at[0], 30), 0.3, points[1]), color, stroke),
                Polygon(tuple(points), color, width),
                Circle(at, radius, color, width),
                Arc(at, radius, *angles, color, width),
                Box(at, self.pair(2, 25), color, width, self.maybe(radius, 0.5, 0)),
            ]
        )

    def make_canvas(self):
        choice, maybe = self.random.choice, self.maybe
        size, channels = maybe(self.hud.size, 0.2, self.pair(1, 30)), choice([3, 4])
        stretched = maybe(self.pair(1, 30))
        if choice([False, True]):
            return Canvas(self.art(size, False, channels), None, stretched)
        indices = self.numpy.integers(0, 16, size[::-1]).astype(choice([np.uint8, np.int32]))
        return Canvas(indices, self.art((16, 1), False, channels)[0], stretched)

    def make_scene(self):
        size = self.maybe(self.hud.size, 0.2, self.pair(1, 30))
        tiles = [(self.tile(), self.pair(-5, 25)) for _ in range(self.random.randrange(6))]
        return Scene(size, tiles, self.maybe(self.color(), 0.7))

    def make_controllook(self):
        choice = self.random.choice
        kind, state = choice(["button", "toggle", "slider", "field"]), choice(["idle", "pressed"])
        flags = {name: choice([False, True]) for name in ("focused", "behind", "covers")}
        return ControlLook(
            kind, "ab", "pixel", self.color(), choice([0, 0.3]), state=state, **flags
        )

    def tile(self):
        return Tile(
            self.random.choice(SHEETS),
            self.random.randrange(FRAMES),
            self.maybe((*self.pair(0, 3), *self.pair(1, 9))),
            self.maybe(("hard", 0)),
            self.maybe(self.random.randrange(256), 0.3, 255),
        )

    def spawn(self):
        chosen = self.random.choices(self.kinds, k=self.random.choice([1, 1, 1, 2]))
        kinds = list(dict.fromkeys(filter(None, chosen)))
        extras = [self.maybe(Visibility, 0.5), self.maybe(Layer, 0.5), self.maybe(Clip, 0.2)]
        extras.append(self.maybe(BarTrail, 0.5 * (Bar in kinds)))
        extras.append(self.maybe(Extent, 0.4 * ({Bar, Panel, Sweep} >= set(kinds))))
        name = f"element_{self.spawned}"
        self.hud.spawn(name, *(self.make(kind) for kind in (Anchor, *kinds, *extras) if kind))
        self.spawned += 1
        self.names.append(name)
        self.reparent(self.hud[name])

    def reparent(self, entity):
        """Only older elements become parents, so that there are no loops."""
        older = self.names[: self.names.index(entity.name)]
        entity[Anchor].parent = self.maybe(self.random.choice(older), 0.25) if older else None
        if entity[Anchor].parent:
            entity[Anchor].x, entity[Anchor].y = self.pair(-6, 6)

    def edit(self):
        """Do a few things that a host might."""
        on_elements = [self.set_field] * 6 + [self.nudge, self.repaint, self.fade] * 2
        on_elements += [self.set_values] * 3
        on_elements += [self.toggle_component, self.toggle_component, self.reparent, self.delete]
        for _ in range(self.random.randint(1, 5)):
            if self.names:
                self.random.choice(on_elements)(self.hud[self.random.choice(self.names)])
        if self.random.random() < 0.4:
            self.random.choice([self.spawn, self.spawn, self.change_view, self.change_art])()

    def set_field(self, entity):
        component = self.random.choice(self.hud.world.components_for_entity(entity))
        fields = [field.name for field in dataclasses.fields(component) if field.name != "parent"]
        chosen, other = self.random.choice(fields), self.make(type(component))
        for name in next((pair for pair in TOGETHER if chosen in pair), [chosen]):
            setattr(component, name, getattr(other, name))

    def set_values(self, _entity):
        """Few values, so that they come again and are found in caches."""
        for kind in Bar, Number, IconRow, Gauge, Sweep:
            for _, meter in self.hud.world.get_component(kind):
                meter.value = self.random.choice([0, 0.25, 3, 30, 63.75, 64])

    def fade(self, entity):
        if visibility := self.hud.world.try_component(entity, Visibility):
            visibility.opacity = self.random.choice([0, 1, self.random.random()])

    def nudge(self, entity):
        entity[Anchor].x += self.random.randint(-2, 2)
        entity[Anchor].y += self.random.randint(-1, 1)

    def repaint(self, _entity):
        for _, canvas in self.hud.world.get_component(Canvas):
            (x, y), (width, height) = self.pair(0, 12), self.pair(1, 6)
            canvas.pixels[y : y + height, x : x + width] = self.random.randrange(16)
            canvas.pixels[-y - 1 :, -1] = self.random.randrange(16)
            if canvas.palette is not None and self.random.random() < 0.3:
                canvas.palette[self.random.randrange(16)] = self.random.randrange(256)
        for _, scene in self.hud.world.get_component(Scene):
            scene.tiles = (*scene.tiles[1:], (self.tile(), self.pair(-5, 25)))

    def toggle_component(self, entity):
        kind = self.random.choice([Visibility, Layer, Clip])
        if self.hud.world.try_remove_component(entity, kind) is None:
            self.hud.world.add_component(entity, self.make(kind))

    def delete(self, entity):
        if self.random.random() < 0.5:
            self.hud.remove(entity.name)
        else:
            self.hud.world.delete_entity(entity)
        self.names = [name for name in self.names if name in self.hud]

    def change_view(self):
        viewport = self.hud.viewport
        self.size = self.maybe(self.output_size(), 0.5, self.size)
        viewport.mode = self.random.choice(self.modes)
        viewport.scale = self.maybe(self.random.uniform(0.7 if self.soft else 0.4, 2), 0.4, 1)
        viewport.safe_area = self.maybe(0.1, 0.3, 0)
        viewport.max_aspect = self.maybe(1.25)

    def change_art(self):
        self.add_sheet(self.random.choice(SHEETS))
        self.hud.output().cache.limit = self.random.choice([0, 20_000, 1 << 24])
