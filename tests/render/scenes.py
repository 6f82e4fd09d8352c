"""Seeded random HUDs, and random things that a host may do to them between frames."""

import dataclasses
import random

import numpy as np

from ecs_hud import BitmapFont, Hud, Image, bitmap_glyph
from ecs_hud.components import (
    Anchor,
    Bar,
    Canvas,
    Clip,
    Layer,
    Panel,
    Scene,
    Sprite,
    Text,
    Tile,
    Visibility,
)

CORNERS = "top_left top top_right left center right bottom_left bottom bottom_right".split()  # noqa: SIM905
MODES = "stretch", "fit", "integer", "edges"
SHEETS = "hard", "soft", "fine"
FRAMES = 3


class RandomHud:
    def __init__(self, seed):
        self.random, self.numpy = random.Random(seed), np.random.default_rng(seed)
        self.hud = Hud(self.pair(24, 64), mode=self.random.choice(MODES))
        self.names = []
        self.spawned = 0
        for sheet in SHEETS:
            self.add_sheet(sheet)
        glyphs = {
            char: bitmap_glyph(self.art(self.pair(2, 5), char < "c"), 4, *self.pair(-1, 1))
            for char in "abcd "
        }
        self.hud.assets.add_font("noise", BitmapFont(glyphs, 5))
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
        return self.maybe(tuple(side * whole for side in self.hud.size), 0.25, self.pair(9, 170))

    def make(self, kind):
        choice, maybe = self.random.choice, self.maybe
        crop = maybe((*self.pair(0, 3), *self.pair(1, 12)))
        if kind is Anchor:
            to = maybe(choice(CORNERS), 0.4, "top_left")
            x, y = self.pair(-6, 50) if to == "top_left" else self.pair(-9, 9)
            pivot, pin = maybe(choice(CORNERS)), maybe(choice(CORNERS), 0.15)
            return Anchor(x + maybe(0.5, 0.2, 0), y, to, pivot, None, pin)
        if kind is Visibility:
            return Visibility(self.random.random() < 0.85, "", maybe(self.random.random(), 0.4, 1))
        if kind is Layer:
            return Layer(self.random.randint(-2, 2))
        if kind is Clip:
            return Clip(*self.pair(-5, 20), *self.pair(0, 60))
        if kind is Sprite:
            frame, tint = maybe(self.random.randrange(FRAMES), 0.95), maybe(self.color())
            flags = [choice([False, True]) for _ in range(3)]
            size = maybe(self.pair(1, 25))
            return Sprite(choice(SHEETS), frame, tint or (255, 255, 255), crop, size, *flags)
        if kind is Text:
            return Text(
                "".join(self.random.choices("abcd \n", k=self.random.randrange(7))),
                choice(["noise", "noise", "pixel"]),
                self.color(),
                shadow=maybe(self.color(), 0.6),
                shadow_offset=self.pair(-2, 2),
                align=choice(["left", "center", "right"]),
                wrap_width=maybe(self.random.randint(4, 24)),
                overflow="cut",
                reveal=maybe(self.random.randrange(6)),
            )
        if kind is Bar:
            direction = choice(["right", "left", "up", "down"])
            colors = self.color(), maybe(self.color(), 0.7), maybe(self.color())
            bar = Bar(self.random.randint(-9, 70), 64, 0, self.pair(3, 14), direction, *colors)
            bar.sheet, bar.frame = maybe(choice(SHEETS[:2])), self.random.randrange(FRAMES)
            bar.empty_frame, bar.rounding = maybe(0), choice(["nearest", "down"])
            bar.trail, bar.trail_color = maybe(self.random.randint(-9, 70), 0.5), self.color()
            return bar
        if kind is Panel:
            return Panel(
                self.pair(0, 40),
                color=self.color(),
                outline=maybe(self.color()),
                outline_width=self.random.randrange(6),
            )
        if kind is Canvas:
            size, channels = maybe(self.hud.size, 0.2, self.pair(1, 30)), choice([3, 4])
            stretched = maybe(self.pair(1, 30))
            if choice([False, True]):
                return Canvas(self.art(size, False, channels), None, stretched)
            indices = self.numpy.integers(0, 16, size[::-1]).astype(choice([np.uint8, np.int32]))
            return Canvas(indices, self.art((16, 1), False, channels)[0], stretched)
        tiles = [(self.tile(), self.pair(-5, 25)) for _ in range(self.random.randrange(6))]
        return Scene(maybe(self.hud.size, 0.2, self.pair(1, 30)), tiles, maybe(self.color(), 0.7))

    def tile(self):
        return Tile(
            self.random.choice(SHEETS),
            self.random.randrange(FRAMES),
            self.maybe((*self.pair(0, 3), *self.pair(1, 9))),
            self.maybe(("hard", 0)),
            self.maybe(self.random.randrange(256), 0.3, 255),
        )

    def spawn(self):
        drawable = self.random.choice([Sprite, Sprite, Text, Text, Bar, Panel, Canvas, Scene, None])
        extras = self.maybe(Visibility, 0.5), self.maybe(Layer, 0.5), self.maybe(Clip, 0.2)
        name = f"element_{self.spawned}"
        self.hud.spawn(name, *(self.make(kind) for kind in (Anchor, drawable, *extras) if kind))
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
        on_elements = [self.set_field] * 6 + [self.nudge, self.repaint] * 3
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
        for name in ("pixels", "palette") if chosen in ("pixels", "palette") else (chosen,):
            setattr(component, name, getattr(other, name))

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
        self.names.remove(entity.name)
        self.hud.world.delete_entity(entity)

    def change_view(self):
        viewport = self.hud.viewport
        self.size = self.maybe(self.output_size(), 0.5, self.size)
        viewport.mode = self.random.choice(MODES)
        viewport.scale = self.maybe(self.random.uniform(0.4, 2), 0.4, 1)
        viewport.safe_area = self.maybe(0.1, 0.3, 0)
        viewport.max_aspect = self.maybe(1.25)

    def change_art(self):
        self.add_sheet(self.random.choice(SHEETS))
        self.hud.output().cache.limit = self.random.choice([0, 20_000, 1 << 24])
