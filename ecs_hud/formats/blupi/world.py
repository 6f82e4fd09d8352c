"""World files: levels and saved games, of versions 1.3 to 1.5."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ecs_hud.components.blupi.layout import REGIONS, WORLD_CELLS
from ecs_hud.components.blupi.tables import FOG_QUARTERS
from ecs_hud.components.blupi.world import Character, Level, TileAnimation, TileStates
from ecs_hud.components.isometric import IsoMap
from ecs_hud.errors import HudError
from ecs_hud.formats.blupi.records import CHARACTERS, HEADER, file_layout, header_sizes
from ecs_hud.formats.files import PathLike, read_bytes
from ecs_hud.geometry import Point
from ecs_hud.persist.codec.decoding import Decoder

MAX_WORLD_BYTES = 1 << 20

_REMEDY = "Choose one of data/world*.blp and data/user*.blp."
# Before version 1.5, the icons from 128 stood for those from 17.
_MOVED_OBJECTS, _MOVED_TO = range(128, 131), 17


@dataclass(frozen=True, slots=True, eq=False)
class WorldFile:
    """The parts of a world that bear on its picture, as components."""

    version: tuple[int, int]
    corner: Point
    #: The tick and the skill mean something in saved games only.
    level: Level
    grid: IsoMap
    states: TileStates
    fog_quarters: NDArray[np.uint8]
    characters: list[Character]
    animations: list[TileAnimation]


def read_world(path: PathLike) -> WorldFile:
    """Read a world, or raise a HudError that says why the file is none."""
    return parse_world(read_bytes(path, MAX_WORLD_BYTES), str(path))


def looks_like_world(data: bytes) -> bool:
    """Whether the first bytes of a file are those of a world of some version."""
    return data[:2] == b"\1\0" and data[4:8] == header_sizes(5)[0].to_bytes(4, "little")


def parse_world(data: bytes, source: str) -> WorldFile:
    """Like `read_world`, from a file's bytes and its name."""
    minor = _checked_version(data, source)
    file = np.frombuffer(data, file_layout(minor), 1)[0]
    header, tiles = file["header"], file["tiles"]
    if not 0 <= header["region"] < REGIONS:
        raise HudError(
            f"{source}, byte 334: the region is {header['region']}, but regions are 0 to "
            f"{REGIONS - 1}. The file is damaged: restore it."
        )
    return WorldFile(
        (1, minor),
        (int(header["corner"][0]), int(header["corner"][1])),
        Level(int(header["region"]), max(0, int(header["tick"])), bool(header["hard"] == 1)),
        _grid(tiles, minor),
        TileStates(tiles["fire"].astype(np.int16), tiles["worker"].astype(np.int16)),
        np.array([0, *FOG_QUARTERS, 0], np.uint8).take(tiles["fog"].astype(int) + 1, mode="clip"),
        [_character(*row, source) for row in _used(file["characters"])],
        _animations(file["animations"], tiles["animation"], source),
    )


def _checked_version(data: bytes, source: str) -> int:
    if not looks_like_world(data):
        kind = "a picture" if data.startswith((b"BM", b"\x89PNG")) else "another kind of file"
        cause = f"it is {kind}" if len(data) >= 8 else f"it has only {len(data)} bytes"
        raise HudError(f"{source} is not a Planet Blupi world: {cause}. {_REMEDY}")
    minor = int.from_bytes(data[2:4], "little")
    if minor not in CHARACTERS:
        raise HudError(
            f"{source} is a world of version 1.{minor}, but only 1.3 to 1.5 can be read. "
            "Save it again with the game."
        )
    size = file_layout(minor).itemsize
    if len(data) < size:
        raise HudError(
            f"{source} is cut short: it has {len(data):,} bytes, and a world of version "
            f"1.{minor} has at least {size:,}. Copy it again."
        )
    if (sizes := np.frombuffer(data, HEADER, 1)[0]["sizes"].tolist()) != header_sizes(minor):
        raise HudError(
            f"{source}, bytes 4 to 27: the record sizes are {sizes}, but version 1.{minor} has "
            f"{header_sizes(minor)}. The file is damaged: restore it."
        )
    return minor


def _grid(tiles: NDArray[np.void], minor: int) -> IsoMap:
    floors, objects = (
        np.where(tiles[f"{layer}_channel"] < 0, -1, tiles[layer].clip(-1)).astype(np.int16)
        for layer in ("floor", "object")
    )
    if minor < 5:
        objects[np.isin(objects, _MOVED_OBJECTS)] += _MOVED_TO - _MOVED_OBJECTS.start
    return IsoMap(floors, objects)


def _used(records: NDArray[np.void]) -> list[tuple[int, dict[str, Any]]]:
    """The numbers and fields of the records that are in use."""
    names = [name for name in records.dtype.names or () if name != "used"]
    return [
        (number, {name: records[name][number].tolist() for name in names})
        for number in np.flatnonzero(records["used"]).tolist()
    ]


def _character(record: int, fields: dict[str, Any], source: str) -> Character:
    fields |= {
        "record": record,
        "destination": None if fields["destination"] == fields["cell"] else fields["destination"],
        "repeating": fields.pop("repeat_level", -1) != -1,
        "stopping": fields["stopping"] == 1,
        "sick": bool(fields["sick"]),
        "hidden": bool(fields["hidden"]),
        # The file's fog already shows what it has seen.
        "looked_from": fields["cell"],
    }
    if fields["carried_channel"] == -1:  # The icon is junk then.
        del fields["carried_channel"], fields["carried_icon"]
    return Decoder().record(Character, fields, f"{source} is damaged: character {record}")


def _animations(
    records: NDArray[np.void], links: NDArray[np.int16], source: str
) -> list[TileAnimation]:
    """The animations that their own tiles link to. The game draws no others."""
    return [
        Decoder().record(
            TileAnimation,
            fields | {"is_floor": bool(fields["is_floor"])},
            f"{source} is damaged: animation {record}",
        )
        for record, fields in _used(records)
        if all(0 <= part < WORLD_CELLS for part in fields["cell"])
        and links[fields["cell"][0] // 2, fields["cell"][1] // 2] == record
    ]
