"""The scenes as a careful author would write them for pyglet and for Dear ImGui."""

import functools
from collections import deque
from collections.abc import Callable
from typing import Any

import pygame
import pyglet
from imgui_bundle import imgui
from pyglet import gl

from tools.bench.by_hand import EM, GREEN, GREY
from tools.bench.harness import FRAME_SECONDS, Contender

_WHITE, _GREEN, _GREY = (imgui.IM_COL32(*color, 255) for color in ((255,) * 3, GREEN, GREY))


class Sprites:
    """One batch of sprites over one atlas, in which each picture is put once."""

    def __init__(self, scene: Any) -> None:
        self.batch, self._bin = pyglet.graphics.Batch(), pyglet.image.atlas.TextureBin(4096, 4096)
        pen = scene.pen
        self.text = functools.cache(lambda string: self._image(pen.render(string)))
        self.bar = functools.cache(lambda lit, width: self._image(pen.bar(lit, width, 3).copy()))

    def new(self, image: Any, x: float = 0, y: float = 0) -> Any:
        return pyglet.sprite.Sprite(image, x, y, batch=self.batch)

    def _image(self, art: pygame.Surface) -> Any:
        data = pygame.image.tobytes(art, "RGBA", True)
        return self._bin.add(pyglet.image.ImageData(*art.get_size(), "RGBA", data))


def pyglet_crowd(scene: Any) -> Contender:
    art, shown = Sprites(scene), [None] * scene.count
    bar, text = art.bar, art.text
    pairs = [(art.new(bar(0, 20), *one), art.new(text("0"), *two)) for one, two in scene.places]

    def frame(_number: int) -> None:
        for n, unit in enumerate(scene.units):
            if (health := unit.health) != shown[n]:
                shown[n], (meter, number) = health, pairs[n]
                meter.image, number.image = bar((health + 25) // 50, 20), text(str(health))
        art.batch.draw()

    return frame


def pyglet_plates(scene: Any) -> Contender:
    art, sx, sy, shown = Sprites(scene), scene.pen.sx, scene.pen.sy, [100] * len(scene.units)
    pairs = [(art.new(art.text(unit.name)), art.new(art.bar(25, 25))) for unit in scene.units]

    def frame(_number: int) -> None:
        for n, unit in enumerate(scene.units):
            (name, meter), x, y = pairs[n], unit.x * sx, unit.y * sy
            name.position, meter.position = (x, y, 0), (x, y + 12 * sy, 0)
            if unit.health != shown[n]:
                shown[n], meter.image = unit.health, art.bar((unit.health + 2) // 4, 25)
        art.batch.draw()

    return frame


def pyglet_damage(scene: Any) -> Contender:
    art, sx, sy, live = Sprites(scene), scene.pen.sx, scene.pen.sy, deque()

    def frame(number: int) -> None:
        while len(live) > 30 * (scene.LIFE - 2):
            live.popleft()[0].delete()
        live.extend((art.new(art.text(str(v)), x * sx), y, number - 1) for v, x, y in scene.hits)
        for sprite, y, born in live:
            age = number - born
            sprite.y, sprite.opacity = (y - age) * sy, 255 - 255 * age // scene.LIFE
        art.batch.draw()

    return frame


def pyglet_log(scene: Any) -> Contender:
    art, sy, rows = Sprites(scene), scene.pen.sy, deque()

    def frame(number: int) -> None:
        if scene.line:
            if len(rows) == scene.ROWS:
                rows.popleft()[0].delete()
            rows.append((art.new(art.text(scene.line), scene.clip[0][0]), number + 344))
        for sprite, y in rows:
            sprite.y = (y - number) * sy
        gl.glEnable(gl.GL_SCISSOR_TEST)
        gl.glScissor(*scene.clip[0], *scene.clip[1])
        art.batch.draw()
        gl.glDisable(gl.GL_SCISSOR_TEST)

    return frame


def _imgui(scene: Any, fill: Callable[[Any, int], None]) -> Contender:
    """A frame up to its finished draw list. Its back end is left out, which favours it."""
    imgui.set_current_context(imgui.create_context())
    io = imgui.get_io()
    io.set_ini_filename("")
    io.display_size, io.delta_time = scene.size, FRAME_SECONDS
    io.backend_flags |= imgui.BackendFlags_.renderer_has_textures
    io.backend_flags |= imgui.BackendFlags_.renderer_has_vtx_offset
    imgui.get_style().font_size_base = EM * scene.pen.sy

    def frame(number: int) -> None:
        imgui.new_frame()
        fill(imgui.get_foreground_draw_list(), number)
        imgui.render()

    return frame


def imgui_crowd(scene: Any) -> Contender:
    (width, height), point = scene.pen.at(20, 3), imgui.ImVec2
    places = [
        (point(x, y), point(x + width, y + height), x, y + height, point(*text_at))
        for (x, y), text_at in scene.places
    ]

    def fill(draw: Any, _number: int) -> None:
        box, text = draw.add_rect_filled, draw.add_text
        for unit, (start, end, x, bottom, text_at) in zip(scene.units, places, strict=True):
            box(start, end, _GREY)
            box(start, point(x + width * unit.health / 1000, bottom), _GREEN)
            text(text_at, _WHITE, str(unit.health))

    return _imgui(scene, fill)


def imgui_plates(scene: Any) -> Contender:
    sx, sy, point = scene.pen.sx, scene.pen.sy, imgui.ImVec2

    def fill(draw: Any, _number: int) -> None:
        box, text = draw.add_rect_filled, draw.add_text
        for unit in scene.units:
            x, y = unit.x * sx, unit.y * sy
            start, bottom = point(x, y + 12 * sy), y + 15 * sy
            text(point(x, y), _WHITE, unit.name)
            box(start, point(x + 25 * sx, bottom), _GREY)
            box(start, point(x + unit.health * sx / 4, bottom), _GREEN)

    return _imgui(scene, fill)


def imgui_damage(scene: Any) -> Contender:
    sx, sy, live = scene.pen.sx, scene.pen.sy, deque(maxlen=30 * (scene.LIFE - 1))

    def fill(draw: Any, number: int) -> None:
        live.extend((str(value), x * sx, y, number - 1) for value, x, y in scene.hits)
        for string, x, y, born in live:
            age = number - born
            color = (255 - 255 * age // scene.LIFE) << 24 | 0xFFFFFF
            draw.add_text(imgui.ImVec2(x, (y - age) * sy), color, string)

    return _imgui(scene, fill)


def imgui_log(scene: Any) -> Contender:
    ((x, y), (width, height)), sy, rows = scene.clip, scene.pen.sy, deque(maxlen=scene.ROWS)
    corners = imgui.ImVec2(x, y), imgui.ImVec2(x + width, y + height)

    def fill(draw: Any, number: int) -> None:
        if scene.line:
            rows.append((scene.line, number + 344))
        draw.push_clip_rect(*corners)
        for line, top in rows:
            draw.add_text(imgui.ImVec2(x, (top - number) * sy), _WHITE, line)
        draw.pop_clip_rect()

    return _imgui(scene, fill)


_BARS = "idle", "busy", "crowd"
PYGLET = dict.fromkeys(_BARS, pyglet_crowd) | {
    "plates": pyglet_plates,
    "damage": pyglet_damage,
    "log": pyglet_log,
}
IMGUI = dict.fromkeys(_BARS, imgui_crowd) | {
    "plates": imgui_plates,
    "damage": imgui_damage,
    "log": imgui_log,
}
