"""Writes the bundled install. SYSTEM.INI, KEYS.INI and WORLD.INI are edited in place instead."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

from ecs_hud.formats.redguard.fnt import encode_fnt
from ecs_hud.formats.redguard.gxa import RAW, RLE, Gxa, GxaFrame, encode_gxa
from ecs_hud.formats.redguard.rtx import encode_rtx
from tools.art.folders import CONTENT
from tools.art.redguard import (
    candle,
    charts,
    compass,
    fonts,
    items,
    powerups,
    screens,
    scroll,
    texts,
)
from tools.art.redguard.canvas import Picture
from tools.art.redguard.palettes import quantise

INSTALL = CONTENT / "redguard" / "install"


def bitmap_set(pictures: Sequence[Picture], compression: int = RAW) -> Gxa:
    """Pictures as the frames of one GXA."""
    palette, frames = quantise(pictures)
    return Gxa(palette, [GxaFrame(pixels, (0, 0), compression) for pixels in frames])


def files() -> Iterator[tuple[str, bytes]]:
    """Each generated file's path within the install, and its content."""
    yield "ITEM.INI", texts.item_ini()
    yield "ENGLISH.RTX", encode_rtx(texts.rtx_entries())

    icons = [items.icon(item) for item in items.ITEMS]
    bitmaps = {
        "SNUFF": bitmap_set(candle.frames(), RLE),
        "COMPASS2": bitmap_set(compass.frames()),
        "SCROLL": bitmap_set(scroll.frames()),
        "POWERUP": bitmap_set(powerups.frames()),
        "PICKUPS": bitmap_set(icons),
        "PICKUPSS": bitmap_set([items.highlighted(icon) for icon in icons]),
        "INVBORDR": bitmap_set([screens.inventory_border()]),
        "INVARROW": bitmap_set(screens.arrows()),
        "MINIMENU": bitmap_set([screens.note_panel()]),
        "LOGPAPER": bitmap_set([screens.paper()]),
        "VOYAGE": bitmap_set(charts.voyages(), RLE),
    }
    # The game draws the map in the cross's palette, so the two share one.
    chart = bitmap_set([charts.island_map(), *charts.cross()])
    bitmaps["MAPMAP"] = Gxa(chart.palette, chart.frames[:1])
    bitmaps["CROSS"] = Gxa(chart.palette, chart.frames[1:])
    for name, gxa in bitmaps.items():
        yield f"system/{name}.GXA", encode_gxa(gxa)

    typefaces = {
        "REDSEL": fonts.hud_font(),
        "FONTNORS": fonts.logbook_font("281004", brightness=125 / 255),
        "FONTSELS": fonts.logbook_font("701010"),
        "FONTNORM": fonts.logbook_font("100800"),
        "ARIALVB": fonts.paper_font(bitmaps["LOGPAPER"].palette),
    }
    for name, fnt in typefaces.items():
        yield f"fonts/{name}.FNT", encode_fnt(fnt)


def main() -> None:
    """Draw everything into the folder named on the command line, or the bundled one."""
    parser = argparse.ArgumentParser(prog="python -m tools.art.redguard", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=INSTALL)
    folder = parser.parse_args().folder
    for name, data in files():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        print(f"{len(data):>9,}  {name}")


if __name__ == "__main__":
    main()
