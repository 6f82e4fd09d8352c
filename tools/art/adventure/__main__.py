"""Writes the pictures of content/adventure. Its TOML files are edited in place."""

from collections.abc import Iterator

import numpy as np
from PIL import Image

from tools.art.adventure import cast, lettering, paint, things
from tools.art.adventure.easel import Easel, easel_of, sheet_of
from tools.art.adventure.observatory import cabinet_frames, observatory
from tools.art.adventure.parlour import parlour
from tools.art.adventure.rooms import door_frames
from tools.art.folders import CONTENT

FOLDER = CONTENT / "adventure"
_GREY_PER_LAYER = 85


def sprites() -> dict[str, Easel]:
    return {
        "player": sheet_of(cast.player_frames(), 7),
        "face": sheet_of(cast.player_faces()),
        "head": cast.player_head(),
        "parrot": sheet_of(cast.parrot_frames()),
        "parrot_face": sheet_of(cast.parrot_faces()),
        "cat": sheet_of(cast.cat_frames()),
        "door": sheet_of(door_frames()),
        "cabinet": sheet_of(cabinet_frames()),
        "key": things.key(),
        "geranium": things.geranium(),
        "sabre": things.sabre(),
        "bottle": things.bottle(),
        "bottle_close_up": things.bottle_close_up(),
        "icons": sheet_of(things.icons()),
        "pointer": things.arrow(),
        "font": sheet_of(lettering.balloon_glyphs(), 32),
        "label_font": sheet_of(lettering.label_glyphs(), 32),
    }


def pictures() -> Iterator[tuple[str, Image.Image]]:
    for name, easel in sprites().items():
        picture = _indexed(easel)
        picture.info["transparency"] = 0
        yield name, picture
    for name, room in (("parlour", parlour()), ("observatory", observatory())):
        yield name, _indexed(room)
        yield f"{name}_depth", Image.fromarray(room.depth * _GREY_PER_LAYER)
    yield "title", _indexed(lettering.title())
    yield "palette", _indexed(easel_of(np.arange(32).reshape(4, 8).repeat(8, 0).repeat(8, 1)))


def _indexed(easel: Easel) -> Image.Image:
    picture = Image.fromarray(easel.pixels)
    picture.putpalette(bytes.fromhex("".join(paint.COLORS)))
    return picture


if __name__ == "__main__":
    for name, picture in pictures():
        picture.save(FOLDER / f"{name}.png", optimize=True)
