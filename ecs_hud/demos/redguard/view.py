"""The scene under the HUD: a sky, a ground in perspective, walls, and pictures that face us."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import pairwise

import numpy as np
import pygame

from ecs_hud.demos.redguard import pictures
from ecs_hud.demos.redguard.game import SWING_SECONDS, Game
from ecs_hud.demos.redguard.scenario import CIRCLE, GROUND_METRES, House, Spot, direction

Size = tuple[int, int]

#: The scene has at most as many pixels as the HUD's own screen, whatever the window has.
_PIXELS = 640 * 480
_EYE, _SWIMMING_EYE, _NEAREST = 1.75, 0.8, 0.3
_HORIZON = 0.47
_FRAMES_A_SECOND = 8
_OPAQUE = 0xC0000000
_SHADED = (196, 188, 208)
_GLINTS = np.random.default_rng(0).uniform((-60, -60, 0), (60, 60, math.tau), (420, 3)).tolist()


class View:
    """Draws a game from the player's eyes."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._canvas = pictures.new_surface((1, 1))
        self._glints = {
            name: [glint for glint in _GLINTS if place.distance_from_land(glint[:2]) > 2]
            for name, place in game.scenario.places.items()
        }
        for name in game.scenario.places:  # Loading these on arrival would stutter.
            pictures.texels(f"{name}_ground")
            pictures.panorama(f"{name}_sky")

    def draw(self, surface: pygame.Surface) -> None:
        shrink = min(1, math.sqrt(_PIXELS / max(1, surface.width * surface.height)))
        size = max(2, round(surface.width * shrink)), max(2, round(surface.height * shrink))
        if self._canvas.size != size:
            self._canvas = pictures.new_surface(size)
        self._aim()
        self._draw_sky()
        self._draw_ground()
        self._draw_glints()
        for _, draw in sorted(self._standing(), key=lambda entry: -entry[0]):
            draw()
        self._draw_sword()
        self._draw_veil()
        same_size = size == surface.size
        surface.blit(
            self._canvas if same_size else pygame.transform.scale(self._canvas, surface.size)
        )

    def _aim(self) -> None:
        game, (width, height) = self._game, self._canvas.size
        self._ahead = direction(game.hud.player.heading)
        self._horizon = round(height * _HORIZON)
        #: The pixels that one metre covers, one metre away.
        self._focal = max(0.4 * width, min(0.95 * height, 0.82 * math.sqrt(width * height)))
        #: How far to the right each column looks, for each metre ahead.
        self._slopes = (np.arange(width, dtype=np.float32) + 0.5 - width / 2) / self._focal
        sinking = min(1, max(0, game.place.distance_from_land(game.state.at) / 2))
        self._eye = _EYE + (_SWIMMING_EYE - _EYE) * sinking

    def _relative(self, spot: Spot) -> Spot:
        """How far a spot is to the right, and ahead."""
        (x, z), (east, north) = self._game.state.at, self._ahead
        dx, dz = spot[0] - x, spot[1] - z
        return dx * north - dz * east, dx * east + dz * north

    def _project(self, right: float, ahead: float, up: float) -> Spot:
        scale = self._focal / ahead
        return self._canvas.width / 2 + right * scale, self._horizon + (self._eye - up) * scale

    def _draw_sky(self) -> None:
        size = round(self._focal * math.tau), self._horizon
        sky = _fitted_sky(self._game.state.place, size)
        turned = self._game.hud.player.heading / CIRCLE + 0.5
        left = round(self._canvas.width / 2 + turned * sky.width) % sky.width
        self._canvas.fblits([(sky, (left - sky.width, 0)), (sky, (left, 0))])

    def _draw_ground(self) -> None:
        place, (x, z), (east, north) = self._game.state.place, self._game.state.at, self._ahead
        rows = pygame.surfarray.pixels2d(self._canvas).T[self._horizon :]
        ahead = self._eye * self._focal / (np.arange(len(rows), dtype=np.float32) + 0.5)
        eastward, northward = east + self._slopes * north, north - self._slopes * east
        levels = pictures.texels(f"{place}_ground")
        # A row shows more metres the further off it is, and takes a coarser level.
        texels_a_row = ahead**2 / (self._eye * self._focal) * len(levels[0]) / GROUND_METRES
        level_of = np.clip(np.log2(texels_a_row / 1.5), 0, len(levels) - 1).astype(int)
        for level, texels in enumerate(levels):
            band, side = level_of == level, len(texels)
            scale = side / GROUND_METRES
            reach = ahead[band, np.newaxis] * scale
            u = (side / 2 + x * scale + reach * eastward).clip(0, side - 1).astype(np.int32)
            v = (side / 2 - z * scale - reach * northward).clip(0, side - 1).astype(np.int32)
            rows[band] = texels.take(v * side + u)
        del rows  # It locks the canvas.
        self._canvas.blit(_haze(place, self._canvas.size), (0, self._horizon))

    def _draw_glints(self) -> None:
        color = [
            channel * light // 255
            for channel, light in zip((168, 216, 232), self._game.place.light, strict=True)
        ]
        for x, z, phase in self._glints[self._game.state.place]:
            right, ahead = self._relative((x, z))
            if ahead > 3 and (swell := math.sin(self._game.seconds * 1.7 + phase)) > 0:
                half = 0.35 * swell
                start, end = (self._project(right + side, ahead, 0) for side in (-half, half))
                pygame.draw.line(self._canvas, color, start, end)

    def _standing(self) -> Iterator[tuple[float, Callable[[], None]]]:
        """Each thing's distance, and how to draw it."""
        game = self._game
        for house in game.place.houses:
            yield math.dist(game.state.at, house.centre), partial(self._draw_house, house)
        spots = [(look, at) for look, spots in game.place.scenery.items() for at in spots]
        for look, at in spots + [(thing.look, thing.at) for _, thing in game.things()]:
            yield math.dist(game.state.at, at), partial(self._draw_billboard, look, at)

    def _draw_house(self, house: House) -> None:
        if house.dome:
            self._draw_billboard(house.dome, house.centre, house.height - 0.2)
        (west, south), (east, north) = house.corners
        corners = (west, south), (east, south), (east, north), (west, north), (west, south)
        lights = pictures.WHITE, _SHADED, _SHADED, pictures.WHITE
        for (start, end), light in zip(pairwise(map(self._relative, corners)), lights, strict=True):
            if start[0] * end[1] < end[0] * start[1] and max(start[1], end[1]) > _NEAREST:
                self._draw_wall(start, end, house.height, pictures.texels(house.wall, light))

    def _draw_wall(
        self, start: Spot, end: Spot, height: float, levels: list[pictures.Texels]
    ) -> None:
        """Find where each column's ray meets the wall, and fill that column."""
        across, away = end[0] - start[0], end[1] - start[1]
        with np.errstate(divide="ignore", invalid="ignore"):
            along = (start[0] - self._slopes * start[1]) / (self._slopes * away - across)
            ahead = start[1] + along * away
        columns = np.flatnonzero((along >= 0) & (along < 1) & (ahead > 0.05))
        if not columns.size:
            return
        span = slice(columns[0], columns[-1] + 1)
        along, ahead = along[span], ahead[span]
        top, bottom = (self._project(0, float(ahead.min()), up)[1] for up in (height, 0))
        top, bottom = max(0, int(top)), min(self._canvas.height, int(bottom) + 1)
        texels = levels[_level(len(levels[0]), height * self._focal / float(ahead.mean()))]
        rows, width = texels.shape
        below = np.arange(top, bottom, dtype=np.float32)[:, np.newaxis] + 0.5 - self._horizon
        v = (height - self._eye + below * (ahead / self._focal)) * (rows / height)
        shown = texels.take(
            v.astype(np.int32) * width + (along * width).astype(np.int32), mode="clip"
        )
        target = pygame.surfarray.pixels2d(self._canvas).T[top:bottom, span]
        np.copyto(target, shown, where=(v >= 0) & (v < rows) & (shown >= _OPAQUE))

    def _draw_billboard(self, name: str, at: Spot, base: float = 0) -> None:
        right, ahead = self._relative(at)
        if ahead < _NEAREST:
            return
        game, look = self._game, self._game.scenario.looks[name]
        light = pictures.WHITE if look.glows else game.place.light
        frame = int(game.seconds * _FRAMES_A_SECOND) % look.frames
        levels = pictures.sprite(name, light, frame, look.frames)
        up = base + look.lift + look.bob * math.sin(game.seconds * 2 + at[0])
        height = look.height * self._focal / ahead
        area = pygame.Rect(0, 0, height * levels[0].width / levels[0].height, height)
        x, y = self._project(right, ahead, up)
        area.midbottom = round(x), round(y)
        self._blit_scaled(levels[_level(levels[0].height, height)], area)

    def _blit_scaled(self, picture: pygame.Surface, area: pygame.Rect) -> None:
        seen = area.clip(self._canvas.get_rect())
        if not seen:
            return
        if area.height > self._canvas.height:  # Scale only the part that is in sight.
            scale = area.height / picture.height
            corner = (seen.x - area.x) // scale, (seen.y - area.y) // scale
            part = pygame.Rect(corner, (seen.w / scale + 2, seen.h / scale + 2)).clip(
                picture.get_rect()
            )
            picture = picture.subsurface(part)
            area = pygame.Rect(
                area.x + part.x * scale, area.y + part.y * scale, part.w * scale, part.h * scale
            )
        scaled = pygame.transform.scale(picture, area.size)
        self._canvas.blit(scaled, area, special_flags=pygame.BLEND_PREMULTIPLIED)

    def _draw_sword(self) -> None:
        game, (width, height) = self._game, self._canvas.size
        if game.hud.player.sword_drawn:
            swing = math.sin(math.pi * min(1, (game.seconds - game.swung_at) / SWING_SECONDS))
            size = min(width, height)
            sword = pictures.sprite("sword", game.place.light)[0]
            sword = pygame.transform.rotate(sword, round(60 * swing))
            area = sword.get_rect().scale_by(size / 480)
            area.right = round(width / 2 + size * 0.42)
            area.bottom = round(height + size * 0.18 * swing) + 2
            self._blit_scaled(sword, area)

    def _draw_veil(self) -> None:
        """Darken for a fade, and redden for pain."""
        game = self._game
        if game.darkness or game.pain:
            red = 255 * (1 - 0.9 * game.darkness)
            rest = red * (1 - 0.3 * game.pain)
            veil = pictures.new_surface(self._canvas.size)
            veil.fill((int(red), int(rest), int(rest)))
            self._canvas.blit(veil, special_flags=pygame.BLEND_RGB_MULT)


