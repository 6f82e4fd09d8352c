"""A GXA as a folder: one PNG a frame."""

from pathlib import Path

from ecs_hud.cli.redguard.modding.manifest import (
    COMMON_KEYS,
    MANIFEST,
    SIGNED_16,
    Table,
    encode_manifest,
)
from ecs_hud.cli.redguard.modding.pictures import PICTURE_KEYS, export_picture, import_pictures
from ecs_hud.formats.redguard.gxa import MAX_FRAMES, RAW, RLE, Gxa, GxaFrame, encode_gxa, read_gxa

_COMPRESSIONS = {"raw": RAW, "rle": RLE}


def unpack_gxa(file: Path) -> dict[str, bytes]:
    """The folder's files by name, with the manifest last."""
    gxa = read_gxa(file)
    files: dict[str, bytes] = {}
    lines = []
    for index, frame in enumerate(gxa.frames):
        lines += [
            "",
            "[[frames]]",
            export_picture(files, f"frame_{index:03}.png", frame.pixels, gxa.palette),
            f"offset = {list(frame.offset)}",
            f'compression = "{"raw" if frame.compression == RAW else "rle"}"',
        ]
    return {**files, MANIFEST: encode_manifest("gxa", gxa.palette, lines)}


def pack_gxa(manifest: Table) -> bytes:
    """The GXA file that a manifest describes."""
    manifest.allow(*COMMON_KEYS, "frames")
    entries = manifest.tables("frames", MAX_FRAMES)
    settings = [_settings(entry) for entry in entries]
    palette, pictures = import_pictures(manifest, entries)
    frames = [GxaFrame(pixels, *rest) for pixels, rest in zip(pictures, settings, strict=True)]
    return encode_gxa(Gxa(palette, frames))


def _settings(entry: Table) -> tuple[tuple[int, int], int]:
    entry.allow(*PICTURE_KEYS, "offset", "compression")
    compression = entry.choice("compression", tuple(_COMPRESSIONS), "raw")
    return entry.pair("offset", SIGNED_16), _COMPRESSIONS[compression]
