"""Draws the world, small: the ground, all that stands on it, the light, and what glows."""

import json
import math
from functools import cache

import numpy as np
import pygame
from pygame import Surface, Vector2

from emberfall import ART, vale
from emberfall.rules import Game
from emberfall.things import Body, Effect
from emberfall.view import SQUASH, View

_NIGHT, _FIRE, _FROST = (66, 78, 128), (255, 150, 50), (40, 150, 220)
#: The radius and colour of the light that each thing gives, and how high its flame burns.
_LAMPS = {
    "hearth": (170, _FIRE),
    "brazier": (100, _FIRE),
    "crystal": (70, _FROST),
    "mushrooms": (30, _FROST),
    "hero": (170, (130, 115, 80)),
    "keeper": (50, _FIRE),
    "warden": (80, (200, 90, 30)),
    "wraith": (44, (110, 60, 170)),
    "slime": (30, (50, 110, 30)),
    "fireball": (80, _FIRE),
    "burst": (70, (120, 70, 20)),
    "nova": (130, _FROST),
}
_FLAMES = {"hearth": 2, "brazier": 15}
_FLAT = {"grass", "daisies", "bluebells"}


@cache
def _sprites() -> dict[str, Surface]:
    atlas = pygame.image.load(ART / "sprites.png")
    atlas = atlas.convert(Surface((1, 1), pygame.SRCALPHA))
    frames = json.loads((ART / "sprites.json").read_bytes())["frames"]
    return {name: atlas.subsurface(*one["frame"].values()) for name, one in frames.items()}


@cache
def _ground() -> Surface:
    return pygame.image.load(ART / "ground.png").convert(Surface((1, 1), 0, 32))


@cache
def _light(
    radius: int, color: tuple[int, int, int], gain: float = 1, squash: float = SQUASH
) -> Surface:
    x, y = np.ogrid[-1 : 1 : 2j * radius, -1 : 1 : 2j * round(radius * squash)]
    level = (1 - np.hypot(x, y)).clip(0)[..., np.newaxis] ** 1.5 * gain
    light = Surface(level.shape[:2], 0, 32)
    pygame.surfarray.blit_array(light, (level * color).clip(0, 255).astype(np.uint8))
    return light


