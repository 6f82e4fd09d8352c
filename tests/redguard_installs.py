"""Generated installs: plain data first, then the game's files built byte by byte from it."""

import random
import struct
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from tests.formats.redguard import samples

SHIPPED_ANCHORS = {
    "candle_xco": 12, "candle_yco": 8,
    "pickup_xco": 12, "pickup_yco": 386, "pickup_text_yco": 436,
    "compass_xco": 546, "compass_yco": 396, "logbook_xco": 540, "logbook_yco": 20,
    "game_xco1": 576, "game_yco1": 6, "game_xco2": 576, "game_yco2": 96,
}  # fmt: skip
KEYS = {
    "prev_key": 51, "next_key": 52, "inventory_key": 23, "log_key": 38,
    "map_key": 50, "quick_sword_key": 16, "quick_health_key": 35,
    "key_d[0]": 18, "key_a[0]": 42, "key_c[0]": 56,
    "key_up[0]": 17, "key_down[0]": 31, "key_left[0]": 30, "key_right[0]": 32,
}  # fmt: skip
ITEM_LISTS = ("required_item_list", "add_item_list", "drop_add_item_list", "remove_drop_item_list")
ICONS = 12


class Picture(NamedTuple):
    pixels: np.ndarray
    left: int = 0
    top: int = 0
    enabled: bool = True

    @property
    def width(self):
        return self.pixels.shape[1]

    @property
    def height(self):
        return self.pixels.shape[0]


@dataclass
class Install:
    """Everything that an install says. Change any of it, then `write` it."""

    system: dict  # Section -> key -> value, as in SYSTEM.INI.
    items: dict  # Item -> key -> value, as in ITEM.INI.
    start_items: list
    start_selection: int | None
    compass_offsets: dict
    texts: dict  # Label -> bytes.
    atlases: dict  # File stem -> pictures.
    fonts: dict  # File stem -> (line height, glyphs from code 32).
    palettes: dict  # File stem -> 256 x 3 in 6 bits.
    keys: dict = field(default_factory=lambda: dict(KEYS))
    speech_seconds: dict = field(default_factory=dict)
    loading_pictures: dict = field(default_factory=dict)  # World -> file.

    def write(self, folder):
        for name in ("system", "fonts"):
            (folder / name).mkdir(parents=True, exist_ok=True)
        items = {
            "bitmap_file": r"SYSTEM\PICKUPS.GXA",
            "bitmap_selected_file": r"SYSTEM\PICKUPSS.GXA",
            "start_item_list": self.start_items,
            "start_item_select": self.start_selection,
        }
        items |= {f"{k}[{x}]": v for x, keys in self.items.items() for k, v in keys.items()}
        worlds = {f"world_compass[{n}]": offset for n, offset in self.compass_offsets.items()}
        worlds |= {f"world_flash_filename[{n}]": file for n, file in self.loading_pictures.items()}
        files = {
            "SYSTEM.INI": _ini(self.system),
            "ITEM.INI": _ini({"items": items}),
            "KEYS.INI": _ini({"input": self.keys, "defined": {"NEXT_KEY": 37, "PREV_KEY": 38}}),
            "WORLD.INI": _ini({"world": {"start_world": 0} | worlds}),
            self.system["system"].get("rtx_filename", "ENGLISH.RTX"): samples.rtx(
                *map(self._record, self.texts)
            ),
        }
        files |= {f"system/{stem}.gxa": self._gxa(stem) for stem in self.atlases}
        files |= {f"fonts/{stem}.fnt": self._fnt(stem) for stem in self.fonts}
        for name, data in files.items():
            (folder / name).write_bytes(data)
        return folder

    def _record(self, label):
        text = self.texts[label]
        if label not in self.speech_seconds:
            return label.encode(), samples.text_record(text)
        pcm = b"\x80" * int(11025 * self.speech_seconds[label])
        return label.encode(), samples.speech_record(text, 0, 11025, pcm)

    def _gxa(self, stem):
        frames = (
            samples.frame(p.width, p.height, p.pixels.tobytes(), offset=(p.left, p.top))
            for p in self.atlases[stem]
        )
        return samples.gxa(*frames, palette=self.palettes[stem].tobytes())

    def _fnt(self, stem):
        line_height, glyphs = self.fonts[stem]
        header = bytearray(56)
        struct.pack_into("<3H", header, 0x2C, line_height, 32, len(glyphs))
        header[0x36] = 1
        records = b"".join(
            samples.glyph(g.enabled, g.left, g.top, g.width, g.height, g.pixels.tobytes())
            for g in glyphs
        )
        chunks = (b"FNHD", header), (b"BPAL", self.palettes[stem].tobytes()), (b"FBMP", records)
        return b"".join(samples.chunk(*chunk) for chunk in chunks) + b"END "


