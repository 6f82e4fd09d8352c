"""manifest.toml: the palette of an unpacked file, and what its PNGs cannot hold."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from ecs_hud.ecs.fields import between
from ecs_hud.errors import HudError, brief, require_known
from ecs_hud.formats.redguard.fnt import MAX_GLYPHS
from ecs_hud.formats.redguard.gxa import MAX_FRAMES
from ecs_hud.formats.redguard.palette import COLOURS
from ecs_hud.formats.toml import read_toml
from ecs_hud.formats.versions import check_version
from ecs_hud.limits import MAX_IMAGE_SIDE

MANIFEST = "manifest.toml"
VERSION = 1

Signed = Annotated[int, between(-32_768, 32_767)]
Unsigned = Annotated[int, between(0, 65_535)]
_Side = Annotated[int, between(0, MAX_IMAGE_SIDE)]

_MAX_MANIFEST_BYTES = 1 << 20
_MOST_ENTRIES = {"palette": COLOURS, "frames": MAX_FRAMES, "glyphs": MAX_GLYPHS}
_COLOURS_A_LINE = 8


def _check_colour(colour: str) -> None:
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", colour):
        raise HudError(f'{brief(colour)} is not a colour. Write it as in "#fc8000".')


@dataclass(frozen=True, kw_only=True)
class Entry:
    """A frame or a glyph. An empty one has a size in place of a file."""

    file: str | None = None
    size: tuple[_Side, _Side] | None = None


@dataclass(frozen=True, kw_only=True)
class Manifest:
    """The keys that every kind has."""

    version: int
    kind: str
    keep_palette: bool = False
    palette: tuple[Annotated[str, _check_colour], ...] = ()

    def colours(self) -> NDArray[np.uint8]:
        """The palette in six bits a channel. Black fills a short one."""
        channels = bytes.fromhex("".join(colour[1:] for colour in self.palette))
        data = bytes(channel >> 2 for channel in channels)
        return np.frombuffer(data.ljust(3 * COLOURS, b"\0"), np.uint8).reshape(-1, 3).copy()


def read_manifest(path: Path, kinds: Collection[str]) -> tuple[str, dict[str, Any]]:
    """A manifest's kind and its data, or a HudError."""
    data = read_toml(path, _MAX_MANIFEST_BYTES)
    check_version(data.get("version"), VERSION, "manifest", path)
    for key, most in _MOST_ENTRIES.items():
        if isinstance(entries := data.get(key), list) and len(entries) > most:
            raise HudError(f"{path}: {key} has {len(entries):,} entries. Keep to {most:,} at most.")
    kind = data.get("kind")
    kind = kind.lower() if isinstance(kind, str) else kind
    return require_known("kind", kind, kinds, str(path)), data


def encode_manifest(kind: str, palette: NDArray[np.uint8], lines: Iterable[str]) -> bytes:
    """Lay a manifest out for people to edit, with `lines` after the common keys."""
    colours = [f'"#{colour.tobytes().hex()}",' for colour in palette << 2]
    rows = (colours[at : at + _COLOURS_A_LINE] for at in range(0, COLOURS, _COLOURS_A_LINE))
    head = [
        f"# Edit the PNGs, then run: ecs-hud pack THIS_FOLDER -o NAME.{kind.upper()}",
        f"version = {VERSION}",
        f'kind = "{kind}"',
        "keep_palette = false  # If false, new colours take the entries that no picture uses.",
        "palette = [  # The first entry is transparent.",
        *("    " + " ".join(row) for row in rows),
        "]",
    ]
    return "\n".join([*head, *lines, ""]).encode()
