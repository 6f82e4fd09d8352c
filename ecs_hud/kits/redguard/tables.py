"""Turns an install's INI files into the tables that the rules read."""

from collections.abc import Callable, Collection, Sequence

from ecs_hud.components.redguard import ItemLimits
from ecs_hud.components.redguard.items import MAX_COUNT
from ecs_hud.errors import HudError, warn
from ecs_hud.formats.redguard.ini import Ini
from ecs_hud.systems.redguard.tables import BRIGHT, DIM, FAINT, Item, Tables, TextStyle

ITEM_LISTS = (
    "required_item_list", "add_item_list", "drop_add_item_list", "remove_drop_item_list",
    "drop_use_item_list",
)  # fmt: skip
ITEM_NUMBERS = ("bitmap", "hide", "total", "player_max", "player_total", "flags", "type")
_FEWEST_SUBTITLE_SLOTS, _NARROWEST_SUBTITLE, _FEWEST_TOPICS = 16, 150, 300
_HIGHEST_RATE = 1000
_NO_NAME_BYTE = 0x9E
_PATCHES = 15


def read_tables(
    system: Ini,
    item_ini: Ini,
    worlds: Ini,
    characters: Sequence[str],
    clip_seconds: Callable[[str], float | None],
    engine_build: int,
) -> Tables:
    """Read every value, or raise a HudError. `characters` has one for each byte."""
    items = _items(item_ini)

    def dialog(key: str, default: int) -> int:
        return system.integer("dialog", key, default)

    selected = _style(system, "font_sel", BRIGHT)
    # An install with no [3dfx] section is the software edition's.
    normal, used = (selected, selected) if system.has_section("3dfx") else (DIM, FAINT)
    return Tables(
        items=items,
        start_items=_start_items(item_ini, "start_item_list", items),
        start_selection=next(iter(_start_items(item_ini, "start_item_select", items)), None),
        compass_offsets=worlds.indexed_integer("world", "world_compass"),
        override_ticks=system.integer("game", "rtx_pickup_override_time", 24),
        normal_frame_rate=_rate(system, "normal_frame_rate", 12) or 12,
        min_frame_rate=_rate(system, "min_frame_rate", 6),
        max_frame_rate=system.integer("system", "max_frame_rate", 300) or 36,
        smooth_fps=bool(system.integer("system", "use_smooth_fps", 1)),
        smooth_divisor=bool(system.integer("system", "use_smooth_divisor", 1)),
        selected_style=selected,
        normal_style=_style(system, "font_norm", normal),
        used_style=_style(system, "font_used", used),
        subtitle_slots=max(dialog("dialog_max_dialog_lines", 20), _FEWEST_SUBTITLE_SLOTS),
        subtitle_width=max(dialog("dialog_max_text_width", 500), _NARROWEST_SUBTITLE),
        speech_distance=dialog("dialog_max_distance", 1600),
        menu_capacity=max(dialog("dialog_max_menu_items", 20), _FEWEST_TOPICS),
        menu_delay=dialog("menu_traverse_delay", 4),
        engine_build=engine_build,
        patched_labels=_patched_labels(system),
        no_name_mark=characters[_NO_NAME_BYTE],
        clip_seconds=clip_seconds,
    )


def _patched_labels(system: Ini) -> dict[str, str]:
    bad, good = system.indexed("rtx_patch", "bad"), system.indexed("rtx_patch", "good")
    pairs = [pair for pair in range(_PATCHES) if pair in bad and pair in good]
    return {bad[pair].lower(): good[pair].lower() for pair in reversed(pairs)}


def _rate(system: Ini, key: str, default: int) -> int:
    rate = system.integer("system", key, default)
    if not 0 <= rate <= _HIGHEST_RATE:
        where = system.where("system", key)
        raise HudError(f"{where}: {rate} is not a frame rate. The game ships with {default}.")
    return rate


def _style(system: Ini, key: str, default: TextStyle) -> TextStyle:
    pair = system.integers("3dfx", key, default)
    if len(pair) != 2 or not all(0 <= number <= 255 for number in pair):
        where = system.where("3dfx", key)
        raise HudError(f"{where}: write two numbers from 0 to 255, such as 255,255.")
    return TextStyle(*pair)


def _items(ini: Ini) -> dict[int, Item]:
    numbers = {key: ini.indexed_integer("items", key) for key in ITEM_NUMBERS}
    lists = {key: ini.indexed_lists("items", key) for key in ITEM_LISTS}
    names, descriptions = ini.indexed("items", "name"), ini.indexed("items", "description")
    ids = set[int]().union(names, descriptions, *numbers.values(), *lists.values())

    def item(id: int) -> Item:
        def number(key: str, default: int) -> int:
            return numbers[key].get(id, default)

        def others(key: str) -> tuple[int, ...]:
            return _known(ini, f"{key}[{id}]", lists[key].get(id, ()), ids)

        frame, is_hidden = number("bitmap", -1), number("hide", 0) == 1
        total, player_max = number("total", MAX_COUNT), number("player_max", MAX_COUNT)
        return Item(
            frame=frame if frame >= 0 else None,
            name_label=names.get(id),
            limits=ItemLimits(is_hidden, total, player_max),
            start_count=min(number("player_total", 0), MAX_COUNT),
            flags=number("flags", 0),
            required=others("required_item_list"),
            adds=others("add_item_list"),
            drops_on_add=others("drop_add_item_list"),
            removes_on_drop=others("remove_drop_item_list"),
            drops_on_use=others("drop_use_item_list"),
            type=number("type", 0),
            description_label=descriptions.get(id),
        )

    return {id: item(id) for id in sorted(ids)}


def _known(ini: Ini, key: str, listed: tuple[int, ...], ids: set[int]) -> tuple[int, ...]:
    if strays := sorted(set(listed) - ids):
        warn(f"{ini.where('items', key)}: there is no item {strays[0]}, so it is skipped.")
    return tuple(id for id in listed if id in ids)


def _start_items(ini: Ini, key: str, ids: Collection[int]) -> tuple[int, ...]:
    listed = ini.integers("items", key, ())
    if strays := [id for id in listed if id not in ids]:
        raise HudError(
            f"{ini.where('items', key)}: there is no item {strays[0]}. "
            "Define it, or take it off this line. Is the file cut short?"
        )
    return listed
