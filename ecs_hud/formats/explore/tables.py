"""The tables that the main file and the rooms both hold: strings, legends, pieces and lamps."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from ecs_hud.components.explore.environment import Block, LegendEntry
from ecs_hud.components.explore.lamps import Lamp
from ecs_hud.components.explore.pieces import USUAL_HEALTH, Character
from ecs_hud.components.explore.units import MAX_SLOTS
from ecs_hud.ecs.fields import between, fields_of
from ecs_hud.errors import HudError, brief, require_known
from ecs_hud.geometry import Size
from ecs_hud.limits import MAX_TEXT_LENGTH
from ecs_hud.persist.codec.decoding import Decoder

Table = dict[str, Any]

_NAMED_KINDS = ("function", "trigger", "change")
#: Fields that play fills in, and that a file therefore cannot give.
_RUN_TIME = {"slot", "pixel", "lag", "heading", "waypoint", "stride", "dip", "rising", "steps"}


def checked(value: object, hint: Any, where: str) -> Any:
    """A value from a file, if it fits the annotation."""
    return Decoder(by_hand=True).value(value, hint, where)


def table_of(value: object, where: str, keys: Collection[str] | None = None) -> Table:
    """A copy of a table, which may hold only these keys."""
    if not isinstance(value, dict):
        raise HudError(f"{where}: expected a table, not {brief(value)}.")
    for key in value:
        if keys is not None:
            require_known("key", key, keys, where)
    return dict(value)


def numbered(value: object, where: str, low: int = 0, high: int = 255) -> Iterator[tuple[int, Any]]:
    """The entries of a table whose keys are numbers."""
    for key, item in table_of(value, where).items():
        if not (key.isdecimal() and len(key) <= 3 and low <= int(key) <= high):
            raise HudError(f"{where}: the key {brief(key)} is not a number from {low} to {high}.")
        yield int(key), item


def listed(value: object, where: str) -> Iterator[tuple[int, Table, str]]:
    """The slot, table and place of each entry of a list such as `[[lamp]]`."""
    if not isinstance(value, list) or len(value) > MAX_SLOTS:
        raise HudError(f"{where}: expected up to {MAX_SLOTS} tables, each in [[double brackets]].")
    for slot, item in enumerate(value):
        yield slot, table_of(item, f"{where}[{slot}]"), f"{where}[{slot}]"


def read_strings(value: object, where: str) -> dict[int, str]:
    strings = {key: checked(text, str, f"{where}.{key}") for key, text in numbered(value, where)}
    for key, text in strings.items():
        if len(text) > MAX_TEXT_LENGTH:
            raise HudError(f"{where}.{key} is over {MAX_TEXT_LENGTH:,} characters. Shorten it.")
    return strings


def written_fields(kind: type, value: object, where: str, barred: Collection[str] = ()) -> Table:
    """The checked fields that a table gives for a piece or a lamp."""
    keys = [key for key in fields_of(kind) if key not in _RUN_TIME and key not in barred]
    return Decoder(by_hand=True).fields(kind, table_of(value, where, keys), where)


def element_name(prefix: str, name: object, taken: Collection[str], where: str) -> str:
    """The name that a piece or a lamp has in the HUD, such as "npc/ghost"."""
    if f"{prefix}/{name}" in taken:
        raise HudError(f"{where}: another {prefix} is called {brief(name)}. Choose another name.")
    return f"{prefix}/{name}"


def given_name(table: Table, default: object, where: str) -> object:
    """Take out a table's own name. Numbers are kept for the pieces that have none."""
    if "name" not in table:
        return default
    name = checked(table.pop("name"), str, f"{where}.name")
    if not name.isidentifier():
        raise HudError(f"{where}.name: {brief(name)} is not a word. Use letters, digits and _.")
    return name


def read_lamps(value: object, where: str, unnamed: str, taken: Collection[str]) -> dict[str, Lamp]:
    """Lamps by element name. One without a name is called `unnamed` and its slot."""
    lamps: dict[str, Lamp] = {}
    for slot, table, place in listed(value, where):
        name = given_name(table, f"{unnamed}{slot}", place)
        if "at" not in table and "locked" not in table:
            raise HudError(f"{place}: a lamp needs `at`, or `locked` to follow a piece. Add one.")
        lamp = Lamp(**written_fields(Lamp, table, place))
        lamps[element_name("lamp", name, {*taken, *lamps}, place)] = lamp
    return lamps


def make_character(fields: Table, tile_size: Size, where: str) -> Character:
    """Build a character, in full health unless its table says otherwise."""
    most = fields.get("max_health") or fields.get("health") or USUAL_HEALTH
    character = Character(**{"health": most, "max_health": most, **fields})
    if not 0 < character.health <= character.max_health:
        raise HudError(f"{where}.health is out of range. Use 1 to {character.max_health:,}.")
    left, top, right, bottom = character.box or (0, 0, *tile_size)
    if not (left < right <= tile_size[0] and top < bottom <= tile_size[1]):
        raise HudError(
            f"{where}.box: {brief(character.box)} is not a box inside a tile of "
            f"{tile_size[0]}x{tile_size[1]}. Give its left, top, right and bottom."
        )
    return character


@dataclass(frozen=True, slots=True)
class LegendDraft:
    """What a legend says of one symbol, before a room's ambient light fills the gaps."""

    first: Table = field(default_factory=dict)
    #: What differs in state 1.
    flipped: Table = field(default_factory=dict)
    state: int = 0
    save: bool = False

    def finish(self, symbol: str, ambient: int) -> LegendEntry:
        first = {"light": ambient, **self.first}
        states = Block(**first), Block(**{**first, **self.flipped})
        return LegendEntry(symbol, states, self.state, self.save)


def read_legend(
    value: object, where: str, shared: Mapping[str, LegendDraft]
) -> dict[str, LegendDraft]:
    """A legend laid over the shared one. An entry may be `like` any that stands before it."""
    legend = dict(shared)
    for symbol, entry in table_of(value, where).items():
        place = f"{where}.{brief(symbol)}"
        if len(symbol) != 1:
            raise HudError(f"{place}: a legend's key is one character of the map. Shorten it.")
        legend[symbol] = _draft(entry, place, legend)
    return legend


def _draft(entry: object, where: str, legend: Mapping[str, LegendDraft]) -> LegendDraft:
    table = table_of(entry, where, [*fields_of(Block), "like", "flipped", "state", "save"])
    like = checked(table.pop("like", None), str | None, f"{where}.like")
    if like is not None:
        require_known("legend character", like, legend, f"{where}.like")
    base = LegendDraft() if like is None else legend[like]
    state = checked(table.pop("state", base.state), Annotated[int, between(0, 1)], f"{where}.state")
    save = checked(table.pop("save", base.save), bool, f"{where}.save")
    flipped = _block_fields(table.pop("flipped", {}), f"{where}.flipped")
    first = _block_fields(table, where)
    return LegendDraft(base.first | first, base.flipped | flipped, state, save)


def _block_fields(value: object, where: str) -> Table:
    table = table_of(value, where)
    for key in _NAMED_KINDS:
        if isinstance(table.get(key), str):
            table[key] = {"kind": table[key]}
    return Decoder(by_hand=True).fields(Block, table, where)