def _level(texels: int, pixels: float) -> int:
    """The coarsest level of detail that still has about a texel for each pixel."""
    return min(pictures.LEVELS - 1, max(0, int(math.log2(texels * 1.25 / max(pixels, 1)))))


@lru_cache(maxsize=2)
def _fitted_sky(place: str, size: Size) -> pygame.Surface:
    """A place's panorama at this width, cut or continued upward to this height."""
    panorama, sky = pictures.panorama(f"{place}_sky"), pictures.new_surface(size)
    scaled = pygame.transform.smoothscale_by(panorama, (size[0] + 0.5) / panorama.width)
    sky.fill(panorama.get_at((0, 0)))
    sky.blit(scaled, (0, size[1] - scaled.height))
    return sky


@lru_cache(maxsize=2)
def _haze(place: str, size: Size) -> pygame.Surface:
    """What softens the sea towards the horizon."""
    panorama = pictures.panorama(f"{place}_sky")
    color = pygame.transform.average_color(panorama, (0, panorama.height - 40, panorama.width, 40))
    haze = pygame.Surface((size[0], size[1] // 16 + 1), pygame.SRCALPHA, 32)
    for row in range(haze.height):
        haze.fill((*color[:3], int(140 * (1 - row / haze.height) ** 2)), (0, row, size[0], 1))
    return haze
