"""The label of the zone or figure under the pointer."""

import numpy as np

from ecs_hud.assets.fonts import FontChain
from ecs_hud.components.adventure.content import (
    FIRST_GLYPH,
    LABEL_FONT,
    MAX_LABEL_LENGTH,
    Figure,
    Game,
    Indices,
)
from ecs_hud.components.adventure.state import LABEL, Hover, Inventory
from ecs_hud.components.adventure.style import Style
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.systems.adventure.pictures import BALLOON_FONT, CLEAR, Pictures
from ecs_hud.systems.adventure.scene import current_location, interruption, show
from ecs_hud.systems.painting import fill_mask, stamp, text_mask
from ecs_hud.systems.showing import hide

#: From the pointer to the middle of the label's top edge.
_BELOW_ARROW, _BELOW_HELD_ITEM = (8, 21), (16, 34)
_LOWEST_FROM_BOTTOM = 10
_OUTLINED_MARGIN = (16, 2)
_OUTLINE = ((1, 0), (0, 1), (2, 1), (1, 2))


def place_label(world: World, frame: Frame) -> None:
    """Show the hovered label below the pointer, but on the screen."""
    hover, game = world.single(Hover), frame.assets[Game]
    text = label_of(world, hover.target)
    reason = why_no_label(world) or ("" if text else "the pointer is on nothing with a label")
    if reason or hover.position is None:
        hide(world[LABEL], reason)
        return
    font = frame.assets.font(BALLOON_FONT)
    picture = world.resource(Pictures).get((LABEL, text), lambda: _picture(game, font, text))
    dx, dy = _BELOW_ARROW if world.single(Inventory).held is None else _BELOW_HELD_ITEM
    (screen_width, screen_height), width = game.style.size, picture.shape[1]
    x = min(hover.position[0] + dx - width // 2, screen_width - width)
    y = min(hover.position[1] + dy, screen_height - _LOWEST_FROM_BOTTOM)
    show(world[LABEL], picture, max(0, x), max(0, y))


def why_no_label(world: World) -> str:
    """What keeps any label from showing; empty if nothing does."""
    hover = world.single(Hover)
    if reason := interruption(world):
        return reason
    if hover.busy:
        return "the player is walking or acting"
    return "the mouse is elsewhere" if hover.position is None else ""


def label_of(world: World, target: str | None) -> str:
    zones = current_location(world).zones
    if target in zones:
        return zones[target].label
    if target is not None and target in world and Figure in world[target]:
        return str(world[target][Figure].label)[:MAX_LABEL_LENGTH]
    return ""


def _picture(game: Game, font: FontChain, text: str) -> Indices:
    """The label font's glyphs in their own colours, if it has them all; else outlined text."""
    sheet = () if game.style.outlined_labels else game.sheets.get(LABEL_FONT, ())
    frames = [ord(char) - FIRST_GLYPH for char in text]
    if not all(0 <= frame < len(sheet) and (frame == 0 or sheet[frame].any()) for frame in frames):
        return _outlined(game.style, font, text)
    height, width = sheet[0].shape
    picture = np.full((height, width * len(text)), CLEAR, np.uint8)
    for place, frame in enumerate(frames):
        stamp(picture, sheet[frame], place * width, 0)
    return picture


def _outlined(style: Style, font: FontChain, text: str) -> Indices:
    mask = text_mask(font, text)
    shape = mask.shape[0] + _OUTLINED_MARGIN[1], mask.shape[1] + _OUTLINED_MARGIN[0]
    picture = np.full(shape, CLEAR, np.uint8)
    for x, y in _OUTLINE:
        fill_mask(picture, mask, x, y, style.label_outline)
    fill_mask(picture, mask, 1, 1, style.label_ink)
    return picture
