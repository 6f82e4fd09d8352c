"""Measure each reader below and past its limits: `python -m tools.limits [CASE...]`.

Prints a Markdown table of CPU seconds and peak memory. Linux or macOS. Exits with 1 if a file
within the limits is refused, one past them is read, or a cap below is passed.
"""

import json
import multiprocessing
import re
import shutil
import struct
import sys
import tempfile
import time
import warnings
import zlib
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ecs_hud import Hud, HudError, read_bmfont, read_sheet
from ecs_hud.cli.redguard.modding.packing import pack
from ecs_hud.content import CONTENT
from ecs_hud.formats.blupi.world import read_world
from ecs_hud.formats.cockpit.pcc import decode_pcc
from ecs_hud.formats.images import encode_png, read_rgba
from ecs_hud.formats.redguard.fnt import read_fnt
from ecs_hud.formats.redguard.gxa import read_gxa
from ecs_hud.formats.redguard.ini import read_ini
from ecs_hud.formats.redguard.logbook import read_logbook
from ecs_hud.formats.redguard.rtx import Rtx, RtxEntry, encode_rtx
from ecs_hud.formats.redguard.savegame import read_savegame
from ecs_hud.formats.toml import read_toml
from ecs_hud.kits.adventure import AdventureHud
from ecs_hud.kits.cockpit import CockpitHud
from ecs_hud.kits.explore import ExploreHud
from ecs_hud.testing import replay
from tests.formats.redguard import samples

MOST_SECONDS_TO_REFUSE = 3
MOST_MEBIBYTES_TO_REFUSE = 256
#: What ten times the input may cost, where that is long enough to time.
MOST_GROWTH, SHORTEST_TIMED = 20, 0.1

_NAMES_A_LIMIT = re.compile(r" (limits?|over|at most|up to|1 to)\b")

#: Writes a file of `n` units into a folder, and returns its path.
Write = Callable[[Path, int], Path]


class Case(NamedTuple):
    write: Write
    read: Callable[[Path], object]
    within: int
    past: int


def _file(name: str, content: Callable[[int], bytes | str], beside: str = "") -> Write:
    def write(folder: Path, n: int) -> Path:
        if beside:
            shutil.copytree(CONTENT / beside, folder, dirs_exist_ok=True)
        data = content(n)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return folder / name

    return write


def _lines(line: str, head: str = "", tail: str = "") -> Callable[[int], str]:
    """`line` n times, with its number in place of each `@`."""
    return lambda n: head + "".join(line.replace("@", str(i)) for i in range(n)) + tail


