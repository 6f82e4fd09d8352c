"""Checks a whole install. The kit stops at the first fault; this goes on to find the rest."""

from collections.abc import Iterator
from pathlib import Path

from ecs_hud.cli.redguard import retail
from ecs_hud.cli.redguard.file_checks import (
    Findings,
    check_font,
    check_rtx,
    check_save,
    check_sheet,
)
from ecs_hud.cli.redguard.locating import has
from ecs_hud.cli.report import Report
from ecs_hud.errors import brief, counted
from ecs_hud.formats.files import find_child, find_inside, require_inside
from ecs_hud.formats.redguard.ini import Ini, parse_ini, read_ini
from ecs_hud.formats.redguard.rtx import Rtx
from ecs_hud.kits.redguard import RedguardHud
from ecs_hud.kits.redguard.art_files import ART_FILES, SHEETS, ArtFile
from ecs_hud.kits.redguard.install import BUNDLED, RESTORE, ini_name, is_demo
from ecs_hud.kits.redguard.keys import INI_KEYS
from ecs_hud.kits.redguard.tables import ITEM_LISTS, ITEM_NUMBERS
from ecs_hud.systems.redguard.tables import ITEM_SHEET

#: Stands in for a file that cannot be read, so that the checks go on with the usual names.
_UNREAD = parse_ini(b"", "")


