"""Every reader, with valid files to start from. The fuzzer and the tests share this list."""

import json
import shutil
import warnings
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice
from pathlib import Path

import PIL.Image
import polib

import ecs_hud
from ecs_hud import Hud, HudError, HudWarning
from ecs_hud.cli.kits import KITS, commands_of
from ecs_hud.cli.redguard.modding.packing import pack, unpack
from ecs_hud.components import Text
from ecs_hud.components.blupi.layout import Channel
from ecs_hud.content import CONTENT
from ecs_hud.demos.demo import TOUR_RATE, Demo
from ecs_hud.draw.painters import Space
from ecs_hud.formats.blupi.sheets import read_sheet
from ecs_hud.formats.cockpit.pcc import decode_pcc
from ecs_hud.formats.redguard.fnt import read_fnt
from ecs_hud.formats.redguard.gxa import read_gxa
from ecs_hud.formats.redguard.ini import read_ini, write_setting
from ecs_hud.formats.redguard.logbook import read_logbook
from ecs_hud.formats.redguard.rtx import Rtx
from ecs_hud.kits.adventure import AdventureHud
from ecs_hud.kits.blupi import BlupiHud
from ecs_hud.kits.cockpit import CockpitHud
from ecs_hud.kits.explore import ExploreHud
from ecs_hud.kits.redguard import RedguardHud, Topic
from ecs_hud.systems.painters.text import typeset_of
from ecs_hud.testing import picture, replay
from tests.formats import atlases
from tests.formats.redguard import samples
from tests.text.samples import FORMS, RUSSIAN
from tools.fuzz import expressions

_EXAMPLE = Path(__file__).parents[2] / "examples" / "game"
_GZIP = 31
_MARKUP = "a[color=red]\u05d0\u05d1 (1) e\u0301[font=pixel]b\xadc[/][icon=keys:0][/]\n[[\u200d]]"
# Reading these too would halve the number of inputs tried.
_NOT_NEEDED = shutil.ignore_patterns("observatory*", "00[34]-*")


@dataclass(frozen=True)
class Target:
    """A file in a scratch folder, and what reads it. `read` may return a HUD, which is played."""

    path: Path
    read: Callable[[], object]
    seeds: Sequence[bytes]
    is_text: bool = False
    #: Turns an input into the file's bytes.
    wrap: Callable[[bytes], bytes] = bytes

    def accepts(self, data: bytes) -> bool:
        """Whether these bytes load. Any exception from here is a finding."""
        self.path.unlink(missing_ok=True)  # Truncating instead makes some file systems flush.
        self.path.write_bytes(self.wrap(data))
        with warnings.catch_warnings(action="ignore", category=HudWarning):
            try:
                result = self.read()
            except HudError:
                return False
            if isinstance(result, Hud):
                _play(result)
        return True


def _play(hud: Hud) -> None:
    hud.hover((100, 100))
    hud.update(0.1)
    hud.step(3)
    picture(hud, (64, 48))
    hud.restore(hud.snapshot())


def _file(
    name: str, read: Callable[[Path], object], *seeds: bytes, is_text: bool = False
) -> Callable[[Path], Target]:
    return lambda folder: Target(folder / name, partial(read, folder / name), seeds, is_text)


def _content(
    source: Path, name: str, read: Callable[[Path], object], is_text: bool = True
) -> Callable[[Path], Target]:
    """One file in a copy of a folder, which is read whole."""

    def make(folder: Path) -> Target:
        copy = shutil.copytree(source, folder / "copy", ignore=_NOT_NEEDED)
        return Target(copy / name, partial(read, copy), [(copy / name).read_bytes()], is_text)

    return make


def _read_rtx(path: Path) -> None:
    texts = Rtx(path)
    for label in texts:
        texts[label], texts.speech(label), texts.speech_seconds(label)


def _read_and_write_ini(path: Path) -> None:
    read_ini(path).indexed_lists("items", "list")
    write_setting(path, "screen", "mode", 2)
    assert read_ini(path).integer("screen", "mode", 0) == 2


def _redguard(folder: Path) -> Hud:
    hud = RedguardHud(folder)
    hud.new_game()
    hud.add_item(4)
    hud.add_log("log1")
    hud.activate("door")
    hud.say("xwel")
    hud.open_topics([Topic("talk", 1)])
    for screen in (None, "inventory", "logbook"):
        hud.screen = screen
        hud.step()
    return hud


def _savegame(folder: Path) -> Target:
    hud, path = RedguardHud(), folder / "SAVEGAME.SAV"
    seed = samples.save(SVG2=samples.payload(1666, samples.STATE | {1626: -1, 1630: 1}))
    return Target(path, lambda: hud.import_save(path) or hud, [seed])


def _manifest(name: str, data: bytes) -> Callable[[Path], Target]:
    def make(folder: Path) -> Target:
        (folder / name).write_bytes(data)
        path = unpack(folder / name, folder / "unpacked")[-1]
        read = partial(pack, path.parent, folder / name, force=True)
        return Target(path, read, [path.read_bytes()], is_text=True)

    return make


