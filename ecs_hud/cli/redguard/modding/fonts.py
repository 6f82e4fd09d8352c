"""An FNT as a folder: one PNG a glyph, named by its code."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ecs_hud.cli.redguard.modding.manifest import (
    MANIFEST,
    Entry,
    Manifest,
    Signed,
    Unsigned,
    encode_manifest,
)
from ecs_hud.cli.redguard.modding.pictures import export_picture, import_pictures
from ecs_hud.errors import HudError
from ecs_hud.formats.redguard.fnt import MAX_GLYPHS, Fnt, FntGlyph, encode_fnt, read_fnt
from ecs_hud.persist.codec.decoding import Decoder

_NO_GLYPH = FntGlyph(False, 0, 0, np.zeros((1, 1), np.uint8))


@dataclass(frozen=True, kw_only=True)
class _Glyph(Entry):
    code: int
    enabled: bool = True
    left: Signed = 0
    top: Signed = 0


@dataclass(frozen=True, kw_only=True)
class _Font(Manifest):
    line_height: Unsigned
    first_code: Unsigned
    glyphs: tuple[_Glyph, ...] = ()


def unpack_fnt(file: Path) -> dict[str, bytes]:
    """The folder's files by name, with the manifest last."""
    fnt = read_fnt(file)
    files: dict[str, bytes] = {}
    lines = [f"line_height = {fnt.line_height}", f"first_code = {fnt.first_code}"]
    for code, glyph in enumerate(fnt.glyphs, fnt.first_code):
        lines += [
            "",
            "[[glyphs]]",
            f"code = {code}{_character_comment(code)}",
            export_picture(files, f"glyph_{code:03}.png", glyph.pixels, fnt.palette),
            f"enabled = {str(glyph.enabled).lower()}",
            f"left = {glyph.left}",
            f"top = {glyph.top}",
        ]
    return {**files, MANIFEST: encode_manifest("fnt", fnt.palette, lines)}


def _character_comment(code: int) -> str:
    character = bytes([code]).decode("cp437") if code < 256 else "\0"
    return f"  # '{character}'" if character.isprintable() else ""


def pack_fnt(data: object, path: Path) -> bytes:
    """The FNT file that a manifest describes. A code that it skips gets a disabled glyph."""
    font = Decoder(by_hand=True).record(_Font, data, f"{path}:")
    first, codes = font.first_code, [glyph.code for glyph in font.glyphs]
    for index, code in enumerate(codes):
        if code in codes[:index] or not first <= code < first + MAX_GLYPHS:
            raise HudError(
                f"{path}: glyphs[{index}]: code is {code}. Write one from {first} to "
                f"{first + MAX_GLYPHS - 1} that no earlier glyph has."
            )
    palette, pictures = import_pictures(path, font, "glyphs", font.glyphs)
    glyphs = {
        glyph.code: FntGlyph(glyph.enabled, glyph.left, glyph.top, pixels)
        for glyph, pixels in zip(font.glyphs, pictures, strict=True)
    }
    in_order = [glyphs.get(code, _NO_GLYPH) for code in range(first, max(codes, default=-1) + 1)]
    return encode_fnt(Fnt(palette, font.line_height, first, in_order))
