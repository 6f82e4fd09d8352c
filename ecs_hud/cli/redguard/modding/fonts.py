"""An FNT as a folder: one PNG a glyph, named by its code."""

from pathlib import Path

import numpy as np

from ecs_hud.cli.redguard.modding.manifest import (
    COMMON_KEYS,
    MANIFEST,
    SIGNED_16,
    UNSIGNED_16,
    Table,
    encode_manifest,
)
from ecs_hud.cli.redguard.modding.pictures import PICTURE_KEYS, export_picture, import_pictures
from ecs_hud.formats.redguard.fnt import MAX_GLYPHS, Fnt, FntGlyph, encode_fnt, read_fnt

_NO_GLYPH = FntGlyph(False, 0, 0, np.zeros((1, 1), np.uint8))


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


def pack_fnt(manifest: Table) -> bytes:
    """The FNT file that a manifest describes. A code that it skips gets a disabled glyph."""
    manifest.allow(*COMMON_KEYS, "line_height", "first_code", "glyphs")
    line_height = manifest.integer("line_height", UNSIGNED_16)
    first_code = manifest.integer("first_code", UNSIGNED_16)
    entries = manifest.tables("glyphs", MAX_GLYPHS)
    settings: dict[int, tuple[bool, int, int]] = {}
    for entry in entries:
        code = entry.integer("code", range(first_code, first_code + MAX_GLYPHS))
        if code in settings:
            raise entry.fault("code", "a code that no earlier glyph has")
        settings[code] = _settings(entry)
    palette, pictures = import_pictures(manifest, entries)
    glyphs = {
        code: FntGlyph(*settings[code], pixels)
        for code, pixels in zip(settings, pictures, strict=True)
    }
    codes = range(first_code, max(glyphs, default=-1) + 1)
    in_order = [glyphs.get(code, _NO_GLYPH) for code in codes]
    return encode_fnt(Fnt(palette, line_height, first_code, in_order))


def _settings(entry: Table) -> tuple[bool, int, int]:
    entry.allow(*PICTURE_KEYS, "code", "enabled", "left", "top")
    left, top = entry.integer("left", SIGNED_16, 0), entry.integer("top", SIGNED_16, 0)
    return entry.flag("enabled", True), left, top