def _layout(folder: Path) -> Hud:
    hud = Hud.from_layout(folder / "hud.toml")
    numbers = ("hull", "boost", "score", "seconds_left", "speed", "range", "flying", "critical")
    rest = {"over": True, "news": "A gem", "bearing": {"x": 9, "y": 9}}
    hud.bind("game", dict.fromkeys(numbers, 2) | rest)
    return hud


def _templates(folder: Path) -> Target:
    path = atlases.write(folder).with_name("hud.toml")
    (folder / "ru.po").write_text(RUSSIAN, "utf-8")

    def read() -> Hud:
        hud = Hud.from_layout(path)
        hud.bind_samples()
        return hud

    return Target(path, read, [_TEMPLATES.encode()], is_text=True)


def _expressions(folder: Path) -> Target:
    path = folder / "hud.toml"
    return Target(path, partial(expressions.play, path), [b"a"], wrap=expressions.layout_from)


def _picture(folder: Path) -> Target:
    path, frames = folder / "a.png", [PIL.Image.new("RGB", (5, 4), name) for name in ("red", "tan")]
    seeds = []
    animated = {"save_all": True, "append_images": frames[1:], "duration": 50}
    for kind in ("TIFF", "JPEG", "TGA", "DDS", "PPM", "SGI", "PNG", "WEBP", "GIF"):
        frames[0].save(path, kind, **(animated if kind in ("PNG", "WEBP", "GIF") else {}))
        seeds.append(path.read_bytes())
    return Target(path, partial(ecs_hud.read_sheet, path), seeds)


def _bmfont(seeds: Sequence[bytes], is_text: bool, folder: Path) -> Target:
    PIL.Image.new("RGBA", (4, 4), "white").save(folder / "my page.png")

    def read() -> Hud:
        hud = Hud()
        hud.assets.add_font("f", ecs_hud.read_bmfont(folder / "a.fnt"))
        hud.spawn("words", Text("AV A", "f", wrap_width=8, outline="red"))
        return hud

    return Target(folder / "a.fnt", read, seeds, is_text)


def _read_language(path: Path) -> Hud:
    hud = Hud()
    hud.add_language("ru", path)
    hud.language = "ru"
    hud.spawn("days", Text(label="days", values={"n": 22}))
    return hud


def _read_markup(path: Path) -> Hud:
    hud, markup = Hud(), path.read_bytes().decode(errors="replace")
    hud.assets.add_sheet("keys", [PIL.Image.new("RGB", (9, 9))])
    text = Text(markup, markup=True, wrap_width=50, max_lines=9, overflow="ellipsis", reveal=30)
    typeset_of(text, Space(hud.assets))
    hud.assets.font("default").carets(markup)
    hud.spawn("words", text)
    return hud


def _atlas(folder: Path) -> Target:
    path = atlases.write(folder)
    seeds = [json.dumps(atlases.atlas(form), indent=1).encode() for form in atlases.FORMS]
    return Target(path, partial(ecs_hud.read_sheet, path), seeds, is_text=True)


def _blupi_world(folder: Path) -> Target:
    hud, path = BlupiHud(), folder / "world000.blp"
    seed = (CONTENT / "blupi" / "data" / path.name).read_bytes()
    return Target(path, lambda: hud.load_world(path, resume=True) or hud, [seed])


def _blupi_sheet(folder: Path) -> Target:
    path = folder / "image" / "jauge.png"
    path.parent.mkdir()
    seed = (CONTENT / "blupi" / "image" / path.name).read_bytes()
    return Target(path, partial(read_sheet, folder, Channel.GAUGE), [seed])


@cache
def _mech() -> object:
    return commands_of("cockpit").make_demo(None).hud.vehicle


def _cockpit(folder: Path) -> Hud:
    hud = CockpitHud(folder / "cockpit.cfg", vehicle=_mech())
    hud.build()
    return hud


def _tour(demo: Demo, frames: int) -> None:
    for _ in islice(demo.tour(), frames):
        demo.update(1 / TOUR_RATE)


def _save(kit: str, folder: Path) -> Target:
    hud, path, seeds = commands_of(kit).make_hud(None), folder / "save.toml", []
    for frames in (5, 200):
        demo = commands_of(kit).make_demo(None)
        _tour(demo, frames)
        demo.hud.save(path)
        seeds.append(path.read_bytes())
    return Target(path, lambda: hud.load(path) or hud, seeds, is_text=True)


def _recording(kit: str, folder: Path) -> Target:
    """Mutated unpacked, since gzip's checksum would stop nearly every change."""
    demo, path = commands_of(kit).make_demo(None), folder / "play.rec"
    hud = commands_of(kit).make_hud(None)
    with demo.hud.record(path):
        _tour(demo, 3)
    seeds = [zlib.decompress(path.read_bytes(), _GZIP)]
    with hud.record(path):
        hud.hover((100, 100))
        hud.update(0.1)
    seeds.append(zlib.decompress(path.read_bytes(), _GZIP))

    def read() -> None:
        for _ in islice(replay(path, hud), 8):
            picture(hud, (64, 48))

    return Target(path, read, seeds, is_text=True, wrap=partial(zlib.compress, wbits=_GZIP))