def _ini(sections):
    lines = []
    for section, values in sections.items():
        lines.append(f"[{section}]")
        for key, value in values.items():
            if isinstance(value, list | tuple):
                value = ", ".join(map(str, value))
            if value is not None:
                lines.append(f"{key} = {value}")
    return "\r\n".join([*lines, ""]).encode()


def _block(width, height):
    return Picture(np.full((height, width), 7, np.uint8))


def _palettes(install, seed):
    noise = np.random.default_rng(seed)
    stems = (*install.atlases, *install.fonts)
    return {stem: noise.integers(0, 64, (256, 3), np.uint8) for stem in stems}


def shipped_install():
    """The retail figures, with blocks for art. A glyph advances 10 pixels and a space 12."""
    sizes = {
        "snuff": [(50, 98)] * 81, "pickups": [(119, 83)] * ICONS, "compass2": [(73, 65)] * 32,
        "powerup": [(39, 61), (54, 61)], "scroll": [(73, 58)] * 32,
        "pickupss": [(123, 87)] * ICONS, "invbordr": [(460, 4)], "invarrow": [(14, 9)] * 2,
        "logpaper": [(640, 4)], "minimenu": [(290, 4)],
    }  # fmt: skip
    glyphs = [Picture(np.zeros((1, 2), np.uint8)), *[_block(9, 20)._replace(top=2)] * 112]
    small = [Picture(np.zeros((1, 1), np.uint8)), *[_block(4, 8)] * 33]
    items = {
        x: {"name": f"?n{x:02}", "bitmap": x * 7 % ICONS, "total": 10000, "player_max": 500}
        for x in range(30)
    }
    items[1] |= {"total": 1, "player_max": 1}
    items[2]["player_total"], items[4]["player_total"], items[3]["hide"] = 52, 5, 1
    texts = {
        "#won": b"WALK ON", "#wof": b"WALK OFF", "#don": b"DEFEND ON", "#dof": b"DEFEND OFF",
        "door": b"OPEN DOOR", "talk": b"TALK", "void": b"", "cafe": b"CAF\x90",
        "bell": b"DING DONG", "log1": b"FIRST", "log2": b"SECOND",
    }  # fmt: skip
    install = Install(
        system={
            "screen": {"candle_mode": 2},
            "system": SHIPPED_ANCHORS | {
                "game_bitmap": r"system\powerup.gxa", "rtx_filename": "ENGLISH.RTX",
                "item_ini": "ITEM.INI", "world_ini": "WORLD.INI",
                "gui_low_font": r"fonts\arialvb.fnt",
                "normal_frame_rate": 12, "min_frame_rate": 6, "max_frame_rate": 300,
                "use_smooth_fps": "yes", "use_smooth_divisor": "yes", "disable_text": "yes",
            },
            "game": {"rtx_pickup_override_time": 24},
            "cyrus": {"walk_mode": 1, "auto_defend": 1},
            "dialog": {
                "menu_start_x": 35, "menu_start_y": 25, "menu_traverse_delay": 4,
                "dialog_max_menu_items": 20, "dialog_max_dialog_lines": 20,
                "dialog_max_text_width": 500, "dialog_print_text": 1, "dialog_use_speech": 1,
                "dialog_max_distance": 1600,
            },
            "3dfx": {"font_sel": (255, 255), "font_norm": (125, 255), "font_used": (125, 128)},
        },
        items=items,
        start_items=[1, 2, 4, 18],
        start_selection=1,
        compass_offsets={3: 2000, 7: 1024},
        texts=texts | {f"?n{x:02}": b"ITEM %d" % x for x in items},
        atlases={stem: [_block(*size) for size in frames] for stem, frames in sizes.items()},
        fonts={"redsel": (26, glyphs)}
        | dict.fromkeys(("fontnors", "fontsels", "fontnorm", "arialvb"), (10, small)),
        palettes={},
        speech_seconds={"bell": 2},
    )  # fmt: skip
    install.palettes = _palettes(install, 0)
    return install