@cache
def _shadow(width: int) -> Surface:
    shadow = Surface((width, width // 3 + 2), pygame.SRCALPHA)
    pygame.draw.ellipse(shadow, (4, 6, 20, 90), shadow.get_rect())
    return shadow


@cache
def _dusk(size: tuple[int, int]) -> Surface:
    """The light where there is no lamp. It fails toward the corners."""
    x, y = np.ogrid[-1 : 1 : 1j * size[0], -1 : 1 : 1j * size[1]]
    dusk = Surface(size, 0, 32)
    level = 1.25 - 0.32 * (x * x + y * y)[..., np.newaxis]
    pygame.surfarray.blit_array(dusk, (level * _NIGHT).astype(np.uint8))
    return dusk


def draw_world(game: Game) -> Surface:
    view = game.view
    picture = Surface(view.size, 0, 32)
    _draw_ground(picture, view)
    near = picture.get_rect().inflate(300, 240)
    bodies = game.hero, game.keeper, *game.foes
    things = [(kind, at, None) for kind, at in vale.PROPS]
    things += [(one.kind, one.at, one) for one in (*bodies, *game.effects)]
    placed = [(view.to_picture(at), kind, thing) for kind, at, thing in things]
    placed = sorted((one for one in placed if near.collidepoint(one[0])), key=lambda one: one[0][1])

    shadows, figures, light = [], [], _dusk(view.size).copy()
    for (x, y), kind, thing in placed:
        if not isinstance(thing, Effect):
            art = _sprites()[kind] if thing is None else _pose(thing, game)
            figures.append((art, art.get_rect(midbottom=(x, y + 4))))
            if kind not in _FLAT:
                shadow = _shadow(art.width * (3 if thing else 5) // 6)
                shadows.append((shadow, shadow.get_rect(center=(x, y + 1))))
        if kind in _LAMPS:
            flicker = round(math.sin(game.time * 9 + len(kind))) * 0.04 * (kind in _FLAMES)
            _add(light, _light(*_LAMPS[kind], 1.15 + flicker), x, y)
    picture.fblits(shadows + figures)
    picture.blit(light, special_flags=pygame.BLEND_RGB_MULT)
    # A third as much again, so that lamps can be brighter than day.
    light.blit(picture)
    light.fill((80, 80, 80), special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(light, special_flags=pygame.BLEND_RGB_ADD)

    for (x, y), kind, thing in placed:
        if kind in _FLAMES:
            _draw_flame(picture, x, y - _FLAMES[kind], game.time)
        elif isinstance(thing, Effect):
            _draw_effect(picture, x, y, thing, view)
        elif kind in ("crystal", "mushrooms"):
            _add(picture, _light(_LAMPS[kind][0] // 3, _FROST, 0.5, 1), x, y - 6)
        elif thing is game.hero and "ward" in game.hero.buffs:
            _add(picture, _light(30, (120, 60, 220), 0.5, 1), x, y - 12)
            pygame.draw.circle(picture, (190, 150, 255), (x, y - 12), 22, 1)
    _draw_fireflies(picture, view, game.time)
    return picture


def _add(picture: Surface, light: Surface, x: float, y: float) -> None:
    picture.blit(light, light.get_rect(center=(x, y)), special_flags=pygame.BLEND_RGB_ADD)


def _draw_ground(picture: Surface, view: View) -> None:
    width, height = view.size[0], round(view.size[1] / SQUASH)
    cos, sin = (abs(one) for one in Vector2(1, 0).rotate(view.heading))
    patch = Surface((width * cos + height * sin + 4, width * sin + height * cos + 4), 0, 32)
    patch.fill((16, 38, 42))
    patch.blit(_ground(), Vector2(patch.size) / 2 - view.at)
    patch = pygame.transform.rotate(patch, view.heading)
    seen = pygame.Rect(0, 0, width, height).move_to(center=patch.get_rect().center)
    pygame.transform.scale(patch.subsurface(seen), view.size, picture)


def _pose(body: Body, game: Game) -> Surface:
    beat = body.walked / 9 if body is game.hero else game.time * 5 + body.walked / 20
    name = f"{body.kind}{int(beat) % 4}"
    if body is game.hero and any(effect.kind == "strike" for effect in game.effects):
        name = "hero_strikes"
    art = pygame.transform.flip(
        _sprites()[name], body.facing.rotate(-game.view.heading).x < 0, False
    )
    if body.flash:
        art.fill((110, 90, 80), special_flags=pygame.BLEND_RGB_ADD)
    return art


def _draw_flame(picture: Surface, x: int, y: int, time: float) -> None:
    _add(picture, _light(34, (200, 80, 20), 0.8, 1), x, y - 9)
    art = _sprites()[f"flame{int(time * 9) % 4}"]
    picture.blit(art, art.get_rect(midbottom=(x, y)))
    for spark in range(4):
        age = (time * 0.7 + spark / 4) % 1
        picture.set_at(
            (x + int(7 * age * math.sin(spark * 2 + age * 5)), y - 16 - int(age * 30)), "gold"
        )


def _draw_effect(picture: Surface, x: int, y: int, effect: Effect, view: View) -> None:
    share = effect.age / effect.lasts

    def around(reach: float, turn: float) -> Vector2:
        way = (effect.heading or Vector2(1, 0)).rotate(turn - view.heading) * reach
        return Vector2(x + way.x, y - 10 + way.y * SQUASH)

    if effect.kind == "strike":
        turns = [-80 + 70 * share + step * 12 for step in range(10)]
        inner = [
            around(34 - 11 * math.sin((step / 9) ** 2 * math.pi), turn)
            for step, turn in enumerate(turns)
        ]
        _add(picture, _light(26, (90, 130, 190), 0.7), *around(26, 0))
        pygame.draw.polygon(
            picture, (235, 245, 255), [around(35, one) for one in turns] + inner[::-1]
        )
    elif effect.kind == "fireball":
        for step in range(7, -1, -1):
            at = around(-4 * step, 0)
            _add(picture, _light(20 - step, (120, 40, 8), 0.8, 1), *at)
            pygame.draw.circle(
                picture, (255, 235 - 24 * step, max(0, 190 - 60 * step)), at, 5.5 - step * 0.6
            )
    elif effect.kind == "burst":
        _add(picture, _light(32, (220, 90, 20), round(0.8 * (1 - share), 1), 1), x, y - 10)
        for spark in range(14):
            at = around((10 + spark * 7 % 24) * (0.3 + share), spark * 47)
            pygame.draw.circle(picture, (255, 220 - spark % 3 * 50, 90), at, 3 * (1 - share))
    else:
        reach = 20 + 65 * math.sqrt(share)
        for turn in range(0, 360, 10):
            at, tall = (
                around(reach - turn % 30 / 4, turn) + Vector2(0, 10),
                (7 + turn * 7 % 9) * (1.2 - share),
            )
            _add(picture, _light(14, _FROST, 0.4), *at)
            pygame.draw.polygon(
                picture, (90, 190, 240), (at - (3, 0), at - (0, tall), at + Vector2(3, 0))
            )
            pygame.draw.polygon(picture, (225, 250, 255), (at - (2, 0), at - (0, tall), at))


def _draw_fireflies(picture: Surface, view: View, time: float) -> None:
    for number in range(110):
        home = vale.MIDDLE + Vector2(45 * math.sqrt(number), 0).rotate(number * 137.5)
        x, y = view.to_picture(home + Vector2(14, 0).rotate(time * 30 + number * 50))
        if math.sin(time * 1.3 + number) > -0.2:
            _add(picture, _light(6, (150, 190, 50), 0.8, 1), x, y - 22)
            picture.set_at((x, y - 22), (240, 255, 170))
