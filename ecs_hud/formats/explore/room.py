"""One room's file: a character map, its legend, and what stands in the room."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from ecs_hud.components.explore.environment import Room
from ecs_hud.components.explore.lamps import Lamp
from ecs_hud.components.explore.pieces import Character, Piece, Prop
from ecs_hud.components.explore.units import HERO_MODELS, MAX_ROOM_SIDE, Byte
from ecs_hud.errors import HudError, brief
from ecs_hud.formats.explore.tables import (
    LegendDraft,
    Table,
    checked,
    element_name,
    given_name,
    listed,
    make_character,
    read_lamps,
    read_legend,
    read_strings,
    table_of,
    written_fields,
)
from ecs_hud.geometry import Point, Size

P = TypeVar("P", bound=Piece)

_KEYS = (
    "title", "description", "tiles", "sprites", "ambient", "map",
    "strings", "legend", "object", "npc", "lamp",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Shared:
    """What the main file gives to every room. Models are the fields that it wrote for them."""

    tile_size: Size
    legend: Mapping[str, LegendDraft]
    objects: Mapping[int, Table]
    npcs: Mapping[int, Table]
    lamps: Mapping[str, Lamp]


def parse_room(data: Table, number: int, file: str, shared: Shared) -> Room:
    """Check a room's tables, or raise a HudError that names the file and the place."""
    table_of(data, file, _KEYS)
    legend = read_legend(data.get("legend", {}), f"{file}: legend", shared.legend)
    rows = _map_rows(checked(data.get("map", ""), str, f"{file}: map"), legend, f"{file}: map")
    symbols = {symbol: index for index, symbol in enumerate(dict.fromkeys("".join(rows)))}
    ambient = checked(data.get("ambient", 255), Byte, f"{file}: ambient")
    room = Room(
        number=number,
        file=file,
        title=checked(data.get("title", ""), str, f"{file}: title"),
        description=checked(data.get("description"), Byte | None, f"{file}: description"),
        tiles=checked(data.get("tiles", ""), str, f"{file}: tiles"),
        sprites=checked(data.get("sprites", ""), str, f"{file}: sprites"),
        strings=read_strings(data.get("strings", {}), f"{file}: strings"),
        legend=tuple(legend[symbol].finish(symbol, ambient) for symbol in symbols),
        grid=np.array([[symbols[symbol] for symbol in row] for row in rows], np.intp),
        objects=_objects(data.get("object", []), file, shared),
        npcs=_npcs(data.get("npc", []), file, shared),
        lamps=read_lamps(data.get("lamp", []), f"{file}: lamp", "", shared.lamps),
    )
    _check_places(room)
    return room


def require_tile(room: Room, tile: Point, where: str) -> None:
    """Raise a HudError unless the tile is in the room."""
    if not room.contains(tile):
        width, height = room.size
        raise HudError(
            f"{where}: {brief(tile)} is outside room {room.number}. "
            f"Use x from 0 to {width - 1}, and y from 0 to {height - 1}."
        )


def _map_rows(text: str, legend: Mapping[str, object], where: str) -> list[str]:
    rows = text.strip("\n").split("\n")
    width = len(rows[0])
    if not (0 < width <= MAX_ROOM_SIDE and len(rows) <= MAX_ROOM_SIDE):
        raise HudError(f"{where}: draw the room in 1 to {MAX_ROOM_SIDE} rows and columns.")
    for y, row in enumerate(rows):
        if len(row) != width:
            raise HudError(
                f"{where}, row {y + 1}: it has {len(row)} characters, but row 1 has {width}. "
                "Make every row as long, and look for spaces at its ends."
            )
        for x, symbol in enumerate(row):
            if symbol not in legend:
                raise HudError(
                    f"{where}, row {y + 1}, column {x + 1}: {brief(symbol)} is not in the legend. "
                    "Add it under [legend], or use a character that is there."
                )
    return rows


def _objects(value: object, file: str, shared: Shared) -> tuple[Prop, ...]:
    def make(fields: Table, where: str) -> Prop:
        _require_model(fields, 1, where)
        return Prop(**{**shared.objects.get(fields["model"], {}), **fields})

    return _pieces(Prop, "object", value, file, make)


def _npcs(value: object, file: str, shared: Shared) -> tuple[Character, ...]:
    def make(fields: Table, where: str) -> Character:
        _require_model(fields, HERO_MODELS, where)
        merged = {**shared.npcs.get(fields["model"], {}), **fields}
        return make_character(merged, shared.tile_size, where)

    return _pieces(Character, "npc", value, file, make)


def _require_model(fields: Table, lowest: int, where: str) -> None:
    if fields["model"] < lowest:
        raise HudError(f"{where}.model: {fields['model']} is out of range. Use {lowest} to 255.")


def _pieces(
    kind: type[P], prefix: str, value: object, file: str, make: Callable[[Table, str], P]
) -> tuple[P, ...]:
    pieces: dict[str, P] = {}
    for slot, table, where in listed(value, f"{file}: {prefix}"):
        name = element_name(prefix, given_name(table, slot, where), pieces, where)
        fields = written_fields(kind, table, where)
        for key in ("model", "at"):
            if key not in fields:
                raise HudError(f"{where}: the key {key!r} is missing. Add it.")
        pieces[name] = make({"tile": fields["at"], **fields, "name": name, "slot": slot}, where)
    return tuple(pieces.values())


def _check_places(room: Room) -> None:
    for prefix, pieces in (("object", room.objects), ("npc", room.npcs)):
        taken: dict[tuple[str, Point], int] = {}
        for piece in pieces:
            where = f"{room.file}: {prefix}[{piece.slot}]"
            for key, tile in _tiles_named_by(piece):
                require_tile(room, tile, f"{where}.{key}")
                is_place = piece.on and key in ("at", "tile")
                if is_place and (other := taken.setdefault((key, tile), piece.slot)) != piece.slot:
                    raise HudError(f"{where}.{key}: {prefix}[{other}] is there too. Move one.")
    for slot, lamp in enumerate(room.lamps.values()):
        require_tile(room, lamp.at, f"{room.file}: lamp[{slot}].at")


def _tiles_named_by(piece: Piece) -> list[tuple[str, Point]]:
    """Each tile in a piece's fields, with the field's name."""
    tiles = [("at", piece.at), ("tile", piece.tile)]
    if isinstance(piece, Character):
        tiles += [("patrol", tile) for tile in piece.patrol]
    elif isinstance(piece, Prop) and piece.goal is not None:
        tiles.append(("goal", piece.goal))
    return tiles
