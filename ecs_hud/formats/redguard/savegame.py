"""The HUD's part of an original SAVEGAME.SAV. These files are only ever read."""

import struct
from dataclasses import dataclass

from ecs_hud.errors import HudError, brief
from ecs_hud.formats.files import PathLike, read_bytes
from ecs_hud.formats.redguard.chunks import Cursor, require_start, split_chunks
from ecs_hud.formats.redguard.rtx import fold_label

MAX_ITEMS = 10_000

_VERSION = b"1.31"
_SLOT = struct.Struct("<8x128si")
_PLAYER = struct.Struct("<ii14x1600si")
_POWERUPS = struct.Struct("<5i16x")
_LOCKOUT = struct.Struct("<548xH")
_ITEM = struct.Struct("<Bx3i8x")
_NUMBER = struct.Struct("<i")
_LABEL = struct.Struct("4s")


@dataclass(frozen=True, slots=True)
class SavedItem:
    """One item's count, and the limits and `hide` flag that scripts can change."""

    hide: bool
    total: int
    player_max: int
    count: int


@dataclass(frozen=True, slots=True)
class SavedPowerup:
    """What a filled power-up slot shows."""

    id: int
    frame: int


@dataclass(frozen=True, slots=True, kw_only=True)
class SaveGame:
    """What a save holds of the HUD. Numbers are as stored: health, for one, is not clamped."""

    title: bytes
    world: int
    health: int
    compass_on: bool
    log_labels: tuple[str, ...]  # Lower-cased, without the free entries.
    player_type: int  # 0 is Cyrus, 1 the gremlin.
    powerups: tuple[SavedPowerup | None, ...]  # Always two.
    next_powerup_slot: int  # An index into `powerups`.
    candle_timer: int
    lockout: int
    items: tuple[SavedItem, ...]  # By item ID; ITEM.INI's last item has no record.
    selected_item: int | None  # Can be an ID that ITEM.INI lacks.


def read_savegame(path: PathLike) -> SaveGame:
    """Read a SAVEGAME.SAV, or raise a HudError."""
    return parse_savegame(read_bytes(path), str(path))


def parse_savegame(data: bytes, source: str) -> SaveGame:
    """Decode a SAVEGAME.SAV, or raise a HudError that begins with `source`."""
    require_start(data, source, b"SVGM", "a Redguard save")
    chunks = split_chunks(data, source, needed=(b"SVGM",))
    _check_kind(chunks, source)
    title, world = chunks[b"SVGM"].unpack(_SLOT, "the SVGM chunk")
    state, name = chunks[b"SVG2"], "the SVG2 chunk"
    health, compass, labels, player = state.unpack(_PLAYER, name)
    id_1, id_2, frame_1, frame_2, next_slot = state.unpack(_POWERUPS, name)
    items, selected = _read_items(chunks[b"SVIT"])
    return SaveGame(
        title=title.partition(b"\0")[0],
        world=world,
        health=health,
        compass_on=bool(compass),
        log_labels=tuple(
            fold_label(label.decode("cp437"))
            for (label,) in _LABEL.iter_unpack(labels)
            if any(label)
        ),
        player_type=int(player != 0),
        powerups=(_powerup(id_1, frame_1), _powerup(id_2, frame_2)),
        next_powerup_slot=int(next_slot != 0),
        candle_timer=state.unpack(_NUMBER, name)[0],
        lockout=chunks[b"SVGV"].unpack(_LOCKOUT, "the SVGV chunk")[0],
        items=items,
        selected_item=selected if selected >= 0 else None,
    )


def _check_kind(chunks: dict[bytes, Cursor], source: str) -> None:
    version = chunks[b"SVGM"].take(len(_VERSION), "the version")
    if version != _VERSION:
        raise HudError(
            f"{source} is a save of version {brief(version.decode('cp437'))}; only "
            f"{_VERSION.decode()} can be read. Save it again in the GOG or Steam edition."
        )
    for tag in (b"SVG2", b"SVGV", b"SVIT"):
        if tag not in chunks:
            raise HudError(
                f"{source} has no {tag.decode()} chunk. Name a slot's SAVEGAME.SAV, not a TSG file."
            )


def _powerup(id: int, frame: int) -> SavedPowerup | None:
    return SavedPowerup(id, frame) if frame >= 0 else None


def _read_items(payload: Cursor) -> tuple[tuple[SavedItem, ...], int]:
    count, spare = divmod(payload.end - payload.offset, _ITEM.size)
    if spare != _NUMBER.size:
        raise payload.fault("the SVIT chunk is not whole item records and a selection")
    if count > MAX_ITEMS:
        raise payload.fault(f"the SVIT chunk has {count:,} items; the limit is {MAX_ITEMS:,}")
    records = _ITEM.iter_unpack(payload.take(count * _ITEM.size, "the items"))
    items = tuple(SavedItem(bool(hide), *numbers) for hide, *numbers in records)
    return items, payload.unpack(_NUMBER, "the selection")[0]
