"""The layout of a world file. It is little-endian, and the gaps between fields can hold junk."""

from typing import Any

import numpy as np

_SHORT, _INT, _POINT = "<i2", "<i4", ("<i4", 2)


def _record(size: int, **fields: tuple[int, Any]) -> np.dtype[np.void]:
    """A record of so many bytes, of fields that are given as an offset and a type."""
    offsets, formats = zip(*fields.values(), strict=True)
    return np.dtype(
        {"names": list(fields), "offsets": offsets, "formats": formats, "itemsize": size}
    )


HEADER = _record(
    436,
    version=(0, (_SHORT, 2)),
    sizes=(4, (_INT, 6)),
    corner=(228, _POINT),
    number=(236, _SHORT),
    tick=(240, _INT),
    region=(334, _SHORT),
    hard=(340, _SHORT),
)

TILE = _record(
    16,
    floor_channel=(0, _SHORT),
    floor=(2, _SHORT),
    object_channel=(4, _SHORT),
    object=(6, _SHORT),
    fog=(8, _SHORT),
    animation=(10, _SHORT),
    worker=(12, _SHORT),
    fire=(14, _SHORT),
)

_CHARACTER_FIELDS = {
    "used": (0, _INT),
    "kind": (8, _SHORT),
    "energy": (32, _SHORT),
    "cell": (36, _POINT),
    "destination": (44, _POINT),
    "action": (52, _SHORT),
    "facing": (54, _SHORT),
    "offset": (60, _POINT),
    "z": (68, _SHORT),
    "channel": (70, _SHORT),
    "icon": (74, _SHORT),
    "carried_channel": (542, _SHORT),
    "carried_icon": (544, _SHORT),
    "work_done": (556, _SHORT),
    "work_total": (558, _SHORT),
    "stopping": (560, _SHORT),
    "sick": (580, _SHORT),
    "hidden": (582, _SHORT),
    "vehicle": (584, _SHORT),
}
_LATER_CHARACTER = _record(892, **_CHARACTER_FIELDS, repeat_level=(714, _SHORT))
#: By the file's minor version.
CHARACTERS = {3: _record(592, **_CHARACTER_FIELDS), 4: _LATER_CHARACTER, 5: _LATER_CHARACTER}

ANIMATION = _record(
    44,
    used=(0, _INT),
    cell=(4, _POINT),
    is_floor=(16, _INT),
    channel=(20, _SHORT),
    icon=(22, _SHORT),
    mask_icon=(26, _SHORT),
    cycle=(32, _SHORT),
    steps=(34, _SHORT),
    delay=(36, _SHORT),
    rise=(38, _SHORT),
    counter=(40, _SHORT),
)


def file_layout(minor: int) -> np.dtype[np.void]:
    """A file of version 1.`minor`, but for the 400 bytes that may end 1.5: the game needs none."""
    return np.dtype(
        [
            ("header", HEADER),
            ("tiles", TILE, (100, 100)),
            ("characters", CHARACTERS[minor], 100),
            ("animations", ANIMATION, 100),
        ]
    )


def header_sizes(minor: int) -> list[int]:
    """The counts and record sizes that a header states. It counts cells, though tiles follow."""
    return [40_000, TILE.itemsize, 100, CHARACTERS[minor].itemsize, 100, ANIMATION.itemsize]
