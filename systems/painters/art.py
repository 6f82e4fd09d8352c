"""Sprites, shapes, canvases and scenes."""

import contextlib
import struct
from itertools import chain
from operator import index, itemgetter
from weakref import WeakKeyDictionary

import numpy as np

from ecs_hud.arguments import whole, whole_pair
from ecs_hud.assets.catalog import Assets
from ecs_hud.assets.image import Image
from ecs_hud.color import to_rgba
from ecs_hud.components.drawables import Canvas, Scene, Shape, Sprite
from ecs_hud.components.widgets import Panel
from ecs_hud.draw.draw_list import FAR
from ecs_hud.draw.painters import Space
from ecs_hud.draw.primitives import Contour, Pixmap, Quad, Tile, TileMap, contour
from ecs_hud.errors import HudError, brief
from ecs_hud.geometry import Point, Rect, Size
from ecs_hud.limits import MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE

_TILES_KEPT = 50_000
_KNOWN_TILES: WeakKeyDictionary[Assets, tuple[int | None, set[Tile]]] = WeakKeyDictionary()


def checked_size(size: object) -> Size:
    """A widget's size in whole pixels. A negative side counts as 0."""
    width, height = whole_pair(size, "size", high=MAX_IMAGE_SIDE)
    return max(0, width), max(0, height)


def measure_sprite(sprite: Sprite, space: Space) -> Rect:
    if sprite.frame is None:
        return Rect(0, 0, 0, 0)
    image = space.assets.image(sprite.sheet, sprite.frame)
    offset = image.offset if sprite.use_offset else (0, 0)
    return Rect(*offset, *checked_size(sprite.size or _crop(sprite, image)[2:]))


def paint_sprite(sprite: Sprite, _size: Size, space: Space) -> list[Quad]:
    if sprite.frame is None:
        return []
    image = space.assets.image(sprite.sheet, sprite.frame)
    crop, flip = _crop(sprite, image), (bool(sprite.flip_x), bool(sprite.flip_y))
    quad = Quad(measure_sprite(sprite, space), image, crop, to_rgba(sprite.tint), flip)
    return [] if crop.empty else [quad]


def describe_frame(drawable: Sprite | Panel, space: Space) -> dict[str, object]:
    if drawable.sheet is None or drawable.frame is None:
        return {}
    return {"frame": space.assets.sheet(drawable.sheet).number(drawable.frame)}


def _crop(sprite: Sprite, image: Image) -> Rect:
    crop = Rect(0, 0, *image.size)
    if sprite.crop is None:
        return crop
    return crop.clipped(Rect(*(whole(side, "crop") for side in sprite.crop)))


def measure_shape(shape: Shape, _space: Space) -> Size:
    return checked_size(shape.size)


def paint_shape(shape: Shape, _size: Size, _space: Space) -> list[Contour]:
    return [contour(figure, bool(shape.smooth)) for figure in shape.figures]


def measure_canvas(canvas: Canvas, _space: Space) -> Size:
    pixels, palette = canvas.pixels, canvas.palette
    if not isinstance(pixels, np.ndarray):
        raise HudError(
            f"a canvas shows a numpy array, not {brief(pixels)}. Give a Surface as "
            "pygame.surfarray.array3d(it).swapaxes(0, 1), and a Pillow image as numpy.array(it)."
        )
    colors = pixels if palette is None else palette[np.newaxis]
    has_colors = colors.ndim == 3 and colors.shape[2] in (3, 4) and colors.dtype == np.uint8
    has_indices = pixels.ndim == 2 and pixels.dtype.kind in "iu"
    if not (has_colors and (palette is None or (has_indices and len(palette)))):
        raise HudError(
            "a canvas is (height, width, 3 or 4) bytes, or (height, width) integers "
            "with a palette of (colours, 3 or 4) bytes."
        )
    return checked_size(canvas.size or pixels.shape[1::-1])


def paint_canvas(canvas: Canvas, size: Size, _space: Space) -> list[Pixmap]:
    return [Pixmap(Rect(0, 0, *size), canvas.pixels, canvas.palette)] if canvas.pixels.size else []


def measure_scene(scene: Scene, _space: Space) -> Size:
    width, height = checked_size(scene.size)
    if width * height > MAX_IMAGE_PIXELS:
        raise HudError(f"a scene has at most {MAX_IMAGE_PIXELS:,} pixels.")
    return width, height


def paint_scene(scene: Scene, size: Size, space: Space) -> list[TileMap]:
    assets = space.assets
    _check_tiles(scene, assets)
    background = None if scene.background is None else to_rgba(scene.background)
    box = Rect(0, 0, *size)
    return [TileMap(box, _placed(scene), background, scene.covered, assets, assets.revision)]


def _placed(scene: Scene) -> tuple[tuple[Tile, Point], ...]:
    """Its tiles, at positions that SDL takes."""
    with contextlib.suppress(struct.error):
        # The quickest way to learn that hundreds of numbers are small and whole.
        numbers = chain.from_iterable(map(itemgetter(1), scene.tiles))
        struct.pack(f"{2 * len(scene.tiles)}h", *numbers)
        return scene.tiles
    return tuple((tile, whole_pair(at, "A tile's position", -FAR, FAR)) for tile, at in scene.tiles)


def _check_tiles(scene: Scene, assets: Assets) -> None:
    """Raise for a tile that cannot be drawn. A scene lists hundreds anew in each frame."""
    revision, known = _KNOWN_TILES.get(assets, (None, set()))
    if revision != assets.revision or len(known) > _TILES_KEPT:
        revision, known = _KNOWN_TILES[assets] = assets.revision, set()
    if not known.issuperset(map(itemgetter(0), scene.tiles)):
        for tile in {tile for tile, _ in scene.tiles} - known:
            assets.image(tile.sheet, tile.frame)
            if tile.mask is not None:
                assets.image(*tile.mask)
            for number in tile.light, *Rect(*((0, 0, 0, 0) if tile.crop is None else tile.crop)):
                index(number)
            known.add(tile)
