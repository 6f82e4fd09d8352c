"""The shape of a snapshot, and its version."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ecs_hud.errors import HudError, brief
from ecs_hud.formats.versions import refuse_newer

FORMAT = "ecs-hud save"
VERSION = 1
MAX_ELEMENTS = 200_000

_OPTIONAL = ("without", "changes", "played", "from_layout")


@dataclass(slots=True)
class SavedElement:
    """One entity: its components' fields by saved name."""

    name: str
    components: dict[str, Any] = field(default_factory=dict)
    #: The components that it was set up with, and has lost since.
    without: list[str] = field(default_factory=list)
    #: For the components that a layout declared, only the fields that play has changed.
    changes: dict[str, Any] = field(default_factory=dict)
    #: Overridden fields, as "anchor.x", that play has changed: they load just as they are.
    played: list[str] = field(default_factory=list)
    from_layout: bool = False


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


def read_elements(data: object, kit: str, where: str) -> tuple[list[SavedElement], list[str]]:
    """A snapshot's elements, and the names of the set-up elements that had been deleted."""
    data = check_header(data, FORMAT, VERSION, where)
    check_kit(data.get("kit"), kit, where)
    rows, removed = data.get("elements"), data.get("removed", [])
    if not isinstance(rows, list) or len(rows) > MAX_ELEMENTS or not _are_names(removed):
        raise HudError(f"{where}: its list of elements is missing, damaged or too long.")
    # TOML that is cut between two tables still parses.
    if data.get("end") != {"elements": len(rows)}:
        raise HudError(f"{where} is cut short: its [end] table is missing or wrong. Use a backup.")
    elements = [_element(row, f"{where}: elements[{index}]") for index, row in enumerate(rows)]
    if len({element.name for element in elements}.difference(removed)) < len(elements):
        raise HudError(f"{where} lists an element twice. The file is damaged.")
    return elements, removed


def write_elements(elements: list[SavedElement], removed: list[str], kit: str) -> dict[str, Any]:
    rows = [
        {"name": element.name, "components": element.components}
        | {key: value for key in _OPTIONAL if (value := getattr(element, key))}
        for element in elements
    ]
    header = {"format": FORMAT, "version": VERSION, "kit": kit}
    return header | {"removed": removed, "elements": rows, "end": {"elements": len(rows)}}


def _element(row: object, where: str) -> SavedElement:
    if isinstance(row, Mapping):
        given = {key: row[key] for key in _OPTIONAL if key in row}
        element = SavedElement(row.get("name", ""), row.get("components", ()), **given)
        if (
            element.name
            and all(map(_are_names, ([element.name], element.without, element.played)))
            and all(isinstance(table, Mapping) for table in (element.components, element.changes))
        ):
            return element
    raise HudError(f"{where} needs a name and a table of components. The file is damaged.")


def _are_names(names: object) -> bool:
    return isinstance(names, list) and all(isinstance(name, str) for name in names)
