"""Take the status bar's art from a WAD: python take_art.py [WAD] [FOLDER]

It writes art/NAME.png, and wad.toml, a mod for hud.toml with that WAD's own offsets.
"""

import argparse
import re
import struct
import sys
import tomllib
from pathlib import Path

import PIL.Image
import tomli_w

HERE = Path(__file__).parent
FREEDOOM = Path("/usr/share/games/doom/freedoom1.wad")  # From Debian's freedoom.
WANTED = re.compile(r"ST(BAR|ARMS|T(NUM\d|MINUS|PRCNT)|(G|YS)NUM\d|KEYS\d|CFN\d{3}|F[A-Z]+\d+)")


def read_lumps(wad: bytes) -> dict[str, bytes]:
    kind, count, start = struct.unpack_from("<4sII", wad)
    if kind != b"IWAD":
        raise ValueError("it is not a game's main WAD")
    entries = struct.iter_unpack("<II8s", wad[start : start + 16 * count])
    places = {name.split(b"\0")[0].decode("latin-1"): (at, size) for at, size, name in entries}
    wanted = ("PLAYPAL", "STBAR", *filter(WANTED.fullmatch, places))
    return {name: wad[places[name][0] : sum(places[name])] for name in wanted}


def read_patch(lump: bytes, palette: bytes) -> tuple[PIL.Image.Image, list[int]]:
    """A picture and its offset. Each column is runs of pixels: a row, a length, and padded data."""
    width, height, left, top = struct.unpack_from("<HHhh", lump)
    image = PIL.Image.new("RGBA", (width, height))
    for x, at in enumerate(struct.unpack_from(f"<{width}I", lump, 8)):
        while lump[at] != 255:
            row, length = lump[at : at + 2]
            for y, index in enumerate(lump[at + 3 : at + 3 + length], row):
                image.putpixel((x, y), (*palette[3 * index : 3 * index + 3], 255))
            at += length + 4
    return image, [-left, -top]


def offsets_mod(patches: dict[str, tuple[PIL.Image.Image, list[int]]]) -> dict[str, object]:
    """The layout's sheet and fonts again, with these pictures' offsets and widths."""
    layout = tomllib.loads((HERE / "hud.toml").read_text("utf-8"))
    sheets, fonts = layout["sheets"], layout["fonts"]
    sheets["art"]["offsets"] = {name: offset for name, (_, offset) in patches.items()}
    letters = {chr(code): patches.get(f"STCFN{code:03}") for code in range(33, 96)}
    fonts["message"]["offsets"] = {char: one[1] for char, one in letters.items() if one}
    for font, prefix in ("tall", "STTNUM"), ("small", "STYSNUM"):
        for digit in "0123456789":
            fonts[font]["offsets"][digit] = patches[prefix + digit][1]
            fonts[font]["advances"][digit] = patches[prefix + "0"][0].width
        fonts[font]["offsets"]["-"] = patches["STTMINUS"][1]
    return {"version": layout["version"], "sheets": sheets, "fonts": fonts}


def take_art(wad: Path, folder: Path) -> int:
    lumps = read_lumps(wad.read_bytes())
    palette = lumps.pop("PLAYPAL")
    patches = {name: read_patch(lump, palette) for name, lump in lumps.items()}
    mod = tomli_w.dumps(offsets_mod(patches))
    (folder / "art").mkdir(parents=True, exist_ok=True)
    for name, (image, _) in patches.items():
        image.save(folder / "art" / f"{name}.png")
    (folder / "wad.toml").write_text(mod, "utf-8")
    return len(patches)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[-1])
    parser.add_argument("wad", nargs="?", type=Path, default=FREEDOOM)
    parser.add_argument("folder", nargs="?", type=Path, default=HERE)
    given = parser.parse_args()
    try:
        print(f"Wrote {take_art(given.wad, given.folder)} pictures to {given.folder / 'art'}.")
    except OSError as error:
        sys.exit(f"{error}. Name your own DOOM.WAD, or install Debian's freedoom.")
    except (ValueError, LookupError, struct.error) as error:
        sys.exit(f"{given.wad} has no whole Doom status bar ({error}). Name the game's main WAD.")