def add_art(install, stem, *pictures, colours=()):
    """Another GXA. Its palette has these 6-bit colours from index 1, and is black beyond."""
    install.atlases[stem] = [Picture(np.asarray(pixels, np.uint8)) for pixels in pictures]
    install.palettes[stem] = np.zeros((256, 3), np.uint8)
    install.palettes[stem][1 : len(colours) + 1] = np.reshape(colours, (-1, 3))


def as_the_demo(install):
    """Give an install the settings of the free demo."""
    install.system["system"]["rtx_filename"] = "ENGDEMO.RTX"
    install.system["dialog"]["dialog_print_text"] = 0
    install.system["debug"] = {"demo_version": 1}
    install.system["rtx_patch"] = {"bad[0]": "D2DC", "good[0]": "D12C"}
    install.compass_offsets = {}
    install.texts |= {"d12c": b"PATCHED", "cbu1": b"BUSY", "line": b"A" * 20}
    return install


def random_install(seed):
    """An install for play in which every figure that a mod could change is changed."""
    dice, noise = random.Random(seed), np.random.default_rng(seed)

    def picture(widest, tallest, shift):
        shape = dice.randint(1, tallest), dice.randint(1, widest)
        pixels = noise.integers(0, 256, shape, np.uint8) * (noise.random(shape) < 0.7)
        return Picture(pixels, dice.randint(-shift, shift), dice.randint(-shift, shift))

    def text(longest):
        return bytes(dice.choices(alphabet, k=dice.randint(0, longest)))

    install = shipped_install()
    frames = {"snuff": 81, "pickups": ICONS, "compass2": 32, "powerup": 4, "scroll": 32}
    install.atlases = {s: [picture(60, 40, 9) for _ in range(n)] for s, n in frames.items()}
    glyphs = [
        picture(16, 20, 3)._replace(enabled=dice.random() < 0.9)
        for _ in range(dice.choice([95, 208]))
    ]
    install.fonts = {"redsel": (dice.randint(12, 30), glyphs)}
    install.palettes = _palettes(install, seed)
    alphabet = [*b"   ABCDEFGHIJ!0123abc" * 4, *range(32, 256), 1, 9, 10, 10, 13]
    install.texts = {label: text(dice.choice([8, 20, 110])) for label in install.texts}
    install.speech_seconds = {}
    for key in SHIPPED_ANCHORS:
        install.system["system"][key] = dice.randint(-30, 650 if "xco" in key else 490)
    install.system["screen"]["candle_mode"] = dice.choice([0, 0, 1, 2, 2, 7])
    install.system["game"]["rtx_pickup_override_time"] = dice.choice([0, 3, 24])
    install.system["cyrus"] = {"walk_mode": dice.randrange(2), "auto_defend": dice.randrange(2)}
    install.system["3dfx"]["font_sel"] = dice.choice(
        [(255, 255), (125, 254), (dice.randrange(256), dice.randrange(256))]
    )
    install.compass_offsets = {world: dice.randint(-5000, 5000) for world in (0, 1, 3)}
    ids = sorted({0, 1, *dice.sample(range(16), 8)})
    install.items = {
        x: {
            "name": f"?n{x:02}",
            "bitmap": dice.randrange(ICONS) if dice.random() < 0.8 else None,
            "hide": int(dice.random() < 0.2),
            "total": dice.choice([1, 3, 10000, 10000]),
            "player_max": dice.choice([2, 500, 500]),
            "player_total": dice.choice([0, 0, 0, 1, 4]),
            "flags": dice.choice([0, 0, 0, 1, 2, 4, 3]),
        }
        for x in ids
    }
    # Lists only name items later in one order, so that they have no cycle.
    order = dice.sample(ids, len(ids))
    for place, x in enumerate(order[:-2]):
        for key in ITEM_LISTS:
            if dice.random() < 0.25:
                install.items[x][key] = dice.choices(order[place + 1 :], k=dice.randint(1, 2))
    for x in ids:
        install.items[x]["drop_use_item_list"] = dice.choice([[], [x], [x], dice.sample(ids, 2)])
    install.start_items = dice.choices(ids, k=dice.randint(0, 6))
    install.start_selection = dice.choice([None, *ids])
    return install