def _gxa(compression: int, stream: Callable[[int], bytes]) -> Write:
    def content(n: int) -> bytes:
        return samples.gxa(samples.frame(2000, n // 2000, stream(n), compression))

    return _file("A.GXA", content)


def _font(n: int) -> bytes:
    return samples.fnt(samples.glyph(1, 0, 0, 10_000, n // 10_000, bytes(n)))


def _rtx(n: int) -> bytes:
    return encode_rtx(RtxEntry(np.base_repr(i, 36, 4)[-4:], b"SOME TEXT") for i in range(n))


def _pcc(n: int) -> bytes:
    header = bytearray((CONTENT / "cockpit" / "lamps.pcc").read_bytes()[:128])
    header[4:12] = np.array([0, 0, 999, n // 1000 - 1], "<u2").tobytes()
    header[66:68] = (1000).to_bytes(2, "little")
    return bytes(header) + b"\xc1\1" * n


def _png(n: int) -> bytes:
    return encode_png(np.zeros((n // 4000, 4000), np.uint8))


def _atlas(folder: Path, n: int) -> Path:
    (folder / "a.png").write_bytes(encode_png(np.zeros((8, 8, 3), np.uint8)))
    frame = '"@":{"frame":{"x":0,"y":0,"w":8,"h":8}}'
    return _file("a.json", _lines(f",{frame}", '{"frames":{' + frame, "}}"))(folder, n - 1)


def _bmfont(form: str) -> Write:
    def write(folder: Path, n: int) -> Path:
        (folder / "a.png").write_bytes(encode_png(np.zeros((8, 8, 3), np.uint8)))
        head = form.format('common lineHeight="8"') + form.format('page id="0" file="a.png"')
        glyph = form.format('char id="@" x="0" y="0" width="8" height="8" xadvance="8"')
        start, end = ("<font>", "</font>") if "<" in form else ("", "")
        return _file("a.fnt", _lines(glyph, start + head, end))(folder, n)

    return write


def _mo(n: int) -> bytes:
    places = b"".join(struct.pack("<II", 7, 28 + 8 * (n + i)) for i in range(n))
    texts = b"".join(b"%07d\0" % i for i in range(n))
    return struct.pack("<7I", 0x950412DE, 0, n, 28, 28, 0, 0) + places + texts


def _language(path: Path) -> None:
    Hud().add_language("de", path)


def _gif(n: int) -> bytes:
    head = b"GIF89a" + struct.pack("<HHBBB6x", 100, 100, 0x80, 0, 0)
    return head + (b"," + struct.pack("<4HB", 0, 0, 1, 1, 0) + b"\2\2\x44\1\0") * n + b";"


def _manifest(folder: Path, n: int) -> Path:
    (folder / "a.png").write_bytes(encode_png(np.zeros((8, 8, 3), np.uint8)))
    head = 'version = 1\nkind = "gxa"\npalette = ["#000000"]\n'
    return _file("manifest.toml", _lines('[[frames]]\nfile = "a.png"\n', head))(folder, n)


def _save(n: int) -> str:
    head = 'format = "ecs-hud save"\nversion = 1\nkit = "hud"\n'
    element = '[[elements]]\nname = "e@"\ncomponents.anchor.x = 1\ncomponents.text.text = "a"\n'
    return _lines(element, head, f"[end]\nelements = {n}")(n)


def _recording(folder: Path, n: int) -> Path:
    hud = Hud()
    with hud.record(folder / "a.rec"):
        for _ in range(n):
            hud.step()
    return folder / "a.rec"


def _one_frame(folder: Path, n: int) -> Path:
    path = _recording(folder, 1)
    *start, frame = zlib.decompress(path.read_bytes(), 31).splitlines(keepends=True)
    last = json.dumps(json.loads(frame) | {"padding": "x" * n}).encode()
    path.write_bytes(zlib.compress(b"".join([*start, last, b"\n"]), wbits=31))
    return path


def _config(statement: str, head: str = "", tail: str = "") -> Write:
    start = 'aInit { configure(p, 0, 0xff, "scope.pcc"); port = p;' + head
    return _file("a.cfg", _lines(statement, start, tail + "}"), beside="cockpit")


def _play(hud: Hud) -> None:
    hud.step()
    hud.step()


def _cockpit(path: Path) -> None:
    _play(CockpitHud(path))


def _room(n: int) -> str:
    rows = ("." * 100 + "\n") * (n // 100)
    return f'tiles = "gatehouse.png"\nmap = """\n{rows}"""'


def _explore(path: Path) -> None:
    hud = ExploreHud(path.parent)
    hud.travel(9, (1, 1))
    _play(hud)


def _adventure(path: Path) -> None:
    hud = AdventureHud.from_install(path.parent)
    hud.enter("a")
    _play(hud)


def _layout(line: str) -> Write:
    return _file("a.toml", _lines(line, "version = 2\n"))


def _load(path: Path) -> None:
    _play(Hud.from_layout(path))


_WORLD = (CONTENT / "blupi" / "data" / "world000.blp").read_bytes()
_ZONES = _lines(
    'zones.z@ = {limits = [1, 1, 9, 9], sheet = "door"}\n', 'background = "parlour.png"\n'
)
_WIDE_GAUGE = f"multiArmor(1{', a' * 63});"
_ARC = "segmentArc(1,0,1,9,60,-1.@,720,4,1);"
_CALLS = _config("Ten;", tail=f"}} Ten {{ {_WIDE_GAUGE * 10}")
_CHILD = "elements.e@ = {anchor.x = 1, text.text = 'a'}\n"
_BOUND = "elements.e@ = {text = {}, bind.'text.text' = 'str(@ + 1)'}\n"
_PO = _lines('msgid "@"\nmsgstr "a"\n')
_STRINGS = _lines("s@ = 'a'\n", "[strings]\n")

CASES = {
    "GXA, one-pixel runs": Case(_gxa(1, lambda n: b"\x80\1" * n), read_gxa, 2_000_000, 16_000_000),
    "GXA, LZHUF pixels": Case(_gxa(2, np.random.default_rng(1).bytes), read_gxa, 10**6, 10**7),
    "FNT, pixels": Case(_file("A.FNT", _font), read_fnt, 60_000_000, 70_000_000),
    "RTX, records": Case(_file("A.RTX", _rtx), lambda path: dict(Rtx(path)), 100_000, 100_001),
    "INI, keys": Case(_file("A.INI", _lines("k[@]=1\n")), read_ini, 90_000, 900_000),
    "SAVEGAME, chunks": Case(
        _file("A.SAV", lambda n: samples.save()[:-4] + samples.chunk(b"SKIP", b"") * n + b"END "),
        read_savegame,
        9_000,
        8_000_000,
    ),
    "LOGBOOK, records": Case(_file("A.TXT", _lines("a\n")), read_logbook, 10_000, 500_000),
    "Manifest, frames": Case(_manifest, lambda path: pack(path, path.parent / "A"), 4_000, 37_000),
    "PNG, pixels": Case(_file("a.png", _png), read_rgba, 32_000_000, 64_000_000),
    "GIF, frames": Case(_file("a.gif", _gif), read_sheet, 3_000, 4_000_000),
    "Atlas, frames": Case(_atlas, read_sheet, 65_536, 150_000),
    "BMFont text, glyphs": Case(_bmfont("{}\n"), read_bmfont, 65_536, 110_000),
    "BMFont XML, glyphs": Case(_bmfont("<{}/>\n"), read_bmfont, 65_536, 110_000),
    "Language, .po strings": Case(_file("a.po", _PO), _language, 200_000, 320_000),
    "Language, .mo strings": Case(_file("a.mo", _mo), _language, 200_000, 500_000),
    "Language, TOML strings": Case(_file("a.toml", _STRINGS), _language, 200_000, 240_000),
    "TOML, tables": Case(_file("a.toml", _lines("[t@]\n")), read_toml, 500_000, 800_000),
    "TOML, accents in a row": Case(
        _file("a.toml", lambda n: "#" + "\u0301\u0323" * (n // 2)), read_toml, 4_000_000, 5_000_000
    ),
    "Layout, elements": Case(_layout(_CHILD), _load, 10_000, 70_000),
    "Layout, expressions": Case(_layout(_BOUND), _load, 10_000, 40_000),
    "Layout, strings": Case(_layout("strings.s@ = 'Some text'\n"), _load, 200_000, 240_000),
    "Save, elements": Case(_file("a.toml", _save), lambda path: Hud().load(path), 50_000, 700_000),
    "Recording, frames": Case(_recording, lambda path: list(replay(path, Hud())), 10_000, 0),
    "Recording, bytes a frame": Case(
        _one_frame, lambda path: list(replay(path, Hud())), 90_000_000, 300_000_000
    ),
    "Blupi world, bytes": Case(
        _file("a.blp", lambda n: _WORLD.ljust(n, b"\0")), read_world, 0, 100_000_000
    ),
    "Cockpit, arguments": Case(_config(",a", "multiArmor(1", ");"), _cockpit, 60, 130_000),
    "Cockpit, gauges": Case(_config("numeric(a, 3, 0, 1, 1);"), _cockpit, 9_990, 11_000),
    "Cockpit, arcs": Case(_config(_ARC), _cockpit, 2_000, 6_000),
    "Cockpit, tens of widest gauges": Case(_CALLS, _cockpit, 78, 10_000),
    "PCC, pixels": Case(
        _file("a.pcc", _pcc), lambda path: decode_pcc(path.read_bytes(), ""), 10**6, 4 * 10**6
    ),
    "Location, zones": Case(_file("a.location.toml", _ZONES, "adventure"), _adventure, 250, 50_000),
    "Room, tiles": Case(_file("009.toml", _room, "explore"), _explore, 12_000, 1_000_000),
}


class Cost(NamedTuple):
    seconds: float
    mebibytes: float
    refusal: str | None


def _peak_mebibytes() -> float:
    import resource  # Windows has none, and the tests import the cases above.

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1 << (20 if sys.platform == "darwin" else 10))


def _write(name: str, folder: Path, n: int) -> Path:
    return CASES[name].write(folder, n)


def _read(name: str, path: Path) -> Cost:
    warnings.simplefilter("ignore")
    memory, start, refusal = _peak_mebibytes(), time.process_time(), None
    try:
        CASES[name].read(path)
    except HudError as error:
        refusal = str(error)
    return Cost(time.process_time() - start, _peak_mebibytes() - memory, refusal)


def _apart(job: Callable[..., Any], *arguments: object) -> Any:
    """Run in a process of its own, as peak memory never goes down."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as pool:
        return pool.submit(job, *arguments).result()


def measure(name: str, n: int) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        return _apart(_read, name, _apart(_write, name, Path(folder), n))


def _row(name: str, faults: list[str]) -> list[str]:
    case, cells = CASES[name], [name, *[""] * 7]
    if case.within:
        tenth, whole = measure(name, case.within // 10), measure(name, case.within)
        growth = whole.seconds / tenth.seconds
        cells[1:5] = (
            f"{case.within:,}",
            f"{whole.seconds:.2f}",
            f"{whole.mebibytes:.0f}",
            f"{growth:.1f}",
        )
        faults += filter(None, [tenth.refusal, whole.refusal])
        if growth > MOST_GROWTH and whole.seconds > SHORTEST_TIMED:
            faults.append(f"{name}: ten times the input costs {growth:.0f} times as much.")
    if case.past:
        past = measure(name, case.past)
        cells[5:] = f"{case.past:,}", f"{past.seconds:.2f}", f"{past.mebibytes:.0f}"
        if not _NAMES_A_LIMIT.search(past.refusal or ""):
            faults.append(f"{name}: {case.past:,} were not refused for a limit: {past.refusal}")
        if past.seconds > MOST_SECONDS_TO_REFUSE or past.mebibytes > MOST_MEBIBYTES_TO_REFUSE:
            faults.append(f"{name}: refusal costs too much.")
    return cells


def main() -> int:
    names = [name for name in CASES if name.startswith(tuple(sys.argv[1:] or [""]))]
    faults = [] if names else [f"Name the beginning of a case: {'; '.join(CASES)}."]
    print("| Input | Read | s | MiB | Cost over a tenth's | Refused | s | MiB |")
    print("|---|" + "---:|" * 7, flush=True)
    for name in names:
        print(f"| {' | '.join(_row(name, faults))} |", flush=True)
    print(*faults, sep="\n", end="\n" * bool(faults), file=sys.stderr)
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
