"""A GXA as a folder: one PNG a frame."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from ecs_hud.cli.redguard.modding.manifest import (
    MANIFEST,
    Entry,
    Manifest,
    Signed,
    encode_manifest,
)
from ecs_hud.cli.redguard.modding.pictures import export_picture, import_pictures
from ecs_hud.errors import require_known
from ecs_hud.formats.redguard.gxa import RAW, RLE, Gxa, GxaFrame, encode_gxa, read_gxa
from ecs_hud.persist.codec.decoding import Decoder

_COMPRESSIONS = {"raw": RAW, "rle": RLE}


def _compression(name: str) -> int:
    return _COMPRESSIONS[require_known("compression", name.lower(), _COMPRESSIONS)]


@dataclass(frozen=True, kw_only=True)
class _Frame(Entry):
    offset: tuple[Signed, Signed] = (0, 0)
    compression: Annotated[str, _compression] = "raw"


@dataclass(frozen=True, kw_only=True)
class _Set(Manifest):
    frames: tuple[_Frame, ...] = ()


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


def pack_gxa(data: object, path: Path) -> bytes:
    """The GXA file that a manifest describes."""
    manifest = Decoder(by_hand=True).record(_Set, data, f"{path}:")
    palette, pictures = import_pictures(path, manifest, "frames", manifest.frames)
    frames = [
        GxaFrame(pixels, frame.offset, _compression(frame.compression))
        for pixels, frame in zip(pictures, manifest.frames, strict=True)
    ]
    return encode_gxa(Gxa(palette, frames))
