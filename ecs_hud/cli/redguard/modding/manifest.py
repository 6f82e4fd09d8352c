"""manifest.toml: the palette of an unpacked file, and what its PNGs cannot hold."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ecs_hud.errors import HudError, brief, require_known
from ecs_hud.formats.redguard.palette import COLOURS
from ecs_hud.formats.toml import read_toml
from ecs_hud.formats.versions import refuse_newer

MANIFEST = "manifest.toml"
VERSION = 1
COMMON_KEYS = ("version", "kind", "keep_palette", "palette")
SIGNED_16 = range(-(1 << 15), 1 << 15)
UNSIGNED_16 = range(1 << 16)

_MAX_MANIFEST_BYTES = 1 << 20
_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
_COLOURS_A_LINE = 8


@dataclass(frozen=True, slots=True)
class Table:
    """A table of a manifest, whose getters refuse a bad value by its place."""

    path: Path
    place: str
    values: dict[str, Any]

    def allow(self, *keys: str) -> None:
        """Refuse any other key, since a misspelt one would be ignored."""
        for key in self.values:
            require_known("key", key, keys, self.place)

    def integer(self, key: str, allowed: range, default: int | None = None) -> int:
        """A whole number in a range; required unless it has a default."""
        value = self.values.get(key, default)
        if type(value) is not int or value not in allowed:
            raise self.fault(key, f"a whole number from {allowed[0]} to {allowed[-1]}")
        return value

    def pair(self, key: str, allowed: range) -> tuple[int, int]:
        """Two whole numbers in a range, or zeros."""
        match self.values.get(key, [0, 0]):
            case [x, y] if type(x) is type(y) is int and x in allowed and y in allowed:
                return x, y
        raise self.fault(key, f"two whole numbers from {allowed[0]} to {allowed[-1]}, as in [0, 0]")

    def flag(self, key: str, default: bool) -> bool:
        """True or false."""
        value = self.values.get(key, default)
        if not isinstance(value, bool):
            raise self.fault(key, "true or false")
        return value

    def choice(self, key: str, names: Sequence[str], default: str | None = None) -> str:
        """One of some names, in any letter case."""
        value = self.values.get(key, default)
        if not isinstance(value, str) or value.lower() not in names:
            raise self.fault(key, " or ".join(f'"{name}"' for name in names))
        return value.lower()

    def tables(self, key: str, most: int) -> list["Table"]:
        """An array of tables, which can be absent."""
        value = self.values.get(key, [])
        if not isinstance(value, list) or not all(isinstance(entry, dict) for entry in value):
            raise self.fault(key, f"[[{key}]] above each entry")
        if len(value) > most:
            raise HudError(f"{self.place} has {len(value):,} {key}. Keep to {most:,} at most.")
        return [
            Table(self.path, f"{self.place}, {key}[{index}]", entry)
            for index, entry in enumerate(value)
        ]

    def palette(self) -> NDArray[np.uint8]:
        """The palette in six bits a channel. Black fills a short one."""
        colours = self.values.get("palette", [])
        if not isinstance(colours, list) or len(colours) > COLOURS:
            raise self.fault("palette", f"a list of {COLOURS} colours at most")
        palette = np.zeros((COLOURS, 3), np.uint8)
        for index, colour in enumerate(colours):
            if not isinstance(colour, str) or not _COLOUR.fullmatch(colour):
                raise HudError(
                    f'{self.place}: palette[{index}] is {brief(colour)}. Write it as in "#fc8000".'
                )
            palette[index] = [channel >> 2 for channel in bytes.fromhex(colour[1:])]
        return palette

    def fault(self, key: str, wanted: str) -> HudError:
        """Build the error for a key whose value is not what is `wanted`."""
        found = brief(self.values[key]) if key in self.values else "missing"
        return HudError(f"{self.place}: {key} is {found}. Write {wanted}.")


def read_manifest(path: Path) -> Table:
    """Read a manifest of a version that this release knows, or raise a HudError."""
    manifest = Table(path, str(path), read_toml(path, _MAX_MANIFEST_BYTES))
    version = manifest.values.get("version")
    if type(version) is not int or version < 1:
        raise manifest.fault("version", f"version = {VERSION}")
    refuse_newer(version, VERSION, "manifest", path)
    return manifest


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
