"""The game's rules for text."""

from ecs_hud.assets.catalog import Assets
from ecs_hud.color import Rgba
from ecs_hud.components import Text
from ecs_hud.systems.redguard.tables import HUD_FONT, SCREEN_WIDTH, Tables, TextStyle

_SHADOW_256THS = 200
_LOWEST_OPAQUE_ALPHA = 254


def hud_text(style: TextStyle, shadow_distance: int = 1, announce: bool = True) -> Text:
    """An empty text in the HUD's font, which breaks at the screen's right edge."""
    offset = shadow_distance, shadow_distance
    text = Text(font=HUD_FONT, shadow_offset=offset, wrap_at_x=SCREEN_WIDTH, announce=announce)
    text.fallback = False
    set_style(text, style)
    return text


def set_style(text: Text, style: TextStyle) -> None:
    text.color = ink(style)
    text.shadow = 0, 0, 0, style.alpha * _SHADOW_256THS // 256


def ink(style: TextStyle) -> Rgba:
    brightness, alpha = style
    return brightness, brightness, brightness, 255 if alpha >= _LOWEST_OPAQUE_ALPHA else alpha


def set_string(text: Text, assets: Assets, label: str, string: str | None = None) -> None:
    """Show a label's text, or a wrapped form of it. Only the host's own gets fallback glyphs."""
    strings = assets.strings
    shown = strings.get(label, "") if string is None else string, not strings.is_original(label)
    if shown != (text.text, text.fallback):
        text.text, text.fallback = shown


def item_text(assets: Assets, label: str) -> str | None:
    """An item's name or description; None if it is missing, or is marked as none."""
    text = assets.strings.get(label)
    return None if text is None or text.startswith(assets[Tables].no_name_mark) else text


def close_line_top(line: int) -> int:
    """How far down a line of an item's name or description is: 0.9 of 26 pixels for each."""
    return line * 234 // 10


def split_by_count(text: str, count: int) -> list[str]:
    """Break at the first space on or after each `count` characters, but never at the last."""
    lines, start = [], 0
    while (space := text.find(" ", start + count, len(text) - 1)) >= 0:
        lines.append(text[start:space])
        start = space + 1
    return [*lines, text[start:]]
