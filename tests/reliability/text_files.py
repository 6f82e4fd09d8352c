"""One sample of each kind of text file, each with an accent that must come through."""

import json
import shutil
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ecs_hud import Hud, read_bmfont, read_sheet
from ecs_hud.cli.redguard.modding.packing import pack
from ecs_hud.components.cockpit.panel import Instrument
from ecs_hud.content import CONTENT
from ecs_hud.formats.images import write_png
from ecs_hud.formats.redguard.gxa import read_gxa
from ecs_hud.kits.adventure import AdventureHud
from ecs_hud.kits.cockpit import CockpitHud
from ecs_hud.kits.explore import ExploreHud
from ecs_hud.kits.redguard import RedguardHud
from ecs_hud.testing import shown

ART = "vieux café.png"


@dataclass
class Kind:
    name: str
    #: With ART in place of the path of `art`, if it names one.
    text: str
    #: Given the file's path.
    read: Callable
    expected: object
    bundled: str = ""
    art: Callable | None = None
    #: The code page that it may be in, besides Unicode.
    legacy: str = ""

    def write(self, folder, named=ART, encode=str.encode):
        if self.bundled:
            shutil.copytree(CONTENT / self.bundled, folder)
        folder.mkdir(exist_ok=True)
        if self.art:
            self.art(folder / ART)
        named = (
            json.dumps(named, ensure_ascii=False)[1:-1] if self.name.endswith(".json") else named
        )
        (folder / self.name).write_bytes(encode(self.text.replace("ART", named)))
        return folder / self.name


def square(path):
    write_png(path, np.full((4, 6, 3), 252, np.uint8))


def copy_of(name):
    return lambda path: shutil.copyfile(CONTENT / name, path)


def read_install(path):
    hud = RedguardHud(path.parent)
    hud.show_bitmap(0, 1)
    hud.step()
    return shown(hud)["powerup_1"].x, hud.settings.candle_mode


def read_layout(path):
    hud = Hud.from_layout(path)
    hud.step()
    return shown(hud)["a"].text, hud.rect_of("b").width


def read_strings(path):
    hud = RedguardHud()
    hud.load_layout(path)
    hud.activate("door")
    hud.step()
    return shown(hud)["prompt"].text


def read_language(path):
    hud = Hud()
    hud.add_language("fr", path)
    hud.language = "fr"
    return hud.strings["door"]


def read_atlas(path):
    sheet = read_sheet(path)
    frame = sheet[sheet.number("café", "a")]
    return frame.size, frame.duration


def read_save(path):
    hud = Hud()
    hud.load(path)
    return shown(hud)["a"].text


def read_config(path):
    hud = CockpitHud(path, strict=True)
    hud.step()
    return hud.inks("p").any(), hud["p/text/1"][Instrument].arguments


def read_location(path):
    hud = AdventureHud.from_install(path.parent)
    hud.enter("parlour")
    return hud.zone("a").label, hud.zone("a").text


def read_room(path):
    hud = ExploreHud(path.parent)
    hud.travel(9, (1, 1))
    hud.step()
    return hud.describe((0, 0)), hud.light.shape


def read_manifest(path):
    pack(path.parent, path.with_name("A.GXA"))
    (frame,) = read_gxa(path.with_name("A.GXA")).frames
    return frame.pixels.shape, frame.offset


BMFONT = """common lineHeight=4
page id=0 file="ART"
char id=65 x=0 y=0 width=6 height=4 xadvance=6
"""
ATLAS = """{"frames": {"café": {"frame": {"x": 0, "y": 0, "w": 6, "h": 4}, "duration": 200}},
"meta": {"image": "ART"}}
"""
INI = """[screen]
candle_mode = 1
[system]
game_bitmap = ART
game_xco1 = 123 ; café
"""
LAYOUT = """version = 1
sheets.s.file = 'ART'
[elements.a]
text = {text = "café"}
[elements.b]
sprite = {sheet = "s"}
"""
SAVE = """format = "ecs-hud save"
version = 1
kit = "hud"
[[elements]]
name = "a"
components.text = {text = "café"}
[end]
elements = 1
"""
CONFIG = """aInit { # A comment, which the line end must close.
configure(p, 0, 0xff, "scope.pcc"); port = p;
image("ART");
text("café", 0);
}
"""
LOCATION = """background = 'ART'
[zones.a]
limits = [1, 1, 9, 9]
label = "café"
text = '''
Hot.'''
"""
ROOM = """tiles = 'ART'
map = '''
x..
...
'''
strings.1 = "café"
legend.x = {image = 1, description = 1}
"""
MANIFEST = """version = 1
kind = "gxa"
palette = ["#000000"]
[[frames]]
file = 'ART'
offset = [3, -2]
"""

KINDS = {
    "ini": Kind(
        "SYSTEM.INI",
        INI,
        read_install,
        (123, 1),
        "redguard/install",
        copy_of("redguard/install/system/POWERUP.GXA"),
        "cp437",
    ),
    "layout": Kind("hud.toml", LAYOUT, read_layout, ("café", 6), art=square),
    "strings": Kind("fr.toml", 'version = 1\n[strings]\ndoor = "café"\n', read_strings, "café"),
    "language": Kind("fr.toml", '[strings]\ndoor = "café"\n', read_language, "café"),
    "gettext": Kind("fr.po", 'msgid "door"\nmsgstr "café"\n', read_language, "café"),
    "bmfont": Kind(
        "a.fnt",
        BMFONT,
        lambda path: read_bmfont(path).glyph("A").box,
        (0, 0, 6, 4),
        art=square,
        legacy="latin-1",
    ),
    "atlas": Kind("a.json", ATLAS, read_atlas, ((6, 4), 0.2), art=square),
    "save": Kind("slot.toml", SAVE, read_save, "café"),
    "config": Kind(
        "a.cfg",
        CONFIG,
        read_config,
        (True, ("café", 0)),
        "cockpit",
        copy_of("cockpit/dial.pcc"),
        "latin-1",
    ),
    "location": Kind(
        "parlour.location.toml",
        LOCATION,
        read_location,
        ("café", "Hot."),
        "adventure",
        copy_of("adventure/parlour.png"),
    ),
    "room": Kind(
        "009.toml", ROOM, read_room, ("café", (2, 3)), "explore", copy_of("explore/gatehouse.png")
    ),
    "manifest": Kind("manifest.toml", MANIFEST, read_manifest, ((4, 6), (3, -2)), art=square),
}
NAMING_A_PATH = [name for name, kind in KINDS.items() if kind.art]
