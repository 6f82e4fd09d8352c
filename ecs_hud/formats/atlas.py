"""The JSON that Aseprite and TexturePacker write beside a packed picture, as a hash or an array."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from ecs_hud.assets.pixels import Pixels
from ecs_hud.errors import HudError, blamed_on, brief, require_known
from ecs_hud.formats.text import composed
from ecs_hud.geometry import Point, Rect, Size
from ecs_hud.limits import MAX_FRAMES, MAX_IMAGE_SIDE, Budget

#: The frames that all of an atlas's tags may list together.
MAX_TAGGED_FRAMES = 1_000_000

_DIRECTIONS = ("forward", "reverse", "pingpong", "pingpong_reverse")
_ASEPRITE_NAME = re.compile(r"(.*) \d+\.(?:ase|aseprite)")
_WORDS: dict[type, str] = {dict: "an object", list: "a list", str: "text", bool: "true or false"}


class PackedFrame(NamedTuple):
    """Where a frame lies in its picture, and how it was before it was packed."""

    name: str
    #: The picture's file; empty if the JSON does not say.
    picture: str
    area: Rect
    #: Whether it lies turned a quarter clockwise.
    rotated: bool
    #: Its size before it was trimmed, and where in that the rest belongs.
    size: Size
    position: Point
    seconds: float | None

    def unpacked(self, picture: Pixels) -> Pixels:
        """Upright, with the clear margins that trimming took."""
        height, width = picture.shape[:2]
        if self.area.right > width or self.area.bottom > height:
            raise HudError(
                f"the frame {brief(self.name)} reaches outside the {width}x{height} picture. "
                "Export the two files again."
            )
        packed = np.rot90(picture[self.area.slices], self.rotated)
        frame = np.zeros((*self.size[::-1], 4), np.uint8)
        kept = Rect(*self.position, *packed.shape[1::-1]).clipped(Rect(0, 0, *self.size))
        if not kept.empty:
            frame[kept.slices] = packed[kept.moved(-self.position[0], -self.position[1]).slices]
        return frame


@dataclass(frozen=True, slots=True)
class Atlas:
    frames: list[PackedFrame]
    #: Each animation's frames, by number or by name.
    tags: dict[str, list[Any]]


def parse_atlas(text: str) -> Atlas:
    """Read an atlas's JSON, or raise a HudError that says where in it the fault is."""
    try:
        data = json.loads(text, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError) as error:
        raise HudError(f"this is not valid JSON: {error}. Export it again.") from error
    if not isinstance(data, dict) or not data.keys() & {"frames", "textures"}:
        raise HudError("it lists no 'frames'. Export it as JSON, in the hash or the array form.")
    meta = _get(data, "meta", dict, {})
    pages = _get(data, "textures", list, [meta | data])  # Phaser's form may have several.
    frames = list(islice((frame for page in pages for frame in _frames(page)), MAX_FRAMES + 1))
    Budget(MAX_FRAMES, "frames").spend(len(frames))
    # Tags count frames, and a tool that sorts a hash's keys puts "hero 10" before "hero 2".
    named = [_ASEPRITE_NAME.fullmatch(frame.name) for frame in frames]
    if all(named) and len({name[1] for name in named if name}) == 1:
        frames.sort(key=lambda frame: (len(frame.name), frame.name))
    tags: dict[str, list[Any]] = {}
    budget = Budget(MAX_TAGGED_FRAMES, "frames in tags")
    for index, tag in enumerate(_get(meta, "frameTags", list, [])):
        with blamed_on(f"meta.frameTags[{index}]"):
            numbers = _tagged(tag, len(frames))
            budget.spend(len(numbers))
            tags.setdefault(_get(tag, "name", str), numbers)
    animations = _get(data, "animations", dict, {})
    for name in animations:
        names = _get(animations, name, list)
        if not all(isinstance(one, str) for one in names):
            raise HudError(
                f"the animation {brief(name)} must list frames' names, not {brief(names)}."
            )
        tags[name] = list(map(composed, names))
    return Atlas(frames, {composed(name): keys for name, keys in tags.items()})


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise HudError(f"{brief(key)} is there twice. Export it in the array form.")
        table[key] = value
    return table


def _frames(page: Any) -> Iterator[PackedFrame]:
    picture = _get(page, "image", str, "")
    is_hash = isinstance(page.get("frames"), dict)
    for key, entry in page["frames"].items() if is_hash else enumerate(_get(page, "frames", list)):
        with blamed_on(f"frames[{brief(key)}]"):
            yield _frame(entry, str(key) if is_hash else _get(entry, "filename", str, ""), picture)


def _frame(entry: Any, name: str, picture: str) -> PackedFrame:
    x, y, width, height = _sides(entry, "frame", "xywh")
    rotated = _get(entry, "rotated", bool, False)
    area = Rect(x, y, height, width) if rotated else Rect(x, y, width, height)
    size, position = (width, height), (0, 0)
    if "sourceSize" in entry and "spriteSourceSize" in entry:
        left, top, wide, high = _sides(entry, "spriteSourceSize", "xywh", -MAX_IMAGE_SIDE)
        # Aseprite counts its inner padding as part of the packed frame.
        position = left - (width - wide) // 2, top - (height - high) // 2
        across, down = _sides(entry, "sourceSize", "wh")
        size = across, down
    seconds = _number(entry, "duration", 1, 3_600_000) / 1000 if "duration" in entry else None
    return PackedFrame(name, picture, area, rotated, size, position, seconds)


def _tagged(tag: Any, count: int) -> list[int]:
    first = _number(tag, "from", 0, count - 1)
    numbers = list(range(first, _number(tag, "to", first, count - 1) + 1))
    direction = require_known("direction", _get(tag, "direction", str, "forward"), _DIRECTIONS)
    if direction.endswith("reverse"):
        numbers.reverse()
    return numbers + numbers[-2:0:-1] if direction.startswith("pingpong") else numbers


def _sides(entry: Any, key: str, sides: str, low: int = 0) -> list[int]:
    table = _get(entry, key, dict)
    with blamed_on(key):
        return [_number(table, side, low, MAX_IMAGE_SIDE) for side in sides]


def _number(table: Any, key: str, low: int, high: int) -> int:
    value = _get(table, key, object)
    if type(value) not in (int, float) or not low <= value <= high or value % 1:
        raise HudError(
            f"{key!r} must be a whole number from {low:,} to {high:,}, not {brief(value)}."
        )
    return int(value)


def _get(table: Any, key: str, kind: type, default: Any = None) -> Any:
    if not isinstance(table, dict):
        raise HudError(f"expected an object, not {brief(table)}. Export the file again.")
    value = default if table.get(key) is None else table[key]
    if value is None:
        raise HudError(f"the key {brief(key)} is missing. Export the file again.")
    if not isinstance(value, kind):
        raise HudError(f"{brief(key)} must be {_WORDS[kind]}, not {brief(value)}.")
    return value
