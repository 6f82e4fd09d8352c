"""A game install: its INI files and strings, read and checked."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from ecs_hud.components.redguard import Settings
from ecs_hud.content import CONTENT
from ecs_hud.errors import HudError, brief, warn
from ecs_hud.formats.files import PathLike, find_child, require_inside
from ecs_hud.formats.redguard.ini import Ini, read_ini, write_setting
from ecs_hud.formats.redguard.install import find_data_folder
from ecs_hud.formats.redguard.rtx import Rtx
from ecs_hud.kits.redguard.tables import read_tables
from ecs_hud.systems.redguard.tables import DEMO_BUILD, RETAIL_BUILD, Tables

BUNDLED = CONTENT / "redguard" / "install"

RESTORE = "Restore it from the game's installer, or mend the INI line that names it."
SETTING_SECTIONS = {"candle_mode": "screen", "walk_mode": "cyrus", "auto_defend": "cyrus"}


class Install:
    """The files of one data folder. Opening it raises a HudError if one is missing or wrong."""

    def __init__(self, path: PathLike, encoding: str = "cp437") -> None:
        self.characters = _code_page(encoding)
        self.folder = find_data_folder(path).absolute()
        self._system_path = self.require("SYSTEM.INI")
        self.system = _read_whole(self._system_path, "system")
        self.keys = _read_whole(self.require("KEYS.INI"), "input")
        self.items = self._named_ini("item_ini", "ITEM.INI", "items")
        self.worlds = self._named_ini("world_ini", "WORLD.INI", "world")
        self.rtx = Rtx(self.require(self.system.text("system", "rtx_filename", "ENGLISH.RTX")))
        self.strings = _DecodedStrings(self)
        self._is_writable = True

    def require(self, relative: str) -> Path:
        return require_inside(self.folder, relative, RESTORE)

    def decode(self, text: bytes) -> str:
        """One character for each byte, since each byte is one glyph."""
        return "".join(self.characters[byte] for byte in text)

    def position(self, x_key: str, y_key: str, default: tuple[int, int]) -> tuple[int, int]:
        read = self.system.integer
        return read("system", x_key, default[0]), read("system", y_key, default[1])

    def settings(self) -> Settings:
        read = self.system.integer
        sound = bool(read("system", "sound", 1))
        return Settings(
            candle_mode=read("screen", "candle_mode", 2),
            walk_mode=bool(read("cyrus", "walk_mode", 1)),
            auto_defend=bool(read("cyrus", "auto_defend", 1)),
            use_speech=bool(read("dialog", "dialog_use_speech", 1)) and sound,
            print_text=bool(read("dialog", "dialog_print_text", 1)) or not sound,
            sound=sound,
        )

    def write_setting(self, setting: str, value: int | str) -> None:
        """Keep a setting in SYSTEM.INI. The first failure is a warning, and later ones are not."""
        try:
            write_setting(self._system_path, SETTING_SECTIONS[setting], setting.upper(), value)
        except HudError as error:
            if self._is_writable:
                self._is_writable = False
                warn(f"{error} Until then, settings last only for this run.")

    def tables(self, engine_build: int | None = None) -> Tables:
        """What the rules read, or a HudError. The build is by default the edition's own."""
        if engine_build is None:
            engine_build = DEMO_BUILD if is_demo(self.system) else RETAIL_BUILD
        elif engine_build not in (RETAIL_BUILD, DEMO_BUILD):
            raise HudError(
                f"engine_build is 1, retail's, or 5, the demo's, not {brief(engine_build)}."
            )
        return read_tables(
            self.system, self.items, self.worlds, self.characters, self._clip_seconds, engine_build
        )

    def _clip_seconds(self, label: str) -> float | None:
        return self.rtx.speech_seconds(label) if label in self.rtx else None

    def _named_ini(self, key: str, usual_name: str, section: str) -> Ini:
        name = ini_name(self.folder, self.system, key, usual_name, section)
        ini = self.system if name is None else _read_whole(self.require(name), section)
        if section == "items" and not ini.has_section(section):
            raise HudError(f"{ini.source} has no [items] section. {RESTORE}")
        return ini


def ini_name(folder: Path, system: Ini, key: str, usual_name: str, section: str) -> str | None:
    """The file that holds a section; None if SYSTEM.INI names none, and holds it itself."""
    if name := system.text("system", key, None):
        return name
    return (
        usual_name if not system.has_section(section) and find_child(folder, usual_name) else None
    )


def is_demo(system: Ini) -> bool:
    """Whether this is the SYSTEM.INI of the free demo of 1998."""
    return bool(system.integer("debug", "demo_version", 0))


class _DecodedStrings(Mapping[str, str]):
    """The RTX's texts as str, each read when it is first wanted."""

    def __init__(self, install: Install) -> None:
        self._install = install
        self._decoded: dict[str, str] = {}

    def __getitem__(self, label: str) -> str:
        if label not in self._decoded:
            self._decoded[label] = self._install.decode(self._install.rtx[label])
        return self._decoded[label]

    def __contains__(self, label: object) -> bool:
        return label in self._decoded or label in self._install.rtx

    def __iter__(self) -> Iterator[str]:
        return iter(self._install.rtx)

    def __len__(self) -> int:
        return len(self._install.rtx)


def _read_whole(path: Path, section: str) -> Ini:
    """A missing key takes its default, but a file with nothing in it has been cut."""
    ini = read_ini(path)
    if ini.is_blank:
        raise HudError(f"{path} has no [{section}] section: it is empty or cut short. {RESTORE}")
    return ini


def _code_page(encoding: str) -> list[str]:
    """The character for each byte. One that the code page lacks gets a private-use character."""
    try:
        decoded = [bytes([byte]).decode(encoding, "ignore") for byte in range(256)]
    except (LookupError, TypeError, ValueError):
        raise HudError(f"{brief(encoding)} is not a code page. Try cp437 or cp1252.") from None
    return [char or chr(0xF000 + byte) for byte, char in enumerate(decoded)]
