"""The image channels, from today's PNG files or from the BMP files that 1997 named .blp."""

import functools
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

from ecs_hud.assets.image import Image, Pixels, split_grid
from ecs_hud.assets.pixels import pillow_rgba
from ecs_hud.components.blupi.layout import SCREEN, Channel
from ecs_hud.components.blupi.tables import DIGIT_WIDTHS
from ecs_hud.errors import HudError
from ecs_hud.formats.files import find_inside, read_bytes
from ecs_hud.formats.images import keyed_out, open_image
from ecs_hud.geometry import Size

MAX_SHEET_BYTES = 16 << 20
MAX_SHEET_HEIGHT = 4096

_BLUE, _WHITE = (0, 0, 255), (255, 255, 255)


class SheetFile(NamedTuple):
    """How a channel is stored."""

    #: The file's name without its ending. The region's number goes in the braces.
    stem: str
    icon_size: Size
    columns: int
    #: The rows that the panel cannot do without.
    fewest_rows: int = 1
    #: The transparent colour of a BMP.
    key: tuple[int, int, int] | None = _BLUE


SHEET_FILES = {
    Channel.BACK: SheetFile("play", SCREEN, 1, key=None),
    Channel.FLOOR: SheetFile("floor00{}", (120, 60), 16),
    Channel.OBJECT: SheetFile("obj00{}", (120, 120), 16),
    Channel.OUTLINE: SheetFile("obj-o00{}", (120, 120), 16, key=_WHITE),
    Channel.BLUPI: SheetFile("blupi", (60, 60), 16, 23),
    Channel.HILI: SheetFile("hili", (64, 33), 1, 2),
    Channel.FOG: SheetFile("fog", (120, 60), 3, 5, key=_WHITE),
    Channel.MASK: SheetFile("mask1", (120, 60), 16, key=_WHITE),
    Channel.LITTLE: SheetFile("little", (16, 12), 16, 8),
    Channel.BUTTON: SheetFile("button00", (40, 40), 6, 19),
    Channel.GAUGE: SheetFile("jauge", (124, 22), 1, 4),
    Channel.TEXT: SheetFile("text", (16, 16), 16, 24),
    Channel.BIGNUM: SheetFile("bignum", (sum(DIGIT_WIDTHS), 52), 1),
}


def read_sheet(folder: Path, channel: Channel, region: int = 0) -> tuple[Image, ...]:
    """A channel's icons, from the `image` folder of an install, or a HudError."""
    stem = f"image/{SHEET_FILES[channel].stem.format(region)}"
    path = find_inside(folder, f"{stem}.png") or find_inside(folder, f"{stem}.blp")
    if path is None:
        raise HudError(
            f"{folder}: the sheet {stem}.png (or .blp) is missing. Name the folder that holds "
            "Planet Blupi's image and data folders, or install the game again."
        )
    return _decode(read_bytes(path, MAX_SHEET_BYTES), str(path), channel)


# Decoding is most of what opening a HUD costs, and images never change, so HUDs share them.
@functools.lru_cache(maxsize=24)
def _decode(data: bytes, source: str, channel: Channel) -> tuple[Image, ...]:
    sheet = SHEET_FILES[channel]
    with open_image(data, source) as picture:
        _check_size(picture.size, sheet, source)
        pixels = pillow_rgba(picture, source)
        if picture.format == "BMP" and sheet.key is not None:
            pixels = keyed_out(pixels, sheet.key)
    icons = _digits(pixels) if channel == Channel.BIGNUM else split_grid(pixels, sheet.icon_size)
    return tuple(map(Image, icons))


def _check_size(size: Size, sheet: SheetFile, source: str) -> None:
    width, lowest = sheet.icon_size[0] * sheet.columns, sheet.icon_size[1] * sheet.fewest_rows
    if size[0] != width or not lowest <= size[1] <= MAX_SHEET_HEIGHT:
        raise HudError(
            f"{source} is {size[0]}x{size[1]}, but this sheet is {width} wide and "
            f"{lowest} to {MAX_SHEET_HEIGHT} high. Restore the game's own file."
        )


def _digits(pixels: Pixels) -> list[Pixels]:
    return [pixels[:, left:right] for left, right in pairwise(accumulate(DIGIT_WIDTHS, initial=0))]
