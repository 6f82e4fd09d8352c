"""A game install: its INI files and strings, read and checked."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from ecs_hud.base.errors import HudError, brief, warn
from ecs_hud.components.redguard import ItemLimits, Settings
from ecs_hud.components.redguard.items import MAX_COUNT
from ecs_hud.content import CONTENT
from ecs_hud.formats.files import PathLike, find_inside, require_inside
from ecs_hud.formats.redguard.ini import Ini, read_ini, write_setting
from ecs_hud.formats.redguard.install import find_data_folder
from ecs_hud.formats.redguard.rtx import Rtx
from ecs_hud.systems.redguard.tables import BRIGHT, DIM, FAINT, Item, Tables, TextStyle

BUNDLED = CONTENT / "redguard" / "install"

_RESTORE = "Restore it from the game's installer, or mend the INI line that names it."
SETTING_SECTIONS = {"candle_mode": "screen", "walk_mode": "cyrus", "auto_defend": "cyrus"}
_ITEM_LISTS = ("required_item_list", "add_item_list", "drop_add_item_list", "remove_drop_item_list")
_ITEM_NUMBERS = ("bitmap", "hide", "total", "player_max", "player_total", "flags", "type")
_FEWEST_SUBTITLE_SLOTS, _NARROWEST_SUBTITLE, _FEWEST_TOPICS = 16, 150, 300
_HIGHEST_RATE = 1000


class Install:
    """The files of one data folder. Opening it raises a HudError if one is missing or wrong."""

    def __init__(self, path: PathLike, encoding: str = "cp437") -> None:
        self.characters = _code_page(encoding)
        self.folder = find_data_folder(path).absolute()
        self._system_path = self.require("SYSTEM.INI")
        self.system = read_ini(self._system_path)
        self.keys = read_ini(self.require("KEYS.INI"))
        self.items = self._named_ini("item_ini", "ITEM.INI", "items")
        self.worlds = self._named_ini("world_ini", "WORLD.INI", "world")
        self.rtx = Rtx(self.require(self.system.text("system", "rtx_filename", "ENGLISH.RTX")))
        self.strings = _DecodedStrings(self)
        self._is_writable = True

    def require(self, relative: str) -> Path:
        return require_inside(self.folder, relative, _RESTORE)

    def decode(self, text: bytes) -> str:
        """One character for each byte, since each byte is one glyph."""
        return "".join(self.characters[byte] for byte in text)

    def position(self, x_key: str, y_key: str, default: tuple[int, int]) -> tuple[int, int]:
        read = self.system.integer
        return read("system", x_key, default[0]), read("system", y_key, default[1])

    def settings(self) -> Settings:
        read = self.system.integer
        return Settings(
            candle_mode=read("screen", "candle_mode", 2),
            walk_mode=bool(read("cyrus", "walk_mode", 1)),
            auto_defend=bool(read("cyrus", "auto_defend", 1)),
            use_speech=bool(read("dialog", "dialog_use_speech", 1)),
            print_text=bool(read("dialog", "dialog_print_text", 1)),
        )

    def write_setting(self, setting: str, value: int | str) -> None:
        """Keep a setting in SYSTEM.INI. The first failure is a warning, and later ones are not."""
        try:
            write_setting(self._system_path, SETTING_SECTIONS[setting], setting.upper(), value)
        except HudError as error:
            if self._is_writable:
                self._is_writable = False
                warn(f"{error} Until then, settings last only for this run.")

    def tables(self) -> Tables:
        read, items = self.system.integer, self._item_table()
        selected = self._style("font_sel", BRIGHT)
        # An install with no [3dfx] section is the software edition's.
        normal, used = (selected, selected) if self.system.has_section("3dfx") else (DIM, FAINT)
        return Tables(
            items=items,
            start_items=self._start_items("start_item_list", items),
            start_selection=next(iter(self._start_items("start_item_select", items)), None),
            compass_offsets=self.worlds.indexed_integer("world", "world_compass"),
            override_ticks=read("game", "rtx_pickup_override_time", 24),
            normal_frame_rate=self._rate("normal_frame_rate", 12) or 12,
            min_frame_rate=self._rate("min_frame_rate", 6),
            max_frame_rate=read("system", "max_frame_rate", 300) or 36,
            smooth_fps=bool(read("system", "use_smooth_fps", 1)),
            smooth_divisor=bool(read("system", "use_smooth_divisor", 1)),
            selected_style=selected,
            normal_style=self._style("font_norm", normal),
            used_style=self._style("font_used", used),
            subtitle_slots=max(
                read("dialog", "dialog_max_dialog_lines", 20), _FEWEST_SUBTITLE_SLOTS
            ),
            subtitle_width=max(read("dialog", "dialog_max_text_width", 500), _NARROWEST_SUBTITLE),
            speech_distance=read("dialog", "dialog_max_distance", 1600),
            menu_capacity=max(read("dialog", "dialog_max_menu_items", 20), _FEWEST_TOPICS),
            menu_delay=read("dialog", "menu_traverse_delay", 4),
            no_name_mark=self.characters[0x9E],
            clip_seconds=lambda label: (
                self.rtx.speech_seconds(label) if label in self.rtx else None
            ),
        )

    def _named_ini(self, key: str, usual_name: str, section: str) -> Ini:
        """The file that SYSTEM.INI names; or, if it names none, its own section of that kind."""
        name = self.system.text("system", key, None)
        if name is None and (
            self.system.has_section(section) or not find_inside(self.folder, usual_name)
        ):
            ini = self.system
        else:
            ini = read_ini(self.require(name or usual_name))
        if section == "items" and not ini.has_section(section):
            raise HudError(f"{ini.source} has no [items] section. {_RESTORE}")
        return ini

    def _rate(self, key: str, default: int) -> int:
        rate = self.system.integer("system", key, default)
        if not 0 <= rate <= _HIGHEST_RATE:
            where = self.system.where("system", key)
            raise HudError(f"{where}: {rate} is not a frame rate. The game ships with {default}.")
        return rate

    def _style(self, key: str, default: TextStyle) -> TextStyle:
        pair = self.system.integers("3dfx", key, default)
        if len(pair) != 2 or not all(0 <= number <= 255 for number in pair):
            where = self.system.where("3dfx", key)
            raise HudError(f"{where}: write two numbers from 0 to 255, such as 255,255.")
        return TextStyle(*pair)

    def _item_table(self) -> dict[int, Item]:
        numbers = {key: self.items.indexed_integer("items", key) for key in _ITEM_NUMBERS}
        lists = {key: self.items.indexed_lists("items", key) for key in _ITEM_LISTS}
        names = self.items.indexed("items", "name")
        descriptions = self.items.indexed("items", "description")
        ids = set[int]().union(names, descriptions, *numbers.values(), *lists.values())
        return {
            id: Item(
                frame if (frame := numbers["bitmap"].get(id, -1)) >= 0 else None,
                names.get(id),
                ItemLimits(
                    numbers["hide"].get(id) == 1,
                    numbers["total"].get(id, MAX_COUNT),
                    numbers["player_max"].get(id, MAX_COUNT),
                ),
                min(numbers["player_total"].get(id, 0), MAX_COUNT),
                numbers["flags"].get(id, 0),
                *(self._known(f"{key}[{id}]", lists[key].get(id, ()), ids) for key in _ITEM_LISTS),
            )
            for id in sorted(ids)
        }

    def _known(self, key: str, listed: tuple[int, ...], ids: set[int]) -> tuple[int, ...]:
        if strays := sorted(set(listed) - ids):
            warn(
                f"{self.items.where('items', key)}: there is no item {strays[0]}, so it is skipped."
            )
        return tuple(id for id in listed if id in ids)

    def _start_items(self, key: str, items: Mapping[int, Item]) -> tuple[int, ...]:
        listed = self.items.integers("items", key, ())
        if strays := [id for id in listed if id not in items]:
            raise HudError(
                f"{self.items.where('items', key)}: there is no item {strays[0]}. "
                "Define it, or take it off this line. Is the file cut short?"
            )
        return listed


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


def _code_page(encoding: str) -> list[str]:
    """The character for each byte. One that the code page lacks gets a private-use character."""
    try:
        decoded = [bytes([byte]).decode(encoding, "ignore") for byte in range(256)]
    except (LookupError, TypeError, ValueError):
        raise HudError(f"{brief(encoding)} is not a code page. Try cp437 or cp1252.") from None
    return [char or chr(0xF000 + byte) for byte, char in enumerate(decoded)]
