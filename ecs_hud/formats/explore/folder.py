"""Reading a whole folder of rooms."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from ecs_hud.assets.image import Pixels, whole_frames
from ecs_hud.components.explore.environment import Environment, Room, Settings
from ecs_hud.components.explore.pieces import Character, Prop
from ecs_hud.components.explore.units import HERO_MODELS, PARTY_SIZE
from ecs_hud.ecs.fields import fields_of
from ecs_hud.errors import HudError, blamed_on, brief
from ecs_hud.formats.explore.room import Shared, parse_room, require_tile
from ecs_hud.formats.explore.tables import (
    Table,
    make_character,
    numbered,
    read_lamps,
    read_legend,
    read_strings,
    table_of,
    written_fields,
)
from ecs_hud.formats.files import PathLike, find_inside, list_folder, require_inside
from ecs_hud.formats.images import read_rgba
from ecs_hud.formats.toml import read_toml
from ecs_hud.geometry import Size
from ecs_hud.limits import Budget
from ecs_hud.persist.codec.decoding import Decoder

MAIN_FILE = "world.toml"
MAX_FILE_BYTES = 1 << 20
MAX_FRAMES = 256
MAX_SCREEN_SIDE = 4096
MAX_ART_PIXELS = 32 << 20

ROOM_FILE = re.compile(r"([0-9]{1,3})([^0-9].*)?\.toml", re.IGNORECASE)
_TABLES = ("strings", "legend", "hero", "npc", "object", "lamp")
#: The keys of a piece in a room, which make no sense for a model.
_PLACING = ("name", "model", "at", "tile", "on")

#: The number of each room that could not be read, and why.
Refusals = list[tuple[int, str]]


def read_environment(folder: PathLike, refusals: Refusals | None = None) -> Environment:
    """Read a folder of rooms, or raise a HudError that names the file and the place.

    Args:
        refusals: if given, a bad room is left out, and its fault is added here.
    """
    path = require_inside(folder, MAIN_FILE, "Name the folder that holds the rooms.")
    data = table_of(read_toml(path, MAX_FILE_BYTES), str(path), [*fields_of(Settings), *_TABLES])
    plain = {key: value for key, value in data.items() if key not in _TABLES}
    settings = Decoder(by_hand=True).record(Settings, plain, f"{path}:")
    size = settings.tile_size
    shared = Shared(
        tile_size=size,
        legend=read_legend(data.get("legend", {}), f"{path}: legend", {}),
        objects=_models(Prop, data.get("object", {}), f"{path}: object", 1, 255),
        npcs=_models(Character, data.get("npc", {}), f"{path}: npc", HERO_MODELS, 255),
        lamps=read_lamps(data.get("lamp", []), f"{path}: lamp", "party_", ()),
    )
    heroes = _models(Character, data.get("hero", {}), f"{path}: hero", 0, HERO_MODELS - 1)
    rooms = _read_rooms(path.parent, shared, refusals)
    pictures = [(str(path), settings.objects), (str(path), settings.heroes)]
    pictures += [
        (room.file, name) for room in rooms.values() for name in (room.tiles, room.sprites)
    ]
    environment = Environment(
        file=str(path),
        settings=settings,
        strings=read_strings(data.get("strings", {}), f"{path}: strings"),
        heroes={
            model: _hero(fields, size, f"{path}: hero.{model}") for model, fields in heroes.items()
        },
        npc_models={
            model: make_character(fields, size, f"{path}: npc.{model}")
            for model, fields in shared.npcs.items()
        },
        object_models={model: Prop(**fields) for model, fields in shared.objects.items()},
        lamps=dict(shared.lamps),
        rooms=rooms,
        sheets=_read_sheets(path.parent, pictures, size),
    )
    require_party(environment, settings.party, f"{path}: party")
    if not refusals:
        _check_start(environment)
    return environment


def _models(kind: type, value: object, where: str, low: int, high: int) -> dict[int, Table]:
    return {
        model: {**written_fields(kind, table, f"{where}.{model}", _PLACING), "model": model}
        for model, table in numbered(value, where, low, high)
    }


def _hero(fields: Table, tile_size: Size, where: str) -> Character:
    model = fields["model"]
    fixed = {"name": f"hero/{model}", "slot": model, "on": False}
    return make_character({"image_set": model, **fields, **fixed}, tile_size, where)


def _read_rooms(folder: Path, shared: Shared, refusals: Refusals | None) -> dict[int, Room]:
    names = (path.name for path in list_folder(folder))
    rooms: dict[int, Room] = {}
    for match in filter(None, map(ROOM_FILE.fullmatch, names)):
        number = int(match[1])
        try:
            rooms[number] = _read_room(require_inside(folder, match[0]), number, rooms, shared)
        except HudError as error:
            if refusals is None:
                raise
            refusals.append((number, str(error)))
    return dict(sorted(rooms.items()))


def _read_room(path: Path, number: int, others: dict[int, Room], shared: Shared) -> Room:
    if number > 255 or number in others:
        raise HudError(f"{path}: each room needs a number of its own, up to 255. Rename the file.")
    room = parse_room(read_toml(path, MAX_FILE_BYTES), number, str(path), shared)
    if max(n * side for n, side in zip(room.size, shared.tile_size, strict=True)) > MAX_SCREEN_SIDE:
        raise HudError(
            f"{path}: map: it is over {MAX_SCREEN_SIDE:,} pixels a side. Split the room."
        )
    return room


def _read_sheets(
    folder: Path, pictures: Iterable[tuple[str, str]], tile_size: Size
) -> dict[str, list[Pixels]]:
    sheets: dict[str, list[Pixels]] = {}
    budget = Budget(MAX_ART_PIXELS, "pixels a folder")
    for file, name in pictures:
        if name not in sheets:
            with blamed_on(file):
                path = find_inside(folder, name) if name else None
                sheets[name] = [] if path is None else _frames(path, tile_size)
            with blamed_on(f"{file}: {brief(name)}"):
                budget.spend(len(sheets[name]) * tile_size[0] * tile_size[1])
    return sheets


def _frames(path: Path, tile_size: Size) -> list[Pixels]:
    pixels = read_rgba(path)
    try:
        return whole_frames(pixels, tile_size, MAX_FRAMES, path)
    except HudError as error:
        raise HudError(f"{error} Or change tile_size.") from error


def require_party(environment: Environment, party: Sequence[int], where: str) -> None:
    """Raise a HudError unless these heroes can be the party."""
    if not 0 < len(set(party)) == len(party) <= PARTY_SIZE:
        raise HudError(f"{where}: list 1 to {PARTY_SIZE} different heroes, not {brief(party)}.")
    for model in party:
        if model not in environment.heroes:
            raise HudError(
                f"{where}: there is no hero {brief(model)}. "
                f"Give each hero, 0 to {HERO_MODELS - 1}, a table such as [hero.0] in {MAIN_FILE}."
            )


def _check_start(environment: Environment) -> None:
    for model in environment.settings.items:
        if model not in environment.object_models:
            raise HudError(f"{environment.file}: items: {model} is no model. Add [object.{model}].")
    number = environment.settings.start_room
    if number not in environment.rooms:
        raise HudError(
            f"{environment.file}: start_room: there is no room {number}. "
            f"Add {number:03}.toml beside it."
        )
    where = f"{environment.file}: start_at"
    require_tile(environment.rooms[number], environment.settings.start_at, where)
