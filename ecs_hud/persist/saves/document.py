"""The shape of a snapshot, and its version."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ecs_hud.errors import HudError, brief
from ecs_hud.formats.versions import refuse_newer
from ecs_hud.persist.saves.version_1 import migrate_element

FORMAT = "ecs-hud save"
VERSION = 2
MAX_ELEMENTS = 200_000


@dataclass(slots=True)
class SavedElement:
    """One entity. Its tables hold fields by component; its lists name them as "anchor.x"."""

    name: str
    #: Whether it holds no play, so that a load does not bring it back.
    supplied: bool = False
    #: The name of the file that made it. It goes when that file does.
    layout: str = ""
    #: Components as they were set up, for a HUD that does not set this element up.
    set_up: dict[str, Any] = field(default_factory=dict)
    #: The fields of those that play has changed.
    changes: dict[str, Any] = field(default_factory=dict)
    #: The components that are saved whole.
    components: dict[str, Any] = field(default_factory=dict)
    #: The components that it was set up with, and has lost since.
    without: list[str] = field(default_factory=list)
    #: Those of the whole components that a mod added. They load only where they are set up.
    modded: list[str] = field(default_factory=list)
    #: Modded fields of whole components that play has changed: they load just as they are.
    played: list[str] = field(default_factory=list)
    #: Changes that a mod was laid over afterwards, and that mods still override.
    covered: list[str] = field(default_factory=list)
    #: Fields that hold the host's values. One that cannot be read is left to its binding.
    bound: list[str] = field(default_factory=list)
    #: Fields that a set-up timer, tween or animation moved. They load only along with one.
    animated: list[str] = field(default_factory=list)
    #: For an element of play, the set-up element that follows it in the draw order.
    before: str = ""


@dataclass(slots=True)
class Save:
    """A snapshot whose outline has been checked."""

    elements: list[SavedElement]
    #: The set-up elements that play has deleted.
    removed: list[str]
    #: Every element's name, if play has changed the order of set-up ones.
    order: list[str]
    #: Those of `removed` that a set-up timer deleted. Without that timer, they return.
    expired: list[str]
    version: int = VERSION


_KEYS = [one.name for one in dataclasses.fields(SavedElement)]
_BLANK = SavedElement("")


def check_header(data: object, kind: str, newest: int, where: str) -> Mapping[str, Any]:
    """Check that data is a document of this kind, in a version that can be read."""
    if not isinstance(data, Mapping) or data.get("format") != kind:
        raise HudError(
            f"{where} is not an {kind}: it lacks format = {kind!r}. Is it the right file?"
        )
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise HudError(f"{where}: the version {brief(version)} is not valid. The file is damaged.")
    refuse_newer(version, newest, "format", where)
    return data


def check_kit(made_by: object, kit: str, where: str) -> None:
    if made_by != kit:
        raise HudError(
            f"{where} was saved by the {brief(made_by)} kit, and this HUD is {kit!r}. "
            "Load it into the kind of HUD that saved it."
        )


def read_save(data: object, kit: str, where: str) -> Save:
    """Check a snapshot's outline, and bring it to the present version."""
    data = check_header(data, FORMAT, VERSION, where)
    check_kit(data.get("kit"), kit, where)
    rows = data.get("elements")
    removed, order, expired = (data.get(key, []) for key in ("removed", "order", "expired"))
    if not (
        isinstance(rows, list)
        and len(rows) <= MAX_ELEMENTS
        and all(map(_are_names, (removed, order, expired)))
    ):
        raise HudError(f"{where}: its list of elements is missing, damaged or too long.")
    # TOML that is cut between two tables still parses.
    if data.get("end") != {"elements": len(rows)}:
        raise HudError(f"{where} is cut short: its [end] table is missing or wrong. Use a backup.")
    version = data["version"]
    elements = [_element(row, version, f"{where}: elements[{at}]") for at, row in enumerate(rows)]
    names = [element.name for element in elements]
    if len(set(names)) < len(names) or len(set(order)) < len(order):
        raise HudError(f"{where} lists an element twice. The file is damaged.")
    return Save(elements, removed, names if version == 1 else order, expired, version)


def write_save(save: Save, kit: str) -> dict[str, Any]:
    if len(save.elements) > MAX_ELEMENTS:
        raise HudError(
            f"A save holds at most {MAX_ELEMENTS:,} elements. Spawn some with saved=False."
        )
    rows = [
        {key: value for key in _KEYS if (value := getattr(element, key))}
        for element in save.elements
    ]
    header = {"format": FORMAT, "version": VERSION, "kit": kit, "removed": save.removed}
    optional = {key: names for key in ("order", "expired") if (names := getattr(save, key))}
    return header | optional | {"elements": rows, "end": {"elements": len(rows)}}


def _element(row: object, version: int, where: str) -> SavedElement:
    if isinstance(row, Mapping) and row.get("name"):
        row = migrate_element(row) if version == 1 else row
        given = {key: row[key] for key in _KEYS if key in row}
        if all(_is_like(value, getattr(_BLANK, key)) for key, value in given.items()):
            return SavedElement(**given)
    raise HudError(f"{where} needs a name and tables of components. The file is damaged.")


def _is_like(value: object, blank: object) -> bool:
    if isinstance(blank, dict):
        return isinstance(value, Mapping) and all(isinstance(t, Mapping) for t in value.values())
    return _are_names(value) if isinstance(blank, list) else isinstance(value, type(blank))


def _are_names(names: object) -> bool:
    return isinstance(names, list) and all(isinstance(name, str) for name in names)
