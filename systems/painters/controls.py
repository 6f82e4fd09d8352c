"""The stock look of buttons, toggles, sliders, text fields and slots."""

import math
from collections.abc import Iterator

from ecs_hud.assets.fonts import FontChain
from ecs_hud.color import Rgba, to_rgba
from ecs_hud.components.controls import MAX_FIELD_LENGTH, ControlLook
from ecs_hud.components.drawables import Text
from ecs_hud.draw.painters import Space
from ecs_hud.draw.primitives import Fill, Primitive, Quad, Run
from ecs_hud.geometry import Rect, Size
from ecs_hud.systems.painters.panels import frame_fills
from ecs_hud.systems.painters.text import measure_text, paint_text

#: Across and down, between a caption and the edge.
PADDING = 8, 4

_LEAST_WIDTHS = {"slider": 120, "field": 120}
_PLATE, _WELL, _EDGE = (48, 54, 68, 255), (20, 23, 30, 255), (88, 97, 118, 255)
_INK, _FAINT_INK = (236, 239, 244, 255), (128, 136, 152, 255)
_WASHES = {"hovered": (255, 255, 255, 36), "pressed": (0, 0, 0, 90), "disabled": (24, 26, 32, 150)}


def measure_look(look: ControlLook, space: Space) -> Size | None:
    if look.fault:
        raise ValueError(look.fault)
    if look.covers:
        return None
    width = measure_text(Text(look.label, look.font), Space(space.assets))[0] if look.label else 0
    line = space.assets.font(look.font).line_height
    height = line + 2 * PADDING[1]
    if look.kind == "toggle":
        width += _tick_side(height) + (PADDING[0] if look.label else 0)
    least = _LEAST_WIDTHS.get(look.kind, height)
    return space.stretch((max(least, width + 2 * PADDING[0]), height))


def paint_look(look: ControlLook, size: Size, space: Space) -> Iterator[Primitive]:
    box, accent = Rect(-look.overhang, 0, size[0] + 2 * look.overhang, size[1]), to_rgba(look.color)
    if look.behind:
        yield Fill(box, _PLATE if look.kind in ("button", "toggle") else _WELL)
        yield from _frame(box, _EDGE)
    if look.kind == "toggle":
        yield from _tick_box(look, box, accent)
    elif look.kind == "slider":
        yield from _track(look, box, accent)
    yield from _field(look, box, space) if look.kind == "field" else _caption(look, box, space)
    if look.state in _WASHES:
        yield Fill(box, _WASHES[look.state])
    if look.focused:
        yield from _frame(box, accent, 2)


def describe_look(look: ControlLook, _space: Space) -> dict[str, object]:
    words = look.text or look.label
    return {"text": words} if words else {}


def visible_carets(font: FontChain, text: str, caret: int, width: int) -> dict[int, float]:
    """The caret's places in the part of a line that a field shows, which always holds the caret."""
    places, room = font.carets(text[:MAX_FIELD_LENGTH]), max(0, width - 2 * PADDING[0])
    caret = max(index for index in places if index <= max(0, caret))
    first = next(index for index, x in places.items() if abs(places[caret] - x) <= room)
    last = max(index for index, x in places.items() if abs(x - places[first]) <= room)
    return {first + index: x for index, x in font.carets(text[first:last]).items()}


def _frame(box: Rect, color: Rgba, thickness: int = 1) -> Iterator[Fill]:
    for side in frame_fills((box.width, box.height), thickness, color):
        yield Fill(side.box.moved(box.x, box.y), color)


def _tick_side(height: int) -> int:
    return max(6, min(16, height - 2 * PADDING[1]))


def _tick_box(look: ControlLook, box: Rect, accent: Rgba) -> Iterator[Fill]:
    """It lies at the right end, where neither a caption nor a text of the element's begins."""
    side = _tick_side(box.height)
    x = max(box.right - PADDING[0] - side, box.x + (box.width - side) // 2)
    tick = Rect(
        box.right + PADDING[1] if look.overhang else x, (box.height - side) // 2, side, side
    )
    yield Fill(tick, _WELL)
    yield from _frame(tick, _FAINT_INK)
    if look.share:
        yield Fill(Rect(tick.x + 2, tick.y + 2, side - 4, side - 4), accent)


def _track(look: ControlLook, box: Rect, accent: Rgba) -> Iterator[Fill]:
    share, (x, y, width, height) = min(1, look.share) if look.share > 0 else 0, box
    if height > width:
        top = round((height - 3) * (1 - share))
        filled, thumb = Rect(x, y + top, width, height - top), Rect(x, y + top, width, 3)
    else:
        left = round((width - 3) * share)
        filled, thumb = Rect(x, y, left, height), Rect(x + left, y, 3, height)
    if look.behind:
        yield Fill(filled, (accent[0], accent[1], accent[2], 90))
    yield Fill(thumb, accent)


def _caption(look: ControlLook, box: Rect, space: Space) -> Iterator[Primitive]:
    if look.label:
        text = Text(look.label, look.font, _INK)
        width = measure_text(text, Space(space.assets))[0]
        x = PADDING[0] if look.kind in ("toggle", "slider") else (box.width - width) // 2
        yield from _written(text, box.x + x, box, space)


def _field(look: ControlLook, box: Rect, space: Space) -> Iterator[Primitive]:
    font, left = space.assets.font(look.font), box.x + PADDING[0]
    words, ink = (look.text, _INK) if look.text else (look.label, _FAINT_INK)
    places = visible_carets(font, words, look.caret or 0, box.width)
    yield from _written(Text(words[min(places) : max(places)], look.font, ink), left, box, space)
    if look.caret is not None:
        x = places[min(places, key=lambda index: abs(index - (look.caret or 0)))]
        top = (box.height - font.line_height) // 2
        yield Fill(Rect(left + math.floor(x) - 1, top, 1, font.line_height), _INK)


def _written(text: Text, x: int, box: Rect, space: Space) -> Iterator[Primitive]:
    """A text at this x, midway between the top and the bottom of a box."""
    free = Space(space.assets)
    size = measure_text(text, free)
    y = (box.height - size[1]) // 2
    for primitive in paint_text(text, size, free):
        if isinstance(primitive, Run):
            primitive = primitive._replace(x=primitive.x + x, baseline=primitive.baseline + y)
        if isinstance(primitive, Run | Quad):
            yield primitive._replace(box=primitive.box.moved(x, y))
