"""From pictures as image editors save them to palette indices."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ecs_hud.assets.image import Pixels
from ecs_hud.assets.pixels import pillow_rgba
from ecs_hud.components.adventure.content import MAX_COLORS, NEAREST_LAYER, Colors, Indices, Slide
from ecs_hud.errors import HudError, blamed_on, warn
from ecs_hud.formats.files import read_bytes, require_inside
from ecs_hud.formats.images import image_indices, open_image
from ecs_hud.formats.vga import color_codes, nearest_entries, six_bit
from ecs_hud.geometry import Size
from ecs_hud.limits import Budget

MAX_PICTURE_PIXELS = 4 << 20
#: For all the pictures of one game together.
MAX_GAME_PIXELS = 128 << 20

_SOLID = 128
#: Colour management moves an editor's colours by about this much, in steps of 0 to 63.
_SAME_COLOR = 1
_GREY_TOLERANCE = 16


class _Picture(NamedTuple):
    path: Path
    rgba: Pixels
    #: The file's own indices, if it has a palette.
    indices: Indices | None


class ArtReader:
    """Reads the pictures of one folder, up to a limit for them all."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._budget = Budget(MAX_GAME_PIXELS, "pixels a game")

    def palette(self, name: str) -> Colors:
        """The distinct colours of a swatch, in reading order."""
        picture = self._open(name)
        colors = _colors_of(picture).reshape(-1, 3)
        _, firsts = np.unique(color_codes(colors), return_index=True)
        if len(firsts) > MAX_COLORS:
            raise HudError(
                f"{picture.path} has {len(firsts):,} colours. A palette has at most {MAX_COLORS}."
            )
        return colors[np.sort(firsts)]

    def extended(self, palette: Colors, names: Iterable[str], most: int) -> Colors:
        """The palette, and after it the other colours of these pictures, up to `most` in all."""
        pictures = map(self._open, names)
        found = [_distinct(_colors_of(one)[one.rgba[..., 3] >= _SOLID])[0] for one in pictures]
        colors = _distinct(np.concatenate(found))[0]
        strays = colors[_are_strays(colors, palette)]
        if not len(strays) or len(palette) >= most:
            return palette
        return np.concatenate([palette, _reduced(strays[None], most - len(palette))[1]])

    def background(self, name: str, palette: Colors, size: Size) -> Indices:
        """Where it is transparent, it has colour 0."""
        picture = self._open(name, size)
        return _match(picture, palette, picture.rgba[..., 3] >= _SOLID, 0, quiet=False)

    def sprites(self, name: str, palette: Colors, quiet: bool = False) -> Indices:
        """Index 0 is what is transparent; or, if nothing is, what has colour 0."""
        picture = self._open(name)
        solid = picture.rgba[..., 3] >= _SOLID
        return _match(picture, palette, solid, 0 if solid.all() else 1, quiet)

    def depth(self, name: str, size: Size) -> Indices:
        """Four greys from black (far) to white (near), or the values 0 to 3 themselves."""
        picture = self._open(name, size)
        colors = picture.rgba[..., :3] * (picture.rgba[..., 3:] >= _SOLID)
        grey: Indices = colors.max(axis=2)
        if (grey - colors.min(axis=2)).max() <= _GREY_TOLERANCE:
            return grey if grey.max() <= NEAREST_LAYER else (grey >> 6).astype(np.uint8)
        if picture.indices is None or picture.indices.max() > NEAREST_LAYER:
            raise HudError(
                f"{picture.path} is in colour. Paint a depth mask in four greys: "
                "#000000 (far), #555555, #aaaaaa and #ffffff (near)."
            )
        return picture.indices

    def slide(self, name: str, size: Size) -> Slide:
        """A picture of more than 256 colours is reduced to that many."""
        return Slide(*_reduced(_colors_of(self._open(name, size)), MAX_COLORS))

    def _open(self, name: str, size: Size | None = None) -> _Picture:
        path = require_inside(self._folder, name)
        with open_image(read_bytes(path), str(path)) as image:
            width, height = image.size
            if size is not None and size != image.size:
                raise HudError(
                    f"{path} is {width}x{height}. Make it {size[0]}x{size[1]}, as the screen is."
                )
            if width * height > MAX_PICTURE_PIXELS:
                raise HudError(
                    f"{path} is {width}x{height}; the limit is {MAX_PICTURE_PIXELS:,} pixels. "
                    "Use a smaller picture."
                )
            with blamed_on(path):
                self._budget.spend(width * height)
            return _Picture(path, pillow_rgba(image, str(path)), image_indices(image))


def _colors_of(picture: _Picture) -> Colors:
    return six_bit(picture.rgba[..., :3])


def _match(
    picture: _Picture, palette: Colors, solid: NDArray[np.bool_], lowest: int, quiet: bool
) -> Indices:
    """Give each solid pixel the nearest entry from `lowest` on, and the others 0."""
    colors, matched = _colors_of(picture)[solid], np.zeros(solid.shape, np.uint8)
    # A file in the palette's own order keeps its indices, which tells equal colours apart.
    if picture.indices is not None:
        own = picture.indices[solid]
        if ((lowest <= own) & (own < len(palette))).all() and np.array_equal(palette[own], colors):
            matched[solid] = own
            return matched
    distinct, places = _distinct(colors)
    matched[solid] = nearest_entries(distinct, palette, min(lowest, len(palette) - 1))[places]
    if not quiet and (strays := _are_strays(distinct, palette)).any():
        y, x = np.argwhere(solid)[strays[places].argmax()]
        warn(
            f"{picture.path} has colours that are not in the palette, first at "
            f"({x}, {y}). The nearest ones are used. Repaint them, or add them to the palette."
        )
    return matched


def _distinct(colors: Colors) -> tuple[Colors, NDArray[np.intp]]:
    """Each colour once, and which of them each pixel has."""
    _, firsts, places = np.unique(color_codes(colors), return_index=True, return_inverse=True)
    return colors[firsts], places


def _are_strays(colors: Colors, palette: Colors) -> NDArray[np.bool_]:
    error = np.abs(colors.astype(np.int16) - palette[nearest_entries(colors, palette)])
    return np.asarray(error.max(axis=1) > _SAME_COLOR)


def _reduced(colors: Colors, most: int) -> tuple[Indices, Colors]:
    """A picture as indices and a palette. One of no more than `most` colours stays exact."""
    from PIL import Image

    reduced = Image.fromarray(colors).quantize(most, dither=Image.Dither.NONE)
    return np.array(reduced), np.array(reduced.getpalette(), np.uint8).reshape(-1, 3)