class InstallCheck:
    """Reads an install's INI files at once, and the rest in `report`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder.absolute()
        self._findings = Findings("Redguard install", self._folder)
        self._system = self._ini("SYSTEM.INI")
        self._keys = self._ini("KEYS.INI")
        self._items = self._named_ini("item_ini", "ITEM.INI", "items")
        self._worlds = self._named_ini("world_ini", "WORLD.INI", "world")
        self._is_demo = self._findings.attempt(is_demo, self._system)

    def art_files(self) -> Iterator[tuple[ArtFile, Path]]:
        """The bitmap sets and fonts that are there."""
        findings, missing = self._findings, []
        for art in ART_FILES:
            name = art.path_by(self._system, self._items)
            if path := (self._require(name) if art.needed else self._find(name)):
                yield art, path
            elif not art.needed:
                missing.append(name.rpartition("\\")[2])
        if missing:
            findings.notes.append(f"The screens use plain art in place of: {', '.join(missing)}.")
        missing = []
        pictures = self._worlds.indexed("world", "world_flash_filename").values()
        for name in {name.upper(): name for name in pictures}.values():
            if path := self._find(name):
                yield ArtFile(name), path
            else:
                missing.append(name.rpartition("\\")[2])
        if missing:
            findings.notes.append(f"The loading screen is black in place of: {', '.join(missing)}.")

    def report(self) -> Report:
        findings = self._findings
        findings.found.append(f"Store: {self._store()}")
        self._check_sections()
        self._check_numbers()
        icons = None
        for art, path in self.art_files():
            if art.path.endswith(".FNT"):
                check_font(findings, path, art)
            elif (gxa := check_sheet(findings, path, art)) and art is SHEETS[ITEM_SHEET]:
                icons = len(gxa.frames)
        texts = self._require(self._system.text("system", "rtx_filename", "ENGLISH.RTX"))
        rtx = None if texts is None else check_rtx(findings, texts)
        if self._items is not _UNREAD:
            self._check_items(icons, rtx)
        for save in self._saves():
            check_save(findings, save)
        # The kit has the last word, so that a report without faults means that it runs.
        if not findings.faults and findings.attempt(RedguardHud, self._folder) is not None:
            findings.found.append("The HUD loads from this install.")
        return findings.report()

    def _find(self, name: str) -> Path | None:
        return self._findings.attempt(find_inside, self._folder, name)

    def _require(self, name: str) -> Path | None:
        return self._findings.attempt(require_inside, self._folder, name, RESTORE)

    def _ini(self, name: str) -> Ini:
        path = self._require(name)
        return (path and self._findings.attempt(read_ini, path)) or _UNREAD

    def _named_ini(self, key: str, usual_name: str, section: str) -> Ini:
        name = ini_name(self._folder, self._system, key, usual_name, section)
        is_inline = name is None and self._system is not _UNREAD
        return self._system if is_inline else self._ini(name or usual_name)

    def _store(self) -> str:
        folder = self._folder
        if folder.resolve() == BUNDLED.resolve():
            return "none; this is the install that comes with ecs_hud"
        if self._is_demo:
            return "none; this is the free demo of 1998 (engine build 5.0)"
        if has(folder, "RGFX.EXE") or has(folder, "fxart"):
            return "probably GOG (it has the Glide edition's files)"
        if has(folder, "RG.EXE") or has(folder, "3dart"):
            return "probably Steam (it has only the software edition's files)"
        return "unknown (neither edition's program is here)"

    def _check_sections(self) -> None:
        """A file that lacks its main section still loads. The kit refuses a blank one."""
        wanted = (self._system, "system"), (self._keys, "input"), (self._worlds, "world")
        for ini, section in wanted:
            if not ini.is_blank and not ini.has_section(section):
                self._findings.notes.append(
                    f"{Path(ini.source).name} has no [{section}] section, so defaults apply. "
                    "If it was cut short, restore it from the game's installer."
                )

    def _check_numbers(self) -> None:
        findings, system, changed = self._findings, self._system, []
        for section, settings in retail.SETTINGS.items():
            for key, shipped in settings.items():
                value = findings.attempt(system.integer, section, key, None)
                if None not in (value, shipped) and value != shipped:
                    changed.append(f"{key} = {value} (retail: {shipped})")
        findings.differs("SYSTEM.INI", changed)
        for key in ("font_sel", "font_norm", "font_used"):
            findings.attempt(system.integers, "3dfx", key, None)
        for key in INI_KEYS:
            findings.attempt(self._keys.integer, "input", key, None)
        findings.attempt(self._worlds.integer, "world", "start_world", None)
        offsets = self._indexed(self._worlds, "world", "world_compass")
        if self._worlds is not _UNREAD:
            # The demo has two worlds, and neither has an offset.
            worlds = sorted({*offsets, *(() if self._is_demo else retail.COMPASS_OFFSETS)})
            other = [n for n in worlds if offsets.get(n, 0) != retail.COMPASS_OFFSETS.get(n, 0)]
            findings.differs("WORLD.INI", [f"world_compass of {brief(other)}"] if other else [])

    def _indexed(self, ini: Ini, section: str, name: str) -> dict[int, int]:
        """Like `Ini.indexed_integer`, but it goes on after a bad value."""
        values = {
            index: self._findings.attempt(ini.integer, section, f"{name}[{index}]", None)
            for index in ini.indexed(section, name)
        }
        return {index: value for index, value in values.items() if value is not None}

    def _check_items(self, icons: int | None, rtx: Rtx | None) -> None:
        findings, ini = self._findings, self._items
        if not ini.has_section("items"):
            findings.faults.append(f"{ini.source} has no [items] section. {RESTORE}")
            return
        keys = ("name", "description", *ITEM_NUMBERS, *ITEM_LISTS)
        ids = {id for key in keys for id in ini.indexed("items", key)}
        findings.found.append(f"{ini.source}: {counted(len(ids), 'item')}")
        if len(ids) != retail.ITEM_COUNT:
            findings.differs(
                "ITEM.INI", [f"{counted(len(ids), 'item')} (retail: {retail.ITEM_COUNT})"]
            )
        numbers = {key: self._indexed(ini, "items", key) for key in ITEM_NUMBERS}
        for id, frame in numbers["bitmap"].items():
            if icons and frame >= icons:
                lack = f"{ini.where('items', f'bitmap[{id}]')}: the icons have no frame {frame}."
                if numbers["hide"].get(id) == 1:
                    findings.notes.append(f"{lack} The item is hidden, and is given no icon.")
                else:
                    findings.faults.append(
                        f"{lack} Use 0 to {icons - 1}, or restore the matching file."
                    )
        for key in ITEM_LISTS:
            for id in ini.indexed("items", key):
                findings.attempt(ini.integers, "items", f"{key}[{id}]", ())
        for key in ("start_item_list", "start_item_select"):
            for stray in sorted(set(findings.attempt(ini.integers, "items", key, ()) or ()) - ids):
                findings.faults.append(
                    f"{ini.where('items', key)}: there is no item {stray}. "
                    "Define it, or take it off this line."
                )
        names = ini.indexed("items", "name")
        if rtx is not None and (nameless := [id for id in names if names[id] not in rtx]):
            findings.notes.append(f"{rtx.path.name} lacks the names of items {brief(nameless)}.")

    def _saves(self) -> list[Path]:
        folder = find_child(self._folder, "SAVEGAME")
        slots = sorted(folder.glob("*")) if folder else []
        return [save for slot in slots if (save := find_child(slot, "SAVEGAME.SAV"))]