def _packed_recording(folder: Path) -> Target:
    hud, path = Hud(), folder / "play.rec"
    with hud.record(path):
        hud.step()
    return Target(path, lambda: list(replay(path, Hud())), [path.read_bytes()])


_install = partial(_content, CONTENT / "redguard" / "install", read=_redguard)
_adventure = partial(_content, CONTENT / "adventure", read=AdventureHud.from_install)
_explore = partial(_content, CONTENT / "explore", read=ExploreHud)
_INI = "[screen]\r\nmode = 1 ; É\r\n[items]\r\nlist[0] = 1, 2\r\n"
_TABLE = 'plural = "n % 10 > 1"\n[strings]\ndays = ["{n} день", "{n:>3} дня %d"]\n'
_TEMPLATES = """version = 2
languages.ru = "ru.po"
strings.days = ["[color=red]{n}[/] day", "{n} days [icon=hero:plain]"]
samples.party = [{id = 7, days = 1, marks = [0, 2]}, {id = 9, days = 8, marks = []}]
sheets.hero = {file = "hero.json", offsets.plain = [1, 1], durations."t*" = 0.5, tags.go = [0, 1]}
fonts.tiny = {file = "hero.png", grid = [2, 3], characters = "18d", fallback = ["pixel"], space = 2}
[elements.party]
stack = {direction = "down", gap = 4, padding = 2}
repeat = {over = "party[:4]", each = "one", key = "one.id", template = "row"}
[templates.row.name]
text = {font = "tiny", markup = true, wrap_width = 30, max_lines = 2, overflow = "ellipsis"}
typewriter = {rate = 20}
fade = {}
bind."text.text" = "tr('days', n=one.days)"
repeat = {over = "one.marks", template = "mark"}
[templates.mark.icon]
sprite = {sheet = "hero"}
animation = {tag = "go"}
anchor = {y = 9}
bind."anchor.x" = "item * 4 + one_index"
"""
_LOG = "7,THE CAFÉ\r\nNO PREFIX\r\n"

#: Each makes its target in an empty folder.
TARGETS: dict[str, Callable[[Path], Target]] = {
    "gxa": _file("A.GXA", read_gxa, samples.GXA),
    "fnt": _file("A.FNT", read_fnt, samples.FNT),
    "rtx": _file("A.RTX", _read_rtx, samples.RTX),
    "ini": _file("A.INI", _read_and_write_ini, _INI.encode("cp437"), _INI.encode("utf-16")),
    "logbook": _file("LOGBOOK.TXT", read_logbook, _LOG.encode("cp437"), _LOG.encode("utf-16")),
    "savegame": _savegame,
    **{f"install-{name}": _install(f"{name.upper()}.INI") for name in ("system", "item", "keys")},
    "install-world": _install("WORLD.INI"),
    "install-font": _install("fonts/REDSEL.FNT", is_text=False),
    "install-gxa": _install("system/POWERUP.GXA", is_text=False),
    "manifest-gxa": _manifest("A.GXA", samples.GXA),
    "manifest-fnt": _manifest("A.FNT", samples.FNT),
    "layout": _content(_EXAMPLE, "hud.toml", _layout),
    "layout-templates": _templates,
    "expressions": _expressions,
    "picture": _picture,
    "bmfont": partial(_bmfont, FORMS, False),
    "bmfont-text": partial(_bmfont, [FORMS[0], FORMS[2].replace(b"><", b">\n<")], True),
    "language": _file("a.po", _read_language, RUSSIAN.encode(), is_text=True),
    "language-table": _file("a.toml", _read_language, _TABLE.encode(), is_text=True),
    "language-compiled": _file("a.mo", _read_language, polib.pofile(RUSSIAN).to_binary()),
    "text": _file("a.txt", _read_markup, _MARKUP.encode()),
    "atlas": _atlas,
    "blupi-world": _blupi_world,
    "blupi-sheet": _blupi_sheet,
    "cockpit-config": _content(CONTENT / "cockpit", "cockpit.cfg", _cockpit),
    "cockpit-pcc": _file(
        "a.pcc",
        lambda path: decode_pcc(path.read_bytes(), path.name),
        (CONTENT / "cockpit" / "lamps.pcc").read_bytes(),
    ),
    "adventure-game": _adventure("adventure.toml"),
    "adventure-location": _adventure("parlour.location.toml"),
    "explore-world": _explore("world.toml"),
    "explore-room": _explore("001-gatehouse.toml"),
    **{f"save-{kit}": partial(_save, kit) for kit in KITS},
    **{f"recording-{kit}": partial(_recording, kit) for kit in KITS},
    "recording-gzip": _packed_recording,
}
