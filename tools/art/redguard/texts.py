"""ENGLISH.RTX and ITEM.INI."""

import numpy as np

from ecs_hud.formats.redguard.rtx import RtxEntry, Speech
from tools.art.redguard.items import ITEMS

_TEXTS = {
    "#won": "WALK MODE ON",
    "#wof": "WALK MODE OFF",
    "#don": "AUTO DEFEND ON",
    "#dof": "AUTO DEFEND OFF",
    "door": "OPEN THE DOOR",
    "talk": "TALK",
    "take": "PICK UP",
    "xchs": "OPEN THE CHEST",
    "xsgn": "READ THE SIGN",
    "xwel": "DRINK FROM THE WELL",
    "xbel": "RING THE BELL",
    "xlit": "LIGHT THE BRAZIER",
    "log1": "Came ashore at dawn with a sabre, a purse and a letter that I have not dared to "
    "open. The harbour is quieter than any harbour should be.",
    "log2": "The well keeper says that a ship broke on the north reef last winter, and that "
    "her bell still rings when the wind turns.",
    "log3": "Found a map of the island. Somebody has marked a cross beyond the dunes, and "
    "somebody else has tried to scrape it off.",
}
_BELL_RATE = 11025
_BELL_SECONDS = 1.5
# Pitch in hertz, loudness and decay a second: the hum, prime, minor third, fifth and nominal.
_BELL_PARTIALS = ((330, 0.5, 2), (660, 1, 3), (790, 0.6, 4), (992, 0.3, 5), (1324, 0.6, 6))

_ITEM_INI_HEAD = r"""; The items of the bundled install. Written by tools/art/redguard.
;
; name, description   labels in ENGLISH.RTX
; bitmap              a frame of both icon files
; type                0 general, 1 weapon, 2 hand object, 3 torch
; total, player_max   the most there can be, and the most the player can carry
; player_total        the count at a new game, before start_item_list adds one

[items]
bitmap_file = SYSTEM\PICKUPS.GXA
bitmap_selected_file = SYSTEM\PICKUPSS.GXA
start_item_list = 1, 2, 4, 18
start_item_select = 1
"""


def rtx_entries() -> list[RtxEntry]:
    """Every record of ENGLISH.RTX."""
    texts = dict(_TEXTS)
    for item in ITEMS:
        texts |= {item.name_label: item.name, item.description_label: item.description}
    entries = [RtxEntry(label, text.encode("cp437")) for label, text in texts.items()]
    return [*entries, RtxEntry("bell", b"A BELL RINGS ACROSS THE HARBOUR.", _bell())]


def _bell() -> Speech:
    seconds = np.arange(int(_BELL_RATE * _BELL_SECONDS)) / _BELL_RATE
    wave = np.zeros_like(seconds)
    for pitch, loudness, decay in _BELL_PARTIALS:
        wave += loudness * np.sin(2 * np.pi * pitch * seconds) * np.exp(-decay * seconds)
    wave *= np.interp(seconds, (0, 0.003, _BELL_SECONDS - 0.3, _BELL_SECONDS), (0, 1, 1, 0))
    return Speech(_BELL_RATE, 16, (wave / np.abs(wave).max() * 24000).astype("<i2").tobytes())


def item_ini() -> bytes:
    """The whole of ITEM.INI, with DOS line ends."""
    lines = _ITEM_INI_HEAD.splitlines()
    for frame, item in enumerate(ITEMS):
        fields = {
            "name": item.name_label,
            "description": item.description_label,
            "bitmap": frame,
            "type": item.type,
            "total": item.in_world,
            "player_max": item.most,
            "player_total": item.at_start,
        }
        lines += ["", f"; {item.name.capitalize()}"]
        lines += [f"{key}[{item.id}] = {value}" for key, value in fields.items()]
    return "".join(f"{line}\r\n" for line in lines).encode("cp437")
