"""The sorted sprite list, and the scene of lit tiles under it."""

import numpy as np

from ecs_hud.components.drawables import Scene, Tile
from ecs_hud.components.explore.environment import Environment, Room
from ecs_hud.components.explore.pieces import (
    FRAMES_PER_DIRECTION,
    FRAMES_PER_SET,
    Character,
    Piece,
    Prop,
)
from ecs_hud.components.explore.units import STEPS, Direction
from ecs_hud.components.explore.view import ListedSprite, View
from ecs_hud.components.placement import Visibility
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.queries import Memo
from ecs_hud.ecs.world import Entity, World
from ecs_hud.geometry import Point
from ecs_hud.systems.explore.terrain import Face, Grid, Terrain, terrain_of
from ecs_hud.systems.showing import show_unless

#: The element that shows the room.
ROOM = "room"

_FIRST_FRAMES = {direction: index * FRAMES_PER_DIRECTION for index, direction in enumerate(STEPS)}
_FRAMES_PER_TILE_WALKED = 2


def list_sprites(world: World, frame: Frame) -> None:
    """Sort the pieces that can be seen, back to front, and note why the others cannot."""
    view, room = world.single(View), terrain_of(world).room
    environment, ranked = frame.assets[Environment], []
    pieces: list[tuple[Entity, Prop | Character]]
    pieces = [*world.get_component(Prop), *world.get_component(Character)]
    for entity, piece in pieces:
        sheet, image, rank = _costume(piece, room, environment)
        reason = _why_hidden(piece, room) or missing_image(world, sheet, image)
        if visibility := world.try_component(entity, Visibility):
            show_unless(visibility, reason)
        if not reason:
            width, height = environment.settings.tile_size
            left, up = piece.offset or (width // 2, height)
            x, y = piece.pixel[0] + piece.lag[0], piece.pixel[1] + piece.lag[1]
            light = int(view.light[piece.tile[1], piece.tile[0]])
            sprite = ListedSprite(entity.name, sheet, image, x - left, y - up, light)
            ranked.append((y, rank, piece.slot, sprite))
    view.sprites = tuple(sprite for *_, sprite in sorted(ranked))


def standing_frame(character: Character, facing: Direction = "down") -> int:
    return character.image_set * FRAMES_PER_SET + _FIRST_FRAMES[facing]


def missing_image(world: World, sheet: str, image: int) -> str:
    """Why an image cannot be drawn; empty if it can."""
    exists = 0 <= image < len(world.assets.sheets.get(sheet, ()))
    return "" if exists else f"the picture {sheet!r} has no image {image}"


def _costume(piece: Prop | Character, room: Room, environment: Environment) -> tuple[str, int, int]:
    """A piece's sheet and frame, and its rank among those that stand equally low."""
    settings = environment.settings
    if isinstance(piece, Prop):
        return settings.objects, piece.image, 0
    pace = -(-piece.stride * _FRAMES_PER_TILE_WALKED // settings.tile_size[0])
    image = standing_frame(piece, piece.facing) + pace % FRAMES_PER_DIRECTION
    return (settings.heroes, image, 2) if piece.is_hero else (room.sprites, image, 1)


def _why_hidden(piece: Piece, room: Room) -> str:
    if piece.on:
        return "" if room.contains(piece.tile) else "it is outside the room"
    if not isinstance(piece, Character):
        return "it has been taken, or is switched off"
    if not piece.health:
        return "it is dead"
    return "it is not in the party" if piece.is_hero else "it died earlier, or is switched off"


def compose_room(world: World, frame: Frame) -> None:
    """Give the room's scene its lit tiles, and the sprites over them."""
    view = world.single(View)
    floor = world.resource(_Floor).tiles(terrain_of(world), view.light)
    sprites = tuple(
        (Tile(sprite.sheet, sprite.frame, light=sprite.light), (sprite.x, sprite.y))
        for sprite in view.sprites
    )
    world[ROOM][Scene].tiles = floor + sprites


class _Floor:
    """The blocks' part of the scene. Only cells whose image or light changed are made again."""

    _places: list[Point]
    _lit: Memo[int, Tile]

    def __init__(self, world: World) -> None:
        self._assets = world.assets
        self._made_from: tuple[object, object, int] = None, None, -1
        self._room: Room | None = None
        self._looks: Grid = np.zeros(0, np.int32)
        self._cells: list[tuple[Tile, Point] | None] = []
        self._tiles: tuple[tuple[Tile, Point], ...] = ()

    def tiles(self, terrain: Terrain, light: Grid) -> tuple[tuple[Tile, Point], ...]:
        last_terrain, last_light, revision = self._made_from
        if (
            terrain is not last_terrain
            or light is not last_light
            or revision != self._assets.revision
        ):
            self._update(terrain, light)
            self._made_from = terrain, light, self._assets.revision
        return self._tiles

    def _update(self, terrain: Terrain, light: Grid) -> None:
        room, (face, image, owner) = terrain.room, terrain.faces
        is_drawn = (face != Face.EMPTY) & (image < len(self._assets.sheets.get(room.tiles, ())))
        looks = np.where(is_drawn, image << 8 | light.take(owner), -1).ravel()
        if room is not self._room:
            self._room, self._looks = room, np.full_like(looks, -1)
            width, height = self._assets[Environment].settings.tile_size
            self._places = [(x * width, y * height) for y, x in np.ndindex(room.grid.shape[:2])]
            self._cells = [None] * looks.size
            self._lit = Memo(lambda look: Tile(room.tiles, look >> 8, light=look & 255))
        changed = np.flatnonzero(looks != self._looks)
        cells, lit, places = self._cells, self._lit, self._places
        for cell, look in zip(changed.tolist(), looks[changed].tolist(), strict=True):
            cells[cell] = None if look < 0 else (lit[look], places[cell])
        self._looks, self._tiles = looks, tuple(filter(None, cells))
